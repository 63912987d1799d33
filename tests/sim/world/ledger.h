// The model: a numbered list of all that was ever written. A replica is a set of those numbers.
#pragma once

#include <bitset>
#include <deque>
#include <unordered_map>

#include "sync/space/record.h"
#include "sync/view.h"

namespace mythtrail::sim {

inline constexpr std::size_t most_items = 1024;
using Items = std::bitset<most_items>;

inline bool includes(const Items& all, const Items& some) {
  return (some & ~all).none();
}

enum class Type : std::uint8_t { note, blob, epoch, join, closing };

struct Item {
  std::size_t number = 0;
  Type type = Type::note;
  sync::SpaceId space;
  sync::PlayerId author;
  Items known;    // What the device that made it held.
  Items lineage;  // Itself and all that it builds on: the earlier notes of its log, or epochs.

  // Of a note or a blob.
  Bytes id;  // Its Order, or its BlobId.
  std::uint64_t checksum = 0;

  // Of a note, once it was seen on a disk.
  sync::LogName log;
  Bytes epochs;
  Bytes sealed;

  // Of a membership record.
  sync::RecordPtr record;
  std::optional<sync::PlayerId> removes;
};

std::uint64_t checksum_of(ByteView content);

class Ledger {
 public:
  // `key` is how a disk names it: a note's hash, a blob's id, a record's id.
  Item& add(ByteView key, Item item);
  Item* find(ByteView key);
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  [[nodiscard]] std::vector<const Item*> each(const Items& items) const;
  [[nodiscard]] Items of(Type type) const { return by_type_.at(static_cast<std::size_t>(type)); }
  [[nodiscard]] Items records() const { return of(Type::epoch) | of(Type::join) | of(Type::closing); }
  [[nodiscard]] Items in(const sync::SpaceId& space) const;
  [[nodiscard]] Items by(const sync::PlayerId& author) const;
  [[nodiscard]] Items in_homes() const { return in_homes_; }

  // Players and spaces have names, for the story.
  void name(ByteView id, std::string name) { names_[Bytes(id)] = std::move(name); }
  [[nodiscard]] const std::string& name_of(ByteView id) const { return names_.at(Bytes(id)); }
  // "n3-n7 blob8 join9"
  [[nodiscard]] std::string list(const Items& items) const;

  Items acknowledged;  // The call that wrote it succeeded.
  Items refused;       // It failed, and not by a crash, after which either outcome is right.
  Items spread;        // A second device has had it.

 private:
  std::deque<Item> items_;
  std::unordered_map<Bytes, std::size_t> numbers_;
  std::array<Items, 5> by_type_;
  std::map<sync::SpaceId, Items> by_space_;
  std::map<sync::PlayerId, Items> by_author_;
  Items in_homes_;
  std::map<Bytes, std::string> names_;
};

}  // namespace mythtrail::sim
