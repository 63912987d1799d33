#pragma once

#include "client/screens/play/fight/match.h"
#include "game/rules/cards/catalog.h"
#include "tests/support/results.h"

namespace mythtrail::test {

// A fight in memory whose cards come in the order given, so the card at position N has the CardId N. The
// rival starts and only ever ends its turn; a test makes any other move for it.
class StackedMatch final : public screens::Match {
 public:
  using Ids = std::vector<std::string_view>;

  // Under the classic rules.
  StackedMatch(const Ids& own, const Ids& rivals, fight::Seat seat = fight::Seat::a)
      : StackedMatch(setup_for(own, rivals, seat), seat) {}

  explicit StackedMatch(fight::Setup setup, fight::Seat seat = fight::Seat::a)
      : sight_{.view = {.seat = seat}}, fight_(must(fight::Fight::start(std::move(setup), &deal_))) {
    sight_.witness(fight_, deal_);
  }

  // The player has the even turns and, under the classic rules up to the eighth, as many stars.
  void pass_until(int turn) {
    while (fight_.state().turn < turn) must(play(fight::Move::end_turn()));
  }

  [[nodiscard]] const fight::Fight& fight() const { return fight_; }
  [[nodiscard]] const fight::Sight& sight() const override { return sight_; }
  [[nodiscard]] std::size_t watched() const override { return is_new ? 0 : sight_.events.size(); }
  [[nodiscard]] screens::Hero rival() const override { return {"Rival", "wolf"}; }
  [[nodiscard]] std::vector<fight::NamedPerk> named_perks(fight::Seat seat) const override {
    return names[seat];
  }
  [[nodiscard]] bool allows_hints() const override { return hints; }

  Result<> play(fight::Move move) override {
    if (disk_is_full) return fail(ErrorCode::disk_full, "The disk is full.");
    MT_ASSIGN(const fight::Events events, fight_.play(move));
    sight_.witness(fight_, events);
    return {};
  }
  [[nodiscard]] screens::Thought rival_thought() override {
    return [](const ai::Means&) { return fight::Move::end_turn(); };
  }
  Result<int> finish() override {
    ++times_finished;
    return 0;
  }

  bool is_new = false;
  fight::BySeat<std::vector<fight::NamedPerk>> names;
  bool hints = true;
  bool disk_is_full = false;
  int times_finished = 0;

 private:
  static fight::Setup setup_for(const Ids& own, const Ids& rivals, fight::Seat seat) {
    fight::Setup setup{.opening = {.starter = rival_of(seat), .stacked = true}};
    for (const std::string_view id : own) setup.decks[seat].cards.push_back(*cards::find_card(id));
    for (const std::string_view id : rivals)
      setup.decks[rival_of(seat)].cards.push_back(*cards::find_card(id));
    return setup;
  }

  fight::Sight sight_;
  fight::Events deal_;
  fight::Fight fight_;
};

}  // namespace mythtrail::test
