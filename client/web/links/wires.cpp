#include "client/web/links/wires.h"

#include <algorithm>
#include <bit>

namespace mythtrail::web {
namespace {

constexpr std::size_t bytes_per_turn = std::size_t{128} << 10;
constexpr std::size_t packets_per_report = 16;
constexpr std::size_t most_waiting_calls = 8;

// In the order of Wire::State.
constexpr std::array<std::string_view, 8> state_names{"connecting", "open", "bye",       "turned-away",
                                                      "full",       "lost", "forbidden", "no-address"};

}  // namespace

Wire::Wire(std::map<WireId, Wire*>& all, WireId id, std::string name)
    : all_(all), id_(id), name_(std::move(name)) {
  all_[id] = this;
}

Wire::~Wire() {
  flush();
  all_.erase(id_);
  Page::tell("wire.hang-up", {{{"wire", id_}}});
}

sync::Address Wire::address() const {
  const auto byte = [this](int index) { return static_cast<std::uint8_t>(id_ >> (8 * index)); };
  return {std::bit_cast<std::uint32_t>(std::array<std::uint8_t, 4>{240, byte(2), byte(1), byte(0)}), 1};
}

bool Wire::is_ready() const {
  return state_ == State::open && budget_.has_room(unsent_);
}

void Wire::send(ByteView packet) {
  for (const int shift : {24, 16, 8, 0}) outbox_ += static_cast<char>(packet.size() >> shift);
  outbox_ += packet;
  unsent_ += packet.size();
}

void Wire::flush() {
  budget_.end_turn(unsent_);
  if (!outbox_.empty()) Page::tell("wire.send", {{{"wire", id_}}, std::exchange(outbox_, {})});
}

std::vector<Bytes> Wire::take_packets() {
  std::vector<Bytes> packets;
  for (std::size_t bytes = 0; has_packets() && bytes < bytes_per_turn; inbox_.pop_front())
    bytes += packets.emplace_back(std::move(inbox_.front())).size();
  left_packets_ = has_packets();
  unreported_packets_ += packets.size();
  if (unreported_packets_ >= packets_per_report)
    Page::tell("wire.taken", {{{"wire", id_}, {"packets", std::exchange(unreported_packets_, 0)}}});
  return packets;
}

void Wire::hear(Message message) {
  if (message.fields.contains("sent")) {
    unsent_ -= message.fields["sent"].get<std::size_t>();
    budget_.begin_turn(unsent_, sync::limits::most_queued_bytes);
  } else if (message.fields.contains("state")) {
    const auto named = std::ranges::find(state_names, message.fields["state"].get<std::string>());
    MT_CHECK(named != state_names.end());
    state_ = static_cast<State>(named - state_names.begin());
    was_open_ = was_open_ || state_ == State::open;
  } else {
    inbox_.push_back(std::move(message.bytes));
  }
}

Wires::Wires(Page& page) {
  page.listen("wire.called", [this](const Message& message) { take_call(message.fields["wire"]); });
  page.listen("wire.news", [this](Message message) {
    // The news may have crossed a hang-up.
    const auto found = all_.find(message.fields["wire"].get<WireId>());
    if (found != all_.end()) found->second->hear(std::move(message));
  });
}

std::unique_ptr<Wire> Wires::dial(const Json& route, std::string name) {
  last_dialled_ += 2;
  Page::tell("wire.dial", {{{"wire", last_dialled_}, {"route", route}}});
  return std::unique_ptr<Wire>(new Wire(all_, last_dialled_, std::move(name)));
}

bool Wires::have_left_packets() const {
  return std::ranges::any_of(all_, [](const auto& entry) { return entry.second->left_packets_; });
}

void Wires::take_call(WireId id) {
  if (calls_.size() == most_waiting_calls) calls_.erase(calls_.begin());
  Wire& wire = *calls_.emplace_back(new Wire(all_, id, tr("the other phone")));
  wire.state_ = Wire::State::open;
  wire.was_open_ = true;
}

}  // namespace mythtrail::web
