// Duels between computer players, while lines are cut and devices restart. MYTHTRAIL_DUELS=1000 plays more,
// and MYTHTRAIL_FIRST_DUEL=N starts at that seed.
#include "game/rules/draft/drafter.h"
#include "game/rules/fight/narration.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

int from_environment(const char* name, int otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoi(value) : otherwise;
}

// Wild ones are full of draws and confusion, so that they reshuffle often under the classic rules.
cards::Deck any_duel_deck(Rng& rng, const DuelOptions& options) {
  const bool wild = options.home_made;
  std::vector<cards::Card> pool;
  for (const cards::Card& card : cards::built_in_cards()) {
    if (cards::allowed_in_duels(card)) pool.insert(pool.end(), 2, card);
  }
  rng.shuffle(pool);
  pool.resize(wild ? 20 : rng.between(20, 30));
  for (int i = 0; wild && i < 14; ++i) {
    pool[i] = {fmt::format("wild-{}", i), "Wild", "", "", cards::Spell{cards::Effect::draw, 2}};
    if (i % 4 == 0) pool[i].kind = cards::Monster{0, 4, false, cards::Special::confuse, 3};
    if (options.format == DuelFormat::standard && i > 2)
      pool[i].kind = cards::Monster{i % 3, 1 + i / 3, false, cards::Special::confuse, 1};
  }
  // They also do so little harm that the duel outlasts a pile.
  for (int i = 14; wild && options.format == DuelFormat::classic && i < std::ssize(pool); ++i)
    pool[i] = {fmt::format("mild-{}", i), "Mild", "", "", cards::Spell{cards::Effect::damage, 1}};
  return {"Any", pool, cards::heroes()[rng.below(cards::heroes().size())].id};
}

// Those with home-made cards get wild decks.
const std::array<DuelOptions, 5> seeded_options{{{.format = DuelFormat::classic, .home_made = true},
                                                 {.format = DuelFormat::draft},
                                                 {.format = DuelFormat::standard},
                                                 {.format = DuelFormat::classic},
                                                 {.format = DuelFormat::standard, .home_made = true}}};

std::optional<DuelRequest> next_request(const LiveDuel& duel, ai::Computer& computer, Rng& rng) {
  if (duel.may_move) return PlayMove{duel.id, computer.choose(duel.fight->view(duel.seat))};
  if (!duel.draft || duel.draft->done()) return std::nullopt;
  return DraftPick{duel.id, duel.draft->picks(), drafting::computer_pick(*duel.draft, rng)};
}

// What both players see.
Rows public_story(const LiveDuel& duel) {
  Rows story;
  for (const fight::Event& event : duel.history) {
    if (event.kind != fight::Event::Kind::drew)
      story.push_back(fight::narrate(*duel.fight, event, fight::Seat::a, "B"));
  }
  return story;
}

