#pragma once

#include "game/ports/location.h"

namespace mythtrail::fakes {

// Every source says what the test tells it to.
class Location final : public ports::Location {
 public:
  [[nodiscard]] std::unique_ptr<ports::Activity> watch(const ports::PositionSource& /*source*/,
                                                       ports::Callback<ports::Heard> hear) override {
    auto watching = std::make_unique<Watching>();
    watching->hear = std::make_shared<ports::Callback<ports::Heard>>(std::move(hear));
    hear_ = watching->hear;
    return watching;
  }

  [[nodiscard]] bool is_watched() const { return !hear_.expired(); }
  // To whoever began to watch last, if they still do.
  void say(Result<ports::Heard> heard) const {
    if (const auto hear = hear_.lock()) (*hear)(std::move(heard));
  }

 private:
  struct Watching final : ports::Activity {
    std::shared_ptr<ports::Callback<ports::Heard>> hear;
  };

  std::weak_ptr<ports::Callback<ports::Heard>> hear_;
};

}  // namespace mythtrail::fakes
