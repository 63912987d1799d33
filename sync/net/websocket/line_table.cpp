#include "sync/net/websocket/line_table.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace mythtrail::sync {
namespace {

// For one commit. The rest waits in the system's buffer, which follows the link.
constexpr std::size_t unread_bytes_per_line = limits::credit_bytes;
constexpr std::size_t unread_bytes_in_all = 16 * limits::mib;
constexpr std::size_t unsent_bytes_while_ready = 64 * limits::kib;
constexpr std::size_t unsent_bytes_at_most = limits::mib;
constexpr std::chrono::milliseconds longest_goodbye{500};

// An empty packet takes memory too.
std::size_t weight_of(ByteView packet) {
  return packet.size() + sizeof(Transport::Event);
}

}  // namespace

class LineTable::TransportSide final : public Transport {
 public:
  TransportSide(LineTable& table, const Address& listening) : table_(table), listening_(listening) {}
  TransportSide(const TransportSide&) = delete;
  TransportSide& operator=(const TransportSide&) = delete;

  ~TransportSide() override {
    std::unique_lock lock(table_.mutex_);
    table_.changed_.wait_until(lock, goodbyes_end_, [&] { return !has_goodbye(); });
  }

  [[nodiscard]] Address address() const override { return listening_; }
  [[nodiscard]] int socket() const override { return table_.signal_.socket(); }

  [[nodiscard]] Address address_of(Line line) const override {
    const std::lock_guard lock(table_.mutex_);
    return table_.slots_.at(line).caller.address;
  }

  [[nodiscard]] Traffic traffic() const override {
    const std::lock_guard lock(table_.mutex_);
    return table_.traffic_;
  }

  Result<Line> dial(const Address& peer) override {
    return fail(ErrorCode::invalid, "A web server only takes calls, and cannot dial {}.", peer.text());
  }

  void trust(Line line) override {
    const std::lock_guard lock(table_.mutex_);
    table_.slots_.at(line).trusted = true;
  }

  [[nodiscard]] bool is_ready(Line line) const override {
    const std::lock_guard lock(table_.mutex_);
    const Slot& slot = table_.slots_.at(line);
    return !slot.ended && slot.unsent_bytes < unsent_bytes_while_ready;
  }

  void send(Line line, ByteView packet) override {
    const std::lock_guard lock(table_.mutex_);
    Slot& slot = table_.slots_.at(line);
    if (!std::exchange(slot.has_news, true)) with_news_.push_back(line);
    slot.overflowed = slot.overflowed || slot.unsent_bytes + weight_of(packet) > unsent_bytes_at_most;
    if (slot.ended || slot.overflowed) return;
    slot.outbox.emplace_back(packet);
    slot.unsent_bytes += weight_of(packet);
  }

  void flush() override {
    const std::lock_guard lock(table_.mutex_);
    tell_of_news();
  }

  std::vector<Event> receive() override {
    const std::lock_guard lock(table_.mutex_);
    tell_of_news();
    for (const Line line : std::exchange(table_.changed_lines_, {})) {
      Slot& slot = table_.slots_.at(line);
      // Not sooner, since the user asks about a line while going through the events that end it.
      if (slot.forgotten && !slot.resume) {
        table_.slots_.erase(line);
        continue;
      }
      slot.unread_bytes = 0;
      slot.forgotten = slot.ended;
      if (std::exchange(slot.paused, false) && slot.resume) slot.resume();
      if (slot.forgotten && !slot.resume) table_.changed_lines_.insert(line);
    }
    table_.unread_bytes_ = 0;
    if (std::exchange(table_.awake_, false)) table_.signal_.clear();
    return std::exchange(table_.events_, {});
  }

  void hang_up(Line line) override {
    const std::lock_guard lock(table_.mutex_);
    Slot& slot = table_.slots_.at(line);
    slot.ended = slot.forgotten = true;
    slot.trusted = false;
    table_.changed_lines_.insert(line);
    std::erase_if(table_.events_, [&](const Event& event) { return event.line == line; });
    if (slot.resume) slot.resume();
    goodbyes_end_ = std::chrono::steady_clock::now() + longest_goodbye;
  }

