#include "game/rules/cards/deck.h"

#include <fmt/format.h>

#include <map>

#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"

namespace mythtrail::cards {

bool allowed_in_duels(const Card& card) {
  const Monster* monster = card.monster();
  return monster == nullptr || monster->attack <= monster->life + max_duel_attack_over_life;
}

std::vector<std::string> deck_faults(const std::vector<Card>& cards, Rules rules) {
  std::vector<std::string> faults;
  const std::size_t size = cards.size();
  if (size < min_deck_size) {
    faults.push_back(tr("A deck needs at least {} cards, and this one has {}. Add {}.", min_deck_size, size,
                        min_deck_size - size));
  } else if (size > max_deck_size) {
    faults.push_back(tr("A deck holds at most {} cards, and this one has {}. Take out {}.", max_deck_size,
                        size, size - max_deck_size));
  }

  std::map<Card, int> copies;
  for (const Card& card : cards) ++copies[card];
  for (const auto& [card, count] : copies) {
    const std::string name = files::quoted(shown_name(card));
    if (const Result<void> sound = check(card); !sound) {
      faults.push_back(tr("{} is no real card. {}", name, sound.error().message));
    } else if (rules == Rules::duel && !allowed_in_duels(card)) {
      faults.push_back(
          tr("In a duel no monster's attack is more than {} above its life, and {} has attack {} and life "
             "{}. Take it out.",
             max_duel_attack_over_life, name, card.monster()->attack, card.monster()->life));
    } else if (rules == Rules::duel && count > max_duel_copies) {
      faults.push_back(
          tr("A duel deck holds at most {} copies of a card, and this one has {} of {}. Take out {}.",
             max_duel_copies, count, name, count - max_duel_copies));
    }
  }
  return faults;
}

Result<void> check(const Deck& deck, Rules rules) {
  const std::vector<std::string> faults = deck_faults(deck.cards, rules);
  if (faults.empty()) return {};
  return fail(ErrorCode::refused, "The deck {} cannot be played. {}", files::quoted(deck.name),
              fmt::join(faults, " "));
}

}  // namespace mythtrail::cards
