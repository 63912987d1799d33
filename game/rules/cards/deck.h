#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "game/rules/cards/card.h"

namespace mythtrail::cards {

inline constexpr std::size_t min_deck_size = 20;
inline constexpr std::size_t max_deck_size = 30;
inline constexpr int max_duel_copies = 2;
inline constexpr int max_duel_attack_over_life = 2;

struct Deck {
  std::string name;
  std::vector<Card> cards;  // One entry for each copy.
  std::string hero;         // The id of one of heroes(), or empty for the first. The classic rules have none.

  bool operator==(const Deck&) const = default;
};

// Every reason why `cards` cannot be taken into a fight under `rules`, each with its remedy.
[[nodiscard]] std::vector<std::string> deck_faults(const std::vector<Card>& cards, Rules rules);

// Under the standard rules any deck of the right size may meet the computer. Against a person there is also a
// limit on copies, which counts cards of one design together, and where it counts for a ladder all cards must
// be built in.
enum class Pool : std::uint8_t { built_in, any };
[[nodiscard]] std::vector<std::string> duel_faults(const std::vector<Card>& cards, Pool pool);
[[nodiscard]] Result<void> check_for_duel(const Deck& deck, Pool pool);

// The reasons of deck_faults() as one `refused` error.
[[nodiscard]] Result<void> check(const Deck& deck, Rules rules);

// Whether a deck under Rules::duel may hold this card at all.
[[nodiscard]] bool allowed_in_duels(const Card& card);

}  // namespace mythtrail::cards
