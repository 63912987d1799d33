// What a card duel adds to a bout: its picks and moves, its timer and its picture.
#pragma once

#include "game/device/duels/bout.h"

namespace mythtrail::device {

class CardBout final : public Bout {
 public:
  using Bout::Bout;

  Result<> play(fight::Move move);
  Result<> pick(const DraftPick& request);
  void show_in(DuelState& state) override { state.duels.push_back(picture()); }

 private:
  void changed() override { picture_.reset(); }
  // Ends a turn or a draft that has run out of time.
  Result<> keep_time(sync::Instant now) override;
  void show_emote(turns::Party by, Emote emote) override;

  Result<> bring(const cards::Deck& drafted);
  std::shared_ptr<const LiveDuel> picture();
  [[nodiscard]] DuelOutcome outcome_of(const turns::Verdict& verdict) const;

  std::optional<int> timed_turn_;  // 0 is the draft.
  std::optional<sync::Instant> turn_ends_;
  fight::BySeat<LiveDuel::Said> said_;
  std::shared_ptr<const LiveDuel> picture_;  // Null when it is out of date.
};

}  // namespace mythtrail::device
