#include "tools/bench/meta/evolution.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

namespace mythtrail::bench::meta {
namespace {

constexpr int brood_size = 192;
constexpr int swaps_in_a_mutant = 6;
constexpr int swaps_in_a_challenger = 2;
constexpr int challenger_games = 48;
constexpr int cards_renewed = 24;

// Before any fight, one copy is taken to be within about 2.5 points of the mean, and 1.5 more or less in a
// particular deck. A hero matters three times as much.
constexpr double shared_variance = 0.025 * 0.025;
constexpr double own_variance = 0.015 * 0.015;
constexpr double hero_factor = 9;
constexpr double variance_of_a_fight = 0.25;
// A second copy is often drawn beside the first, when another card would give a choice.
constexpr double variance_for_a_pair = 0.005 * 0.005;
// Whether a deck wants one spell or one star more changes with every swap, so that is never known for sure.
constexpr double variance_for_a_spell = 0.005 * 0.005;
constexpr double variance_for_a_star = 0.0015 * 0.0015;
// The share of its certainty that a rating in one deck loses in each generation, as the deck moves on.
constexpr double forgetting = 0.001;

std::vector<Rating> unknown_ratings(const Pool& pool, double variance) {
  std::vector<Rating> ratings(pool.cards.size(), {0, variance});
  ratings.insert(ratings.end(), cards::heroes().size(), {0, variance * hero_factor});
  ratings.push_back({0, variance_for_a_pair});
  ratings.insert(ratings.end(), 2, {0, 0});
  return ratings;
}

// Near enough to a standard normal number.
double noise(Rng& rng) {
  double sum = 0;
  for (int i = 0; i < 3; ++i) sum += rng.between(-1000, 1000) / 1000.0;
  return sum;
}

int pairs_in(const Lineup& lineup) {
  return static_cast<int>(
             std::ranges::count_if(lineup.cards, [&](int card) { return lineup.copies_of(card) > 1; })) /
         2;
}

double result_for_a(const fight::State& end) {
  return end.winner() ? (end.winner() == fight::Seat::a ? 1 : 0) : 0.5;
}

}  // namespace

Evolution::Evolution(Pool pool, std::vector<Entrant> fixed_field, std::uint64_t seed)
    : pool_(std::move(pool)),
      fixed_field_(std::move(fixed_field)),
      rng_(seed),
      shared_(unknown_ratings(pool_, shared_variance)) {
  for (const Style& style : styles_under(pool_.rules))
    elites_.push_back({style, style.any_lineup(pool_, rng_), 0.5, unknown_ratings(pool_, own_variance)});
}

void Evolution::start_from(std::string_view style, const Lineup& lineup) {
  for (Elite& elite : elites_) {
    if (elite.style.name() == style) elite.lineup = lineup;
  }
}

void Evolution::run_generation(Games& games) {
  for (Elite& elite : elites_) {
    elite.ratings[spells_part()].variance = variance_for_a_spell;
    elite.ratings[stars_part()].variance = variance_for_a_star;
  }
  std::vector<Trial> trials;
  for (int elite = 0; elite < std::ssize(elites_); ++elite) {
    for (int i = 0; i < brood_size; ++i) trials.push_back({elite, mutant_of(elites_[elite])});
  }
  play(trials, games);

  trials.clear();
  for (int elite = 0; elite < std::ssize(elites_); ++elite)
    trials.insert(trials.end(), challenger_games, {elite, challenger_of(elites_[elite])});
  play(trials, games);
  for (std::size_t i = 0; i < trials.size(); i += challenger_games) {
    Elite& elite = elites_[trials[i].elite];
    const double better_by = gain(elite, trials[i].lineup);
    if (better_by <= 0) continue;
    elite.lineup = trials[i].lineup;
    elite.win_rate += better_by;
  }

  for (std::size_t card = 0; card < pool_.cards.size(); ++card) {
    for (Elite& elite : elites_)
      elite.ratings[card].variance += forgetting * (own_variance - elite.ratings[card].variance);
  }
  renew_home_made_cards();
}

double Evolution::belief(const Elite& elite, int part) const {
  const double mean = shared_[part].mean + elite.ratings[part].mean;
  if (part >= std::ssize(pool_.cards)) return mean;
  const fight::Face& face = pool_.cards[part].face;
  return mean + face.stars * belief(elite, stars_part()) +
         (face.is_monster ? 0 : belief(elite, spells_part()));
}

double Evolution::guess(const Elite& elite, int part) {
  return belief(elite, part) + noise(rng_) * std::sqrt(shared_[part].variance + elite.ratings[part].variance);
}

double Evolution::for_copies(const Elite& elite, int copies) const {
  return copies > 1 ? belief(elite, pairs_part()) : 0;
}

// Cards of one design count as copies of each other.
bool Evolution::may_add(const Lineup& lineup, int card) const {
  const auto is_alike = [&](int other) {
    return other == card ||
           (pool_.cards[card].is_home_made && pool_.cards[other].face == pool_.cards[card].face);
  };
  return std::ranges::count_if(lineup.cards, is_alike) < cards::max_duel_copies;
}

Lineup Evolution::mutant_of(const Elite& elite) {
  Lineup lineup = elite.lineup;
  const auto best_of = [&](int draws, std::size_t choices, auto merit) {
    std::pair<double, int> best{-1e9, 0};
    for (int i = 0; i < draws; ++i) {
      const int choice = static_cast<int>(rng_.below(choices));
      best = std::max(best, {merit(choice), choice});
    }
    return best.second;
  };
  for (int swaps = 0, tries = 0; swaps < swaps_in_a_mutant && tries < 100; ++tries) {
    const int place = best_of(2, lineup.cards.size(), [&](int at) {
      return -guess(elite, lineup.cards[at]) - for_copies(elite, lineup.copies_of(lineup.cards[at]));
    });
    const int card = best_of(6, pool_.cards.size(), [&](int one) {
      return guess(elite, one) + for_copies(elite, lineup.copies_of(one) + 1);
    });
    if (!may_add(lineup, card)) continue;
    const int before = std::exchange(lineup.cards[place], card);
    if (elite.style.distance(lineup, pool_) > 0) {
      lineup.cards[place] = before;
    } else {
      ++swaps;
    }
  }
  const int first_hero = std::ssize(pool_.cards);
  if (rng_.one_in(3))
    lineup.hero =
        best_of(2, cards::heroes().size(), [&](int hero) { return guess(elite, first_hero + hero); });
  return lineup;
}

Lineup Evolution::challenger_of(const Elite& elite) {
  Lineup lineup = elite.lineup;
  for (int swaps = 0; swaps < swaps_in_a_challenger; ++swaps) {
    Lineup best = lineup;
    double best_gain = 0;
    for (int card = 0; card < std::ssize(pool_.cards); ++card) {
      if (!may_add(lineup, card)) continue;
      const double added = belief(elite, card) + for_copies(elite, lineup.copies_of(card) + 1);
      for (std::size_t place = 0; place < lineup.cards.size(); ++place) {
        const int other_card = lineup.cards[place];
        if (other_card == card) continue;
        const double swap_gain =
            added - belief(elite, other_card) - for_copies(elite, lineup.copies_of(other_card));
        if (swap_gain <= best_gain) continue;
        Lineup other = lineup;
        other.cards[place] = card;
        if (elite.style.distance(other, pool_) > 0) continue;
        best = other;
        best_gain = swap_gain;
      }
    }
    lineup = best;
  }
  const int first_hero = std::ssize(pool_.cards);
  for (int hero = 0; hero < std::ssize(cards::heroes()); ++hero) {
    if (belief(elite, first_hero + hero) > belief(elite, first_hero + lineup.hero)) lineup.hero = hero;
  }
  return lineup;
}

std::vector<Evolution::Change> Evolution::changes(const Elite& elite, const Lineup& lineup) const {
  const int first_hero = std::ssize(pool_.cards);
  std::map<int, int> copies{{first_hero + lineup.hero, 1}};
  --copies[first_hero + elite.lineup.hero];
  const auto count = [&](int card, int more) {
    copies[card] += more;
    copies[stars_part()] += more * pool_.cards[card].face.stars;
    copies[spells_part()] += pool_.cards[card].face.is_monster ? 0 : more;
  };
  for (const int card : lineup.cards) count(card, 1);
  for (const int card : elite.lineup.cards) count(card, -1);
  copies[pairs_part()] = pairs_in(lineup) - pairs_in(elite.lineup);
  std::vector<Change> all;
  for (const auto& [part, more] : copies) {
    if (more != 0) all.push_back({part, more});
  }
  return all;
}

double Evolution::gain(const Elite& elite, const Lineup& lineup) const {
  double sum = 0;
  for (const auto& [part, copies] : changes(elite, lineup))
    sum += copies * (shared_[part].mean + elite.ratings[part].mean);
  return sum;
}

double Evolution::edge(const Trial& trial) const {
  return elites_[trial.elite].win_rate - 0.5 + gain(elites_[trial.elite], trial.lineup);
}

// With no fixed field each fight teaches about two decks.
void Evolution::play(std::vector<Trial> trials, Games& games) {
  rng_.shuffle(trials);
  std::vector<Entrant> entrants;
  entrants.reserve(trials.size());
  for (const Trial& trial : trials) entrants.push_back(Entrant::of(trial.lineup, pool_));
  const bool in_pairs = fixed_field_.empty();
  std::vector<Games::Pairing> pairings(in_pairs ? trials.size() / 2 : trials.size());
  for (std::size_t i = 0; i < pairings.size(); ++i) {
    const Entrant& rival =
        in_pairs ? entrants[pairings.size() + i] : fixed_field_[rng_.below(fixed_field_.size())];
    pairings[i] = {{&entrants[i], &rival}};
  }
  const std::vector<fight::State> ends = games.play(pairings);
  for (std::size_t i = 0; i < ends.size(); ++i) {
    const Trial* rival = in_pairs ? &trials[ends.size() + i] : nullptr;
    const double surprise = result_for_a(ends[i]) - 0.5 - edge(trials[i]) + (in_pairs ? edge(*rival) : 0);
    learn(trials[i], surprise);
    if (in_pairs) learn(*rival, -surprise);
  }
}

// One step of a Kalman filter that keeps no covariances.
void Evolution::learn(const Trial& trial, double surprise) {
  constexpr double pace_of_win_rate = 0.003;
  Elite& elite = elites_[trial.elite];
  elite.win_rate += pace_of_win_rate * surprise;
  for (const auto& [part, copies] : changes(elite, trial.lineup)) {
    for (Rating* rating : {&shared_[part], &elite.ratings[part]}) {
      const double trust =
          rating->variance * copies / (variance_of_a_fight + rating->variance * copies * copies);
      rating->mean += trust * surprise;
      rating->variance *= 1 - trust * copies;
    }
  }
}

void Evolution::renew_home_made_cards() {
  std::vector<int> ranked;
  for (int card = 0; card < std::ssize(pool_.cards); ++card) {
    if (pool_.cards[card].is_home_made) ranked.push_back(card);
  }
  // By what each may yet turn out to be, so that an untried card gets its turn.
  std::ranges::stable_sort(ranked, {},
                           [&](int card) { return shared_[card].mean + std::sqrt(shared_[card].variance); });
  int renewed = 0;
  for (const int card : ranked) {
    if (std::ranges::any_of(elites_, [&](const Elite& elite) { return elite.lineup.copies_of(card) > 0; }))
      continue;
    if (++renewed > cards_renewed) return;
    const Lineup& model = elites_[rng_.below(elites_.size())].lineup;
    const int parent = model.cards[rng_.below(model.cards.size())];
    const bool afresh = rng_.one_in(4);
    pool_.cards[card] = afresh ? invented_card(rng_) : varied_card(pool_.cards[parent].face, rng_);
    shared_[card] = {afresh ? 0 : shared_[parent].mean / 2, shared_variance};
    for (Elite& elite : elites_) elite.ratings[card] = {0, own_variance};
  }
}

}  // namespace mythtrail::bench::meta
