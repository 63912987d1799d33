// What several duel screens show.
#pragma once

#include "client/screens/common/look.h"
#include "client/screens/play/fight/hero.h"
#include "game/device/ladder.h"

namespace mythtrail::screens {

// Two heroes and crossed swords, on navy.
void face_off(ui::Frame& frame, Rect area, const Hero& left, const Hero& right);

// A line of a ladder, on navy.
inline constexpr double rung_height = 72;
void draw_rung(ui::Frame& frame, Rect row, const device::Rung& rung, bool lit);

// Two players and a line about their duel, on parchment. Returns `spare` points at its right, for a button.
inline constexpr double meeting_height = 80;
Rect draw_meeting(ui::Frame& frame, Rect row, const device::Duellist& a, const device::Duellist& b,
                  const std::string& headline, const std::string& detail, double spare);
// The same for a duel that is over, with the button `id` that plays it again.
void draw_duel_result(App& app, ui::Frame& frame, Rect row, const std::string& id,
                      const device::GroupId& group, const device::DuelResult& result);

// "Mia beat Ben", and how.
[[nodiscard]] std::string headline_of(const device::DuelResult& result);
[[nodiscard]] std::string detail_of(const device::DuelResult& result);

// "Ana invites you to Memory!"
[[nodiscard]] std::string invitation_in_words(const Features& features, const device::Invitation& invitation);

// Where a duel counts and how long a turn may take, in sentences.
[[nodiscard]] std::string terms_in_words(device::Device& device, const device::DuelOptions& terms);

}  // namespace mythtrail::screens
