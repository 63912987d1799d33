#include "sync/net/webrtc/sctp_association.h"

#include <usrsctp.h>

#include <chrono>
#include <cstring>
#include <deque>
#include <mutex>
#include <utility>

#include "sync/net/webrtc/sack_detour.h"

namespace mythtrail::sync {

// To usrsctp, a pointer to this is the address of both ends of an association.
struct SctpWire {
  std::vector<Bytes> packets;
};

namespace {

constexpr std::uint16_t sctp_port = 5000;
constexpr std::uint32_t sctp_packet_bytes = 1150;  // With all headers, it fits the 1280 bytes of any path.
constexpr std::uint32_t most_sctp_chunks = 4096;   // It takes none that is further ahead than this.
constexpr std::size_t sctp_chunk_overhead = 256;   // What it charges a window for each.
constexpr std::size_t least_unsent_bytes = 16 * limits::kib;
constexpr std::uint32_t least_repeat_ms = 100;
constexpr std::uint32_t longest_repeat_ms = 1500;

// SCTP_GET_SNDBUF_USE and its struct sctp_sockstat, which usrsctp.h leaves out.
constexpr int buffer_use_option = 0x1101;
struct BufferUse {
  sctp_assoc_t association;
  std::uint32_t sending_bytes;
  std::uint32_t received_bytes;
};

// usrsctp has one state for the whole process, and its timers write to any association's wire. So every call
// into it, and every use of a wire, holds this lock.
class SctpStack {
 public:
  static SctpStack& instance() {
    static SctpStack& stack = *new SctpStack;  // It outlives any thread that is still running at exit.
    return stack;
  }

  [[nodiscard]] static std::unique_lock<std::mutex> lock() { return std::unique_lock(instance().mutex_); }

  // Wires are used again and never taken away, since usrsctp would see to that on a thread of its own.
  SctpWire* lend_wire() {
    if (wires_.empty()) start();
    if (spare_wires_.empty()) usrsctp_register_address(spare_wires_.emplace_back(&wires_.emplace_back()));
    SctpWire* const wire = spare_wires_.front();
    spare_wires_.pop_front();
    return wire;
  }

  void take_back(SctpWire* wire) {
    wire->packets = std::vector<Bytes>();
    spare_wires_.push_back(wire);
  }

  void run_timers() {
    constexpr std::chrono::milliseconds longest_step{60'000};
    const auto passed = floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - timers_run_);
    timers_run_ += passed;
    if (!wires_.empty() && passed.count() > 0)
      usrsctp_handle_timers(static_cast<std::uint32_t>(std::min(passed, longest_step).count()));
  }

 private:
  static int put_on_wire(void* wire, void* packet, std::size_t size, std::uint8_t /*tos*/,
                         std::uint8_t /*df*/) {
    std::vector<Bytes>& packets = static_cast<SctpWire*>(wire)->packets;
    if (packets.size() < most_sctp_chunks) packets.emplace_back(static_cast<const char*>(packet), size);
    return 0;
  }

  void start() {
    usrsctp_init_nothreads(0, put_on_wire, nullptr);
    timers_run_ = std::chrono::steady_clock::now();
    // What a reliable data channel has no use for is not offered.
    usrsctp_sysctl_set_sctp_ecn_enable(0);
    usrsctp_sysctl_set_sctp_pr_enable(0);
    usrsctp_sysctl_set_sctp_asconf_enable(0);
    usrsctp_sysctl_set_sctp_auto_asconf(0);
    usrsctp_sysctl_set_sctp_auth_enable(0);
    // The defaults, of 3 s, 1 s and 60 s, would let a short gap in the Wi-Fi silence a line for long after.
    usrsctp_sysctl_set_sctp_rto_initial_default(400);
    usrsctp_sysctl_set_sctp_rto_min_default(200);
    usrsctp_sysctl_set_sctp_rto_max_default(longest_repeat_ms);
    usrsctp_sysctl_set_sctp_init_rto_max_default(longest_repeat_ms);
    usrsctp_sysctl_set_sctp_delayed_sack_time_default(20);
    // Such quick repeats must not give up sooner than the transport does.
    usrsctp_sysctl_set_sctp_assoc_rtx_max_default(30);
    usrsctp_sysctl_set_sctp_path_rtx_max_default(30);
    // The congestion control is that of RFC 9260, with the first window of RFC 6928. The limit on bursts
    // would cut the window down to four packets whenever the sender pauses.
    usrsctp_sysctl_set_sctp_initial_cwnd(10);
    usrsctp_sysctl_set_sctp_max_burst_default(0);
    usrsctp_sysctl_set_sctp_max_chunks_on_queue(most_sctp_chunks);
    usrsctp_sysctl_set_sctp_peer_chunk_oh(0);  // A browser's window counts only what the chunks hold.
  }

