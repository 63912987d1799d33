#include "game/rules/duel/deck_rule.h"

#include <algorithm>

#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"

namespace mythtrail::duel {
namespace {

std::string quoted_name(const cards::Card& card) {
  return files::quoted(cards::shown_name(card));
}

// Under the standard rules, a new name does not make a new card.
bool are_copies(const cards::Card& one, const cards::Card& other, Format format) {
  return format == Format::classic ? one == other : cards::design_of(one) == cards::design_of(other);
}

// No card is offered twice, so a card names its offer.
Result<> admit_pick(const cards::Card& card, const std::vector<cards::Card>& others,
                    const drafting::Offers& offers) {
  const auto holds = [](const drafting::Offer& offer, const cards::Card& wanted) {
    return std::ranges::any_of(offer, [&](const cards::Card* offered) { return *offered == wanted; });
  };
  const auto offer = std::ranges::find_if(offers, [&](const auto& it) { return holds(it, card); });
  if (offer == offers.end())
    return fail(ErrorCode::refused, "They took {}, which was not offered.", quoted_name(card));
  if (std::ranges::any_of(others, [&](const cards::Card& other) { return holds(*offer, other); }))
    return fail(ErrorCode::refused, "They took two cards from one offer.");
  return {};
}

}  // namespace

std::vector<std::string> DeckRule::faults(const std::vector<cards::Card>& deck) const {
  if (format == Format::classic) {
    std::vector<std::string> classic = cards::deck_faults(deck, cards::Rules::duel);
    if (!classic.empty() || pool == cards::Pool::any) return classic;
  }
  return cards::duel_faults(deck, pool);
}

Result<> DeckRule::admit(const cards::Card& card, const std::vector<cards::Card>& others,
                         const drafting::Offers& offers) const {
  if (format == Format::draft) return admit_pick(card, others, offers);
  if (pool == cards::Pool::built_in && !cards::is_built_in(card))
    return fail(ErrorCode::refused, "They played {}, which is home-made.", quoted_name(card));
  if (format == Format::classic && !cards::allowed_in_duels(card))
    return fail(ErrorCode::refused, "They played {}, which has too much attack for a duel.",
                quoted_name(card));
  const auto is_a_copy = [&](const cards::Card& other) { return are_copies(card, other, format); };
  if (std::ranges::count_if(others, is_a_copy) >= cards::max_duel_copies)
    return fail(ErrorCode::refused, "They played a third copy of {}.", quoted_name(card));
  return {};
}

}  // namespace mythtrail::duel