  [[nodiscard]] bool is_hanging_up() const override {
    const std::lock_guard lock(table_.mutex_);
    return std::chrono::steady_clock::now() < goodbyes_end_ && has_goodbye();
  }

  void wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) override {
    std::this_thread::sleep_for(least);
    std::unique_lock lock(table_.mutex_);
    table_.changed_.wait_for(lock, patience, [&] { return table_.awake_; });
  }

 private:
  void tell_of_news() {
    for (const Line line : std::exchange(with_news_, {})) {
      Slot& slot = table_.slots_.at(line);
      slot.has_news = false;
      if (slot.resume) slot.resume();
    }
  }

  [[nodiscard]] bool has_goodbye() const {
    return std::ranges::any_of(table_.slots_,
                               [](const auto& each) { return each.second.forgotten && each.second.resume; });
  }

  LineTable& table_;
  Address listening_;
  std::vector<Line> with_news_;
  std::chrono::steady_clock::time_point goodbyes_end_;
};

std::unique_ptr<Transport> LineTable::transport(const Address& listening) {
  return std::make_unique<TransportSide>(*this, listening);
}

tl::expected<Line, LineTable::EndKind> LineTable::admit(const Caller& caller, std::function<void()> resume) {
  const std::lock_guard lock(mutex_);
  std::size_t from_there = 0;
  std::size_t unfinished = 0;
  std::uint16_t lowest_free = 0;
  for (const auto& [line, slot] : slots_) {
    if (line == Line{lowest_free}) ++lowest_free;
    if (!caller.source || slot.caller.source != caller.source) continue;
    ++from_there;
    unfinished += slot.trusted || !slot.resume ? 0 : 1;
  }
  if (unfinished >= limits::handshakes_per_address) return tl::unexpected(EndKind::turned_away);
  if (slots_.size() >= limits_.lines || from_there >= limits_.lines_per_address)
    return tl::unexpected(EndKind::full);

  const Line line{lowest_free};
  slots_[line] = {.caller = caller, .resume = std::move(resume)};
  queue({EndKind::called, line});
  return line;
}

bool LineTable::may_read(Line line) {
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_.at(line);
  slot.paused = slot.unread_bytes >= unread_bytes_per_line || unread_bytes_ >= unread_bytes_in_all;
  if (slot.paused) changed_lines_.insert(line);
  return !slot.paused;
}

void LineTable::deliver(Line line, Bytes packet) {
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_.at(line);
  if (slot.ended) return;
  slot.unread_bytes += weight_of(packet);
  unread_bytes_ += weight_of(packet);
  traffic_.bytes_received += packet.size();
  queue({EndKind::packet, line, std::move(packet)});
}

LineTable::Output LineTable::next_output(Line line) {
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_.at(line);
  if (slot.overflowed) return {Output::Kind::overflow};
  if (slot.outbox.empty()) return {slot.ended ? Output::Kind::goodbye : Output::Kind::nothing};

  Bytes packet = std::move(slot.outbox.front());
  slot.outbox.pop_front();
  const std::size_t before = std::exchange(slot.unsent_bytes, slot.unsent_bytes - weight_of(packet));
  if (before >= unsent_bytes_while_ready && slot.unsent_bytes < unsent_bytes_while_ready) wake();
  traffic_.bytes_sent += packet.size();
  return {Output::Kind::packet, std::move(packet)};
}

void LineTable::end(Line line, EndKind kind) {
  const std::lock_guard lock(mutex_);
  if (!std::exchange(slots_.at(line).ended, true)) queue({kind, line});
}

void LineTable::release(Line line) {
  end(line, EndKind::lost);
  const std::lock_guard lock(mutex_);
  Slot& slot = slots_.at(line);
  slot.resume = nullptr;
  slot.outbox.clear();
  changed_lines_.insert(line);
  changed_.notify_all();
}

std::size_t LineTable::size() const {
  const std::lock_guard lock(mutex_);
  return slots_.size();
}

void LineTable::queue(Transport::Event event) {
  changed_lines_.insert(event.line);
  events_.push_back(std::move(event));
  wake();
}

void LineTable::wake() {
  if (std::exchange(awake_, true)) return;
  signal_.raise();
  changed_.notify_all();
}

}  // namespace mythtrail::sync
