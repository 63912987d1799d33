#include "sync/net/stream/sender.h"

#include "sync/limits.h"

namespace mythtrail::sync::stream {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds queueing_time{10};
// What is due within this time leaves together, which saves wake-ups.
constexpr milliseconds pacing_step{2};
// A caller who comes late, from a frame or a commit, may catch up on this much.
constexpr milliseconds longest_delay{30};

// A peer acknowledges a small message after its commit, in the same datagram as its answer.
constexpr milliseconds time_for_a_commit{60};
// So that a short gap in the Wi-Fi does not silence the line for as long again.
constexpr milliseconds longest_probe_interval{500};
constexpr std::chrono::seconds longest_silence{15};
constexpr int probes_before_giving_up = 10;

}  // namespace

Sender::Sender(std::size_t datagram_bytes, Duration round_trip, std::uint64_t seed)
    : segment_bytes_(datagram_bytes - Data::header_bytes),
      flight_(round_trip, seed),
      bbr_(segment_bytes_, round_trip) {}

void Sender::queue(ByteView packet) {
  Bytes length;
  append_uint16(static_cast<std::uint16_t>(packet.size()), length);
  append(length);
  append(packet);
}

void Sender::append(ByteView bytes) {
  held_bytes_ += bytes.size();
  unsent_bytes_ += bytes.size();
  while (!bytes.empty()) {
    if (!has_unsent() || segments_.back().size() == segment_bytes_) segments_.emplace_back();
    const ByteView part = bytes.substr(0, segment_bytes_ - segments_.back().size());
    segments_.back() += part;
    bytes.remove_prefix(part.size());
  }
}

bool Sender::wants_more() const {
  const std::uint64_t soon_gone = std::min<std::uint64_t>(bbr_.pace().bytes_in(queueing_time), bbr_.window());
  return unsent_bytes_ < std::max<std::uint64_t>(soon_gone, 2 * segment_bytes_);
}

Bytes* Sender::bytes_of(SegmentNumber segment) {
  return segment < first_ || segments_[segment - first_].empty() ? nullptr : &segments_[segment - first_];
}

std::optional<Data> Sender::next(Instant now, bool more_follows) {
  if (flight_.next_loss() && *flight_.next_loss() <= now) {
    std::ranges::copy(flight_.find_losses(now), std::back_inserter(lost_));
  }
  const bool has_room = flight_.bytes() < bbr_.window() && !flight_.is_full();
  const std::optional<SegmentNumber> segment = has_room ? next_segment(more_follows) : std::nullopt;
  waits_for_pace_ = segment.has_value();
  if (!has_room) next_departure_ = std::max(next_departure_, now);
  if (!segment) {
    if (has_room && !more_follows) {
      is_idle_ = true;
      flight_.note_idleness();
    }
    return probe(now);
  }
  const Duration delay = bbr_.forbids_bursts() ? pacing_step : longest_delay;
  next_departure_ = std::max(next_departure_, std::exchange(is_idle_, false) ? now : now - delay);
  if (next_departure_ > now + pacing_step) return std::nullopt;

  const Bytes& bytes = *bytes_of(*segment);
  if (*segment == unsent_) {
    unsent_ = unsent_ + 1;
    unsent_bytes_ -= bytes.size();
  } else {
    lost_.pop_front();
  }
  if (flight_.bytes() == 0) silent_since_ = now;
  last_sent_ = now;
  next_departure_ += bbr_.pace().time_for(bytes.size());
  return Data{static_cast<std::uint16_t>(flight_.send(*segment, bytes.size(), now)),
              static_cast<std::uint16_t>(*segment), bytes};
}

std::optional<SegmentNumber> Sender::next_segment(bool more_follows) {
  while (!lost_.empty() && bytes_of(lost_.front()) == nullptr) lost_.pop_front();
  if (!lost_.empty()) return lost_.front();
  if (!has_unsent() || unsent_ - first_ >= longest_flight || (more_follows && unsent_bytes_ < segment_bytes_))
    return std::nullopt;
  return unsent_;
}

// If the last datagrams or their acknowledgements are lost, nothing overtakes them but a probe.
std::optional<Data> Sender::probe(Instant now) {
  if (flight_.bytes() == 0 || now < probe_time()) return std::nullopt;
  ++probes_;
  last_sent_ = now;
  return Data{.number = static_cast<std::uint16_t>(flight_.send(first_, 0, now))};
}

Instant Sender::probe_time() const {
  const Duration first = flight_.round_trip().longest() +
                         (flight_.bytes() < segment_bytes_ ? time_for_a_commit : Duration::zero());
  return last_sent_ +
         std::min(first * (1 << std::min(probes_, 8)), std::max<Duration>(first, longest_probe_interval));
}

std::optional<Instant> Sender::next_turn() const {
  if (waits_for_pace_) return next_departure_;
  if (flight_.bytes() == 0) return std::nullopt;
  return std::min(probe_time(), flight_.next_loss().value_or(Instant::max()));
}

bool Sender::take(const Acknowledgement& acknowledgement, Instant now) {
  const std::optional<Fates> fates = flight_.take(acknowledgement, now);
  if (!fates) return false;
  for (const SegmentNumber segment : fates->arrived) {
    if (Bytes* bytes = bytes_of(segment)) held_bytes_ -= std::exchange(*bytes, {}).size();
  }
  for (; !segments_.empty() && segments_.front().empty(); first_ = first_ + 1) segments_.pop_front();
  std::ranges::copy(fates->lost, std::back_inserter(lost_));
  if (!fates->feedback) return true;

  silent_since_ = now;
  probes_ = 0;
  bbr_.take(*fates->feedback);
  if (bbr_.holds_back()) flight_.note_idleness();
  return true;
}

// The probes make sure that it was not this side that slept.
bool Sender::has_given_up(Instant now) const {
  return flight_.has_overflowed() ||
         (probes_ >= probes_before_giving_up && now - silent_since_ >= longest_silence);
}

}  // namespace mythtrail::sync::stream
