#pragma once

#include <vector>

#include "game/device/cards/collection.h"

namespace mythtrail::screens {

// The player's cards, and those of the game that are still to be found.
class CollectionModel {
 public:
  explicit CollectionModel(device::Device& device) : device_(device) {}

  Result<> refresh();

  device::CardFilter filter;

  // These two follow the filter, and go by stars and then by name. A missing card has no copies.
  [[nodiscard]] std::vector<device::OwnedCard> owned() const { return passing(owned_); }
  [[nodiscard]] std::vector<device::OwnedCard> missing() const { return passing(missing_); }

  // Of the cards that come with the game, whatever the filter.
  [[nodiscard]] int found() const;
  [[nodiscard]] static int findable();

 private:
  [[nodiscard]] std::vector<device::OwnedCard> passing(const std::vector<device::OwnedCard>& cards) const;

  device::Device& device_;
  std::vector<device::OwnedCard> owned_;
  std::vector<device::OwnedCard> missing_;
};

}  // namespace mythtrail::screens
