#include "tools/cli/commands/results/choosing.h"

#include "game/device/groups/names.h"

namespace mythtrail::cli {

Result<const results::QuestReport*> choose_quest(const results::Report& report, std::string_view typed) {
  std::vector<device::Named> titles;
  std::vector<device::Named> ids;
  for (const results::QuestReport& quest : report.quests) {
    titles.push_back({quest.ref.key(), quest.title});
    ids.push_back({quest.ref.key(), quest.ref.id});
  }
  Result<std::size_t> index = device::pick(ids, typed, "quest");
  if (!index && index.error().code == ErrorCode::not_found) index = device::pick(titles, typed, "quest");
  MT_TRY(index);
  return &report.quests[*index];
}

}  // namespace mythtrail::cli
