#pragma once

#include "client/screens/common/features.h"
#include "game/device/duels/ladder.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {

// Everyone there is something to do with, as the lobby shows them.
struct LobbyModel {
  // One person. With an unfinished game or an invitation of theirs, that is what the row offers.
  struct Row {
    device::Rival rival;
    std::string note;
    bool online = false;
    std::shared_ptr<const device::LiveDuel> duel;
    std::optional<device::Invitation> invitation;
    std::optional<device::DuelId> sitting;
  };

  static Result<LobbyModel> load(device::Device& device, const Features& features,
                                 const std::vector<device::PlayerId>& online, const device::DuelState& duels);

  std::vector<Row> rows;  // Unfinished games, then invitations, then the others by name.
  std::vector<device::Group> groups;
};

// Sent by either, or null.
[[nodiscard]] const device::Invitation* invitation_with(const device::DuelState& duels,
                                                        const device::PlayerId& rival);
// Whether `rival` is inviting the player on these very terms.
[[nodiscard]] bool awaits_answer(const device::DuelState& duels, const device::PlayerId& rival,
                                 const device::DuelOptions& terms,
                                 const std::optional<device::SittingTerms>& sitting = {});

}  // namespace mythtrail::screens
