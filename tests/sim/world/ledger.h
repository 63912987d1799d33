// The model: a numbered list of all that was ever written. A replica is a set of those numbers.
#pragma once

#include <bitset>
#include <deque>
#include <set>
#include <unordered_map>

#include "sync/group.h"
#include "sync/space/record.h"
#include "sync/view.h"

namespace mythtrail::sim {

inline constexpr std::size_t most_items = 1024;
using Items = std::bitset<most_items>;

inline bool includes(const Items& all, const Items& some) {
  return (some & ~all).none();
}

using Players = std::set<sync::PlayerId>;

enum class Type : std::uint8_t {
  note,
  blob,
  epoch,
  join,
  closing,
  leaders,
  admission,
  rejection,
  departure,
  withdrawal
};
inline constexpr std::array type_words{"n",       "blob",      "epoch",     "join",      "closing",
                                       "leaders", "admission", "rejection", "departure", "withdrawal"};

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

  // Of a note.
  bool was_written_waiting = false;
  bool is_confidential = false;
  std::optional<sync::PlayerId> reader;
  Items sealed_to;  // The Leaders records that were current for its author.

  // Of a note, once it was seen on a disk.
  Items sealed_under;  // Epochs.
  sync::LogName log;
  Bytes epochs;
  Bytes sealed;

  // Of a membership record.
  sync::RecordPtr record;
  std::optional<sync::PlayerId> removes;
  Players granted;  // Who has a key by it.
  Items replaces;   // Records of its own type.
  Items names;      // The last notes and the blobs that it vouches for, or the blobs that it withdraws.
};

std::uint64_t checksum_of(ByteView content);

class Ledger {
 public:
  // `key` is how a disk names it: a note's hash, a blob's id, a record's id.
  Item& add(ByteView key, Item item);
  Item* find(ByteView key);
  [[nodiscard]] const Item* find(ByteView key) const;
  [[nodiscard]] std::size_t size() const { return items_.size(); }

  [[nodiscard]] std::vector<const Item*> each(const Items& items) const;
  [[nodiscard]] Items of(Type type) const { return by_type_.at(static_cast<std::size_t>(type)); }
  [[nodiscard]] Items records() const { return records_; }
  [[nodiscard]] Items in(const sync::SpaceId& space) const;
  [[nodiscard]] Items by(const sync::PlayerId& author) const;
  [[nodiscard]] Items by(const Players& authors) const;
  [[nodiscard]] Items in_homes() const { return in_homes_; }
  [[nodiscard]] Items with_lineage(const Items& items) const;

  // Players and spaces have names, for the story.
  void name(ByteView id, std::string name) { names_[Bytes(id)] = std::move(name); }
  [[nodiscard]] const std::string& name_of(ByteView id) const { return names_.at(Bytes(id)); }
  // "n3-n7 blob8 join9"
  [[nodiscard]] std::string list(const Items& items) const;

  Items acknowledged;  // The call that wrote it succeeded.
  Items refused;       // It failed, and not by a crash, after which either outcome is right.
  Items spread;        // A second device has had it.

  struct Holder {
    sync::PlayerId player;
    bool is_relay = false;
    Items has_had;
  };
  std::map<std::string, Holder> holders;  // By the name of the device.

 private:
  std::deque<Item> items_;
  std::unordered_map<Bytes, std::size_t> numbers_;
  std::array<Items, type_words.size()> by_type_;
  Items records_;
  std::map<sync::SpaceId, Items> by_space_;
  std::map<sync::PlayerId, Items> by_author_;
  Items in_homes_;
  std::map<Bytes, std::string> names_;
};

}  // namespace mythtrail::sim
