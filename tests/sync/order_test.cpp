// What is needed first comes first.
#include <gtest/gtest.h>

#include "sync/limits.h"
#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

BlobId publish_file(Notebook& author, const SpaceId& group, const Bytes& content) {
  return must(author->write([&](Transaction& transaction) -> Result<BlobId> {
    MT_ASSIGN(const BlobId blob, transaction.add_blob(group, content));
    MT_TRY(transaction.claim_blobs(group, {&blob, 1}));
    return blob;
  }));
}

TEST(Stages, AnswersComeBeforeTheLatestFilesAndCarriedHomesAfterThem) {
  constexpr std::size_t file_bytes = 1500 * limits::kib;
  constexpr int long_notes = 30;
  Notebook teacher;
  Notebook ana;
  const Group group = teacher.found();
  for (int note = 0; note < long_notes; ++note) ana.write(ana->home(), Bytes(50'000, 'a'));
  must(join(ana, teacher, group));
  const BlobId photo = teacher.add_blob(group.id, noise(file_bytes, 1));
  const BlobId older = publish_file(teacher, group.id, noise(file_bytes, 2));
  const BlobId latest = publish_file(teacher, group.id, noise(file_bytes, 3));
  teacher.write_many(group.id, 500);

  Notebook ben;
  Wires wires;
  const Wires::Wire& wire = wires.connect(ben, teacher, {.invite = group.invite});
  Texts arrivals;
  const auto note_arrival = [&](const std::string& what, bool is_here) {
    if (is_here && std::ranges::count(arrivals, what) == 0) arrivals.push_back(what);
  };
  const auto has = [&](const BlobId& blob) { return must(ben->blob_progress(group.id, blob)).complete; };
  while (wires.step()) {
    const Progress progress = wire.dialer.progress();
    if (!progress.joined) continue;
    // Within one step, what is due last is noted first.
    note_arrival("photo", has(photo));
    note_arrival("homes", progress.changes_received == 500 + long_notes);
    note_arrival("older", has(older));
    note_arrival("latest", has(latest));
    note_arrival("answers", ben.notes(group.id).size() == 500);
    EXPECT_TRUE(has(latest) || !progress.fetched.has_essentials());
    EXPECT_TRUE(!has(older) || progress.fetched.has_essentials());
  }
  EXPECT_EQ(arrivals, (Texts{"answers", "latest", "older", "homes", "photo"}));
  EXPECT_TRUE(wire.dialer.progress().is_complete());
  EXPECT_NEAR(wire.dialer.progress().fetched.stored, 3 * file_bytes + long_notes * 50'000, 50'000);
}

TEST(Stages, ARestoredPlayersOwnHomeComesBeforeAnyFile) {
  Notebook teacher;
  Notebook ana;
  const Group group = teacher.found();
  ana.write(ana->home(), "my deck");
  must(join(ana, teacher, group));
  const BlobId file = publish_file(teacher, group.id, noise(2 * limits::mib));

  Notebook restored(ana->recovery_code());
  Wires wires;
  wires.connect(restored, teacher, {});
  while (restored.notes(ana->home()).empty()) ASSERT_TRUE(wires.step());
  EXPECT_LT(must(restored->blob_progress(group.id, file)).bytes_here, limits::mib);
}

TEST(Stages, ManySmallFilesTakeFewRoundTrips) {
  constexpr int files = 600;
  Notebook teacher;
  Notebook ana;
  const Group group = teacher.found();
  must(join(ana, teacher, group));
  std::vector<BlobId> blobs(files);
  for (int number = 0; number < files; ++number)
    blobs[number] = teacher.add_blob(group.id, noise(100 + number));

  // Each round trip lets both sides deal with all that has come.
  Wires wires;
  Wires::Wire& wire = wires.connect(ana, teacher, {});
  int round_trips = 0;
  for (; wire.dialer.progress().phase != Phase::ended; ++round_trips) {
    ASSERT_LT(round_trips, 16);
    for (const auto& [from, to] :
         {std::pair(wire.dialer, wire.listener), std::pair(wire.listener, wire.dialer)}) {
      std::vector<Bytes> packets;
      do {
        from.node->work(wires.now);
        while (auto packet = from.node->next_packet(from.id)) packets.push_back(std::move(*packet));
      } while (from.node->has_work(wires.now));
      for (const Bytes& packet : packets) to.node->receive(to.id, packet, wires.now);
    }
  }
  for (const BlobId& blob : blobs) EXPECT_TRUE(must(ana->blob_progress(group.id, blob)).complete);
}

}  // namespace
}  // namespace mythtrail::test
