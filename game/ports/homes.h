#pragma once

#include <optional>

#include "game/ports/files.h"

namespace mythtrail::ports {

inline constexpr std::string_view replica_file_name = "replica.db";

// The place of one player: their replica, and beside it their drafts and maps.
struct Home {
  Path folder;

  // For SQLite.
  [[nodiscard]] Path replica_file() const { return folder / replica_file_name; }
  bool operator==(const Home&) const = default;
};

// The players of this device, and what it remembers apart from any of them.
class Homes {
 public:
  virtual ~Homes() = default;

  // Oldest first.
  [[nodiscard]] virtual std::vector<Home> occupied() const = 0;
  // Where the next player goes. Nothing is made yet.
  [[nodiscard]] virtual Home vacant() const = 0;
  // Makes it ready for a new replica, for this user's eyes only.
  virtual Result<> prepare(const Home& home) = 0;

  // The one last remembered, else the first.
  [[nodiscard]] virtual std::optional<Home> last_played() const = 0;
  virtual Result<> remember_played(const Home& home) = 0;
  virtual Result<> remember_language(std::string_view code) = 0;
};

}  // namespace mythtrail::ports
