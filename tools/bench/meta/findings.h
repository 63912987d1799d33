// What is measured of the decks that a search has found, in fresh games. Each says it, and adds it to the
// JSON.
#pragma once

#include <string>
#include <vector>

#include "tools/bench/meta/games.h"
#include "tools/cli/frame/call.h"

namespace mythtrail::bench::meta {

struct Finalist {
  std::string style;
  std::string theme;
  cards::Deck deck;
  Entrant entrant;
  Tally against_field;
};

// Plays each finalist against every deck of `field` but its own, `games` in all, and puts the best first.
// Returns the tally of all those fights.
Tally rank_against(const std::vector<Entrant>& field, std::vector<Finalist>& finalists, Games& table,
                   int games);
void report_ranking(cli::Call& call, const std::vector<Finalist>& finalists);
void report_length(cli::Call& call, const Tally& fights);
void report_list(cli::Call& call, const Finalist& finalist);

// The share of spells, and the cards that are in no deck.
void report_variety(cli::Call& call, const std::vector<Finalist>& finalists, const Pool& pool);
// The most lopsided pair of decks, and the four decks of different themes that are most even among
// themselves. Both are picked after an eighth of `games` for every pair, and then measured afresh.
void report_pairs(cli::Call& call, const std::vector<Finalist>& finalists, Games& table, int games);
// How often the first seat wins with the same deck on both sides, and how long those fights are.
void report_mirrors(cli::Call& call, const std::vector<Finalist>& finalists, Games& table, int games);
// The same between decks that the computer has drafted from the same offers.
void report_drafts(cli::Call& call, Games& table, Rng& rng, int games);
// The starter deck against `best` on equal terms, and played by `hard` against `greedy`.
void report_starter(cli::Call& call, const Finalist& best, cards::Rules rules, Games& table, int games,
                    int hard_games);

}  // namespace mythtrail::bench::meta
