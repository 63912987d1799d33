// Sync by file, for a USB stick. A bundle holds what a peer would send, and is checked as a peer is.
#pragma once

#include <iosfwd>
#include <memory>
#include <set>

#include "sync/replica.h"

namespace mythtrail::sync {

// By default, the player's groups with their blobs and waiting work, their members' homes, and the player's
// own home with its blobs.
struct BundleContents {
  // That group alone, with its members' homes and no blob of a home. Nothing in it names another group.
  std::optional<SpaceId> group;
  // Without homes, and without what another device of a leader is known to have: from a sync with it, from a
  // bundle that it wrote, or because that leader made it. Writing a bundle changes nothing of that, so each
  // has all that the one before had. Nobody can join from it.
  bool only_work = false;
  std::set<BlobId> no_work;  // Blobs that `only_work` leaves out in any case.
};

// Returns how many changes it wrote.
Result<std::uint64_t> export_bundle(Replica& replica, std::ostream& out, const BundleContents& contents = {});

// About how large that would be, without reading a blob. With `only_work`, 0 exactly if there is none.
Result<std::uint64_t> bundle_bytes(Replica& replica, const BundleContents& contents);

struct Imported {
  std::uint64_t changes = 0;      // How many were new here.
  std::optional<SpaceId> joined;  // The group of the invite code.
  std::vector<Error> problems;  // Why some waiting work, or work for a group that is not here, was left out.
  // One for each group whose new work builds on something that is not here. The rest was taken in.
  std::vector<Error> gaps;
};

// Takes in all that concerns this player, after joining the group of `invite` if one is given. A bundle that
// is cut short or altered, or that has nothing for this player, is refused whole.
Result<Imported> import_bundle(Replica& replica, std::istream& in,
                               const std::optional<InviteCode>& invite = {});

// The two below do the same a megabyte or so at a time, with no transaction open in between, for a caller who
// must not be held up. Each step() is empty until the last. The stream outlives them.

// What is written to the replica meanwhile may or may not be in the bundle.
class BundleExport {
 public:
  BundleExport(Replica& replica, std::ostream& out, BundleContents contents = {});
  ~BundleExport();
  Result<std::optional<std::uint64_t>> step();

 private:
  class Inside;
  std::unique_ptr<Inside> inside_;
};

// It reads `in` twice: first for its seal, so that a bundle which was cut short or damaged is refused whole.
// If it fails after that, what was stored is kept, as from a peer.
class BundleImport {
 public:
  BundleImport(Replica& replica, std::istream& in, const std::optional<InviteCode>& invite = {});
  ~BundleImport();
  Result<std::optional<Imported>> step();
  // What stays if it ends here. Empty while nothing has been stored.
  [[nodiscard]] std::optional<Imported> kept() const;

 private:
  class Inside;
  std::unique_ptr<Inside> inside_;
};

}  // namespace mythtrail::sync
