// Each trigger, target and effect of the grammar.
#include <functional>
#include <map>

#include "game/rules/fight/steps.h"
#include "tests/fight/standard_table.h"

namespace mythtrail::fight {
namespace {

// In each scene a Wild monster of a's stands on the table, beside a plain friend and facing a plain enemy.
struct Scene {
  StandardTable table;
  Place friend_ = table.put(Seat::a, monster(1, 1));
  Place enemy = table.put(Seat::b, monster(0, 9));
  Place bearer{};

  void hit(Place place, std::uint8_t amount) {
    table.faces[Seat::a][power_id] = face_of({.abilities = {{.amount = amount}}}, 0);
    table.state.power_ready = true;
    table.play(Move::cast(power_id, place));
  }
};

TEST(Triggers, EachActsOnItsOccasionAndOnNoOther) {
  using enum Trigger;
  const std::vector<std::pair<std::function<void(Scene&)>, std::vector<Trigger>>> occasions = {
      {[](Scene&) {}, {}},
      {[](Scene& it) { it.hit(it.bearer, 5); }, {falls}},
      {[](Scene& it) { it.hit(it.bearer, 1); }, {hurt}},
      {[](Scene& it) { it.table.play(Move::attack(it.bearer.slot, it.enemy)); }, {attacks}},
      {[](Scene& it) { it.table.pass(2); }, {turn_ends}},
      {[](Scene& it) { it.table.summon(monster(1, 1, Tribe::wild)); }, {kin_joins, friend_joins}},
      {[](Scene& it) { it.table.summon(monster(1, 1, Tribe::sea)); }, {friend_joins}},
      {[](Scene& it) { it.table.put(Seat::b, monster(1, 1, Tribe::wild)); }, {}},
      {[](Scene& it) { it.hit(it.friend_, 1); }, {friend_falls}},
      {[](Scene& it) { it.hit(it.enemy, 9); }, {}},
      {[](Scene& it) { it.table.cast({{.amount = 1}}, it.enemy); }, {spell_cast}},
      {[](Scene& it) { it.table.play(Move::sacrifice()); }, {sacrifice}},
  };
  for (const cards::TriggerRow& row : cards::triggers()) {
    if (row.trigger == cast || row.trigger == fight_begins) continue;
    int acted = 0;
    for (const auto& [occasion, triggers] : occasions) {
      Scene scene;
      scene.bearer = scene.table.put(
          Seat::a, monster(1, 5, {row.trigger, Effect::damage, 1, Target::rival_hero}, Tribe::wild));
      occasion(scene);
      const int expected =
          row.trigger == arrives ? 1 : static_cast<int>(std::ranges::count(triggers, row.trigger));
      EXPECT_EQ(hero_life - scene.table.life(hero_b), expected) << row.key;
      acted += expected;
    }
    EXPECT_TRUE(acted > 0 || row.trigger == arrives_to_kin) << "No occasion for " << row.key;
  }
}

TEST(Triggers, ArrivingToKinNeedsAnotherOfTheTribe) {
  StandardTable table;
  const Design card =
      monster(1, 1, {Trigger::arrives_to_kin, Effect::damage, 1, Target::rival_hero}, Tribe::sea);
  table.summon(card);
  EXPECT_EQ(table.life(hero_b), hero_life);
  table.summon(card);
  EXPECT_EQ(table.life(hero_b), hero_life - 1);
}

TEST(Triggers, AChainThatFeedsItselfEnds) {
  StandardTable table;
  const Design echo = monster(1, 200, {Trigger::hurt, Effect::damage, 1, Target::enemies});
  const Place own = table.put(Seat::a, echo);
  const Place other = table.put(Seat::b, echo);
  table.cast({{.amount = 1}}, other);
  EXPECT_EQ(400 - table.life(own) - table.life(other), 1 + max_chain);
}

TEST(Triggers, NothingActsOnceTheFightIsOver) {
  StandardTable table;
  table.set_life(Seat::a, 1);
  table.set_life(Seat::b, 1);
  const Design bomb = monster(1, 1, {Trigger::falls, Effect::damage, 1, Target::rival_hero});
  const Place own = table.put(Seat::a, bomb);
  table.play(Move::attack(own.slot, table.put(Seat::b, bomb)));
  EXPECT_EQ(table.state.winner(), Seat::b);
  EXPECT_EQ(table.life(hero_b), 1);
}

TEST(Targets, EachReachesWhomItSays) {
  // By slot: a's Sea 1/3, Fire 1/2, the bearer and a Sea newcomer; b's 1/4, 5/6 and 5/3.
  const auto reached = [](Target target, Effect effect) {
    StandardTable table;
    table.set_life(Seat::a, 20);
    for (const Design& design : {monster(1, 3, Tribe::sea), monster(1, 2, Tribe::fire)})
      table.put(Seat::a, design);
    for (const Design& design : {monster(1, 4), monster(5, 6), monster(5, 3)}) table.put(Seat::b, design);
    table.put(Seat::a, monster(1, 1, {Trigger::friend_joins, effect, 1, target}, Tribe::sea));
    std::string places;
    for (const Event& event : table.play(Move::summon(table.hold(Seat::a, monster(1, 5, Tribe::sea))))) {
      if (event.kind != Event::Kind::healed && event.kind != Event::Kind::damaged) continue;
      places += fmt::format("{}{} ", event.place.seat == Seat::a ? 'a' : 'b', event.place.slot);
    }
    return places;
  };
  const std::map<Target, std::string> helped = {
      {Target::itself, "a2 "},         {Target::newcomer, "a3 "},      {Target::own_hero, "a5 "},
      {Target::weakest_friend, "a1 "}, {Target::friends, "a0 a1 a3 "}, {Target::kin, "a0 a3 "}};
  const std::map<Target, std::string> harmed = {{Target::rival_hero, "b5 "},
                                                {Target::weakest_enemy, "b2 "},
                                                {Target::strongest_enemy, "b1 "},
                                                {Target::enemies, "b0 b1 b2 "},
                                                {Target::all_monsters, "b0 b1 b2 a0 a1 a3 "}};
  for (const auto& [target, places] : helped) EXPECT_EQ(reached(target, Effect::heal), places);
  for (const auto& [target, places] : harmed) EXPECT_EQ(reached(target, Effect::damage), places);
  EXPECT_EQ(helped.size() + harmed.size() + 2,
            cards::targets().size());  // The next test has the chosen ones.
}

TEST(Targets, TwoEffectsShareTheChosenOneWhileItLives) {
  StandardTable table;
  const cards::Abilities snowball{{.amount = 2}, {.effect = Effect::sleep, .target = Target::chosen_monster}};
  const Place tough = table.put(Seat::b, monster(1, 3));
  const Place frail = table.put(Seat::b, monster(1, 2));
  EXPECT_TRUE(
      table.refuses(Move::cast(table.hold(Seat::a, {.abilities = snowball}), hero_b), "only on monsters"));
  table.cast(snowball, tough);
  table.cast(snowball, frail);
  EXPECT_EQ(table.side(Seat::b).asleep, SlotSet::of({tough.slot}));
}

TEST(Targets, AnAntInTheSlotOfTheFallenIsNotTheCardItself) {
  StandardTable table;
  const Place doomed = table.put(Seat::a, monster(1, 2, {Trigger::hurt, Effect::grow, 3, Target::itself}));
  table.cast({{.amount = 1}, {.amount = 1, .target = Target::all_monsters}}, doomed);
  EXPECT_TRUE(table.side(Seat::a).monsters.empty());

  const Place mother = table.put(Seat::a, monster(1, 1, {Trigger::falls, Effect::heal, 2, Target::friends}));
  table.cast({{.amount = 1}, {.effect = Effect::summon, .amount = 1, .target = Target::own_hero}}, mother);
  EXPECT_EQ(table.state.at(mother).card, ant_id);
  EXPECT_EQ(table.life(mother), 3);
}

TEST(Effects, EachDoesWhatItSays) {
  using enum Effect;
  struct Case {
    Effect effect;
    std::uint8_t amount;
    std::function<bool(StandardTable&, Place)> holds;
  };
  // Each is cast by a at b's poisoned 3/4, or else for a's hero.
  const std::vector<Case> cases = {
      {damage, 3, [](auto& it, Place at) { return it.life(at) == 1; }},
      {poison, 2, [](auto& it, Place at) { return it.state.at(at).poison_left() == 3 + 6; }},
      {lower_attack, 5, [](auto& it, Place at) { return it.attack(at) == 0; }},
      {raise_attack, 2, [](auto& it, Place at) { return it.attack(at) == 5; }},
      {scale_attack, 50, [](auto& it, Place at) { return it.attack(at) == 2; }},
      {draw, 3, [](auto& it, Place) { return it.side(Seat::a).hand_size == 3; }},
      {cleanse, 0, [](auto& it, Place at) { return it.state.at(at).poison_left() == 0; }},
      {heal, 3, [](auto& it, Place at) { return it.life(at) == 7; }},
      {grow, 2, [](auto& it, Place at) { return it.attack(at) == 5 && it.life(at) == 6; }},
      {shield, 0, [](auto& it, Place at) { return it.state.has_shield(at); }},
      {Effect::sleep, 0, [](auto& it, Place at) { return it.state.is_asleep(at); }},
      {confuse, 0, [](auto& it, Place at) { return it.state.is_confused(at); }},
      {summon, 4, [](auto& it, Place) { return it.side(Seat::a).monsters.size() == 4; }},
      {banish, 0, [](auto& it, Place) { return it.side(Seat::b).monsters.empty(); }},
  };
  EXPECT_EQ(cases.size(), cards::ability_effects().size());
  for (const auto& [effect, amount, holds] : cases) {
    StandardTable table;
    const Place place = table.put(Seat::b, monster(3, 4));
    table.cast({{.effect = poison, .amount = 1}}, place);
    EXPECT_FALSE(holds(table, place)) << cards::row_of(effect).key;
    const bool for_hero = effect == draw || effect == summon;
    table.cast({{Trigger::cast, effect, amount, for_hero ? Target::own_hero : Target::chosen_monster}},
               for_hero ? hero_a : place);
    EXPECT_TRUE(holds(table, place)) << cards::row_of(effect).key;
  }
}

// Every ability of a built-in card changes the fight, in a position that gives it the occasion.
TEST(BuiltInCards, EachAbilityComesToActInRandomFights) {
  for (const cards::Card& card : cards::built_in_cards()) {
    if (cards::design_of(card).abilities.empty()) continue;
    cards::Deck deck = cards::starter_deck();
    std::fill_n(deck.cards.begin(), 14, card);
    bool acted = false;
    for (std::uint64_t seed = 0; seed < 40 && !acted; ++seed) {
      Fight fight =
          test::must(Fight::start({{{deck, cards::starter_deck()}}, seed, {cards::Rules::standard}}));
      for (Rng rng(seed); !fight.state().over() && !acted;) {
        const MoveList moves = fight.legal_moves();
        const Events events = test::must(fight.play(moves[static_cast<int>(rng.below(moves.size()))]));
        acted = std::any_of(events.begin(), events.end() - 1, [&](const Event& event) {
          return (event.kind == Event::Kind::triggered || event.kind == Event::Kind::cast) &&
                 fight.card(event.place.seat, event.card) == card;
        });
      }
    }
    EXPECT_TRUE(acted) << card.id;
  }
}

}  // namespace
}  // namespace mythtrail::fight
