// One computer: a disk, the real replica on it, and the real protocol.
#pragma once

#include "sync/protocol/node.h"
#include "tests/sim/world/disk.h"
#include "tests/sim/world/laws.h"
#include "tests/sim/world/story.h"

namespace mythtrail::sim {

// What all parts of one seed share.
struct World {
  Rng rng;
  Story story;
  Ledger ledger;
};

struct Backup {
  std::string of;
  Disk::Image image;
  Holdings holdings;
  Conduct conduct;
};

enum class Stop : std::uint8_t { quit, kill, power_cut };

class Device {
 public:
  // It has no disk yet.
  Device(World& world, std::string name) : world_(world), name_(std::move(name)) {}

  // Each replaces the disk. Whoever calls these, or restart(), has ended its connections first.
  void install(const sync::RecoveryCode& code, sync::Role role);
  void restore(const Backup& backup);
  [[nodiscard]] Backup back_up() const;

  // It stops in the middle of whatever it is doing, that many disk operations from now.
  void doom(Stop how, int operations);
  [[nodiscard]] bool has_stopped() const { return disk_->has_stopped(); }
  void restart();

  void fill_disk();
  // Takes back fill_disk() and doom().
  void repair();
  // Whether its disk is a good reason for `error`.
  [[nodiscard]] bool excuses(const Error& error) const;

  // Reads what it holds and checks that against the laws. Returns whether it has written since the last look.
  bool inspect();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const Holdings& holdings() const { return holdings_; }
  // The one that the application uses. On some devices the protocol has another, on the same file.
  sync::Replica& replica() { return replicas_.front(); }
  sync::Node& node() { return *node_; }

  Conduct conduct;
  bool has_new_key = false;  // Set by inspect().
  bool lies = false;
  bool is_over_quota = false;
  bool is_cut_off = false;  // Which side of the partition it is on.

 private:
  void start();
  void shut_down();
  void set_page_limit(std::int64_t pages);
  void tell_news(const Holdings& before, std::size_t items_before);

  World& world_;
  std::string name_;
  std::unique_ptr<Disk> disk_;
  std::deque<sync::Replica> replicas_;
  std::optional<sync::Node> node_;
  Stop stop_ = Stop::quit;
  bool is_full_ = false;
  Holdings holdings_;
  std::optional<std::uint64_t> revision_inspected_;
};

}  // namespace mythtrail::sim
