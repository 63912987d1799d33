#include "sync/net/webrtc/webrtc_transport.h"

#include <thread>

#include "sync/net/webrtc/callers.h"
#include "sync/net/webrtc/stun.h"

namespace mythtrail::sync {
namespace {

using Stage = Caller::Stage;

constexpr std::chrono::seconds longest_connecting{10};
constexpr std::chrono::seconds longest_silence{20};  // A browser checks its path every 5 s or sooner.
constexpr std::chrono::seconds longest_leaving{5};
constexpr std::chrono::milliseconds longest_goodbye{500};
constexpr std::chrono::milliseconds between_timers{50};
constexpr int most_datagrams_at_once = 1024;

// The last words of a line, as text messages.
constexpr std::string_view word_for_hung_up = "bye";
constexpr std::string_view word_for_full = "full";
constexpr std::string_view word_for_turned_away = "turned-away";

// By its first byte, as in RFC 7983.
constexpr char dtls_handshake = 22;
constexpr char dtls_data = 23;
bool is_dtls(ByteView datagram) {
  return !datagram.empty() && datagram.front() >= 20 && datagram.front() < 64;
}

class WebRtcTransport final : public Transport {
 public:
  WebRtcTransport(std::unique_ptr<DatagramSocket> socket, OpenSslPointer<SSL_CTX> context,
                  std::string password, const TransportOptions& options, std::function<Instant()> clock)
      : socket_(std::move(socket)),
        context_(std::move(context)),
        password_(std::move(password)),
        options_(options),
        clock_(std::move(clock)) {}
  ~WebRtcTransport() override;
  WebRtcTransport(const WebRtcTransport&) = delete;
  WebRtcTransport& operator=(const WebRtcTransport&) = delete;

  [[nodiscard]] Address address() const override { return socket_->address(); }
  [[nodiscard]] Address address_of(Line line) const override { return lines_.at(line).address; }
  [[nodiscard]] Traffic traffic() const override { return socket_->traffic(); }
  Result<Line> dial(const Address& peer) override {
    return fail(ErrorCode::invalid, "{} cannot be dialled by WebRTC, which only takes calls here.",
                peer.text());
  }
  void trust(Line line) override;
  [[nodiscard]] bool is_ready(Line line) const override;
  void send(Line line, ByteView packet) override;
  void flush() override;
  std::vector<Event> receive() override;
  void hang_up(Line line) override;
  [[nodiscard]] bool is_hanging_up() const override;
  void wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) override;
  [[nodiscard]] int socket() const override { return socket_->descriptor(); }

 private:
  struct LineState {
    Address address;
    Caller* caller =
        nullptr;  // Null from its last event to the next receive(), so that it can be asked about.
  };

  void answer_check(const Datagram& datagram, Instant now);
  void take_dtls(const Datagram& datagram, Instant now);
  // Turns what `caller` has sent into events. Returns whether it is over.
  bool tend(Caller& caller, Instant now, std::vector<Event>& events);
  void admit(Caller& caller, Instant now, std::vector<Event>& events);
  void leave(Caller& caller, std::string_view last_word, Instant now);
  void transmit(Caller& caller);
  void close(Caller& caller);

  std::unique_ptr<DatagramSocket> socket_;
  OpenSslPointer<SSL_CTX> context_;
  std::string password_;
  TransportOptions options_;
  std::function<Instant()> clock_;
  BufferBudget budget_;
  Callers callers_;
  std::map<Line, LineState> lines_;
};

bool is_overdue(const Caller& caller, Instant now) {
  if (caller.stage == Stage::connecting) return now - caller.stage_began > longest_connecting;
  if (caller.stage == Stage::leaving) return now - caller.stage_began > longest_leaving;
  return now - caller.heard > longest_silence;
}

}  // namespace

Result<std::unique_ptr<Transport>> open_webrtc_transport(const TransportOptions& options,
                                                         const Certificate& certificate,
                                                         std::function<Instant()> clock) {
  MT_CHECK(options.listen);
  MT_ASSIGN(OpenSslPointer<SSL_CTX> context, dtls_server_context(certificate));
  std::unique_ptr<DatagramSocket> socket = DatagramSocket::open(*options.listen);
  if (!socket) return port_in_use(*options.listen);
  return std::make_unique<WebRtcTransport>(std::move(socket), std::move(context),
                                           certificate.key().ice_password(), options, std::move(clock));
}

WebRtcTransport::~WebRtcTransport() {
  for (flush(); is_hanging_up(); receive()) wait({}, std::chrono::milliseconds(5));
  for (auto& [username, caller] : callers_.all()) close(caller);
}

void WebRtcTransport::trust(Line line) {
  if (Caller* const caller = lines_.at(line).caller) caller->stage = Stage::trusted;
}

bool WebRtcTransport::is_ready(Line line) const {
  const Caller* const caller = lines_.at(line).caller;
  return caller != nullptr && caller->channel->has_room();
}

void WebRtcTransport::send(Line line, ByteView packet) {
  MT_CHECK(packet.size() <= SctpAssociation::largest_message);
  if (Caller* const caller = lines_.at(line).caller) caller->channel->send({Bytes(packet)});
}

