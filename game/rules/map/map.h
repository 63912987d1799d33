// The map file: an index, then packed blocks of features that lie together. docs/maps.md has the layout.
#pragma once

#include "base/bytes.h"
#include "base/result.h"
#include "game/rules/map/feature.h"

namespace mythtrail::map {

inline constexpr std::size_t max_map_bytes = std::size_t{48} << 20;

// A map before it is packed.
struct Drawing {
  Box bounds;          // Where it is complete. Features may reach beyond.
  std::string credit;  // To be shown with it.
  std::vector<Feature> features;
};

// The same drawing always gives the same bytes.
Result<Bytes> pack(const Drawing& drawing);

// An open map file. It stays packed in memory and never changes, so any number of threads may read it.
class Map {
 public:
  // Checks the length and the index, and unpacks no feature. The bytes may come from anyone.
  static Result<Map> open(Bytes file);

  [[nodiscard]] const Box& bounds() const { return bounds_; }
  [[nodiscard]] const std::string& credit() const { return credit_; }

  // What shows at `zoom` and may touch `area`, in the file's order. Fails if a block of those is damaged.
  Result<std::vector<Feature>> features(const Box& area, double zoom) const;
  // Reads every block.
  Result<> check() const;

 private:
  struct Block {
    std::uint8_t zoom = 0;
    Box box;
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  Map() = default;
  Result<> read(const Block& block, const Box& area, std::vector<Feature>& found) const;

  Bytes file_;
  Box bounds_;
  std::string credit_;
  std::vector<Block> blocks_;
};

}  // namespace mythtrail::map
