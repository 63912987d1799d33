// What several duel screens show.
#pragma once

#include "client/screens/common/look.h"
#include "client/screens/play/fight/hero.h"
#include "client/ui/layout.h"
#include "game/device/duels/ladder.h"

namespace mythtrail::screens {

// Two heroes and crossed swords, on navy.
void face_off(ui::Frame& frame, Rect area, const Hero& left, const Hero& right);

// The seconds that are left of a turn or a draft, while they run.
void draw_duel_timer(App& app, ui::Frame& frame, Rect area, const device::LiveDuel& duel);

// A line of a ladder, on navy. Returns what it has cut off the top of `column`.
Rect draw_rung(ui::Frame& frame, Rect& column, const device::Rung& rung, bool lit);

// Two players, and two lines about their duel.
struct Meeting {
  std::string first_avatar;
  std::string second_avatar;
  std::string headline;
  std::string detail;
  std::optional<ui::ButtonAction> button;  // A phone shows only its symbol.
};

// On parchment.
void draw_meeting(ui::Frame& frame, Rect& column, const Meeting& meeting);
// A duel that is over, with the button `id` that plays it again.
[[nodiscard]] Meeting past_meeting(App& app, const std::string& id, const device::GroupId& group,
                                   const device::DuelResult& result);

// "Mia beat Ben", and how.
[[nodiscard]] std::string headline_of(const device::DuelResult& result);
[[nodiscard]] std::string detail_of(const device::DuelResult& result);

// "Ana invites you to Memory!"
[[nodiscard]] std::string invitation_in_words(const Features& features, const device::Invitation& invitation);

// Which rules a duel has and which cards it takes, in sentences.
[[nodiscard]] std::string rules_in_words(const device::DuelOptions& terms);
// Where a duel counts and how long a turn may take, in sentences.
[[nodiscard]] std::string terms_in_words(device::Device& device, const device::DuelOptions& terms);

}  // namespace mythtrail::screens
