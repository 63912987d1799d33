// Blobs that a disk has damaged.

#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

// Ana's copy of the owner's picture is damaged by the parameter.
class DamagedBlob : public ClassOfThree, public ::testing::WithParamInterface<const char*> {
 protected:
  DamagedBlob() {
    must(meet(ana, owner));
    ana->store().db().script(GetParam());
  }

  bool is_complete(Notebook& holder) { return must(holder->blob_progress(id, picture)).complete; }

  void expect_to_come_from_the_owner(Notebook& holder) {
    EXPECT_FALSE(is_complete(holder));
    must(meet(holder, owner));
    EXPECT_EQ(must(holder->read_blob(id, picture)), content);
    must(holder->verify());
  }

  const Bytes content = noise(3 * limits::chunk_bytes);
  BlobId picture = owner.add_blob(id, content);
};

TEST_P(DamagedBlob, IsFoundByReadingAndFetchedAgain) {
  EXPECT_TRUE(fails(ana->read_blob(id, picture), ErrorCode::damaged, "will be fetched again"));
  expect_to_come_from_the_owner(ana);
}

TEST_P(DamagedBlob, IsFoundByVerify) {
  EXPECT_TRUE(fails(ana->verify(), ErrorCode::damaged, "will be fetched again"));
  expect_to_come_from_the_owner(ana);
}

TEST_P(DamagedBlob, ComesBackOverALiveConnection) {
  for (const bool ana_dials : {true, false}) {
    ana->store().db().script(GetParam());
    Wires wires;
    ana_dials ? wires.connect(ana, owner) : wires.connect(owner, ana);
    wires.run();
    EXPECT_FALSE(must(ana->check_blob(picture)));
    wires.run();
    EXPECT_EQ(must(ana->read_blob(id, picture)), content);
  }
}

TEST_P(DamagedBlob, IsNotServed) {
  EXPECT_THAT(must(meet(ben, ana)).problems, IsEmpty());
  expect_to_come_from_the_owner(ben);
  expect_to_come_from_the_owner(ana);
}

TEST_P(DamagedBlob, IsNotExported) {
  must(import(ben, bundle_of(ana)));
  expect_to_come_from_the_owner(ben);
  expect_to_come_from_the_owner(ana);
}

TEST_P(DamagedBlob, IsMendedByAddingItsContentAgain) {
  owner->store().db().script(GetParam());
  EXPECT_EQ(owner.add_blob(id, content), picture);
  EXPECT_EQ(must(owner->read_blob(id, picture)), content);
  must(owner->verify());
}

INSTANTIATE_TEST_SUITE_P(
    InAChunkOrTheManifest, DamagedBlob,
    ::testing::Values("UPDATE sync_chunks SET sealed = zeroblob(length(sealed)) WHERE number = 1",
                      "DELETE FROM sync_chunks WHERE number = 2",
                      "UPDATE sync_manifests SET manifest = zeroblob(length(manifest))"));

TEST_F(ClassOfThree, AManifestThatIsDamagedDuringATransferDoesNotEndTheSync) {
  const Bytes content = noise(limits::mib);
  const BlobId film = owner.add_blob(id, content);
  Wires wires;
  const auto& wire = wires.connect(ana, owner, {});
  while (must(ana->blob_progress(id, film)).bytes_here == 0) wires.step();
  ana->store().db().script("UPDATE sync_manifests SET manifest = zeroblob(9)");
  wires.run();
  EXPECT_EQ(wire.dialer.progress().failure, std::nullopt);
  EXPECT_EQ(must(ana->read_blob(id, film)), content);
}

}  // namespace
}  // namespace mythtrail::test
