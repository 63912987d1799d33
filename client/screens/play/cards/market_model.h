#pragma once

#include <vector>

#include "game/device/cards/market.h"

namespace mythtrail::screens {

// Buying boosters, and opening one card by card.
class MarketModel {
 public:
  explicit MarketModel(device::Device& device) : device_(device) {}

  Result<> refresh();

  [[nodiscard]] std::int64_t money() const { return money_; }
  [[nodiscard]] int unopened() const { return unopened_; }
  // What the player lacks for one more booster, or 0.
  [[nodiscard]] std::int64_t money_lacking() const;
  Result<> buy();

  struct Find {
    device::DrawnCard drawn;
    bool face_up = false;
  };
  // The cards belong to the player from here on, whether or not they are ever turned over.
  Result<> open();
  [[nodiscard]] const std::vector<Find>& finds() const { return finds_; }
  void turn_over(std::size_t index) { finds_.at(index).face_up = true; }
  [[nodiscard]] bool all_face_up() const;

 private:
  device::Device& device_;
  std::int64_t money_ = 0;
  int unopened_ = 0;
  std::vector<Find> finds_;
};

}  // namespace mythtrail::screens
