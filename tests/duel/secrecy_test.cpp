// What each of two honest devices is sent before its own deck is sealed.
#include <set>

#include "game/device/payload.h"
#include "game/rules/duel/pack.h"
#include "proto/game/duel.pb.h"
#include "proto/game/turns.pb.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

// An empty one if the message holds none.
pb::DuelStep step_in(const Bytes& message) {
  const auto frame =
      parsed<pb::TurnFrame>(parsed<pb::DuelMessage>(message).value_or(pb::DuelMessage()).frame());
  const auto record = parsed<pb::TurnRecord>(frame.value().record());
  return *parsed<pb::DuelStep>(parsed<pb::TurnBody>(record.value().entry().body()).value().step());
}

// Each variant has another hero, another size and other cards.
cards::Deck deck_of_variant(std::size_t variant) {
  std::vector<cards::Card> pool;
  std::ranges::copy_if(cards::built_in_cards(), std::back_inserter(pool), cards::allowed_in_duels);
  Rng(variant).shuffle(pool);
  pool.resize(std::min(cards::min_deck_size + 3 * variant, cards::max_deck_size));
  return {"My secret plan", pool, cards::heroes().at(variant).id};
}

class BeforeSealing : public Playground, public ::testing::WithParamInterface<DuelOptions> {
 protected:
  struct Listener {
    Player* player = nullptr;
    std::vector<Bytes> heard;
    bool sealed = false;
  };

  // Begins a duel in which both choose by `variant`. In a draft, the inviter is done first.
  void listen(std::size_t variant) {
    for (Listener& it : both) it = {it.player};
    Player& ana = *both[0].player;
    Player& ben = *both[1].player;
    request(ana, Invite{ben.id, deck_of_variant(variant), GetParam()});
    request(ben, Accept{ana.id, deck_of_variant(variant)});
    for (Player* player : {&ana, &ben}) {
      while (player->duel()->draft && !player->duel()->draft->done()) {
        const drafting::Draft so_far = *player->duel()->draft;
        request(*player, DraftPick{player->duel()->id, so_far.picks(), variant % so_far.choices()});
      }
    }
    ASSERT_TRUE(both[0].sealed && both[1].sealed);
    ASSERT_TRUE(ana.duel()->fight && ben.duel()->fight);
  }

  // One message at a time, to see what came before what.
  void request(Player& player, const DuelRequest& wanted) {
    must(player.arena->handle(wanted, now));
    while (hear_one(both[0], both[1]) || hear_one(both[1], both[0])) {
    }
  }

  bool hear_one(Listener& listener, Listener& speaker) {
    const auto is_a_seal = [](const Event& event) {
      return event.kind == Event::Kind::message && !step_in(event.message).commitments().empty();
    };
    listener.sealed |= std::ranges::any_of(speaker.player->wire.under_way, is_a_seal);
    Wire& wire = listener.player->wire;
    if (wire.under_way.empty()) return false;
    speaker.sealed |= is_a_seal(wire.under_way.front());
    if (!listener.sealed) listener.heard.push_back(wire.under_way.front().message);
    wire.deliver(1);
    listener.player->arena->work(now);
    return true;
  }

  std::array<Listener, 2> both{{{&enter("Ana")}, {&enter("Ben")}}};
};
INSTANTIATE_TEST_SUITE_P(, BeforeSealing,
                         ::testing::Values(DuelOptions{.format = DuelFormat::draft},
                                           DuelOptions{.format = DuelFormat::standard},
                                           DuelOptions{.format = DuelFormat::standard, .home_made = true},
                                           DuelOptions{.format = DuelFormat::classic},
                                           DuelOptions{.format = DuelFormat::classic, .home_made = true}),
                         [](const auto& each) {
                           return format_name(each.param.format) + (each.param.home_made ? "_home_made" : "");
                         });

TEST_P(BeforeSealing, NoMessageNorItsSizeTellsOfAHeroAPickOrADeck) {
  std::set<std::array<std::vector<std::size_t>, 2>> patterns;
  for (std::size_t variant = 0; variant < cards::heroes().size(); ++variant) {
    ASSERT_NO_FATAL_FAILURE(listen(variant));
    std::array<std::vector<std::size_t>, 2> sizes;
    for (std::size_t side = 0; side < both.size(); ++side) {
      const auto rivals = both.at(1 - side).player->duel();
      const cards::Deck& secret = rivals->fight->setup().decks[rivals->seat];
      for (const Bytes& message : both.at(side).heard) {
        sizes.at(side).push_back(message.size());
        EXPECT_EQ(message.find(cards::heroes()[variant].id), Bytes::npos);
        EXPECT_EQ(message.find(deck_of_variant(variant).name), Bytes::npos);
        for (const cards::Card& card : secret.cards) EXPECT_EQ(message.find(card.id), Bytes::npos);
      }
    }
    patterns.insert(sizes);
  }
  EXPECT_EQ(patterns.size(), 1);
}

TEST_P(BeforeSealing, TheSameChoicesNeverLookTheSameAndNothingReceivedLiftsTheVeil) {
  std::set<Bytes> hashes;
  for (int round = 0; round < 2; ++round) {
    ASSERT_NO_FATAL_FAILURE(listen(0));
    const pb::DuelStep seal = step_in(both[1].heard.back());
    hashes.insert(seal.veil());
    for (std::size_t at = 0; at < seal.commitments().size(); at += sync::Hash::size)
      hashes.insert(seal.commitments().substr(at, sync::Hash::size));

    // The guest guesses the hero and the size, and tries every run of bytes that he has received as the salt.
    const std::string hero = GetParam().format == DuelFormat::classic ? "" : cards::heroes()[0].id;
    Bytes received(duel::Salt::size, '\0');
    for (const Bytes& message : both[1].heard) received += message;
    for (std::size_t at = 0; at + duel::Salt::size <= received.size(); ++at) {
      const auto salt = duel::Salt::from(received.substr(at, duel::Salt::size));
      ASSERT_NE(duel::veil(*salt, hero, cards::min_deck_size).view(), seal.veil());
    }
  }
  EXPECT_EQ(hashes.size(), 2 * (cards::max_deck_size + 1));
}

}  // namespace
}  // namespace mythtrail::device
