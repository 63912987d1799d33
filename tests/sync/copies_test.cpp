// How a device finds out that it is a copy of another.

#include "tests/sync/class_of_three.h"

namespace mythtrail::test {
namespace {

class Copies : public ClassOfThree {
 protected:
  void expect_both_to_find_out(Notebook& one, Notebook& other) {
    one.write(id, "one team");
    other.write(id, "another team");
    must(meet(one, owner));
    EXPECT_FALSE(must(one->is_copy()));
    must(meet(other, owner));
    must(meet(one, owner));
    EXPECT_TRUE(must(one->is_copy()));
    EXPECT_TRUE(must(other->is_copy()));
    EXPECT_FALSE(must(owner->is_copy()));
  }
};

TEST_F(Copies, ImagedAfterJoiningFindOut) {
  ana.write(id, "hello");
  Notebook image = ana.clone_to(scratch / "image.db");
  expect_both_to_find_out(ana, image);
}

TEST_F(Copies, ImagedBeforeJoiningOrWritingFindOut) {
  Notebook cem;
  Notebook image = cem.clone_to(scratch / "image.db");
  for (Notebook* tablet : {&cem, &image}) must(join(*tablet, owner, group));
  expect_both_to_find_out(cem, image);
}

TEST_F(Copies, AreToldOnceAndThenWriteApart) {
  ana.write(id, "hello");
  Notebook image = ana.clone_to(scratch / "image.db");
  expect_both_to_find_out(ana, image);
  for (Notebook* tablet : {&ana, &image}) {
    must((*tablet)->forget_being_a_copy());
    tablet->write(id, "later");
  }
  must(meet(ana, image));
  EXPECT_FALSE(must(ana->is_copy()));
  EXPECT_FALSE(must(image->is_copy()));
}

TEST_F(Copies, AreNeitherASecondDeviceNorOneThatGetsItsOwnWorkBack) {
  Notebook tablet = second_device_of(ana);
  for (Notebook* device : {&ana, &tablet}) device->write(id, "hello");
  must(meet(ana, tablet));
  must(ana->delete_group(id));
  must(join(ana, tablet, group));
  ana.write(id, "back again");
  must(meet(ana, tablet));
  EXPECT_EQ(ana.notes(id).size(), 3U);
  EXPECT_FALSE(must(ana->is_copy()));
  EXPECT_FALSE(must(tablet->is_copy()));
}

}  // namespace
}  // namespace mythtrail::test
