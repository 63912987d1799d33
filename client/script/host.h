// All that a script needs of the system. The shell fills it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/result.h"
#include "client/paint/image.h"

namespace mythtrail::script {

class Host {
 public:
  virtual ~Host() = default;

  // Prints a line at once, since another program may be waiting for it.
  virtual void say(const std::string& line) = 0;
  // For the tapper's reports, as in "120 MiB resident".
  [[nodiscard]] virtual std::string memory_in_use() const = 0;

  // Succeeds if it is there already.
  virtual Result<> make_folder(const std::filesystem::path& folder) = 0;
  // None if there is no such file.
  [[nodiscard]] virtual std::vector<std::string> lines_of(const std::filesystem::path& file) const = 0;
  virtual Result<> append_line(const std::filesystem::path& file, const std::string& line) = 0;
  // A name that ends in .jpg or .jpeg gives a JPEG, and any other a PNG.
  virtual Result<> save(const std::filesystem::path& file, const paint::Image& picture) = 0;
};

}  // namespace mythtrail::script