class SeededDuels : public Playground {
 protected:
  void play(int seed) {
    sim::entropy() = Rng(~std::uint64_t(seed));
    Rng rng(seed);
    players.clear();
    const std::array<Player*, 2> both{&enter("Ana"), &enter("Ben")};
    auto& [ana, ben] = both;
    const GroupId group = found(*ana, {ben});
    DuelOptions options = seeded_options.at(seed % seeded_options.size());
    const bool wild = options.home_made;
    if (!wild) options.group = group;
    ask(*ana, Invite{ben->id, any_duel_deck(rng, options), options});
    must(ben->arena->handle(Accept{ana->id, any_duel_deck(rng, options)}, now));
    ana->wire.deliver();
    ana->arena->work(now);
    const DuelId id = ana->duel()->id;

    ai::Computer computer(wild || rng.one_in(2) ? ai::Level::greedy() : ai::Level::random(), seed);
    const int gives_up_at = seed > 5 && rng.one_in(4) ? rng.between(0, 400) : -1;
    std::array<std::shared_ptr<const LiveDuel>, 2> last{ana->duel(), ben->duel()};
    for (int step = 0; !last[0]->settled || !last[1]->settled; ++step) {
      ASSERT_LT(step, 100'000) << "It never ends.";
      now += std::chrono::milliseconds(rng.between(0, 300));
      const std::uint32_t side = rng.below(2);
      Player& player = *both[side];
      player.wire.deliver(rng.between(0, 3));
      player.arena->work(now);
      if (const auto duel = player.duel(); duel && !duel->outcome) {
        const auto request = step == gives_up_at ? PlayMove{id, fight::Move::give_up(duel->seat)}
                                                 : next_request(*duel, computer, rng);
        if (request) must(player.arena->handle(*request, now));
      }
      if (player.duel()) last[side] = player.duel();
      ASSERT_EQ(last[side]->warning, "");
      ASSERT_EQ(player.arena->state()->trouble, "");

      if (rng.one_in(60)) {
        player.wire.cut(rng.one_in(2) || last[side]->settled);
        ++cuts;
      } else if (rng.one_in(120)) {
        player.restart(rng.one_in(2) || last[side]->settled);
        ++restarts;
        if (!last[side]->settled) {
          ASSERT_EQ(player.duel()->transcript, last[side]->transcript) << "The restart lost something.";
        }
      }
      // A line that is dead at one end times out at the other.
      if (step % 500 == 499) both[step / 500 % 2]->arena->use(&both[step / 500 % 2]->wire);
    }

    ASSERT_EQ(last[0]->transcript, last[1]->transcript);
    ASSERT_EQ(last[0]->outcome->winner, last[1]->outcome->winner);
    ASSERT_NE(last[0]->outcome->ending, DuelEnding::cheated)
        << last[0]->outcome->words << last[1]->outcome->words;
    ASSERT_EQ(public_story(*last[0]), public_story(*last[1]));
    for (const auto& duel : last) check_own_cards(*duel);
    reshuffles += std::ranges::count(last[0]->history, fight::Event::Kind::reshuffled, &fight::Event::kind);
    given_up += last[0]->outcome->ending == DuelEnding::gave_up ? 1 : 0;
    if (wild) return;

    meet(*ana->device, *ben->device);
    const std::vector<DuelResult> results = must(Ladder(*ana->device).results(group));
    ASSERT_EQ(results, must(Ladder(*ben->device).results(group)));
    ASSERT_EQ(results.size(), 1);
    ASSERT_EQ(results[0].winner ? std::optional(results[0].players[*results[0].winner].id) : std::nullopt,
              last[0]->outcome->winner);
  }

  // A player plays only what they were shown drawing, also across reshuffles.
  static void check_own_cards(const LiveDuel& duel) {
    using Kind = fight::Event::Kind;
    fight::CardSet hand;
    for (const fight::Event& event : duel.history) {
      if (event.place.seat != duel.seat) continue;
      if (event.kind == Kind::drew) hand.insert(event.card);
      if (event.kind == Kind::cast || event.kind == Kind::summoned) hand.erase(event.card);
      ASSERT_EQ(hand, event.after.sides[duel.seat].hand);
    }
  }

  int cuts = 0;
  int restarts = 0;
  int given_up = 0;
  std::int64_t reshuffles = 0;
};

TEST_F(SeededDuels, EndTheSameOnBothSides) {
  const int first = from_environment("MYTHTRAIL_FIRST_DUEL", 1);
  const int count = from_environment("MYTHTRAIL_DUELS", 5);
  const auto met_every_trouble = [&] {
    return count < std::ssize(seeded_options) || cuts * restarts * reshuffles > 0;
  };
  int played = 0;
  for (; played < count || !met_every_trouble(); ++played) {
    ASSERT_LT(played, count + 100) << "No line is cut, no device restarts, or no deck is reshuffled.";
    const int seed = first + played;
    SCOPED_TRACE(fmt::format("seed {}", seed));
    ASSERT_NO_FATAL_FAILURE(play(seed));
  }
  fmt::print("{} duels, {} cut lines, {} restarts, {} reshuffles, {} given up\n", played, cuts, restarts,
             reshuffles, given_up);
}

// A stored duel names its game. Whatever changes this, be it only a card's story, leaves it unreadable.
TEST(DuelTerms, NameTheGameThatWasReleased) {
  EXPECT_EQ(duel::Options().game(), "cards/1+70f8aff87571e095");
}

}  // namespace
}  // namespace mythtrail::device
