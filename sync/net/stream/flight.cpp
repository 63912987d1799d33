#include "sync/net/stream/flight.h"

#include <utility>

namespace mythtrail::sync::stream {
namespace {

constexpr std::uint32_t datagrams_per_number_left_out = 64;
constexpr std::int64_t overtakings_of_a_loss = 4;  // Three, and a number that may have been left out.
constexpr int most_false_losses = 7;
constexpr std::ptrdiff_t losses_remembered = 256;

}  // namespace

DatagramNumber Flight::send(SegmentNumber segment, std::size_t bytes, Instant now) {
  if (rng_.one_in(datagrams_per_number_left_out)) sent_.emplace_back();
  if (flying_bytes_ == 0) delivered_at_ = delivered_sent_at_ = now;
  flying_bytes_ += bytes;
  const DatagramNumber number = next_number();
  sent_.push_back({State::flying, delivered_ < idle_until_, static_cast<std::uint32_t>(bytes), segment, now,
                   delivered_, delivered_at_, delivered_sent_at_});
  return number;
}

std::optional<Fates> Flight::take(const Acknowledgement& acknowledgement, Instant now) {
  Fates fates;
  std::optional<Sent> newest;
  std::size_t arrived_bytes = 0;
  DatagramNumber end = next_number();
  for (const Acknowledgement::Span& span : acknowledgement.spans) {
    const DatagramNumber last = nearest(span.last, end);
    const DatagramNumber first = nearest(span.first, last);
    if (last >= end || first > last) return std::nullopt;
    end = first;
    take_late_arrivals(first, last, fates);

    for (std::int64_t index = std::max(first, first_) - first_; index <= last - first_; ++index) {
      Sent& sent = sent_[index];
      if (sent.state == State::never_sent) return std::nullopt;
      if (std::exchange(sent.state, State::arrived) != State::flying) continue;
      arrived_bytes += sent.bytes;
      if (sent.bytes > 0) fates.arrived.push_back(sent.segment);
      if (!newest || first_ + index > newest_arrived_) newest = sent;
      newest_arrived_ = std::max(newest_arrived_, first_ + index);
    }
  }
  if (!newest) return fates;
  flying_bytes_ -= arrived_bytes;
  round_trip_.take(now - newest->at);
  fates.lost = find_losses(now);
  fates.feedback = measure(*newest, arrived_bytes, now);
  return fates;
}

void Flight::take_late_arrivals(DatagramNumber first, DatagramNumber last, Fates& fates) {
  const auto number_of = [](const auto& loss) { return loss.first; };
  const auto begin = std::ranges::lower_bound(latest_losses_, first, {}, number_of);
  const auto end = std::ranges::upper_bound(latest_losses_, last, {}, number_of);
  if (begin == end) return;
  for (auto loss = begin; loss != end; ++loss) fates.arrived.push_back(loss->second);
  latest_losses_.erase(begin, end);
  false_losses_ = std::min(false_losses_ + 1, most_false_losses);
}

std::vector<SegmentNumber> Flight::find_losses(Instant now) {
  const Duration patience =
      round_trip_.present() +
      std::max<Duration>(round_trip_.present() * (1 + false_losses_) / 8, std::chrono::milliseconds(1));
  std::vector<SegmentNumber> lost;
  next_loss_.reset();
  for (; !sent_.empty() && first_ <= newest_arrived_; sent_.pop_front(), first_ = first_ + 1) {
    const Sent& sent = sent_.front();
    if (sent.state != State::flying || sent.bytes == 0) continue;
    const bool is_far_behind = false_losses_ == 0 && newest_arrived_ - first_ >= overtakings_of_a_loss;
    if (!is_far_behind && now < sent.at + patience) {
      next_loss_ = sent.at + patience;
      break;
    }
    flying_bytes_ -= sent.bytes;
    lost_bytes_ += sent.bytes;
    lost.push_back(sent.segment);
    latest_losses_.emplace_back(first_, sent.segment);
  }
  if (std::ssize(latest_losses_) > 2 * losses_remembered)
    latest_losses_.erase(latest_losses_.begin(), latest_losses_.end() - losses_remembered);
  return lost;
}

Feedback Flight::measure(const Sent& newest, std::size_t arrived_bytes, Instant now) {
  delivered_ += arrived_bytes;
  delivered_at_ = now;
  delivered_sent_at_ = newest.at;
  // Acknowledgements can come in bursts, but nothing has arrived faster than it was sent.
  const Duration interval = std::max({now - newest.delivered_at, newest.at - newest.delivered_sent_at,
                                      Duration(std::chrono::microseconds(1))});
  return {.now = now,
          .arrived_bytes = arrived_bytes,
          .lost_bytes = std::exchange(lost_bytes_, 0),
          .flying_bytes = flying_bytes_,
          .delivered = delivered_,
          .delivered_at_send = newest.delivered,
          .round_trip = now - newest.at,
          .smoothed_round_trip = round_trip_.smoothed(),
          .rate = Rate::of(delivered_ - newest.delivered, interval),
          .sender_was_idle = newest.sender_was_idle};
}

}  // namespace mythtrail::sync::stream
