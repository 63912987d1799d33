// How often each built-in deck and card wins when the computer plays itself.
#include <numeric>

#include "game/rules/ai/match.h"
#include "game/rules/cards/catalog.h"
#include "tools/bench/benchmarks.h"

namespace mythtrail::bench {
namespace {

struct Standing {
  std::string id;
  int wins = 0;
  int games = 0;
};

// The terms of every game in the report.
struct SelfPlay {
  ai::Level level;
  cards::Rules rules{};
  Rng seeds;

  Result<ai::Score> play(const cards::Deck& a, const cards::Deck& b, int games) {
    return ai::play({{a, b}, rules, games, seeds.next()}, {level, level});
  }
};

// Each deck plays `games` against each other one.
Result<std::vector<Standing>> deck_standings(SelfPlay& terms, int games) {
  std::vector<cards::BuiltInDeck> decks = cards::enemy_decks();
  decks.push_back(*cards::find_deck("starter"));
  std::vector<Standing> standings;
  standings.reserve(decks.size());
  for (const cards::BuiltInDeck& deck : decks) standings.push_back({deck.id});
  for (std::size_t a = 0; a < decks.size(); ++a) {
    for (std::size_t b = a + 1; b < decks.size(); ++b) {
      MT_ASSIGN(const ai::Score score, terms.play(decks[a].deck, decks[b].deck, games));
      standings[a].wins += score.wins[fight::Seat::a];
      standings[b].wins += score.wins[fight::Seat::b];
      standings[a].games += games;
      standings[b].games += games;
    }
  }
  return standings;
}

// Each game is between two fresh random decks with no card in common. A card wins when its deck does.
Result<std::vector<Standing>> card_standings(SelfPlay& terms, int games) {
  std::vector<cards::Card> pool = cards::built_in_cards();
  if (terms.rules == cards::Rules::duel) std::erase_if(pool, std::not_fn(cards::allowed_in_duels));
  std::vector<Standing> standings;
  standings.reserve(pool.size());
  for (const cards::Card& card : pool) standings.push_back({card.id});
  std::vector<std::size_t> order(pool.size());
  std::iota(order.begin(), order.end(), 0);

  const auto seat_of = [](std::size_t dealt) { return static_cast<fight::Seat>(dealt % 2); };
  for (int game = 0; game < games; ++game) {
    terms.seeds.shuffle(order);
    fight::BySeat<cards::Deck> decks;
    for (std::size_t i = 0; i < 2 * cards::min_deck_size; ++i)
      decks[seat_of(i)].cards.push_back(pool[order[i]]);
    MT_ASSIGN(const ai::Score score, terms.play(decks[fight::Seat::a], decks[fight::Seat::b], 1));
    for (std::size_t i = 0; i < 2 * cards::min_deck_size; ++i) {
      standings[order[i]].wins += score.wins[seat_of(i)];
      ++standings[order[i]].games;
    }
  }
  std::erase_if(standings, [](const Standing& standing) { return standing.games == 0; });
  return standings;
}

void report_standings(cli::Call& call, const char* key, const char* heading,
                      std::vector<Standing> standings) {
  std::ranges::stable_sort(standings, std::greater(),
                           [](const Standing& it) { return 1.0 * it.wins / it.games; });
  call.json[key] = cli::Json::array();
  std::vector<std::vector<std::string>> rows = {{heading, "Games", "Wins (95% interval)"}};
  for (const auto& [id, wins, games] : standings) {
    call.json[key].push_back({{"id", id}, {"games", games}, {"wins", wins}});
    rows.push_back({id, std::to_string(games), ai::spell_share(wins, games)});
  }
  call.say("");
  call.table(rows);
}

Result<> measure_balance(cli::Call& call) {
  constexpr int max_games = 1'000'000;
  const Result<ai::Level> level = ai::parse_level(call.text_or("--as", "medium"));
  if (!level) return call.misuse(level.error().message);
  MT_ASSIGN(const std::size_t rules, call.choice("--rules", {"duel", "classic"}));
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(const int games, call.number("--games", 1000, 1, max_games));
  MT_ASSIGN(const int card_games, call.number("--card-games", 10'000, 0, max_games));
  SelfPlay terms{*level, rules == 0 ? cards::Rules::duel : cards::Rules::classic, Rng(seed)};

  call.progress("The starter deck against itself");
  MT_ASSIGN(const ai::Score mirror, terms.play(cards::starter_deck(), cards::starter_deck(), games));
  call.json["mirror"] = {{"games", games}, {"first_seat_wins", mirror.first_seat_wins}};
  call.say("With the starter deck on both sides, whoever starts wins {}.",
           ai::spell_share(mirror.first_seat_wins, games));

  call.progress("Every deck against every other");
  MT_ASSIGN(const auto decks, deck_standings(terms, games));
  report_standings(call, "decks", "Deck", decks);
  if (card_games == 0) return {};

  call.progress("Random decks");
  MT_ASSIGN(const auto cards, card_standings(terms, card_games));
  report_standings(call, "cards", "Card", cards);
  return {};
}

}  // namespace

cli::Command balance_benchmark() {
  return {{"balance",
           "How often the first seat, each built-in deck and each card wins in self-play",
           {{"[--as WHO]", "The computer player on both sides; medium by default"},
            {"[--rules duel|classic]", "duel by default"},
            {"[--games N]", "For each pair of decks; 1000 by default"},
            {"[--card-games N]", "Between random decks, which rate the cards; 10000 by default"},
            {"[--seed S]", "1 by default"}}},
          measure_balance};
}

}  // namespace mythtrail::bench
