#pragma once

#include <array>

#include "game/device/cards/fights.h"
#include "game/rules/cards/catalog.h"

namespace mythtrail::screens {

// Choosing whom to practise against.
class PracticeModel {
 public:
  static constexpr std::size_t levels = 3;  // Easy, medium and hard.

  explicit PracticeModel(device::Device& device) : device_(device) {}

  Result<> refresh();

  std::size_t enemy = 0;  // Of cards::enemy_decks().
  std::size_t level = 0;
  cards::Rules rules = cards::Rules::standard;

  // The three dearest of the enemy's cards.
  [[nodiscard]] std::vector<cards::Card> best_cards() const;
  [[nodiscard]] const std::string& own_deck() const { return own_deck_; }
  // The practice fight that was left before its end.
  [[nodiscard]] const std::optional<device::SavedFight>& unfinished() const { return unfinished_; }

  // Takes the place of an unfinished one.
  Result<device::SavedFight> start(std::uint64_t seed);

 private:
  device::Device& device_;
  std::string own_deck_;
  std::optional<device::SavedFight> unfinished_;
};

}  // namespace mythtrail::screens
