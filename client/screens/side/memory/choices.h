// How the player likes to play Memory. It is remembered on this device.
#pragma once

#include "client/screens/side/memory/photos.h"
#include "game/device/device.h"
#include "game/side/memory/match.h"

namespace mythtrail::screens {

// Each number is the position of a button, and is stored.
struct MemoryChoices {
  enum Company : std::uint8_t { computer, friend_here, friend_away };
  // They follow the built-in sets.
  enum Source : std::uint8_t { own_cards = 4, own_photos };

  int company = computer;
  int level = 0;
  int together = 0;
  int fairness = 0;
  int rounds = 1;
  int source = 0;
  std::string friend_name;
  std::string photo_folder;

  static Result<MemoryChoices> load(device::Device& device);
  [[nodiscard]] Result<> store(device::Device& device) const;

  [[nodiscard]] memory::Terms terms() const;
};

// Makes ten pictures of the chosen source, on any thread.
using PictureJob = paint::Pending<Photos>;
[[nodiscard]] Result<PictureJob> picture_job(device::Device& device, const ports::Files& files,
                                             ports::ClipFiles* converter, const MemoryChoices& choices,
                                             std::uint64_t seed);

}  // namespace mythtrail::screens
