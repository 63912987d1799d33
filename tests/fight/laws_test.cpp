// What holds in every fight, checked over random ones.
#include <set>

#include "game/rules/cards/price.h"
#include "game/rules/fight/narration.h"
#include "proto/game/fight.pb.h"
#include "tests/fight/table.h"

namespace mythtrail::fight {
namespace {

void expect_each_card_in_one_place(const Side& side, std::size_t deck_size) {
  CardSet all = side.hand | side.discards;
  for (int i = 0; i < side.pile_size; ++i) all.insert(side.pile[i]);
  int from_the_deck = 0;
  for (const Slot slot : side.monsters) {
    if (side.fighters[slot].card == ant_id) continue;
    all.insert(side.fighters[slot].card);
    ++from_the_deck;
  }
  EXPECT_EQ(all.bits, (1U << deck_size) - 1);
  EXPECT_EQ(side.hand.size() + side.discards.size() + side.pile_size + from_the_deck, deck_size);
  EXPECT_EQ(side.hand.size(), side.hand_size);
  EXPECT_LE(side.hand_size, max_hand);
}

void expect_sets_to_match_fighters(const Side& side, const DeckFaces& faces, int turn) {
  EXPECT_TRUE((side.ready - (side.monsters - side.asleep)).empty());
  for (Slot slot = 0; slot <= hero_slot; ++slot) {
    const Fighter& fighter = side.fighters[slot];
    const bool monster = side.monsters.contains(slot);
    EXPECT_TRUE(monster ? fighter.life > 0 && fighter.attack >= 0
                        : slot == hero_slot || fighter == Fighter{});
    EXPECT_EQ(side.taunts.contains(slot), monster && faces[fighter.card].has(cards::Keyword::taunt));
    EXPECT_TRUE(monster || !side.shielded.contains(slot));
    EXPECT_EQ(side.listeners.contains(slot),
              slot == hero_slot
                  ? !faces.perks.abilities.empty()
                  : monster && faces[fighter.card].abilities[0].when >= cards::Trigger::turn_ends);
    EXPECT_EQ(side.asleep.contains(slot), fighter.asleep_until >= turn);
    EXPECT_EQ(side.confused.contains(slot), fighter.confused_until >= turn);
    EXPECT_EQ(side.poisoned.contains(slot), fighter.poison_left() > 0);
  }
}

TEST(RandomFights, EndWithAConsistentState) {
  for_random_positions(500, [](const Fight& fight) {
    const State& state = fight.state();
    ASSERT_LE(state.turn, max_turns);
    EXPECT_EQ(fight.legal_moves().empty(), state.over());
    for (const Seat seat : {Seat::a, Seat::b}) {
      const Side& side = state.sides[seat];
      expect_each_card_in_one_place(side, fight.setup().decks[seat].cards.size());
      expect_sets_to_match_fighters(side, fight.view(seat).faces[seat], state.turn);
      EXPECT_LE(side.hero().life, hero_life);
      EXPECT_EQ(side.hero().life == 0, state.winner() == rival_of(seat));
    }
  });
}

TEST(RandomFights, AllowExactlyTheLegalMoves) {
  int position = 0;
  for_random_positions(10, [&](const Fight& fight) {
    if (++position % 16 != 0 || fight.state().over()) return;
    std::set<int> listed{Move::give_up(Seat::a).packed(), Move::give_up(Seat::b).packed()};
    for (const Move move : fight.legal_moves()) listed.insert(move.packed());
    std::set<int> allowed;
    for (int bits = 0; bits < 1 << 16; ++bits) {
      if (fight.check(Move::unpack(bits))) allowed.insert(bits);
    }
    EXPECT_EQ(allowed, listed);
  });
}

TEST(RandomFights, UseChanceOnlyWhereTheySaySo) {
  for_random_positions(30, [](const Fight& fight) {
    const Faces faces = fight.view(fight.state().to_move).faces;
    for (const Move move : fight.legal_moves()) {
      State state = fight.state();
      Rng chance;
      apply(state, faces, move, chance);
      EXPECT_TRUE(chance == Rng() || involves_chance(fight.state(), faces, move));
    }
  });
}

TEST(RandomFights, LookTheSameInEveryImaginedWorld) {
  Rng rng(1);
  for_random_positions(60, [&](const Fight& fight) {
    for (const Seat seat : {Seat::a, Seat::b}) {
      const View view = fight.view(seat);
      const State world = imagine(view, rng);
      EXPECT_TRUE(view.state.sides[rival_of(seat)].hand.empty());
      EXPECT_TRUE(view_of(world, view.faces, seat) == view);
      expect_each_card_in_one_place(world.sides[rival_of(seat)],
                                    fight.setup().decks[rival_of(seat)].cards.size());
    }
  });
}

TEST(RandomFights, ReplayFromTheirRecords) {
  int position = 0;
  for_random_positions(30, [&](const Fight& fight) {
    if (++position % 40 != 0 && !fight.state().over()) return;
    const Fight again = test::must(Fight::replay(fight.record()));
    EXPECT_TRUE(again.state() == fight.state());
    EXPECT_TRUE(again.setup() == fight.setup());
    EXPECT_EQ(again.record(), fight.record());
  });
}

TEST(RandomFights, AreToldWithoutTheRivalsDraws) {
  std::set<Event::Kind> kinds;
  for_random_positions(60, [&](const Fight& fight) {
    if (!fight.state().over()) return;
    Events events;
    test::must(Fight::replay(fight.record(), &events));
    for (const Event& event : events) {
      kinds.insert(event.kind);
      const std::string line = narrate(fight, event, Seat::a, "Bo");
      EXPECT_TRUE(line.ends_with('.') || line.ends_with('!')) << line;
      const bool secret = event.kind == Event::Kind::drew && event.place == hero_b;
      EXPECT_EQ(line == "Bo draws a card.", secret) << line;
    }
  });
  EXPECT_EQ(kinds.size(), static_cast<int>(Event::Kind::died));  // All but giving up.
}

// Stored fights must replay for ever. Whatever changes this number needs a new rules_version.
TEST(RandomFights, KeepTheirSignature) {
  fight::Setup setup;
  for (cards::Deck& deck : setup.decks.both) {
    for (int i = 0; i < 12; ++i) {
      deck.cards.push_back(
          {"m", "M", "", "", Monster{i % 4, 2 + i % 3, i % 5 == 0, Special(1 + i % 4), 1 + i % 3}});
    }
    for (std::size_t i = 0; i < 20; i += 2)
      deck.cards.push_back({"s", "S", "", "", cards::spell_prices()[i].spell});
  }
  std::string story;
  for (setup.seed = 0; setup.seed < 20; ++setup.seed) {
    Rng rng(setup.seed);
    Fight fight = test::must(Fight::start(setup));
    while (!fight.state().over()) {
      const MoveList moves = fight.legal_moves();
      for (const Event& event : test::must(fight.play(moves[static_cast<int>(rng.below(moves.size()))]))) {
        story += fmt::format("{},{},{};", static_cast<int>(event.card), event.amount,
                             event.after.at(event.place).life);
      }
    }
  }
  EXPECT_EQ(Rng::from(story).next(), 2337492879111420945U);
}

TEST(Fight, IsUnchangedByARefusedMove) {
  Fight fight = random_fight(1);
  const Bytes before = fight.record();
  EXPECT_TRUE(test::fails(fight.play(Move::attack(0, hero_b)), ErrorCode::refused, "no monster"));
  EXPECT_EQ(fight.record(), before);
}

TEST(Fight, RefusesADeckThatTheRulesForbid) {
  fight::Setup setup{{cards::starter_deck(), {"Yetis", std::vector(20, *cards::find_card("yeti"))}}};
  EXPECT_TRUE(Fight::start(setup));
  setup.opening.rules = cards::Rules::duel;
  EXPECT_TRUE(test::fails(Fight::start(setup), ErrorCode::refused, "at most 2 copies"));
}

TEST(Record, IsNotTrusted) {
  const auto replay_edited = [](auto edit) {
    pb::FightRecord record;
    record.ParseFromString(random_fight(2).record());
    edit(record);
    return Fight::replay(record.SerializeAsString());
  };
  EXPECT_TRUE(test::fails(Fight::replay("junk"), ErrorCode::damaged, "not the record"));
  EXPECT_TRUE(test::fails(replay_edited([](auto& it) { it.add_moves(Move::attack(0, hero_b).packed()); }),
                          ErrorCode::damaged, "Move 1 is against the rules"));
  EXPECT_TRUE(test::fails(replay_edited([](auto& it) { it.add_moves(1 << 16); }), ErrorCode::damaged,
                          "unknown move"));
  EXPECT_TRUE(test::fails(replay_edited([](auto& it) { it.mutable_a()->set_life(99); }), ErrorCode::refused,
                          "1 to 30 life"));
  EXPECT_TRUE(test::fails(replay_edited([](auto& it) { it.set_rules_version(rules_version + 1); }),
                          ErrorCode::too_new, "newer rules"));
}

}  // namespace
}  // namespace mythtrail::fight
