// Commands about cards and fights that need no player.
#include "base/text.h"
#include "game/posix/cores.h"
#include "game/posix/disk/files.h"
#include "game/rules/ai/match.h"
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/deck_list.h"
#include "game/rules/cards/price.h"
#include "game/rules/cards/wording.h"
#include "tools/cli/commands/card_listing.h"
#include "tools/cli/commands/fight_prompt.h"

namespace mythtrail::cli {
namespace {

using fight::Seat;

Result<> price_cards(Call& call) {
  MT_ASSIGN(const cards::Rules rules, rules_option(call));
  const std::string& file = call.text("FILE");
  MT_ASSIGN(const Bytes bytes, posix::read_file(file, files::max_document_bytes));
  MT_ASSIGN(const cards::CardFile read, cards::read_card_file(bytes, file));
  for (const std::string& warning : read.warnings) call.note("{}", warning);

  call.json["cards"] = Json::array();
  std::vector<std::vector<std::string>> rows = {{"Id", "Name", "Stars", "Attack/life", "Duels", "Rules"}};
  for (const cards::Card& card : read.cards) {
    // Under the standard rules two players may agree on any home-made card.
    const bool duels = rules == cards::Rules::standard || cards::allowed_in_duels(card);
    const int stars = cards::stars(card, rules);
    call.json["cards"].push_back(
        {{"id", card.id}, {"stars", stars}, {"name", card.name}, {"allowed_in_duels", duels}});
    rows.push_back({card.id, card.name, std::to_string(stars), strength_of(card, rules), duels ? "yes" : "no",
                    cards::rules_text(card, rules)});
  }
  call.table(rows);
  return {};
}

// Whoever plays one seat of a match.
struct Contestant {
  std::string name;
  std::optional<ai::Level> level;  // Empty for a person.
};

Result<Contestant> contestant(Call& call, std::string_view option) {
  const std::string name = folded(call.text(option));
  MT_ASSIGN(const std::optional<ai::Level> level, level_of(call, option, name));
  return Contestant{name, level};
}

// The starter deck, unless `option` names a file.
Result<cards::Deck> match_deck(const Call& call, std::string_view option, cards::Rules rules) {
  if (!call.has(option)) return cards::starter_deck();
  const std::string& file = call.text(option);
  MT_ASSIGN(const Bytes bytes, posix::read_file(file, cards::max_deck_list_bytes));
  MT_ASSIGN(cards::Deck deck, cards::read_deck_list(bytes, file));
  MT_TRY(rules == cards::Rules::standard ? cards::check_for_duel(deck, cards::Pool::built_in)
                                         : cards::check(deck, rules));
  return deck;
}

Result<fight::State> play_match_game(Call& call, const ai::Match& match, int game,
                                     const fight::BySeat<Contestant>& players, const ai::Means& means) {
  fight::Events events;
  MT_ASSIGN(fight::Fight fight, match.start(game, &events));
  fight::BySeat<std::optional<ai::Computer>> computers;
  for (const Seat seat : {Seat::a, Seat::b}) {
    if (const auto& level = players[seat].level) computers[seat] = match.player(game, seat, *level);
  }

  for (;;) {
    const Seat seat = fight.state().to_move;
    // Two people share the terminal, and it speaks to the one whose turn it is.
    const Seat reader = computers[seat] ? fight::rival_of(seat) : seat;
    const std::string_view rival = computers[fight::rival_of(reader)] ? "The computer" : "Your rival";
    if (!computers[reader]) tell_events(call, fight, events, reader, rival);
    if (fight.state().over()) return fight.state();

    auto& computer = computers[seat];
    MT_ASSIGN(const fight::Move move,
              computer ? computer->choose(fight.view(seat), means) : ask_move(call, fight, rival));
    MT_ASSIGN(events, fight.play(move));
  }
}

void report_match(Call& call, const fight::BySeat<Contestant>& players, const ai::Score& score) {
  call.json = {{"a_wins", score.wins[Seat::a]},
               {"b_wins", score.wins[Seat::b]},
               {"draws", score.draws},
               {"first_seat_wins", score.first_seat_wins}};
  const auto row = [&](std::string label, int count) {
    return std::vector{std::move(label), std::to_string(count), ai::spell_share(count, score.games())};
  };
  call.table({{"", "Games", "Share (95% interval)"},
              row(fmt::format("a ({}) won", players[Seat::a].name), score.wins[Seat::a]),
              row(fmt::format("b ({}) won", players[Seat::b].name), score.wins[Seat::b]),
              row("Draws", score.draws),
              row("The starter won", score.first_seat_wins)});
}

Result<> play_match(Call& call) {
  constexpr int max_games = 10'000'000;
  constexpr int max_threads = 256;
  fight::BySeat<Contestant> players;
  MT_ASSIGN(players[Seat::a], contestant(call, "--a"));
  MT_ASSIGN(players[Seat::b], contestant(call, "--b"));
  ai::Match match;
  MT_ASSIGN(match.games, call.number("--games", 1, 1, max_games));
  MT_ASSIGN(match.seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(match.rules, rules_option(call));
  MT_ASSIGN(const int threads, call.number("--threads", 1, 1, max_threads));
  MT_ASSIGN(match.decks[Seat::a], match_deck(call, "--deck-a", match.rules));
  MT_ASSIGN(match.decks[Seat::b], match_deck(call, "--deck-b", match.rules));

  const ai::Means means = posix::cores(threads);
  ai::Score score;
  for (int game = 0; game < match.games; ++game) {
    call.progress(fmt::format("Game {} of {}", game + 1, match.games));
    MT_ASSIGN(const fight::State end, play_match_game(call, match, game, players, means));
    score.add(end);
  }
  report_match(call, players, score);
  return {};
}

}  // namespace

std::vector<Command> fight_commands() {
  return {
      {{"card price",
        "Check the cards of a file and show what they cost",
        {{"FILE", "A YAML file with a `cards` list"},
         {"[--rules RULES]", "classic, by default, or standard"}}},
       price_cards},
      {{"fight",
        "Play a match between two decks",
        {{"--a WHO", "random, greedy, easy, medium, hard, ismcts:ITERATIONS or human"},
         {"--b WHO", "Likewise. The two start in turn, a first"},
         {"[--games N]", "How many; 1 by default"},
         {"[--seed S]", "The same seed and threads give the same games; 1 by default"},
         {"[--threads T]", "For each search; 1 by default"},
         {"[--rules RULES]", "classic, by default, duel or standard"},
         {"[--deck-a FILE]",
          "A built-in card's id on each line, and perhaps `hero: ID`. The starter deck by default"},
         {"[--deck-b FILE]", "Likewise"}}},
       play_match},
  };
}

}  // namespace mythtrail::cli
