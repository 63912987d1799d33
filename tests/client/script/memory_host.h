#pragma once

#include <map>

#include "client/script/host.h"

namespace mythtrail::script {

// Keeps what a script prints and writes.
class MemoryHost final : public Host {
 public:
  void say(const std::string& line) override { said += line + "\n"; }
  [[nodiscard]] std::string memory_in_use() const override { return "some memory"; }
  Result<> make_folder(const std::filesystem::path& /*folder*/) override { return {}; }
  [[nodiscard]] std::vector<std::string> lines_of(const std::filesystem::path& file) const override {
    return texts.contains(file) ? texts.at(file) : std::vector<std::string>();
  }
  Result<> append_line(const std::filesystem::path& file, const std::string& line) override {
    texts[file].push_back(line);
    return {};
  }
  Result<> save(const std::filesystem::path& file, const paint::Image& picture) override {
    pictures.insert_or_assign(file, picture);
    return {};
  }

  std::string said;
  std::map<std::filesystem::path, std::vector<std::string>> texts;
  std::map<std::filesystem::path, paint::Image> pictures;
};

}  // namespace mythtrail::script
