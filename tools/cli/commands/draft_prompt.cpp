#include "tools/cli/commands/draft_prompt.h"

#include <fmt/format.h>

#include <iostream>

#include "base/text.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/files/faults.h"
#include "game/rules/progress/deck_building.h"

namespace mythtrail::cli {
namespace {

std::string offered_card(const cards::Card& card) {
  const cards::Design design = cards::design_of(card);
  return fmt::format("{}{} ({}{}) {}", card.name,
                     design.is_monster ? fmt::format(" {}/{}", design.attack, design.life) : "",
                     counted(cards::stars(card, cards::Rules::standard), "star"),
                     design.tribe != cards::Tribe::none ? ", " + cards::name_of(design.tribe) : "",
                     cards::rules_text(card, cards::Rules::standard));
}

std::string offered_hero(const cards::Hero& hero) {
  return fmt::format("{} ({}) {}", hero.name, cards::name_of(hero.tribe),
                     cards::rules_text(hero.power, cards::Rules::standard));
}

void show_choices(Call& call, const drafting::Draft& draft) {
  const drafting::Offer* offer = draft.offer();
  call.note("");
  call.note("You have {} of {} cards. By stars, from 1 up: {}", draft.deck.cards.size(), draft.offers.size(),
            fmt::join(progress::cost_curve(draft.deck.cards), " "));
  for (std::size_t i = 0; i < draft.choices(); ++i)
    call.note("{:3}. {}", i + 1,
              offer != nullptr ? offered_card(*offer->at(i)) : offered_hero(cards::heroes()[i]));
}

}  // namespace

Result<std::optional<std::size_t>> ask_pick(Call& call, const drafting::Draft& draft) {
  show_choices(call, draft);
  for (std::string line;;) {
    call.note("Type a number from 1 to {} to take that {}, or `give up`.", draft.choices(),
              draft.offer() != nullptr ? "card" : "hero");
    if (!std::getline(std::cin, line))
      return fail(ErrorCode::refused, "The input ended in the middle of the draft. Run this again to go on.");
    const std::string typed = folded(line);
    if (typed == "give up") return std::nullopt;
    for (std::size_t i = 0; i < draft.choices(); ++i) {
      if (typed == std::to_string(i + 1)) return i;
    }
    call.note("{} is none of the choices.", files::quoted(line));
  }
}

}  // namespace mythtrail::cli
