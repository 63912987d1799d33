#include "client/screens/play/duel/ladder_model.h"

namespace mythtrail::screens {

Result<LadderModel> LadderModel::load(device::Device& device, const device::GroupId& group,
                                      const std::optional<device::PlayerId>& picked) {
  LadderModel model;
  device::Ladder ladder(device);
  MT_ASSIGN(const device::Group found, device::Groups(device).get(group));
  model.group_name = found.charter.name;
  MT_ASSIGN(model.rungs, ladder.standings(group));
  MT_ASSIGN(model.results, ladder.results(group));

  for (const device::Rung& rung : model.rungs) {
    if (rung.player.id == picked) model.picked = rung.player;
  }
  if (model.picked) {
    const device::PlayerId& id = model.picked->id;
    std::erase_if(model.results, [&](const device::DuelResult& result) {
      return result.players[fight::Seat::a].id != id && result.players[fight::Seat::b].id != id;
    });
    if (id != device.player()) {
      MT_ASSIGN(model.head_to_head, ladder.head_to_head(group, device.player(), id));
    }
  }
  model.results.resize(std::min(model.results.size(), most_results));
  return model;
}

}  // namespace mythtrail::screens
