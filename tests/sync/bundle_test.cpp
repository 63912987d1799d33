#include <sstream>

#include "tests/sync/vocabulary.h"

namespace mythtrail::test {
namespace {

class Bundle : public ::testing::Test {
 protected:
  Bundle() {
    owner.write(group.id, "a secret");
    owner.write(owner->home(), "private");
    blob = owner.add_blob(group.id, "a picture");
  }

  Notebook owner, ana;
  Group group = owner.found();
  BlobId blob;
};

TEST_F(Bundle, LetsANewcomerJoinAndSendWorkBack) {
  const Imported imported = must(import(ana, bundle_of(owner), group.invite));
  EXPECT_EQ(imported.joined, group.id);
  EXPECT_EQ(imported.changes, 2U);
  EXPECT_EQ(must(ana->read_blob(group.id, blob)), "a picture");

  ana.write(group.id, "by stick");
  EXPECT_EQ(must(import(owner, bundle_of(ana))).changes, 1U);
  EXPECT_EQ(must(import(owner, bundle_of(ana))).changes, 0U);
  EXPECT_THAT(owner.notes(group.id), ElementsAre("a secret", "by stick"));
  EXPECT_EQ(owner.group(group.id).digest, ana.group(group.id).digest);
}

TEST_F(Bundle, FromAClassmateRestoresALostDevice) {
  must(join(ana, owner, group));
  Notebook recovered(owner->recovery_code());
  must(import(recovered, bundle_of(ana)));
  EXPECT_THAT(recovered.notes(owner->home()), ElementsAre("private"));
  EXPECT_EQ(recovered.group(group.id).invite, group.invite);
}

TEST_F(Bundle, OfTheFirstVersionIsStillRead) {
  Bytes bundle = bundle_of(owner);
  ASSERT_TRUE(bundle.starts_with("Mythtrail bundle 2\n"));
  bundle[bundle.find('2')] = '1';
  EXPECT_EQ(must(import(ana, bundle, group.invite)).changes, 2U);
}

TEST_F(Bundle, ShowsNothingToWhoeverFindsIt) {
  const Bytes bundle = bundle_of(owner);
  for (const char* secret : {"a secret", "private", "a picture", "Class 4b"})
    EXPECT_THAT(bundle, Not(HasSubstr(secret)));
  const std::uint64_t before = ana.revision();
  EXPECT_TRUE(fails(import(ana, bundle), ErrorCode::refused, "none of your groups"));
  EXPECT_TRUE(
      fails(import(ana, bundle, Notebook().found().invite), ErrorCode::not_found, "has that invite code"));
  EXPECT_EQ(ana.revision(), before);
}

// Calls `between` after each step but the last, and returns what that gave.
template <typename Steps>
auto in_steps(Steps&& steps, const std::function<void()>& between) {
  for (;; between()) {
    auto step = steps.step();
    if (!step || *step) return step.map([](auto& last) { return *last; });
  }
}

TEST_F(Bundle, IsTheSameWhenWrittenAndReadInSteps) {
  const Bytes film = noise(5 << 20);
  const BlobId clip = owner.add_blob(group.id, film);
  std::stringstream file;
  int pauses = 0;
  must(in_steps(BundleExport(owner.replica, file), [&] { ++pauses; }));
  EXPECT_GE(std::exchange(pauses, 0), 4);
  EXPECT_TRUE(file.str() == bundle_of(owner));

  const Imported imported = must(in_steps(BundleImport(ana.replica, file, group.invite), [&] { ++pauses; }));
  EXPECT_GE(pauses, 5);
  EXPECT_EQ(imported.joined, group.id);
  EXPECT_TRUE(must(ana->read_blob(group.id, clip)) == film);
}

TEST_F(Bundle, InStepsIsRefusedWholeIfItsEndIsMissing) {
  owner.add_blob(group.id, noise(5 << 20));
  const Bytes bundle = bundle_of(owner);
  std::istringstream cut(bundle.substr(0, bundle.size() - 1));
  const std::uint64_t before = ana.revision();
  EXPECT_TRUE(
      fails(in_steps(BundleImport(ana.replica, cut, group.invite), [] {}), ErrorCode::damaged, "cut short"));
  EXPECT_EQ(ana.revision(), before);
}

TEST_F(Bundle, InStepsHoldsTogetherWhenTheGroupChangesMeanwhile) {
  Notebook ben;
  must(join(ana, owner, group));
  must(join(ben, owner, group));
  owner.add_blob(group.id, noise(3 << 20));
  const Group club = owner.found("Club");
  const BlobId logo = owner.add_blob(club.id, noise(3 << 20, 2));

  std::stringstream file;
  int pauses = 0;
  must(in_steps(BundleExport(owner.replica, file), [&] {
    if (++pauses == 1) must(owner->remove_member(group.id, ben->player()));
    if (pauses == 4) owner.withdraw(club.id, logo);
    if (pauses == 4) must(owner->delete_group(club.id));
    owner.write(group.id, "meanwhile");
  }));
  ASSERT_GE(pauses, 4);
  must(import(ana, file.str()));
  EXPECT_EQ(ana.group(group.id).members.size(), 2U);
  must(ana->verify());
}

TEST_F(Bundle, IsRefusedWholeWhereverItIsCutOrAltered) {
  must(join(ana, owner, group));
  owner.write(group.id, "new");
  const Bytes bundle = bundle_of(owner);
  const std::uint64_t before = ana.revision();
  for (std::size_t at = 0; at < bundle.size(); at += at < 30 ? 1 : 7) {
    Bytes altered = bundle;
    altered[at] ^= 0x10;
    EXPECT_FALSE(import(ana, altered)) << at;
    EXPECT_FALSE(import(ana, bundle.substr(0, at))) << at;
  }
  EXPECT_TRUE(fails(import(ana, bundle.substr(0, bundle.size() - 1)), ErrorCode::damaged, "cut short"));
  EXPECT_TRUE(fails(import(ana, bundle + "x"), ErrorCode::forged, "altered"));
  EXPECT_TRUE(fails(import(ana, "Mythtrail bundle 1\n\xFF\xFF\xFF\xFF\x7F"), ErrorCode::forged, "altered"));
  EXPECT_TRUE(fails(import(ana, "Mythtrail bundle 3\n"), ErrorCode::too_new, "newer version"));
  EXPECT_TRUE(fails(import(ana, "title: A quest\n"), ErrorCode::invalid, "not a Mythtrail bundle"));
  EXPECT_EQ(ana.revision(), before);
}

}  // namespace
}  // namespace mythtrail::test
