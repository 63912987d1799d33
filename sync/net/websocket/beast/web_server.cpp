// The listening socket, and the thread that serves it.
#include "sync/net/websocket/web_server.h"

#include <boost/asio/ip/udp.hpp>
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include <bit>
#include <charconv>
#include <thread>

#include "base/text.h"
#include "sync/net/websocket/beast/certificate.h"
#include "sync/net/websocket/beast/sessions.h"
#include "sync/net/websocket/beast/socket_stream.h"
#include "sync/system/port_reuse.h"

namespace mythtrail::sync {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

// A socket that sends to itself on loopback, which every system can wait for. Being connected, it takes
// nobody else's datagrams.
class LoopbackSignal final : public WakeSignal {
 public:
  LoopbackSignal() {
    socket_.connect(socket_.local_endpoint());
    socket_.non_blocking(true);
  }

  void raise() override {
    error_code ignored;
    socket_.send(asio::buffer(byte_), 0, ignored);
  }
  void clear() override {
    for (error_code empty; !empty;) socket_.receive(asio::buffer(byte_), 0, empty);
  }
  int socket() override { return static_cast<int>(socket_.native_handle()); }

 private:
  asio::io_context never_run_;
  asio::ip::udp::socket socket_{never_run_, {asio::ip::address_v4::loopback(), 0}};
  std::array<char, 1> byte_{};
};

Result<tcp::endpoint> ipv6_endpoint_in(std::string_view text) {
  const std::size_t bracket = text.find("]:");
  error_code error;
  const auto host = asio::ip::make_address_v6(std::string(text.substr(1, bracket - 1)), error);
  const std::string_view digits = bracket == std::string_view::npos ? "" : text.substr(bracket + 2);
  std::uint16_t port = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), port);
  if (!error && fault == std::errc() && end == digits.data() + digits.size())
    return tcp::endpoint(host, port);
  return fail(ErrorCode::invalid, "\"{}\" is not an address. Write an IPv6 one like [::1]:8080.", text);
}

Result<tcp::endpoint> endpoint_in(std::string_view text) {
  if (text.starts_with('[')) return ipv6_endpoint_in(text);
  MT_ASSIGN(const HostAndPort where, HostAndPort::parse(text));
  asio::io_context io;
  error_code error;
  const auto found =
      tcp::resolver(io).resolve(tcp::v4(), where.host, "0", tcp::resolver::numeric_service, error);
  if (error || found.empty()) return where.unknown();
  return tcp::endpoint(found.begin()->endpoint().address(), where.port);
}

class BeastServer final : public WebServer {
 public:
  explicit BeastServer(const WebLimits& limits) : sessions_(limits, signal_) {}
  BeastServer(const BeastServer&) = delete;
  BeastServer& operator=(const BeastServer&) = delete;

  ~BeastServer() override {
    sessions_.io.stop();
    if (thread_.joinable()) thread_.join();
  }

  // Throws what the system refuses.
  void listen(const tcp::endpoint& wanted) {
    acceptor_.open(wanted.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address(listeners_reuse_address()));
    if (wanted.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
    acceptor_.bind(wanted);
    acceptor_.listen();
    listening_ = acceptor_.local_endpoint();
    asio::post(sessions_.io, [this] { accept(); });
    thread_ = std::thread([this] { sessions_.run(); });
  }

  std::unique_ptr<Transport> transport() override {
    const asio::ip::address host = listening_.address();
    return sessions_.lines.transport(
        {host.is_v4() ? std::bit_cast<std::uint32_t>(host.to_v4().to_bytes()) : 0, listening_.port()});
  }

  Result<> change(WebSettings settings) override {
    ServerCertificate certificate;
    if (settings.certificate) {
      MT_ASSIGN(certificate, load_certificate(*settings.certificate));
    }
    expiry_ = settings.certificate ? std::optional(certificate.expiry) : std::nullopt;
    asio::post(sessions_.io, [this, settings = std::move(settings), tls = std::move(certificate.context)] {
      sessions_.answer = settings.answer;
      sessions_.proxy = settings.proxy;
      tls_ = tls;
    });
    return {};
  }

  [[nodiscard]] std::string url() const override {
    const asio::ip::address host = listening_.address();
    const std::string name = host.is_unspecified() ? "localhost"
                             : host.is_v6()        ? fmt::format("[{}]", host.to_string())
                                                   : host.to_string();
    return fmt::format("{}://{}:{}/", expiry_ ? "https" : "http", name, listening_.port());
  }

  [[nodiscard]] std::optional<std::chrono::sys_seconds> certificate_expiry() const override {
    return expiry_;
  }
  [[nodiscard]] WebFigures figures() const override { return sessions_.figures(); }

 private:
  void accept() {
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      if (error) return accept_later();
      accept();
      const tcp::endpoint from = socket.remote_endpoint(error);
      if (!error)
        sessions_.start(stream_on(std::move(socket), tls_), {from.address(), from.port(), tls_ != nullptr});
    });
  }

  // The process may have no descriptor left, and asking again at once would spin.
  void accept_later() {
    sessions_.count(WebFault::full);
    retry_.expires_after(std::chrono::milliseconds(100));
    retry_.async_wait([this](error_code) { accept(); });
  }

  LoopbackSignal signal_;
  Sessions sessions_;
  tcp::endpoint listening_;
  std::optional<std::chrono::sys_seconds> expiry_;
  std::thread thread_;

  // These belong to that thread.
  tcp::acceptor acceptor_{sessions_.io};
  asio::steady_timer retry_{sessions_.io};
  std::shared_ptr<asio::ssl::context> tls_;
};

}  // namespace

Result<std::unique_ptr<WebServer>> WebServer::open(std::string_view listen, WebSettings settings,
                                                   const WebLimits& limits) {
  MT_ASSIGN(const tcp::endpoint wanted, endpoint_in(trimmed(listen)));
  try {
    auto server = std::make_unique<BeastServer>(limits);
    MT_TRY(server->change(std::move(settings)));
    server->listen(wanted);
    return server;
  } catch (const boost::system::system_error& error) {
    return fail(
        ErrorCode::io,
        "Cannot serve the web on {} ({}). Choose a free port that this user may open, at an address of "
        "this computer.",
        listen, error.code().message());
  }
}

}  // namespace mythtrail::sync
