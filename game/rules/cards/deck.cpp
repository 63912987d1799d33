#include "game/rules/cards/deck.h"

#include <fmt/format.h>

#include <map>

#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"

namespace mythtrail::cards {
namespace {

std::map<Card, int> copies_in(const std::vector<Card>& cards) {
  std::map<Card, int> copies;
  for (const Card& card : cards) ++copies[card];
  return copies;
}

std::string too_many_copies(const Card& card, int count) {
  return tr("A duel deck holds at most {} copies of a card, and this one has {} of {}. Take out {}.",
            max_duel_copies, count, files::quoted(shown_name(card)), count - max_duel_copies);
}

Result<void> verdict_on(const Deck& deck, std::vector<std::string> faults) {
  if (find_hero(deck.hero) == nullptr) faults.push_back(tr("There is no hero {}.", files::quoted(deck.hero)));
  if (faults.empty()) return {};
  return fail(ErrorCode::refused, "The deck {} cannot be played. {}", files::quoted(deck.name),
              fmt::join(faults, " "));
}

}  // namespace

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

  for (const auto& [card, count] : copies_in(cards)) {
    const std::string name = files::quoted(shown_name(card));
    if (const Result<void> sound = check(card); !sound) {
      faults.push_back(tr("{} is no real card. {}", name, sound.error().message));
    } else if (rules == Rules::duel && !allowed_in_duels(card)) {
      faults.push_back(
          tr("In a duel no monster's attack is more than {} above its life, and {} has attack {} and life "
             "{}. Take it out.",
             max_duel_attack_over_life, name, card.monster()->attack, card.monster()->life));
    } else if (rules == Rules::duel && count > max_duel_copies) {
      faults.push_back(too_many_copies(card, count));
    }
  }
  return faults;
}

std::vector<std::string> duel_faults(const std::vector<Card>& cards, Pool pool) {
  std::vector<std::string> faults = deck_faults(cards, Rules::standard);
  // Otherwise a new name would make a third copy.
  std::map<Design, int> of_design;
  for (const auto& [card, copies] : copies_in(cards)) {
    const int count = of_design[design_of(card)] += copies;
    if (pool == Pool::built_in && !is_built_in(card)) {
      faults.push_back(tr("{} is home-made, and this duel is for built-in cards. Take it out.",
                          files::quoted(shown_name(card))));
    } else if (count > max_duel_copies) {
      faults.push_back(too_many_copies(card, count));
    }
  }
  return faults;
}

Result<void> check_for_duel(const Deck& deck, Pool pool) {
  return verdict_on(deck, duel_faults(deck.cards, pool));
}

Result<void> check(const Deck& deck, Rules rules) {
  return verdict_on(deck, deck_faults(deck.cards, rules));
}

}  // namespace mythtrail::cards
