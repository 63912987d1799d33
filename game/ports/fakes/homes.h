#pragma once

#include "game/ports/homes.h"

namespace mythtrail::fakes {

// Only the replicas are on the disk, in numbered folders inside `folder`, since SQLite is never faked.
class Homes final : public ports::Homes {
 public:
  explicit Homes(ports::Path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] std::vector<ports::Home> occupied() const override {
    std::vector<ports::Home> homes;
    while (exists(numbered(homes.size()).replica_file())) homes.push_back(numbered(homes.size()));
    return homes;
  }
  [[nodiscard]] ports::Home vacant() const override { return numbered(occupied().size()); }
  Result<> prepare(const ports::Home& home) override {
    create_directories(home.folder);
    return {};
  }

  [[nodiscard]] std::optional<ports::Home> last_played() const override {
    return occupied().empty() ? std::nullopt : std::optional(played_.value_or(numbered(0)));
  }
  Result<> remember_played(const ports::Home& home) override {
    played_ = home;
    return {};
  }
  Result<> remember_language(std::string_view code) override {
    language = code;
    return {};
  }

  std::string language;

 private:
  [[nodiscard]] ports::Home numbered(std::size_t index) const {
    return {folder_ / std::to_string(index + 1)};
  }

  ports::Path folder_;
  std::optional<ports::Home> played_;
};

}  // namespace mythtrail::fakes
