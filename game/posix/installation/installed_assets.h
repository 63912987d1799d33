#pragma once

#include <filesystem>
#include <utility>

#include "game/ports/assets.h"
#include "game/posix/installation/installation.h"

namespace mythtrail::posix {

// The assets as files in a folder. Each call reads its file anew.
class InstalledAssets final : public ports::Assets {
 public:
  explicit InstalledAssets(std::filesystem::path folder = share_folder() / "mythtrail")
      : folder_(std::move(folder)) {}

  [[nodiscard]] std::optional<Bytes> read(std::string_view name) const override;

 private:
  std::filesystem::path folder_;
};

}  // namespace mythtrail::posix
