#include "client/screens/play/duel/ladder_model.h"

#include "game/device/duels/seasons.h"
#include "game/device/groups/rights.h"

namespace mythtrail::screens {

Result<LadderModel> LadderModel::load(device::Device& device, const device::GroupId& group,
                                      const std::optional<device::PlayerId>& picked,
                                      std::optional<int> season) {
  LadderModel model;
  device::Ladder ladder(device);
  MT_ASSIGN(const device::Group found, device::Groups(device).get(group));
  model.group_name = found.charter.name;
  model.may_begin_season = device::may_write(found) && found.is_leader(device.player());
  MT_ASSIGN(const std::vector<device::SeasonId> seasons, device::Seasons(device).list(group));
  model.seasons = std::ssize(seasons);
  model.season = std::clamp(season.value_or(model.seasons), 1, model.seasons);
  const device::SeasonId& shown = seasons[model.season - 1];
  MT_ASSIGN(model.rungs, ladder.standings(group, shown));
  MT_ASSIGN(model.results, ladder.results(group, shown));

  for (const device::Rung& rung : model.rungs) {
    if (rung.player.id == picked) model.picked = rung.player;
  }
  if (model.picked) {
    const device::PlayerId& id = model.picked->id;
    std::erase_if(model.results, [&](const device::DuelResult& result) {
      return result.players[fight::Seat::a].id != id && result.players[fight::Seat::b].id != id;
    });
    if (id != device.player()) {
      MT_ASSIGN(model.head_to_head, ladder.head_to_head(group, device.player(), id, shown));
    }
  }
  model.results.resize(std::min(model.results.size(), most_results));
  return model;
}

}  // namespace mythtrail::screens
