// The duel that release 0.1.0 played and stored. See tests/fixtures/README.md.
#include "game/device/duels/shelf.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"
#include "proto/game/turns.pb.h"
#include "tests/duel/playground.h"

namespace mythtrail::device {
namespace {

class OldDuel : public Playground {
 protected:
  Device open(const std::string& name) {
    const std::filesystem::path file = new_file();
    std::filesystem::copy_file(std::filesystem::path(MYTHTRAIL_FIXTURES) / "0.1.0" / name, file);
    return must(Device::open(file));
  }

  static DuelResult only_result(Device& device, GroupId& group) {
    for (const Group& it : must(Groups(device).list())) {
      if (it.charter.name == "4b") group = it.id;
    }
    return must(Ladder(device).results(group, SeasonId())).at(0);
  }
};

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
