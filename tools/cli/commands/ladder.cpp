// A group's ladder and its seasons.
#include "game/device/duels/ladder.h"

#include "game/device/duels/seasons.h"
#include "game/device/groups/groups.h"
#include "tools/cli/commands/command.h"

namespace mythtrail::cli {
namespace {

Result<> show_ladder(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  MT_ASSIGN(const std::vector<device::SeasonId> seasons, device::Seasons(device).list(group.id));
  MT_ASSIGN(const std::uint64_t season, call.number("--season", seasons.size(), 1, seasons.size()));
  MT_ASSIGN(const std::vector<device::Rung> rungs,
            device::Ladder(device).standings(group.id, seasons[season - 1]));
  call.json = {{"season", season}, {"seasons", seasons.size()}};
  if (seasons.size() > 1) call.say("Season {} of {}", season, seasons.size());
  call.json["ladder"] = Json::array();
  std::vector<std::vector<std::string>> rows = {{"Rank", "Name", "Points", "Wins", "Losses", "Draws"}};
  for (const auto& [rank, player, points, tally] : rungs) {
    call.json["ladder"].push_back({{"rank", rank},
                                   {"player", player.id.hex()},
                                   {"name", player.profile.nickname()},
                                   {"points", points},
                                   {"wins", tally.wins},
                                   {"losses", tally.losses},
                                   {"draws", tally.draws}});
    rows.push_back({std::to_string(rank), player.profile.name, std::to_string(points),
                    std::to_string(tally.wins), std::to_string(tally.losses), std::to_string(tally.draws)});
  }
  call.table(rows);
  return {};
}

Result<> begin_season(Call& call) {
  MT_ASSIGN(auto device, call.device());
  MT_ASSIGN(const device::Group group, device::Groups(device).find(call.text("GROUP")));
  MT_TRY(device::Seasons(device).begin(group.id));
  MT_ASSIGN(const std::vector<device::SeasonId> seasons, device::Seasons(device).list(group.id));
  call.json["season"] = seasons.size();
  call.say("Season {} has begun. The members learn of it when they sync.", seasons.size());
  return {};
}

}  // namespace

std::vector<Command> ladder_commands() {
  return {{{"duel ladder",
            "Show a group's ladder",
            {{"GROUP", "Its name or id"}, {"[--season N]", "From 1, by default the latest"}}},
           show_ladder},
          {{"duel new-season", "Start a group's ladder again, as a leader", {{"GROUP", "Its name or id"}}},
           begin_season}};
}

}  // namespace mythtrail::cli
