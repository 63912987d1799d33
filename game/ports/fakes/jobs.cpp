#include "game/ports/fakes/jobs.h"

#include <utility>

namespace mythtrail::fakes {

std::unique_ptr<ports::Activity> Jobs::run(Slice slice) {
  struct Owner final : ports::Activity {
    std::shared_ptr<Slice> slice;
  };
  auto owner = std::make_unique<Owner>();
  owner->slice = std::make_shared<Slice>(std::move(slice));
  unfinished_.push_back(owner->slice);
  return owner;
}

std::vector<ports::Reply> Jobs::take_posted() {
  unfinished_.remove_if([](const std::weak_ptr<Slice>& job) {
    const std::shared_ptr<Slice> slice = job.lock();
    return !slice || (*slice)({});
  });
  return std::exchange(posted_, {});
}

}  // namespace mythtrail::fakes
