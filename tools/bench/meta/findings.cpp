#include "tools/bench/meta/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "game/rules/draft/drafter.h"

namespace mythtrail::bench::meta {
namespace {

using Rows = std::vector<std::vector<std::string>>;

cli::Json share_json(int wins, int games) {
  return {{"wins", wins}, {"games", games}};
}

cli::Json mirror_json(const Tally& tally) {
  return {{"first_seat_wins", tally.score.first_seat_wins},
          {"games", tally.score.games()},
          {"median_turns_each", tally.turns_each.median},
          {"quartile_turns_each", {tally.turns_each.lower, tally.turns_each.upper}}};
}

std::string spell_length(const Tally& tally) {
  return fmt::format("{:.1f} turns each (the middle half {:.1f} to {:.1f})", tally.turns_each.median,
                     tally.turns_each.lower, tally.turns_each.upper);
}

std::string spell_wins(const Tally& tally) {
  return ai::spell_share(tally.wins(), tally.score.games());
}

// For each pair of decks, how far from half the one won of its fights against the other.
using Gaps = std::vector<std::vector<int>>;

Gaps gaps_between(const std::vector<Finalist>& finalists, Games& table, int games) {
  Gaps gaps(finalists.size(), std::vector<int>(finalists.size()));
  for (std::size_t a = 0; a < finalists.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b)
      gaps[a][b] = gaps[b][a] =
          std::abs(2 * table.match(finalists[a].entrant, finalists[b].entrant, games).wins() - games);
  }
  return gaps;
}

struct Circle {
  std::vector<std::size_t> decks;
  int widest_gap = 0;
};

// The most even way to fill `begun` up to `size` with later decks of other themes. It has no decks if there
// is none.
Circle most_even(const Circle& begun, std::size_t size, const std::vector<Finalist>& finalists,
                 const Gaps& gaps) {
  if (begun.decks.size() == size) return begun;
  Circle best{{}, std::numeric_limits<int>::max()};
  for (std::size_t next = begun.decks.empty() ? 0 : begun.decks.back() + 1; next < finalists.size(); ++next) {
    const auto shares_its_theme = [&](std::size_t deck) {
      return finalists[deck].theme == finalists[next].theme;
    };
    if (std::ranges::any_of(begun.decks, shares_its_theme)) continue;
    Circle wider = begun;
    for (const std::size_t deck : begun.decks)
      wider.widest_gap = std::max(wider.widest_gap, gaps[deck][next]);
    wider.decks.push_back(next);
    if (Circle full = most_even(wider, size, finalists, gaps); full.widest_gap < best.widest_gap)
      best = std::move(full);
  }
  return best;
}

}  // namespace

Tally rank_against(const std::vector<Entrant>& field, std::vector<Finalist>& finalists, Games& table,
                   int games) {
  std::vector<fight::State> all;
  for (Finalist& finalist : finalists) {
    std::vector<const Entrant*> others;
    for (const Entrant& entrant : field) {
      if (entrant.faces != finalist.entrant.faces) others.push_back(&entrant);
    }
    std::vector<Games::Pairing> pairings;
    pairings.reserve(games);
    // Two in a row, so that each side starts once.
    for (int game = 0; game < games; ++game)
      pairings.push_back({{&finalist.entrant, others[game / 2 % others.size()]}});
    const std::vector<fight::State> ends = table.play(pairings);
    finalist.against_field = Tally::of(ends);
    all.insert(all.end(), ends.begin(), ends.end());
  }
  std::ranges::stable_sort(finalists, std::greater(),
                           [](const Finalist& it) { return it.against_field.wins(); });
  return Tally::of(std::move(all));
}

void report_length(cli::Call& call, const Tally& fights) {
  call.json["field"] = mirror_json(fights);
  call.say("\nThe median of these fights has {}.", spell_length(fights));
}

void report_ranking(cli::Call& call, const std::vector<Finalist>& finalists) {
  Rows rows = {{"Style", "Hero", "Wins against the field (95% interval)"}};
  for (const Finalist& finalist : finalists) {
    cli::Json entry = share_json(finalist.against_field.wins(), finalist.against_field.score.games());
    entry["style"] = finalist.style;
    entry["hero"] = finalist.deck.hero;
    for (const cards::Card& card : finalist.deck.cards)
      entry["cards"].push_back(cards::is_built_in(card) ? card.id : card.name);
    call.json["decks"].push_back(entry);
    rows.push_back({finalist.style, finalist.deck.hero, spell_wins(finalist.against_field)});
  }
  call.table(rows);
}

void report_list(cli::Call& call, const Finalist& finalist) {
  std::map<std::string, int> copies;
  for (const cards::Card& card : finalist.deck.cards) ++copies[card.name];
  call.say("\nThe best deck, {}:", finalist.style);
  for (const auto& [name, count] : copies) call.say("  {} x {}", count, name);
}