  std::mutex mutex_;
  std::deque<SctpWire> wires_;
  std::deque<SctpWire*> spare_wires_;
  std::chrono::steady_clock::time_point timers_run_;
};

}  // namespace

SctpAssociation::SctpAssociation(BufferBudget& budget) : send_buffer_(budget), receive_buffer_(budget) {
  auto lock = SctpStack::lock();
  wire_ = SctpStack::instance().lend_wire();
  if (connect()) return;
  lock.unlock();
  abort();
}

SctpAssociation::~SctpAssociation() {
  abort();
  const auto lock = SctpStack::lock();
  SctpStack::instance().take_back(wire_);
}

template <typename Value>
bool SctpAssociation::set_option(int level, int name, const Value& value) {
  return usrsctp_setsockopt(socket_, level, name, &value, sizeof value) == 0;
}

bool SctpAssociation::connect() {
  socket_ = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, nullptr, nullptr, 0, nullptr);
  if (socket_ == nullptr) return false;
  const auto report = [&](std::uint16_t type) {
    return set_option(IPPROTO_SCTP, SCTP_EVENT,
                      sctp_event{.se_assoc_id = SCTP_FUTURE_ASSOC, .se_type = type, .se_on = 1});
  };
  sockaddr_conn both_ends{.sconn_family = AF_CONN, .sconn_port = htons(sctp_port), .sconn_addr = wire_};
  auto* const address = reinterpret_cast<sockaddr*>(&both_ends);
  return usrsctp_set_non_blocking(socket_, 1) == 0 &&
         set_option(SOL_SOCKET, SO_LINGER, linger{.l_onoff = 1, .l_linger = 0}) &&
         // A peer ends its slow start at the window that the handshake has named. See receive().
         set_option(SOL_SOCKET, SO_RCVBUF, int{BufferBudget::most_bytes}) &&
         set_option(SOL_SOCKET, SO_SNDBUF, int{BufferBudget::most_bytes}) &&
         set_option(IPPROTO_SCTP, SCTP_NODELAY, 1) && set_option(IPPROTO_SCTP, SCTP_RECVRCVINFO, 1) &&
         set_option(IPPROTO_SCTP, SCTP_FRAGMENT_INTERLEAVE, 0) &&
         set_option(IPPROTO_SCTP, SCTP_INITMSG,
                    sctp_initmsg{.sinit_num_ostreams = 1, .sinit_max_instreams = 1}) &&
         set_option(IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS,
                    sctp_paddrparams{.spp_pathmtu = sctp_packet_bytes, .spp_flags = SPP_PMTUD_DISABLE}) &&
         set_option(IPPROTO_SCTP, SCTP_MAX_CWND,
                    sctp_assoc_value{SCTP_FUTURE_ASSOC, WindowCeiling::least_bytes}) &&
         // A page that closes its channel resets the stream.
         set_option(IPPROTO_SCTP, SCTP_ENABLE_STREAM_RESET,
                    sctp_assoc_value{SCTP_FUTURE_ASSOC, SCTP_ENABLE_RESET_STREAM_REQ}) &&
         report(SCTP_ASSOC_CHANGE) && report(SCTP_STREAM_RESET_EVENT) &&
         usrsctp_bind(socket_, address, sizeof both_ends) == 0 &&
         (usrsctp_connect(socket_, address, sizeof both_ends) == 0 || errno == EINPROGRESS);
}

void SctpAssociation::run_timers() {
  const auto lock = SctpStack::lock();
  SctpStack::instance().run_timers();
}

void SctpAssociation::receive(ByteView packet) {
  // The detour costs a walk over all that is on its way, so most go straight.
  constexpr std::chrono::milliseconds between_restarts{least_repeat_ms / 5};
  const auto changed =
      turn_began_ - timer_restarted_ >= between_restarts ? with_empty_gap(packet) : std::nullopt;
  if (changed) {
    packet = *changed;
    timer_restarted_ = turn_began_;
  }
  const auto lock = SctpStack::lock();
  if (socket_ == nullptr) return;
  usrsctp_conninput(wire_, packet.data(), packet.size(), 0);
  has_new_packets_ = true;
  receive_ceiling_.count_delivered(packet.size());
  if (is_established_) return;
  is_established_ = (usrsctp_get_events(socket_) & SCTP_EVENT_READ) != 0;
  if (is_established_) set_option(SOL_SOCKET, SO_RCVBUF, int{BufferBudget::least_bytes});
}

std::vector<Bytes> SctpAssociation::take_packets() {
  const auto lock = SctpStack::lock();
  return std::exchange(wire_->packets, {});
}

void SctpAssociation::adapt(Instant now) {
  turn_began_ = now;
  if (state_ != State::open) return;
  auto lock = SctpStack::lock();
  if (std::exchange(has_new_packets_, false)) {
    const std::size_t sending = load_.sending;
    read_load();
    send_ceiling_.count_delivered(sending - std::min(sending, load_.sending));
    adapt_timeout();
  }
  adapt_sending(now);
  adapt_receiving(now);
  lock.unlock();
  // usrsctp takes whatever fills a gap, even when its window is shut.
  if (load_.received > 2 * receive_buffer_.reserved()) abort();
}

