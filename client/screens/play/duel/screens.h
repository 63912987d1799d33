// Duels between people.
#pragma once

#include <memory>

#include "client/screens/common/app.h"
#include "game/device/duels/ladder.h"

namespace mythtrail::screens {

// Who is online, and the way to all the rest.
std::unique_ptr<ui::Screen> lobby_screen(App& app);

// The same lobby, for a side game whose terms are chosen.
struct LobbyPurpose {
  std::string title;
  std::function<void(const device::Rival& rival)> invite;  // It opens a waiting_dialog.
};
std::unique_ptr<ui::Screen> sitting_lobby_screen(App& app, LobbyPurpose purpose);

// Choosing the terms and a deck, and then inviting. It proposes a draft where the duel can count. With a
// `tournament` in them, the terms' group is fixed.
std::unique_ptr<ui::Screen> invite_screen(App& app, device::Rival rival, device::DuelOptions terms = {});
// Choosing a deck, and then accepting.
std::unique_ptr<ui::Screen> accept_screen(App& app, const device::Invitation& invitation);
// Asks whether to accept.
std::unique_ptr<ui::Screen> invitation_dialog(App& app, device::Invitation invitation);
// Sends the invitation and shows what becomes of it. Leaving withdraws it.
std::unique_ptr<ui::Screen> waiting_dialog(App& app, device::Invite invite, device::Profile rival);
std::unique_ptr<ui::Screen> waiting_dialog(App& app, device::InviteToSit invite, device::Profile rival);

// `duel` has a draft.
std::unique_ptr<ui::Screen> draft_screen(App& app, std::shared_ptr<const device::LiveDuel> duel);
inline constexpr std::string_view draft_screen_id = "duel-draft";
// The cards of `duel` are dealt.
std::unique_ptr<ui::Screen> duel_screen(App& app, std::shared_ptr<const device::LiveDuel> duel);

std::unique_ptr<ui::Screen> ladder_screen(App& app, const device::GroupId& group);
std::unique_ptr<ui::Screen> tournament_screen(App& app, const device::GroupId& group);
// For the group's owner: choosing who takes part.
std::unique_ptr<ui::Screen> new_tournament_screen(App& app, const device::GroupId& group);
void watch_replay(App& app, const device::GroupId& group, const device::DuelId& duel);

// Two players on this device: choosing their decks, or going on with their duel.
std::unique_ptr<ui::Screen> shared_setup_screen(App& app);

}  // namespace mythtrail::screens
