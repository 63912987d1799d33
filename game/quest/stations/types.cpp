#include "game/quest/stations/types.h"

namespace mythtrail::quest {

std::span<const StationType> station_types() {
  static const std::array types = {
      info_type(), quiz_type(), find_type(), fight_type(), survey_type(),
  };
  static_assert(std::tuple_size_v<decltype(types)> == std::variant_size_v<Task>);
  return types;
}

const StationType& station_type(const Task& task) {
  return station_types()[task.index()];
}

}  // namespace mythtrail::quest
