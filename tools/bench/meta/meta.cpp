// Searches for the best decks, and measures how they stand to each other.
#include "game/posix/cores.h"
#include "tools/bench/benchmarks.h"
#include "tools/bench/meta/evolution.h"
#include "tools/bench/meta/field_file.h"

namespace mythtrail::bench::meta {
namespace {

constexpr std::size_t home_made_cards = 200;

std::vector<Finalist> evolve(cli::Call& call, Evolution& evolution, Games& table, std::int64_t games) {
  for (const std::int64_t before = table.played(); table.played() - before < games;) {
    call.progress(fmt::format("{} of {} games of search", table.played() - before, games));
    evolution.run_generation(table);
  }
  std::vector<Finalist> finalists;
  for (const Elite& elite : evolution.elites()) {
    const cards::Deck deck = deck_of(elite.lineup, evolution.pool());
    finalists.push_back(
        {elite.style.name(), elite.style.theme_name(), deck, Entrant::of(elite.lineup, evolution.pool())});
  }
  return finalists;
}

std::vector<Entrant> entrants_of(const std::vector<Finalist>& finalists) {
  std::vector<Entrant> entrants;
  entrants.reserve(finalists.size());
  for (const Finalist& finalist : finalists) entrants.push_back(finalist.entrant);
  return entrants;
}

// What each card adds to each style's deck, in points of the chance of winning.
void report_ratings(cli::Call& call, const Evolution& evolution) {
  for (int card = 0; card < std::ssize(evolution.pool().cards); ++card) {
    cli::Json& entry = call.json["ratings"][evolution.pool().cards[card].card.id];
    for (const Elite& elite : evolution.elites())
      entry[elite.style.name()] = 100 * evolution.belief(elite, card);
  }
}

void search_home_made(cli::Call& call, const std::vector<Finalist>& best, Games& table, Rng& seeds, int games,
                      int final_games) {
  Pool pool = Pool::of(cards::Rules::standard);
  const std::size_t built_in_cards = pool.cards.size();
  for (std::size_t i = 0; i < home_made_cards; ++i)
    pool.cards.push_back(i < built_in_cards ? varied_card(pool.cards[i].face, seeds) : invented_card(seeds));
  const std::vector<Entrant> field = entrants_of(best);
  Evolution evolution(std::move(pool), field, seeds.next());
  for (const Finalist& finalist : best)
    evolution.start_from(finalist.style, lineup_of(finalist.deck, evolution.pool()));
  std::vector<Finalist> finalists = evolve(call, evolution, table, games);
  rank_against(field, finalists, table, final_games);

  cli::Json built_in = std::exchange(call.json, {});
  call.say("\nWith home-made cards, after {} games of search:", games);
  report_ranking(call, finalists);
  report_list(call, finalists.front());
  built_in["home_made"] = call.json["decks"];
  call.json = std::move(built_in);
}

Result<> measure_meta(cli::Call& call) {
  constexpr int max_games = 1'000'000'000;
  const Result<ai::Level> level = ai::parse_level(call.text_or("--as", "medium"));
  if (!level) return call.misuse(level.error().message);
  MT_ASSIGN(const std::size_t named_rules, call.choice("--rules", {"standard", "duel"}));
  const cards::Rules rules = named_rules == 0 ? cards::Rules::standard : cards::Rules::duel;
  MT_ASSIGN(const std::uint64_t seed, call.number("--seed", 1, 0, std::numeric_limits<std::uint64_t>::max()));
  MT_ASSIGN(const int games, call.number("--games", 100'000, 0, max_games));
  MT_ASSIGN(const int home_made_games, call.number("--home-made", 0, 0, max_games));
  MT_ASSIGN(const int final_games, call.number("--final-games", 1000, 1, 1'000'000));
  MT_ASSIGN(const int hard_games, call.number("--hard-games", 0, 0, 1'000'000));
  MT_ASSIGN(const int threads, call.number("--threads", 2, 1, 256));
  if (home_made_games > 0 && rules != cards::Rules::standard)
    return call.misuse("--home-made needs the standard rules.");

  Rng seeds(seed);
  Games table(rules, *level, posix::cores(threads), seeds.next());
  Evolution evolution(Pool::of(rules), {}, seeds.next());
  std::vector<Finalist> finalists;
  if (call.has("--field")) {
    MT_ASSIGN(finalists, read_field(call.text("--field"), rules));
  } else {
    finalists = evolve(call, evolution, table, games);
    report_ratings(call, evolution);
    call.json["search_games"] = table.played();
    call.say("After {} games of search:", table.played());
  }

  call.progress("The best decks against each other");
  const std::vector<Entrant> field = entrants_of(finalists);
  const Tally all = rank_against(field, finalists, table, final_games);
  report_ranking(call, finalists);
  report_length(call, all);
  report_list(call, finalists.front());
  report_variety(call, finalists, evolution.pool());
  report_pairs(call, finalists, table, final_games);
  report_mirrors(call, finalists, table, final_games);
  if (rules == cards::Rules::standard) report_drafts(call, table, seeds, final_games);
  report_starter(call, finalists.front(), rules, table, final_games, hard_games);
  if (home_made_games > 0) search_home_made(call, finalists, table, seeds, home_made_games, final_games);
  return {};
}

}  // namespace
}  // namespace mythtrail::bench::meta

namespace mythtrail::bench {

cli::Command meta_benchmark() {
  return {
      {"meta",
       "Search for the best deck of each style, and measure how those stand to each other",
       {{"[--games N]", "Of search; 100000 by default"},
        {"[--field FILE]", "No search: measure the decks in the --json output of an earlier one"},
        {"[--final-games N]", "For each figure, after the search; 1000 by default"},
        {"[--hard-games N]", "Of hard with the starter deck against greedy with the best; none by default"},
        {"[--home-made N]", "Games of a second search, which also invents cards; none by default"},
        {"[--rules standard|duel]", "standard by default"},
        {"[--as WHO]", "The computer player on both sides; medium by default"},
        {"[--threads T]", "They change no result; 2 by default"},
        {"[--seed S]", "1 by default"}}},
      meta::measure_meta};
}

}  // namespace mythtrail::bench
