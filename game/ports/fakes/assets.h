#pragma once

#include <map>

#include "game/ports/assets.h"

namespace mythtrail::fakes {

class Assets final : public ports::Assets {
 public:
  [[nodiscard]] std::optional<Bytes> read(std::string_view name) const override {
    const auto found = files.find(name);
    return found == files.end() ? std::nullopt : std::optional(found->second);
  }

  std::map<std::string, Bytes, std::less<>> files;
};

}  // namespace mythtrail::fakes
