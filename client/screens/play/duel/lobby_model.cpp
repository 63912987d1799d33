#include "client/screens/play/duel/lobby_model.h"

#include <fmt/format.h>

#include "base/words.h"

namespace mythtrail::screens {
namespace {

std::string duel_note(const device::LiveDuel& duel) {
  if (duel.draft && !duel.draft->done()) return tr("Your draft is not finished");
  if (!duel.connected) return tr("Your duel waits until they are back");
  return duel.may_move ? tr("It is your turn!") : tr("Your duel is under way");
}

std::string groups_note(const device::Rival& rival, const std::vector<device::Group>& groups) {
  std::vector<std::string> names;
  for (const device::Group& group : groups) {
    if (std::ranges::count(rival.groups, group.id) > 0) names.push_back(group.charter.name);
  }
  return names.empty() ? tr("In none of your groups") : fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

Result<LobbyModel> LobbyModel::load(device::Device& device, const Features& features,
                                    const std::vector<device::PlayerId>& online,
                                    const device::DuelState& duels) {
  LobbyModel model;
  MT_ASSIGN(model.groups, device::Groups(device).list());
  MT_ASSIGN(const auto rivals, device::Ladder(device).rivals(online));
  for (const auto& duel : duels.duels) {
    if (!duel->outcome)
      model.rows.push_back({{{duel->rival, duel->profile}}, duel_note(*duel), duel->connected, duel});
  }
  for (const auto& sitting : duels.sittings) {
    if (sitting->over) continue;
    model.rows.push_back(
        {.rival = {{sitting->rival, sitting->profile}},
         .note = tr("Your game of {} waits until they are back", features.sitting_game(sitting->terms).title),
         .online = sitting->connected,
         .sitting = sitting->id});
  }
  for (const device::Invitation& invitation : duels.invitations) {
    if (!invitation.mine && features.can_accept(invitation))
      model.rows.push_back({{{invitation.rival, invitation.profile}},
                            invitation.sitting
                                ? tr("Invites you to {}!", features.sitting_game(*invitation.sitting).title)
                                : tr("Challenges you!"),
                            true,
                            nullptr,
                            invitation});
  }
  for (const device::Rival& rival : rivals) {
    const auto same = [&](const Row& row) { return row.rival.player.id == rival.player.id; };
    if (std::ranges::none_of(model.rows, same))
      model.rows.push_back({rival, groups_note(rival, model.groups), true});
  }
  return model;
}

const device::Invitation* invitation_with(const device::DuelState& duels, const device::PlayerId& rival) {
  const auto found = std::ranges::find(duels.invitations, rival, &device::Invitation::rival);
  return found == duels.invitations.end() ? nullptr : &*found;
}

bool awaits_answer(const device::DuelState& duels, const device::PlayerId& rival,
                   const device::DuelOptions& terms, const std::optional<device::SittingTerms>& sitting) {
  const device::Invitation* invitation = invitation_with(duels, rival);
  return invitation != nullptr && !invitation->mine && invitation->options == terms &&
         invitation->sitting == sitting;
}

}  // namespace mythtrail::screens
