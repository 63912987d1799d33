#pragma once

#include "client/script/host.h"

namespace mythtrail::desktop {

// Gives a script standard output and the real files.
class SystemHost final : public script::Host {
 public:
  void say(const std::string& line) override;
  [[nodiscard]] std::string memory_in_use() const override;
  Result<> make_folder(const std::filesystem::path& folder) override;
  [[nodiscard]] std::vector<std::string> lines_of(const std::filesystem::path& file) const override;
  Result<> append_line(const std::filesystem::path& file, const std::string& line) override;
  Result<> save(const std::filesystem::path& file, const paint::Image& picture) override;
};

}  // namespace mythtrail::desktop
