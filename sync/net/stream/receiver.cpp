#include "sync/net/stream/receiver.h"

#include <ranges>
#include <utility>

#include "sync/limits.h"

namespace mythtrail::sync::stream {
namespace {

// Only if all of these acknowledgements are lost is something sent again for nothing.
constexpr int tellings_of_a_span = 4;
// Behind one gap. Tiny ones would take forty times the memory that their segments did.
constexpr std::size_t most_packets_at_once = 65'536;

std::size_t cost_of_holding(ByteView segment) {
  constexpr std::size_t bookkeeping_bytes = 96;
  return segment.size() + bookkeeping_bytes;
}

// Moves bytes from the front of `from` to `to`, until that has `size` of them. Returns whether it has.
bool fill(Bytes& to, std::size_t size, ByteView& from) {
  const ByteView part = from.substr(0, size - to.size());
  to += part;
  from.remove_prefix(part.size());
  return to.size() == size;
}

}  // namespace

bool Receiver::take(const Data& data, std::size_t most_held, std::vector<Bytes>& packets) {
  const SegmentNumber segment = nearest(data.segment, next_segment_);
  const bool is_new = !data.bytes.empty() && segment >= next_segment_ && !behind_a_gap_.contains(segment);
  if (is_new && segment > next_segment_) {
    if (held_bytes_ + cost_of_holding(data.bytes) > most_held) return true;
    held_bytes_ += cost_of_holding(data.bytes);
    behind_a_gap_.emplace(segment, data.bytes);
  }
  note_arrival(data.number);
  if (!is_new || segment > next_segment_) return true;

  const std::size_t most_packets = packets.size() + most_packets_at_once;
  if (!cut_into_packets(data.bytes, packets)) return false;
  while (const auto next = behind_a_gap_.extract(next_segment_ = next_segment_ + 1)) {
    held_bytes_ -= cost_of_holding(next.mapped());
    if (!cut_into_packets(next.mapped(), packets) || packets.size() > most_packets) return false;
  }
  return true;
}

bool Receiver::cut_into_packets(ByteView segment, std::vector<Bytes>& packets) {
  while (fill(length_, sizeof(std::uint16_t), segment)) {
    const std::size_t size = uint16_at(length_, 0);
    if (size > limits::packet_bytes) return false;
    packet_.reserve(size);
    if (!fill(packet_, size, segment)) break;
    packets.push_back(std::exchange(packet_, {}));
    length_.clear();
  }
  return true;
}

void Receiver::note_arrival(std::uint16_t low_bits) {
  ++unacknowledged_;
  const DatagramNumber number =
      nearest(low_bits, arrived_.empty() ? DatagramNumber{0} : arrived_.back().last);
  // The first span that has the number, borders on it, or lies after it.
  auto span = std::ranges::lower_bound(arrived_, number + -1, {}, &Span::last);
  if (span == arrived_.end() || number + 1 < span->first) {
    arrived_.insert(span, {number, number});
  } else if (const auto after = std::next(span); after == arrived_.end() || after->first != number) {
    *span = {std::min(span->first, number), std::max(span->last, number)};
  }
  if (arrived_.size() > Acknowledgement::most_spans) arrived_.erase(arrived_.begin());
}

Acknowledgement Receiver::acknowledge() {
  unacknowledged_ = 0;
  const DatagramNumber newest = arrived_.back().last;
  const DatagramNumber oldest = newest + -longest_flight;
  Acknowledgement acknowledgement;
  for (Span& span : std::views::reverse(arrived_)) {
    if (span.last < oldest) break;
    acknowledgement.spans.push_back(
        {static_cast<std::uint16_t>(std::max(span.first, oldest)), static_cast<std::uint16_t>(span.last)});
    ++span.times_told;
  }
  std::erase_if(arrived_, [&](const Span& span) {
    return span.last != newest && (span.times_told >= tellings_of_a_span || span.last < oldest);
  });
  return acknowledgement;
}

}  // namespace mythtrail::sync::stream
