// Positions for tests.
#pragma once

#include "game/rules/cards/catalog.h"
#include "game/rules/cards/standard.h"
#include "game/rules/fight/fight.h"
#include "tests/support/results.h"

namespace mythtrail::fight {

using cards::Effect;
using cards::Monster;
using cards::Special;
using cards::Spell;

inline constexpr Place hero_a = hero_of(Seat::a);
inline constexpr Place hero_b = hero_of(Seat::b);

// A fight that a test lays out card by card. It begins empty, in a's turn with 8 stars.
struct Table {
  using Kind = std::variant<Monster, Spell>;

  State state{.turn = 7, .stars = 8};
  Faces faces;
  Rng chance;
  BySeat<int> cards_made;

  Table() {
    for (const Seat seat : {Seat::a, Seat::b}) set_life(seat, hero_life);
  }

  Side& side(Seat seat) { return state.sides[seat]; }
  void set_life(Seat seat, int life) { side(seat).fighters[hero_slot].life = life; }
  [[nodiscard]] int life(Place place) const { return state.at(place).life; }
  [[nodiscard]] int attack(Place place) const { return state.at(place).attack; }

  CardId make(Seat seat, const Kind& kind) {
    const auto card = static_cast<CardId>(cards_made[seat]++);
    faces[seat][card] = face_of({.kind = kind}, state.rules);
    return card;
  }

  CardId hold(Seat seat, const Kind& kind) {
    const CardId card = make(seat, kind);
    side(seat).hand.insert(card);
    ++side(seat).hand_size;
    return card;
  }

  void stock_pile(Seat seat, int cards) {
    for (int i = 0; i < cards; ++i) side(seat).pile[side(seat).pile_size++] = make(seat, Monster{1, 1});
  }

  // Summons it free of charge, in anyone's turn.
  Place put(Seat seat, const Monster& monster) {
    const State before = state;
    state.to_move = seat;
    state.stars = 10;
    const Place place = play(Move::summon(hold(seat, monster))).front().place;
    if (seat != before.to_move) side(seat).ready = {};
    state.to_move = before.to_move;
    state.stars = before.stars;
    return place;
  }

  // The player to move casts it free of charge.
  void cast(const Spell& spell, Place target) {
    const int stars = std::exchange(state.stars, 10);
    const CardId card = hold(state.to_move, spell);
    play(Move::cast(card, target));
    side(state.to_move).discards.erase(card);
    state.stars = stars;
  }

  // A refused move ends the test.
  Events play(Move move) {
    test::must(check(state, faces, move));
    Events events;
    apply(state, faces, move, chance, events);
    return events;
  }

  void pass(int turns = 1) {
    for (int i = 0; i < turns; ++i) play(Move::end_turn());
  }

  [[nodiscard]] ::testing::AssertionResult refuses(Move move, std::string_view reason) const {
    return test::fails(check(state, faces, move), ErrorCode::refused, reason);
  }
  [[nodiscard]] View view() const { return view_of(state, faces, state.to_move); }
};

// Any card that the grammar and the price allow.
inline cards::Card random_designed_card(Rng& rng) {
  static const auto of_monsters = cards::abilities_for(cards::Bearer::monster, cards::Tribe::wild);
  static const auto of_spells = cards::abilities_for(cards::Bearer::spell, cards::Tribe::wild);
  for (;;) {
    cards::Design design{.is_monster = !rng.one_in(3)};
    design.tribe = static_cast<cards::Tribe>(rng.below(3));
    if (design.is_monster) {
      design.attack = rng.below(4);
      design.life = rng.between(1, 5);
      design.keywords.bits = 1 << rng.below(cards::keywords().size() + 1) >> 1;
    }
    const auto& abilities = design.is_monster ? of_monsters : of_spells;
    for (int left = design.is_monster ? 1 : rng.between(1, 2); left > 0; --left)
      design.abilities.push_back(abilities[rng.below(abilities.size())]);
    if (!cards::price(design)) continue;
    cards::Card card{"any", "Any"};
    cards::set_design(card, design);
    return card;
  }
}

// Random decks under the standard rules: of built-in cards, or of any and with perks.
inline Setup random_standard_setup(Rng& rng, bool home_made) {
  Setup setup{.seed = rng.next(), .opening = {cards::Rules::standard}};
  for (const Seat seat : {Seat::a, Seat::b}) {
    cards::Deck& deck = setup.decks[seat];
    deck.hero = cards::heroes()[rng.below(cards::heroes().size())].id;
    deck.cards = cards::built_in_cards();
    rng.shuffle(deck.cards);
    deck.cards.resize(rng.between(cards::min_deck_size, cards::max_deck_size));
    if (!home_made) continue;
    for (cards::Card& card : deck.cards) card = random_designed_card(rng);
    static const auto perks = cards::abilities_for(cards::Bearer::perk, cards::Tribe::none);
    setup.opening.perks[seat].abilities = {perks[rng.below(perks.size())]};
  }
  return setup;
}

// Of five seeds in a row, the last two play by the standard rules. The others have random decks of the
// built-in cards, and if odd play by duel rules.
inline Fight random_fight(std::uint64_t seed, Events* events = nullptr) {
  Rng rng(seed);
  if (seed % 5 >= 3) return test::must(Fight::start(random_standard_setup(rng, seed % 5 == 4), events));
  Setup setup{.seed = rng.next(), .opening = {seed % 2 == 1 ? cards::Rules::duel : cards::Rules::classic}};
  for (cards::Deck& deck : setup.decks.both) {
    deck.cards = cards::built_in_cards();
    if (setup.opening.rules == cards::Rules::duel)
      std::erase_if(deck.cards, std::not_fn(cards::allowed_in_duels));
    rng.shuffle(deck.cards);
    deck.cards.resize(rng.between(cards::min_deck_size, cards::max_deck_size));
  }
  return test::must(Fight::start(setup, events));
}

// Calls visit(fight) before each move of `fights` random fights between random players, and at their ends.
template <typename Visit>
void for_random_positions(int fights, Visit visit) {
  for (int seed = 0; seed < fights && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    Rng rng(seed);
    Fight fight = random_fight(seed);
    for (visit(fight); !fight.state().over(); visit(fight)) {
      const MoveList moves = fight.legal_moves();
      Move move = moves[static_cast<int>(rng.below(moves.size()))];
      // Every third fight spares the heroes, so that hands fill up, and decks and turns run out.
      if (seed % 3 == 2 && (move == Move::sacrifice() || move.target.is_hero())) move = Move::end_turn();
      test::must(fight.play(move));
    }
  }
}

}  // namespace mythtrail::fight