void WebRtcTransport::flush() {
  for (auto& [username, caller] : callers_.all()) transmit(caller);
}

std::vector<Transport::Event> WebRtcTransport::receive() {
  std::erase_if(lines_, [](const auto& line) { return line.second.caller == nullptr; });
  const Instant now = clock_();
  for (int i = 0; i < most_datagrams_at_once; ++i) {
    const std::optional<Datagram> datagram = socket_->receive();
    if (!datagram) break;
    is_dtls(datagram->bytes) ? take_dtls(*datagram, now) : answer_check(*datagram, now);
  }
  // After the datagrams, so that nothing is repeated whose acknowledgement was waiting here.
  SctpAssociation::run_timers();

  std::vector<Event> events;
  callers_.drop_if([&](Caller& caller) {
    const bool is_over = tend(caller, now, events);
    is_over ? close(caller) : transmit(caller);
    return is_over;
  });
  return events;
}

void WebRtcTransport::answer_check(const Datagram& datagram, Instant now) {
  const auto request = stun::BindingRequest::read(datagram.bytes, password_);
  if (!request) return;
  if (callers_.was_dropped(request->username)) {
    socket_->send(datagram.path, request->refusal(password_));
  } else if (callers_.note_check(request->username, datagram.path.remote, now)) {
    socket_->send(datagram.path, request->consent(datagram.path.remote, password_));
  }
}

void WebRtcTransport::take_dtls(const Datagram& datagram, Instant now) {
  Caller* const caller = callers_.at(datagram.path.remote);
  if (caller == nullptr) return;
  if (!caller->channel) {
    const char kind = datagram.bytes.front();
    if (kind != dtls_handshake && kind != dtls_data) return;
    caller->address = datagram.path.remote;
    caller->path = datagram.path;
    caller->channel.emplace(*context_, budget_);
    // Data with no handshake is from a page that was linked to us before a restart.
    if (kind == dtls_data) caller->channel->close();
  }
  if (!caller->channel->receive(datagram.bytes)) return;
  caller->heard = now;
  caller->path = datagram.path;  // A browser may move to a better path at any time.
}

bool WebRtcTransport::tend(Caller& caller, Instant now, std::vector<Event>& events) {
  if (!caller.channel) return is_overdue(caller, now);
  std::vector<DataChannel::Message> messages = caller.channel->take_messages(now);
  const DataChannel::State state = caller.channel->state();
  if (caller.stage == Stage::connecting && (state == DataChannel::State::open || !messages.empty()))
    admit(caller, now, events);

  const auto end = [&](Event::Kind kind) {
    if (caller.line) {
      events.push_back({kind, *caller.line});
      lines_.at(*caller.line).caller = nullptr;
    }
    return true;
  };
  for (DataChannel::Message& message : messages) {
    if (message.is_text)
      return end(message.bytes == word_for_hung_up ? Event::Kind::hung_up : Event::Kind::lost);
    if (caller.line) events.push_back({Event::Kind::packet, *caller.line, std::move(message.bytes)});
  }
  return (state == DataChannel::State::ended || is_overdue(caller, now)) && end(Event::Kind::lost);
}

void WebRtcTransport::admit(Caller& caller, Instant now, std::vector<Event>& events) {
  const std::size_t unfinished = callers_.count_at(caller.address.host, Stage::open);
  if (unfinished >= limits::handshakes_per_address) return leave(caller, word_for_turned_away, now);
  if (lines_.size() >= options_.lines ||
      unfinished + callers_.count_at(caller.address.host, Stage::trusted) >= options_.lines_per_address) {
    return leave(caller, word_for_full, now);
  }
  std::uint16_t number = 0;
  while (!lines_.try_emplace(Line{number}, LineState{caller.address, &caller}).second) ++number;
  caller.line = Line{number};
  caller.stage = Stage::open;
  events.push_back({Event::Kind::called, *caller.line});
}

void WebRtcTransport::hang_up(Line line) {
  if (Caller* const caller = lines_.extract(line).mapped().caller) leave(*caller, word_for_hung_up, clock_());
}

// The page closes the channel once it has read that word.
void WebRtcTransport::leave(Caller& caller, std::string_view last_word, Instant now) {
  caller.channel->send({Bytes(last_word), true});
  caller.line.reset();
  caller.stage = Stage::leaving;
  caller.stage_began = now;
}

bool WebRtcTransport::is_hanging_up() const {
  return std::ranges::any_of(callers_.all(), [now = clock_()](const auto& entry) {
    const Caller& caller = entry.second;
    return caller.stage == Stage::leaving && now - caller.stage_began < longest_goodbye;
  });
}

void WebRtcTransport::wait(std::chrono::nanoseconds least, std::chrono::milliseconds patience) {
  std::this_thread::sleep_for(least);
  if (patience.count() > 0) socket_->wait(std::min(patience, between_timers));
}

void WebRtcTransport::transmit(Caller& caller) {
  if (!caller.channel) return;
  for (const Bytes& datagram : caller.channel->take_datagrams()) socket_->send(caller.path, datagram);
}

void WebRtcTransport::close(Caller& caller) {
  if (caller.channel) caller.channel->close();
  transmit(caller);
}

}  // namespace mythtrail::sync
