// The cards, the fight and the duel that release 0.1.0 stored. See tests/fixtures/README.md.
#include <fstream>

#include "game/device/cards/collection.h"
#include "game/device/cards/decks.h"
#include "game/device/cards/fights.h"
#include "game/device/duels/shelf.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"
#include "proto/game/turns.pb.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

class OldDuel : public Playground {
 protected:
  static std::filesystem::path fixture(const std::string& name) {
    return std::filesystem::path(MYTHTRAIL_FIXTURES) / "0.1.0" / name;
  }

  std::filesystem::path copy_of(const std::string& name) {
    std::filesystem::path file = new_file();
    std::filesystem::copy_file(fixture(name), file);
    return file;
  }

  Device open(const std::string& name) { return must(Device::open(copy_of(name))); }

  static DuelResult only_result(Device& device, GroupId& group) {
    for (const Group& it : must(Groups(device).list())) {
      if (it.charter.name == "4b") group = it.id;
    }
    return must(Ladder(device).results(group, SeasonId())).at(0);
  }
};

using OldCards = OldDuel;
using OldFight = OldDuel;

TEST_F(OldCards, AreTodaysBuiltInOnesAndTheirDeckPlaysUnderTheStandardRules) {
  Device ana = open("ana.db");
  int copies = 0;
  for (const OwnedCard& owned : must(Collection(ana).cards())) {
    copies += owned.copies;
    EXPECT_EQ(cards::is_built_in(owned.card), owned.card.id != "bell-lamb") << owned.card.id;
  }
  EXPECT_EQ(copies, 28);

  GroupId group;
  const cards::Deck duelled_with = must(Shelf(ana).load(only_result(ana, group).id)).duel->table.deck();
  const Enemy enemy = must(Enemy::built_in(cards::enemy_decks()[0].id, ai::Level::easy()));
  const fight::Fight fight = must(Fights(ana).start(Occasion::practice(), enemy, 1)).fight;
  EXPECT_EQ(fight.state().rules, cards::Rules::standard);
  EXPECT_EQ(fight.setup().decks[player_seat].cards, duelled_with.cards);
}

// The figures are those that 0.1.0's engine gave.
TEST_F(OldFight, GoesOnUnderTheClassicRulesWithTheSameDraws) {
  std::ifstream stored(fixture("fight.record"), std::ios::binary);
  const Bytes record(std::istreambuf_iterator<char>(stored), {});
  const std::filesystem::path file = copy_of("ana.db");
  sync::Database(file).run("INSERT INTO fights VALUES (0, x'', 'Ram', '', 1, 0, NULL, ?)",
                           sync::Binary{record});

  Device ana = must(Device::open(file));
  SavedFight saved = must(Fights(ana).resume(Occasion::practice())).value();
  const auto figures = [&](fight::Seat seat) {
    const fight::Side& side = saved.fight.state().sides[seat];
    return std::array<int, 3>{side.hero().life, side.monsters.size(), static_cast<int>(side.hand.bits)};
  };
  EXPECT_EQ(saved.enemy.level.method, ai::Level::Method::greedy);
  EXPECT_EQ(saved.fight.state().rules, cards::Rules::classic);
  EXPECT_EQ(saved.history.size(), 84);
  EXPECT_EQ(figures(player_seat), (std::array{22, 2, 557632}));
  EXPECT_EQ(figures(enemy_seat), (std::array{17, 4, 0}));
  for (int turn = 0; turn < 4; ++turn) must(Fights(ana).play(saved, fight::Move::end_turn()));
  EXPECT_EQ(figures(player_seat), (std::array{22, 2, 8946368}));
  EXPECT_EQ(figures(enemy_seat), (std::array{17, 4, 526336}));
}

TEST_F(OldDuel, ReplaysForAnOnlookerInTheFirstSeason) {
  Device teacher = open("teacher.db");
  GroupId group;
  const DuelResult result = only_result(teacher, group);
  const DuelReplay replay = must(Ladder(teacher).replay(group, result.id));
  EXPECT_EQ(result.ending, DuelEnding::played_out);
  EXPECT_EQ(replay.fight.value().state().rules, cards::Rules::duel);
  EXPECT_EQ(replay.fight->state().winner(), result.winner);
}

// Ben's device is not among the files, so his records are sent to her again.
TEST_F(OldDuel, GoesOnFromItsFirstEntryWithTheSameBytes) {
  Device ana = open("ana.db");
  GroupId group;
  const DuelId id = only_result(ana, group).id;
  const sync::Hash whole = must(Shelf(ana).load(id)).session().transcript().digest();
  const auto records = must(ana.replica().write([](sync::Transaction& it) -> Result<std::vector<Bytes>> {
    auto all = it.db().column<Bytes>("SELECT record FROM duel_records ORDER BY number");
    it.db().script("DELETE FROM duel_records WHERE number > 0");
    return all;
  }));

  const ShelvedDuel unfinished = must(Shelf(ana).load(id));
  turns::Session& session = unfinished.session();
  session.connect();
  must(session.receive(session.take_output().frames.front()));
  for (const Bytes& record : records) {
    const pb::TurnEntry entry = parsed<pb::TurnRecord>(record)->entry();
    if (entry.position() < session.transcript().length()) continue;
    const pb::TurnBody body = *parsed<pb::TurnBody>(entry.body());
    pb::TurnFrame frame;
    frame.set_record(record);
    must(body.by_b() ? session.receive(frame.SerializeAsString())
                     : unfinished.duel->play(fight::Move::unpack(parsed<pb::DuelStep>(body.step())->move())));
  }
  EXPECT_EQ(session.transcript().digest(), whole);
}

}  // namespace
}  // namespace mythtrail::device
