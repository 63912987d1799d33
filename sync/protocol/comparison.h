// Finding the offers in which two replicas differ, at a cost that follows the difference.
//
// Each offer has a slot, by its name, and a fingerprint, both salted for this connection. One side sends the
// sum of all fingerprints. Where sums differ, the range of slots is split in 16, until one side can list a
// range and the other can announce what is not in the list. No step remembers an earlier one.
#pragma once

#include "sync/protocol/conversation.h"
#include "sync/protocol/offers.h"

namespace mythtrail::sync {

class Comparison {
 public:
  explicit Comparison(Conversation& talk) : talk_(talk) {}

  void start() { starting_ = true; }
  // Returns whether the peer starts a comparison with these.
  Result<bool> take(const pb::Ranges& ranges);

  void speak();
  [[nodiscard]] bool is_idle() const { return !starting_ && waiting_.empty(); }

 private:
  struct Item {
    std::uint64_t slot = 0;
    std::uint64_t fingerprint = 0;
    Offer offer;
    Stage stage = Stage::work;
  };
  struct Slots {
    std::uint32_t depth = 0;
    std::uint64_t digits = 0;

    [[nodiscard]] Slots part(std::uint64_t digit) const { return {depth + 1, digits << 4 | digit}; }
  };

  void load_items();
  [[nodiscard]] std::span<const Item> items_in(Slots slots) const;
  [[nodiscard]] std::uint64_t sum_of(Slots slots) const;

  void answer(const pb::Range& range);
  void answer_sum(Slots slots, std::uint64_t theirs);
  void answer_list(Slots slots, const std::set<std::uint64_t>& theirs, bool is_final);
  pb::Range& reply(Slots slots, pb::Range::Form form);
  void announce(const Item& item);
  void flush();

  Conversation& talk_;
  bool starting_ = false;
  // By depth, digits and form. The latest of each is enough, which bounds what one turn can be made to cost.
  std::map<std::tuple<std::uint32_t, std::uint64_t, int>, pb::Range> waiting_;
  std::size_t announced_ = 0;  // Since the comparison started.

  // During speak().
  std::vector<Item> items_;  // By slot.
  pb::Frame ranges_;
  pb::Frame news_;
};

}  // namespace mythtrail::sync
