#include "sync/protocol/comparison.h"

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

constexpr int parts_of_a_range = 16;
constexpr std::uint32_t deepest = 15;
constexpr std::size_t longest_list = 8;  // As long as the sums of half the parts.
constexpr int entries_per_frame = 512;

}  // namespace

Result<bool> Comparison::take(const pb::Ranges& ranges) {
  bool starts = false;
  for (const pb::Range& range : ranges.ranges()) {
    const bool fits = range.form() == pb::Range::SUM ? range.values_size() == 1
                      : range.form() == pb::Range::PARTS
                          ? range.values_size() == parts_of_a_range && range.depth() < deepest
                          : true;
    if (!fits || range.depth() > deepest || range.digits() >> (4 * range.depth()) != 0 ||
        ranges.ranges_size() > entries_per_frame) {
      return malformed(tr("a range of heads"));
    }
    starts = starts || range.form() == pb::Range::SUM;
    waiting_[{range.depth(), range.digits(), range.form()}] = range;
  }
  if (starts) announced_ = 0;
  return starts;
}

void Comparison::speak() {
  if (is_idle()) return;
  load_items();
  if (std::exchange(starting_, false)) {
    announced_ = 0;
    reply({}, pb::Range::SUM).add_values(sum_of({}));
  }
  for (const auto& [key, range] : std::exchange(waiting_, {})) answer(range);
  flush();
  items_ = {};
  items_.shrink_to_fit();
}

void Comparison::load_items() {
  for (const auto& [offer, stage] : offers_in(talk_.store, talk_.scope, talk_.peer.key)) {
    const auto* head = std::get_if<HeadOffer>(&offer);
    const std::uint64_t slot = talk_.fingerprint(name_of(offer));
    items_.push_back(
        {slot, head != nullptr ? talk_.fingerprint(head->point.hash.view()) : slot, offer, stage});
  }
  std::ranges::sort(items_, {}, [](const Item& item) { return std::pair(item.slot, item.fingerprint); });
}

std::span<const Comparison::Item> Comparison::items_in(Slots slots) const {
  if (slots.depth == 0) return items_;
  const auto digits_of = [&](const Item& item) { return item.slot >> (64 - 4 * slots.depth); };
  const auto first = std::partition_point(items_.begin(), items_.end(),
                                          [&](const Item& item) { return digits_of(item) < slots.digits; });
  return {first, std::partition_point(first, items_.end(),
                                      [&](const Item& item) { return digits_of(item) == slots.digits; })};
}

std::uint64_t Comparison::sum_of(Slots slots) const {
  std::uint64_t sum = 0;
  for (const Item& item : items_in(slots)) sum += item.fingerprint;
  return sum;
}

void Comparison::answer(const pb::Range& range) {
  const Slots slots{range.depth(), range.digits()};
  switch (range.form()) {
    case pb::Range::SUM:
      return answer_sum(slots, range.values(0));
    case pb::Range::PARTS:
      for (int digit = 0; digit < parts_of_a_range; ++digit)
        answer_sum(slots.part(digit), range.values(digit));
      return;
    default:
      return answer_list(slots, {range.values().begin(), range.values().end()},
                         range.form() != pb::Range::LIST);
  }
}

void Comparison::answer_sum(Slots slots, std::uint64_t theirs) {
  if (theirs == sum_of(slots)) return;
  if (theirs == 0) return answer_list(slots, {}, true);

  // The branches of one log share a slot, and no split parts them.
  const std::span<const Item> items = items_in(slots);
  if (items.size() <= longest_list || items.front().slot == items.back().slot || slots.depth == deepest) {
    pb::Range& list = reply(slots, pb::Range::LIST);
    for (const Item& item : items) list.add_values(item.fingerprint);
  } else {
    pb::Range& split = reply(slots, pb::Range::PARTS);
    for (int digit = 0; digit < parts_of_a_range; ++digit) split.add_values(sum_of(slots.part(digit)));
  }
}

// The reply says what is shared, not what is lacking: a head that moved on meanwhile is still announced.
void Comparison::answer_list(Slots slots, const std::set<std::uint64_t>& theirs, bool is_final) {
  std::vector<std::uint64_t> shared;
  for (const Item& item : items_in(slots)) {
    if (theirs.contains(item.fingerprint)) {
      shared.push_back(item.fingerprint);
    } else {
      announce(item);
    }
  }
  if (!is_final && shared.size() < theirs.size()) {
    reply(slots, pb::Range::SHARED).mutable_values()->Add(shared.begin(), shared.end());
  }
}

pb::Range& Comparison::reply(Slots slots, pb::Range::Form form) {
  constexpr int long_list = 64;
  const auto& so_far = ranges_.ranges().ranges();
  if (so_far.size() == entries_per_frame || (!so_far.empty() && so_far.rbegin()->values_size() > long_list))
    flush();
  pb::Range& range = *ranges_.mutable_ranges()->add_ranges();
  range.set_depth(slots.depth);
  range.set_digits(slots.digits);
  range.set_form(form);
  return range;
}

void Comparison::announce(const Item& item) {
  if (!talk_.scope.gives()) return;
  if (++announced_ > limits::announced_offers) return news_.mutable_news()->set_more(true);
  encode(item.offer, item.stage, *news_.mutable_news());
  if (news_.news().heads_size() + news_.news().blobs_size() == entries_per_frame) flush();
}

void Comparison::flush() {
  for (pb::Frame* frame : {&news_, &ranges_}) {
    if (frame->kind_case() != pb::Frame::KIND_NOT_SET) talk_.out.send(*frame);
    frame->Clear();
  }
}

}  // namespace mythtrail::sync
