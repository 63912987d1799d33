// What a card duel adds to a bout: its moves, its timer and its picture.
#pragma once

#include "game/device/duels/bout.h"

namespace mythtrail::device {

// Empty unless they are within their limits.
[[nodiscard]] std::optional<DuelOptions> options_in(const duel::Options& signed_options);

class CardBout final : public Bout {
 public:
  using Bout::Bout;

  Result<> play(fight::Move move);
  void show_in(DuelState& state) override { state.duels.push_back(picture()); }

 private:
  void changed() override { picture_.reset(); }
  // Ends a turn that has run out of time.
  Result<> keep_time(sync::Instant now) override;
  void show_emote(turns::Party by, Emote emote) override;

  std::shared_ptr<const LiveDuel> picture();
  [[nodiscard]] DuelOutcome outcome_of(const turns::Verdict& verdict) const;

  int timed_turn_ = 0;
  std::optional<sync::Instant> turn_ends_;
  fight::BySeat<LiveDuel::Said> said_;
  std::shared_ptr<const LiveDuel> picture_;  // Null when it is out of date.
};

}  // namespace mythtrail::device
