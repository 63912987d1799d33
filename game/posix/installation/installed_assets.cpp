#include "game/posix/installation/installed_assets.h"

#include <fstream>

namespace mythtrail::posix {

std::optional<Bytes> InstalledAssets::read(std::string_view name) const {
  const auto inside = std::filesystem::path(name).lexically_normal();
  if (inside.empty() || inside.is_absolute() || *inside.begin() == "..") return std::nullopt;
  const auto file = folder_ / inside;
  std::error_code fault;
  const auto size = file_size(file, fault);
  if (fault) return std::nullopt;
  Bytes content(size, '\0');
  if (!std::ifstream(file, std::ios::binary).read(content.data(), std::ssize(content))) return std::nullopt;
  return content;
}

}  // namespace mythtrail::posix