// On a steady link usrsctp would wait hardly longer than a round trip, and take any delay for a loss.
void SctpAssociation::adapt_timeout() {
  const std::uint32_t least = least_repeat_ms + 2 * load_.round_trip_ms;
  set_option(
      IPPROTO_SCTP, SCTP_RTOINFO,
      sctp_rtoinfo{.srto_initial = least, .srto_max = std::max(least, longest_repeat_ms), .srto_min = least});
}

void SctpAssociation::adapt_sending(Instant now) {
  const std::size_t before = send_ceiling_.bytes();
  send_ceiling_.advance(now, std::chrono::milliseconds(load_.round_trip_ms));
  // Behind a lost packet, a second window goes out before the first is acknowledged.
  send_buffer_.resize(2 * send_ceiling_.bytes(), load_.sending);
  if (send_ceiling_.bytes() == before) return;
  set_option(IPPROTO_SCTP, SCTP_MAX_CWND,
             sctp_assoc_value{.assoc_value = static_cast<std::uint32_t>(send_ceiling_.bytes())});
}

void SctpAssociation::adapt_receiving(Instant now) {
  const std::size_t before = receive_buffer_.limit();
  receive_ceiling_.advance(now, std::chrono::milliseconds(load_.round_trip_ms));
  // What waits behind a gap is not on its way.
  receive_buffer_.resize(receive_ceiling_.bytes() + load_.received, load_.received);
  if (receive_buffer_.limit() != before)
    set_option(SOL_SOCKET, SO_RCVBUF, static_cast<int>(receive_buffer_.limit()));
}

void SctpAssociation::read_load() {
  const auto get = [this](int name, auto& value) {
    socklen_t size = sizeof value;
    return usrsctp_getsockopt(socket_, IPPROTO_SCTP, name, &value, &size) == 0;
  };
  sctp_status status{};
  BufferUse use{};
  if (!get(SCTP_STATUS, status) || !get(buffer_use_option, use)) return;
  const std::size_t sent = std::size_t{status.sstat_unackdata} * status.sstat_fragmentation_point;
  load_ = Load{.sending = use.sending_bytes,
               .unsent = use.sending_bytes - std::min<std::size_t>(sent, use.sending_bytes),
               .received = use.received_bytes + sctp_chunk_overhead * status.sstat_penddata,
               .congestion_window = status.sstat_primary.spinfo_cwnd,
               .round_trip_ms = status.sstat_primary.spinfo_srtt};
}

// An eighth of the window is an eighth of a round trip, and lasts from one turn to the next.
bool SctpAssociation::has_room() const {
  return load_.unsent < least_unsent_bytes + load_.congestion_window / 8;
}

bool SctpAssociation::send(const SctpMessage& message) {
  if (state_ != State::open || load_.sending + message.bytes.size() > send_buffer_.limit()) return false;
  // A browser would put off acknowledging a lone packet for as long as we wait before we repeat it.
  sctp_sndinfo info{.snd_flags = SCTP_SACK_IMMEDIATELY, .snd_ppid = htonl(message.protocol)};
  const auto lock = SctpStack::lock();
  if (usrsctp_sendv(socket_, message.bytes.data(), message.bytes.size(), nullptr, 0, &info, sizeof info,
                    SCTP_SENDV_SNDINFO, 0) < 0) {
    return false;
  }
  read_load();
  return true;
}

std::optional<SctpMessage> SctpAssociation::next_message() {
  std::array<char, largest_message / 4> piece;
  while (socket_ != nullptr) {
    sctp_rcvinfo info{};
    socklen_t info_size = sizeof info;
    unsigned int info_type = 0;
    int flags = 0;
    auto lock = SctpStack::lock();
    const ssize_t size = usrsctp_recvv(socket_, piece.data(), piece.size(), nullptr, nullptr, &info,
                                       &info_size, &info_type, &flags);
    if (size < 0 && errno == EWOULDBLOCK) break;
    lock.unlock();

    if (size > 0 && (flags & MSG_NOTIFICATION) != 0) {
      take_notification(ByteView(piece.data(), size));
    } else if (size <= 0 || partial_.size() + size > largest_message) {
      abort();
    } else {
      partial_.append(piece.data(), size);
      if ((flags & MSG_EOR) != 0) return SctpMessage{ntohl(info.rcv_ppid), std::exchange(partial_, {})};
    }
  }
  return std::nullopt;
}

// All that is reported, but for the start, is some kind of end.
void SctpAssociation::take_notification(ByteView notification) {
  sctp_assoc_change change{};
  std::memcpy(&change, notification.data(), std::min(notification.size(), sizeof change));
  if (change.sac_type != SCTP_ASSOC_CHANGE || change.sac_state != SCTP_COMM_UP) return abort();
  state_ = State::open;
}

void SctpAssociation::abort() {
  const auto lock = SctpStack::lock();
  if (socket_ != nullptr) usrsctp_close(std::exchange(socket_, nullptr));
  state_ = State::ended;
}

}  // namespace mythtrail::sync
