// A group whose owner and two members are level.
#pragma once

#include "tests/sync/vocabulary.h"

namespace mythtrail::test {

class ClassOfThree : public ::testing::Test {
 protected:
  ClassOfThree() {
    must(join(ana, owner, group));
    must(join(ben, owner, group));
    must(meet(ana, owner));
  }

  // Returns the group with its new code.
  Group remove(Notebook& by, Notebook& member) {
    must(by->remove_member(id, member->player()));
    return by.group(id);
  }

  // A further device of the same player, level with `device`.
  static Notebook second_device_of(Notebook& device) {
    Notebook second(device->recovery_code());
    must(meet(second, device));
    return second;
  }

  // Whether `reader` has a key to any of what `writer` wrote, even if it got hold of all the sealed bytes.
  bool could_read(Notebook& reader, Notebook& writer) {
    const Roster& all_records = *writer->store().space(id)->roster;
    const Keyring keys = Keyring::of_group(all_records, Identity(reader->recovery_code()));
    return std::ranges::any_of(runs_of(writer, id),
                               [&](const pb::Run& run) { return keys.sealing(run.epochs()).has_value(); });
  }

  Scratch scratch;
  Notebook owner, ana, ben;
  Group group = owner.found();
  SpaceId id = group.id;
};

}  // namespace mythtrail::test
