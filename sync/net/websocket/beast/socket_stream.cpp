#include "sync/net/websocket/beast/socket_stream.h"

#include <boost/asio/post.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>

#include <optional>

#include "sync/limits.h"

namespace mythtrail::sync {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

constexpr std::chrono::seconds longest_finish{2};

// The system sizes its buffer to what the link holds. Beyond that it is to take little, so that a small
// packet does not wait behind bulk, and a caller who does not read is kept little. Windows does so by itself.
void keep_unsent_short([[maybe_unused]] tcp::socket& socket) {
#ifdef TCP_NOTSENT_LOWAT
  const int bytes = limits::least_queued_bytes;
  setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NOTSENT_LOWAT, &bytes, sizeof bytes);
#endif
}

class SocketStream final : public ByteStream, public std::enable_shared_from_this<SocketStream> {
 public:
  SocketStream(tcp::socket socket, std::shared_ptr<asio::ssl::context> context)
      : socket_(std::move(socket)), context_(std::move(context)), finish_timer_(socket_.get_executor()) {
    error_code ignored;
    socket_.set_option(tcp::no_delay(true), ignored);
    keep_unsent_short(socket_);
    if (context_) tls_.emplace(socket_, *context_);
  }

  void open(Done done) override {
    const auto opened = [done = keeping_alive(std::move(done))](error_code error = {}) { done(error, 0); };
    if (tls_) return tls_->async_handshake(asio::ssl::stream_base::server, opened);
    asio::post(socket_.get_executor(), opened);
  }

  void read_some(asio::mutable_buffer into, Done done) override {
    if (tls_) return tls_->async_read_some(into, keeping_alive(std::move(done)));
    socket_.async_read_some(into, keeping_alive(std::move(done)));
  }

  void write_some(const std::vector<asio::const_buffer>& from, Done done) override {
    if (tls_) return tls_->async_write_some(from, keeping_alive(std::move(done)));
    socket_.async_write_some(from, keeping_alive(std::move(done)));
  }

  // Closing a socket with unread bytes resets it, and the other side may lose what it has not read yet. TLS
  // needs no goodbye of its own, since both HTTP and WebSocket mark where they end.
  void finish(Done done) override {
    error_code ignored;
    socket_.shutdown(tcp::socket::shutdown_send, ignored);
    finish_timer_.expires_after(longest_finish);
    finish_timer_.async_wait([self = shared_from_this()](error_code) { self->close(); });
    discarded_.resize(4 * limits::kib);
    discard_until_end(std::move(done));
  }

  void close() override {
    error_code ignored;
    socket_.close(ignored);
    finish_timer_.cancel();
  }

 private:
  Done keeping_alive(Done done) {
    return [self = shared_from_this(), done = std::move(done)](error_code error, std::size_t bytes) {
      done(error, bytes);
    };
  }

  void discard_until_end(Done done) {
    socket_.async_read_some(asio::buffer(discarded_),
                            keeping_alive([this, done = std::move(done)](error_code error, std::size_t) {
                              if (!error) return discard_until_end(done);
                              close();
                              done({}, 0);
                            }));
  }

  tcp::socket socket_;
  std::shared_ptr<asio::ssl::context> context_;
  std::optional<asio::ssl::stream<tcp::socket&>> tls_;
  asio::steady_timer finish_timer_;
  std::vector<char> discarded_;
};

}  // namespace

std::shared_ptr<ByteStream> stream_on(tcp::socket socket, std::shared_ptr<asio::ssl::context> tls) {
  return std::make_shared<SocketStream>(std::move(socket), std::move(tls));
}

}  // namespace mythtrail::sync
