#include "tools/cli/commands/fight_prompt.h"

#include <iostream>

#include "base/text.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/standard.h"
#include "game/rules/cards/wording.h"
#include "game/rules/fight/narration.h"
#include "game/rules/files/faults.h"
#include "tools/cli/commands/card_listing.h"

namespace mythtrail::cli {
namespace {

// What the monster's card says, as far as the words for its state do not.
std::string lasting_rules(const fight::Fight& fight, const cards::Card& card) {
  if (!fight.state().is_standard()) return "";
  cards::Design design = cards::design_of(card);
  design.keywords = design.keywords - cards::Keywords::of({cards::Keyword::taunt, cards::Keyword::shield});
  std::string text;
  for (const cards::Keyword keyword : design.keywords)
    text += fmt::format(", {}", cards::row_of(keyword).key);
  for (const cards::Ability& ability : design.abilities)
    text += fmt::format(" ({})", cards::rules_text(ability, design.tribe));
  return text;
}

// "Imp 2/1, Fire"
std::string with_figures(const fight::Fight& fight, const cards::Card& card, std::string_view strength) {
  const cards::Tribe tribe = fight::face_of(card, fight.state().rules).tribe;
  return fmt::format("{}{}{}", card.name, strength,
                     tribe == cards::Tribe::none ? "" : ", " + cards::name_of(tribe));
}

void show_monster(Call& call, const fight::Fight& fight, fight::Place place) {
  const fight::State& state = fight.state();
  const fight::Fighter& monster = state.at(place);
  const cards::Card& card = fight.card(place.seat, monster.card);
  call.note("    {}{}{}{}{}{}{}",
            with_figures(fight, card, fmt::format(" {}/{}", monster.attack, monster.life)),
            state.sides[place.seat].taunts.contains(place.slot) ? ", taunt" : "",
            state.has_shield(place) ? ", shield" : "", state.is_asleep(place) ? ", asleep" : "",
            state.is_confused(place) ? ", confused" : "", monster.poison_left() > 0 ? ", poisoned" : "",
            lasting_rules(fight, card));
}

void show_side(Call& call, const fight::Fight& fight, fight::Seat seat, std::string_view name) {
  const fight::Side& side = fight.state().sides[seat];
  call.note("{}: {} life, {} in hand", name, side.hero().life, counted(side.hand_size, "card"));
  if (fight.state().is_standard()) {
    const cards::Card& power = fight.card(seat, fight::power_id);
    call.note("  {} left to draw. Power, once a turn: {} ({}) {}", counted(side.pile_size, "card"),
              power.name, counted(cards::power_stars, "star"),
              cards::rules_text(power, cards::Rules::standard));
  }
  for (const fight::Slot slot : side.monsters) show_monster(call, fight, {seat, slot});
}

void show_hand(Call& call, const fight::Fight& fight, fight::Seat seat) {
  const cards::Rules rules = fight.state().rules;
  call.note("You have {} to spend on:", counted(fight.state().stars, "star"));
  for (const fight::CardId id : fight.state().sides[seat].hand) {
    const cards::Card& card = fight.card(seat, id);
    call.note("    {} ({}) {}",
              with_figures(fight, card, card.monster() != nullptr ? " " + strength_of(card, rules) : ""),
              counted(cards::stars(card, rules), "star"), cards::rules_text(card, rules));
  }
}

}  // namespace

Result<std::optional<ai::Level>> level_of(Call& call, std::string_view option, std::string_view who) {
  if (folded(who) == "human") return std::nullopt;
  const Result<ai::Level> level = ai::parse_level(who);
  if (!level)
    return call.misuse(fmt::format("{}: {} To play yourself, name human.", option, level.error().message));
  return *level;
}

void tell_events(Call& call, const fight::Fight& fight, const fight::Events& events, fight::Seat reader,
                 std::string_view rival_name) {
  for (const fight::Event& event : events) call.note("{}", fight::narrate(fight, event, reader, rival_name));
}

Result<fight::Move> ask_move(Call& call, const fight::Fight& fight, std::string_view rival_name) {
  const fight::Seat seat = fight.state().to_move;
  call.note("");
  show_side(call, fight, fight::rival_of(seat), rival_name);
  show_side(call, fight, seat, "You");
  show_hand(call, fight, seat);
  const fight::MoveList moves = fight.legal_moves();
  for (int i = 0; i < moves.size(); ++i)
    call.note("{:3}. {}", i + 1, fight::describe(fight, moves[i], rival_name));

  for (std::string line;;) {
    call.note("Type a number from 1 to {}, `end` to end your turn, or `give up`.", moves.size());
    if (!std::getline(std::cin, line)) {
      return fail(ErrorCode::refused,
                  "The input ended in the middle of the fight. Play it at a keyboard, or name a computer "
                  "player such as `hard`.");
    }
    const std::string typed = folded(line);
    if (typed == "end") return fight::Move::end_turn();
    if (typed == "give up") return fight::Move::give_up(seat);
    for (int i = 0; i < moves.size(); ++i) {
      if (typed == std::to_string(i + 1)) return moves[i];
    }
    call.note("{} is none of the moves.", files::quoted(line));
  }
}

}  // namespace mythtrail::cli
