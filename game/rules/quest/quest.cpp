#include "game/rules/quest/quest.h"

#include <algorithm>

#include "game/rules/quest/stations/types.h"

namespace mythtrail::quest {

std::string_view name_of(Difficulty difficulty) {
  return difficulty_names.at(static_cast<std::size_t>(difficulty) - 1);
}

std::string_view name_of(CheckIn check_in) {
  return check_in_names.at(static_cast<std::size_t>(check_in) - 1);
}

geo::Point locate(const Place& place, geo::Point origin) {
  if (const auto* offset = std::get_if<geo::Offset>(&place)) return geo::moved(origin, *offset);
  return std::get<geo::Point>(place);
}

std::string title_of(const Station& station) {
  if (!station.title.empty()) return station.title;
  std::string title = station.id;
  std::replace_if(
      title.begin(), title.end(), [](char c) { return c == '-' || c == '_'; }, ' ');
  if (title[0] >= 'a' && title[0] <= 'z') title[0] += 'A' - 'a';
  return title;
}

std::string_view type_of(const Station& station) {
  return station_type(station.task).name;
}

std::span<const Question> questions_of(const Station& station) {
  const std::vector<Question>* questions = value_of<QuestionsField>(station);
  return questions != nullptr ? *questions : std::span<const Question>();
}

const Place* target_of(const Station& station) {
  return value_of<TargetField>(station);
}

const Station* Quest::station(std::string_view station_id) const {
  const auto found = std::find_if(stations.begin(), stations.end(),
                                  [&](const Station& each) { return each.id == station_id; });
  return found == stations.end() ? nullptr : &*found;
}

const cards::Card* Quest::card(std::string_view card_id) const {
  const auto found =
      std::find_if(cards.begin(), cards.end(), [&](const cards::Card& each) { return each.id == card_id; });
  return found == cards.end() ? nullptr : &*found;
}

const Station& Quest::start() const {
  const auto found = std::find_if(stations.begin(), stations.end(),
                                  [](const Station& each) { return each.after == Condition(); });
  MT_CHECK(found != stations.end());
  return *found;
}

bool Quest::allows(CheckIn way) const {
  return std::find(check_in.begin(), check_in.end(), way) != check_in.end();
}

}  // namespace mythtrail::quest