void report_variety(cli::Call& call, const std::vector<Finalist>& finalists, const Pool& pool) {
  std::set<std::string> unused;
  for (const PoolCard& entry : pool.cards) unused.insert(entry.card.id);
  // Decks that were made to hold spells say nothing of whether spells are worth holding.
  int free_cards = 0;
  int free_spells = 0;
  for (const Finalist& finalist : finalists) {
    for (const cards::Card& card : finalist.deck.cards) {
      unused.erase(card.id);
      if (finalist.theme == "spells") continue;
      ++free_cards;
      free_spells += card.spell() != nullptr ? 1 : 0;
    }
  }
  const std::size_t used = pool.cards.size() - unused.size();
  call.json["variety"] = {{"cards", pool.cards.size()},
                          {"used", used},
                          {"unused", unused},
                          {"places", free_cards},
                          {"spells", free_spells}};
  call.say("\nSpells are {} of the {} cards in the decks that were free to leave them out.", free_spells,
           free_cards);
  call.say("{} of {} cards are in one of the decks. In none: {}.", used, pool.cards.size(),
           fmt::join(unused, ", "));
}

void report_pairs(cli::Call& call, const std::vector<Finalist>& finalists, Games& table, int games) {
  const Gaps gaps = gaps_between(finalists, table, std::max(2, games / 16 * 2));
  const auto report = [&](const char* key, const char* heading, const std::vector<std::size_t>& decks) {
    Rows rows = {{heading, "Against", "Wins (95% interval)"}};
    for (auto a = decks.begin(); a != decks.end(); ++a) {
      for (auto b = a + 1; b != decks.end(); ++b) {
        const Finalist& one = finalists[*a];
        const Finalist& other = finalists[*b];
        const Tally tally = table.match(one.entrant, other.entrant, games);
        call.json[key].push_back(
            {{"a", one.style}, {"b", other.style}, {"wins", tally.wins()}, {"games", games}});
        rows.push_back({one.style, other.style, spell_wins(tally)});
      }
    }
    call.say("");
    call.table(rows);
  };
  report("even_pairs", "The most even four", most_even({}, 4, finalists, gaps).decks);
  const auto row = std::ranges::max_element(gaps, {}, [](const auto& it) { return std::ranges::max(it); });
  report("lopsided_pair", "The most lopsided pair",
         {static_cast<std::size_t>(row - gaps.begin()),
          static_cast<std::size_t>(std::ranges::max_element(*row) - row->begin())});
}

void report_mirrors(cli::Call& call, const std::vector<Finalist>& finalists, Games& table, int games) {
  Rows rows = {{"Mirror", "The first seat wins (95% interval)", "Median turns each"}};
  for (const Finalist& finalist : finalists) {
    const Tally tally = table.match(finalist.entrant, finalist.entrant, games);
    call.json["mirrors"].push_back(mirror_json(tally));
    call.json["mirrors"].back()["style"] = finalist.style;
    rows.push_back({finalist.style, ai::spell_share(tally.score.first_seat_wins, games),
                    fmt::format("{:.1f}", tally.turns_each.median)});
  }
  call.say("");
  call.table(rows);
}

void report_drafts(cli::Call& call, Games& table, Rng& rng, int games) {
  std::vector<Entrant> decks;
  decks.reserve(std::size_t{2} * games);
  std::vector<Games::Pairing> pairings(games);
  for (Games::Pairing& pairing : pairings) {
    const drafting::Offers offers = drafting::offers(rng);
    for (const Entrant*& side : pairing.both)
      side = &decks.emplace_back(Entrant::of(drafting::computer_deck(offers, rng), cards::Rules::standard));
  }
  const Tally tally = Tally::of(table.play(pairings));
  call.json["drafts"] = mirror_json(tally);
  call.say("In drafts the first seat wins {}, and the median fight has {}.",
           ai::spell_share(tally.score.first_seat_wins, games), spell_length(tally));
}

void report_starter(cli::Call& call, const Finalist& best, cards::Rules rules, Games& table, int games,
                    int hard_games) {
  const Entrant starter = Entrant::of(cards::starter_deck(), rules);
  const Tally equal = table.match(starter, best.entrant, games);
  call.json["starter"] = share_json(equal.wins(), games);
  call.say("\nThe starter deck wins {} against {}.", spell_wins(equal), best.style);
  if (hard_games == 0) return;
  const Tally skilled =
      table.match(starter, best.entrant, hard_games, {ai::Level::hard(), ai::Level::greedy()});
  call.json["hard_starter"] = share_json(skilled.wins(), hard_games);
  call.say("Played by hard against greedy, it wins {}.", spell_wins(skilled));
}

}  // namespace mythtrail::bench::meta
