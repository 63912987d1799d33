#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "game/rules/cards/card.h"

namespace mythtrail::cards {

// Duel rules make up for going second, and keep out decks that win before the rival has played. The numbers
// are stored.
enum class Rules : std::uint8_t { classic = 0, duel = 1 };

inline constexpr std::size_t min_deck_size = 20;
inline constexpr std::size_t max_deck_size = 30;
inline constexpr int max_duel_copies = 2;
inline constexpr int max_duel_attack_over_life = 2;

struct Deck {
  std::string name;
  std::vector<Card> cards;  // One entry for each copy.

  bool operator==(const Deck&) const = default;
};

// Every reason why `cards` cannot be taken into a fight under `rules`, each with its remedy.
[[nodiscard]] std::vector<std::string> deck_faults(const std::vector<Card>& cards, Rules rules);

// The same reasons as one `refused` error.
[[nodiscard]] Result<void> check(const Deck& deck, Rules rules);

// Whether a duel deck may hold this card at all.
[[nodiscard]] bool allowed_in_duels(const Card& card);

}  // namespace mythtrail::cards
