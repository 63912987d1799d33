#include "tools/cli/commands/fight_prompt.h"

#include <iostream>

#include "base/text.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"
#include "game/rules/fight/narration.h"
#include "game/rules/files/faults.h"

namespace mythtrail::cli {
namespace {

void show_side(Call& call, const fight::Fight& fight, fight::Seat seat, std::string_view name) {
  const fight::Side& side = fight.state().sides[seat];
  call.note("{}: {} life, {} in hand", name, side.hero().life, counted(side.hand_size, "card"));
  for (const fight::Slot slot : side.monsters) {
    const fight::Fighter& monster = side.fighters[slot];
    call.note("    {} {}/{}{}{}{}{}", fight.card(seat, monster.card).name, monster.attack, monster.life,
              side.taunts.contains(slot) ? ", taunt" : "", side.asleep.contains(slot) ? ", asleep" : "",
              fight.state().is_confused({seat, slot}) ? ", confused" : "",
              monster.poison_left() > 0 ? ", poisoned" : "");
  }
}

void show_hand(Call& call, const fight::Fight& fight, fight::Seat seat) {
  call.note("You have {} to spend on:", counted(fight.state().stars, "star"));
  for (const fight::CardId id : fight.state().sides[seat].hand) {
    const cards::Card& card = fight.card(seat, id);
    const auto* monster = card.monster();
    call.note("    {}{} ({}) {}", card.name,
              monster != nullptr ? fmt::format(" {}/{}", monster->attack, monster->life) : "",
              counted(cards::stars(card, cards::Rules::classic), "star"),
              cards::rules_text(card, cards::Rules::classic));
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
