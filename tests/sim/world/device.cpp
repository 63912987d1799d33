#include "tests/sim/world/device.h"

#include "sync/store/store.h"

namespace mythtrail::sim {

void Device::install(const sync::RecoveryCode& code, sync::Role role) {
  shut_down();
  disk_ = std::make_unique<Disk>();
  replicas_.push_back(surely(sync::Replica::create(disk_->replica(), code, {notes_view()}, role)));
  holdings_ = {.player = replica().player(), .is_relay = role == sync::Role::relay};
  conduct = {};
  start();
}

void Device::restore(const Backup& backup) {
  shut_down();
  disk_ = std::make_unique<Disk>(backup.image);
  holdings_ = backup.holdings;
  conduct = backup.conduct;
  start();
}

Backup Device::back_up() const {
  return {name_, disk_->image(), holdings_, conduct};
}

void Device::doom(Stop how, int operations) {
  stop_ = how;
  if (how != Stop::quit) disk_->stop_after(operations);
}

void Device::restart() {
  constexpr std::array ways{"quits", "is killed", "loses power"};
  world_.story.tell("{} {}{}, and starts again", name_, ways.at(static_cast<std::size_t>(stop_)),
                    has_stopped() ? " in the middle of a write" : "");
  world_.story.count(has_stopped() ? "crashes in the middle of a write" : "other restarts");
  shut_down();
  if (stop_ == Stop::power_cut) {
    world_.story.count("power cuts");
    world_.story.count("unsynced writes dropped", disk_->lose_unsynced(world_.rng));
  }
  disk_->repair();
  start();
}

void Device::shut_down() {
  node_.reset();
  replicas_.clear();
}

void Device::start() {
  for (const std::size_t wanted = world_.rng.one_in(4) ? 2 : 1; replicas_.size() < wanted;) {
    replicas_.push_back(surely(sync::Replica::open(disk_->replica(), {notes_view()})));
  }
  // Far more often than by default, or no crash would ever fall into a checkpoint.
  for (sync::Replica& each : replicas_) each.store().db().script("PRAGMA wal_autocheckpoint = 64");

  const auto gate = [this](sync::Database&, const sync::Delivery& delivery) -> Result<> {
    if (!is_over_quota || delivery.is_membership) return {};
    return fail(ErrorCode::limit, "The quota is used up.");
  };
  node_.emplace(replicas_.back(), sync::HouseRules{.gate = holdings_.is_relay ? gate : sync::Gate()});
  stop_ = Stop::quit;
  is_full_ = false;
  revision_inspected_.reset();
}

// SQLite meets a full disk as it commits, and its own page limit in the middle of a statement.
void Device::fill_disk() {
  is_full_ = true;
  if (world_.rng.one_in(2)) return set_page_limit(1);
  disk_->leave_room(world_.rng.below(40'000));
}

void Device::repair() {
  if (std::exchange(is_full_, false)) set_page_limit(INT32_MAX);
  disk_->repair();
  stop_ = Stop::quit;
}

void Device::set_page_limit(std::int64_t pages) {
  for (sync::Replica& each : replicas_)
    each.store().db().script(fmt::format("PRAGMA max_page_count = {}", pages));
}

bool Device::excuses(const Error& error) const {
  return has_stopped() || (is_full_ && error.code == ErrorCode::disk_full);
}

bool Device::inspect() {
  const std::uint64_t revision = surely(replica().revision());
  if (std::exchange(revision_inspected_, revision) == revision) return false;

  Ledger& ledger = world_.ledger;
  const std::size_t items_before = ledger.size();
  try {
    const Holdings before = std::exchange(holdings_, read_holdings(replica(), holdings_, ledger));
    tell_news(before, items_before);
    has_new_key =
        (holdings_.stored & ~before.stored & (ledger.of(Type::epoch) | ledger.of(Type::leaders))).any();
    ledger.spread |= holdings_.stored & ~conduct.written;
    ledger.holders.try_emplace(name_, Ledger::Holder{holdings_.player, holdings_.is_relay})
        .first->second.has_had |= holdings_.stored;
    check_step(ledger, name_, before, holdings_, conduct);
  } catch (const Violation& violation) {
    throw std::runtime_error(fmt::format("{} on {}", violation.what(), name_));
  }
  conduct.written &= holdings_.stored;
  return true;
}

void Device::tell_news(const Holdings& before, std::size_t items_before) {
  const Ledger& ledger = world_.ledger;
  Story& story = world_.story;
  const Items made = ~Items() << items_before;
  for (const Item* item : ledger.each(made)) {
    Items parents;
    for (const auto& id : item->record->parents) parents.set(world_.ledger.find(id.view())->number);
    story.tell("  {} makes {}{}{}{}", name_, ledger.list(Items().set(item->number)),
               parents.any() ? " after " : "", ledger.list(parents),
               item->removes ? ", removing " + ledger.name_of(item->removes->view()) : "");
    if (item->type == Type::join) story.count("joins");
    if (item->removes) story.count("removals");
    if (item->type == Type::epoch && parents.count() > 1) story.count("merges of concurrent epochs");
    if (item->type == Type::leaders && item->replaces.count() > 1)
      story.count("merges of concurrent leaders' keys");
    if (item->type == Type::departure) story.count("departures");
  }
  if (const Items gained = holdings_.stored & ~before.stored & ~conduct.written & ~made; gained.any()) {
    story.tell("  {} stores {}", name_, ledger.list(gained));
  }
  if (const Items dropped = before.counted & holdings_.stored & ~holdings_.counted; dropped.any()) {
    story.tell("  {} stops counting {}", name_, ledger.list(dropped));
  }
  for (const auto& [id, roll] : holdings_.rolls) {
    const Items dropped = before.begun & ~holdings_.begun & roll.withdrawn;
    if (dropped.any()) story.tell("  {} drops {}", name_, ledger.list(dropped));
    story.count("copies of withdrawn blobs dropped", dropped.count());
  }
}

}  // namespace mythtrail::sim
