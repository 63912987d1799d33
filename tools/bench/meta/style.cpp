#include "tools/bench/meta/style.h"

#include <algorithm>
#include <array>

#include "game/rules/cards/grammar.h"

namespace mythtrail::bench::meta {

std::string Style::theme_name() const {
  return std::string(theme == Theme::tribe    ? cards::row_of(tribe).key
                     : theme == Theme::spells ? "spells"
                                              : "mixed");
}

std::string Style::name() const {
  constexpr std::array paces{"quick", "steady", "slow"};
  return fmt::format("{}-{}", theme_name(), paces.at(static_cast<int>(pace)));
}

int Style::distance(const Lineup& lineup, const Pool& pool) const {
  const int size = std::ssize(lineup.cards);
  int stars = 0;
  int spells = 0;
  std::vector<int> of_tribe(cards::tribes().size());
  for (const int card : lineup.cards) {
    const fight::Face& face = pool.cards[card].face;
    stars += face.stars;
    spells += face.is_monster ? 0 : 1;
    if (face.tribe != cards::Tribe::none) ++of_tribe[static_cast<int>(face.tribe)];
  }
  const int off_theme = theme == Theme::tribe    ? size / 2 - of_tribe[static_cast<int>(tribe)]
                        : theme == Theme::spells ? size / 2 - spells
                                                 : std::ranges::max(of_tribe) - size / 3;
  const int too_dear = pace == Pace::slow ? 0 : stars - size * (pace == Pace::quick ? 3 : 4);
  const int too_cheap = pace == Pace::quick ? 0 : size * (pace == Pace::steady ? 3 : 4) + 1 - stars;
  return std::max(0, off_theme) + std::max({0, too_dear, too_cheap});
}

Lineup Style::any_lineup(const Pool& pool, Rng& rng) const {
  Lineup lineup{static_cast<int>(rng.below(cards::heroes().size()))};
  const auto spare_card = [&] {
    for (;;) {
      const int card = static_cast<int>(rng.below(pool.cards.size()));
      if (lineup.copies_of(card) < cards::max_duel_copies) return card;
    }
  };
  while (lineup.cards.size() < cards::min_deck_size) lineup.cards.push_back(spare_card());
  while (const int far = distance(lineup, pool)) {
    Lineup other = lineup;
    const int card = spare_card();
    other.cards[rng.below(other.cards.size())] = card;
    if (distance(other, pool) <= far) lineup = other;
  }
  return lineup;
}

std::vector<Style> styles_under(cards::Rules rules) {
  std::vector<Style> all;
  const auto add = [&](Style::Theme theme, cards::Tribe tribe) {
    for (const auto pace : {Style::Pace::quick, Style::Pace::steady, Style::Pace::slow})
      all.push_back({theme, tribe, pace});
  };
  if (rules == cards::Rules::standard) {
    for (const cards::TribeRow& row : cards::tribes().subspan(1)) add(Style::Theme::tribe, row.tribe);
  }
  add(Style::Theme::spells, {});
  add(Style::Theme::mixed, {});
  return all;
}

}  // namespace mythtrail::bench::meta
