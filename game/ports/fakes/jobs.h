#pragma once

#include <list>

#include "game/ports/jobs.h"

namespace mythtrail::fakes {

// Has no thread: each deliver() first gives every job one slice.
class Jobs final : public ports::Jobs {
 public:
  void post(ports::Reply reply) override { posted_.push_back(std::move(reply)); }

 private:
  std::unique_ptr<ports::Activity> run(Slice slice) override;
  std::vector<ports::Reply> take_posted() override;

  std::list<std::weak_ptr<Slice>> unfinished_;
  std::vector<ports::Reply> posted_;
};

}  // namespace mythtrail::fakes
