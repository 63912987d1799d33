// Reads requests and writes responses, one after another, until a request asks for the WebSocket.
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <fmt/chrono.h>

#include "sync/net/websocket/beast/session.h"

namespace mythtrail::sync {
namespace {

namespace http = boost::beast::http;
using boost::system::error_code;

constexpr std::size_t header_bytes = 16 * limits::kib;
constexpr std::size_t piece_bytes = 32 * limits::kib;

HttpRequest plain_request(const BeastRequest& request) {
  HttpRequest plain{std::string(request.method_string()), std::string(request.target())};
  for (const auto& field : request) {
    std::string name(field.name_string());
    for (char& letter : name) letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
    std::string& value = plain.headers[name];
    value.append(value.empty() ? "" : ", ").append(field.value().data(), field.value().size());
  }
  return plain;
}

std::string head_of(const HttpResponse& response, bool keep_alive) {
  std::string head =
      fmt::format("HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %H:%M:%S} GMT\r\nConnection: {}\r\n",
                  response.status, std::string(http::obsolete_reason(http::int_to_status(response.status))),
                  fmt::gmtime(std::time(nullptr)), keep_alive ? "keep-alive" : "close");
  if (response.status != 304) head += fmt::format("Content-Length: {}\r\n", response.length);
  for (const auto& [name, value] : response.headers) head += fmt::format("{}: {}\r\n", name, value);
  return head + "\r\n";
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Sessions& sessions, std::shared_ptr<ByteStream> bytes, const Remote& remote)
      : sessions_(sessions),
        bytes_(std::move(bytes)),
        remote_(remote),
        stream_(sessions.io, bytes_),
        deadline_(sessions.io, bytes_),
        visit_(std::make_unique<Visit>(sessions, source_of(remote, sessions.proxy), bytes_)) {}

  void start() {
    deadline_.set(sessions_.limits.request_time);
    bytes_->open(then(&HttpSession::on_open));
  }

 private:
  ByteStream::Done then(void (HttpSession::*step)(error_code)) {
    return [self = shared_from_this(), step](error_code error, std::size_t) { (*self.*step)(error); };
  }

  void on_open(error_code error) {
    if (error) return sessions_.count(WebFault::tls);
    read_request();
  }

  void read_request() {
    parser_.emplace();
    parser_->header_limit(header_bytes);
    deadline_.set(sessions_.limits.request_time);
    http::async_read_header(stream_, input_, *parser_, then(&HttpSession::on_request));
  }

  void on_request(error_code error) {
    if (error) return on_unreadable(error);
    const BeastRequest& request = parser_->get();
    if (!parser_->is_done()) return refuse(WebFault::malformed, 400, "No request here takes a body.\n");

    HttpRequest plain = plain_request(request);
    plain.is_from_own_page = is_from_own_page(remote_, sessions_.proxy, plain);
    if (sessions_.proxy == Proxy::no && is_forwarded(plain)) sessions_.count(WebFault::unexpected_proxy);
    if (plain.target.substr(0, plain.target.find('?')) == "/sync") return upgrade(plain);
    respond(sessions_.answer(plain), request.keep_alive());
  }

  void on_unreadable(error_code error) {
    if (error == http::error::header_limit || error == http::error::buffer_overflow)
      return refuse(WebFault::oversized, 431, "The request's header is too long.\n");
    const bool is_about_http = error.category() == make_error_code(http::error::bad_method).category();
    if (is_about_http && error != http::error::end_of_stream && error != http::error::partial_message)
      return refuse(WebFault::malformed, 400, "This is not an HTTP request.\n");
    // Browsers keep connections that they never use again.
    if (deadline_.has_passed() && parser_->got_some()) sessions_.count(WebFault::slow);
  }

  void upgrade(const HttpRequest& plain) {
    if (!boost::beast::websocket::is_upgrade(parser_->get())) {
      HttpResponse response = HttpResponse::plain_text(
          426, "This is the relay's WebSocket. A proxy has to pass on the Upgrade and Connection headers.\n");
      response.headers["Upgrade"] = "websocket";
      return respond(std::move(response), false);
    }
    if (input_.size() > 0) return refuse(WebFault::malformed, 400, "Wait for the answer before sending.\n");
    deadline_.lift();
    start_websocket_session(sessions_, bytes_, std::move(visit_), caller_of(remote_, sessions_.proxy, plain),
                            parser_->get());
  }

  void refuse(WebFault fault, unsigned status, const std::string& reason) {
    sessions_.count(fault);
    respond(HttpResponse::plain_text(status, reason), false);
  }

  void respond(HttpResponse response, bool keep_alive) {
    sessions_.count_response(response.status);
    keep_alive_ = keep_alive;
    output_ = head_of(response, keep_alive);
    body_ = std::move(response.body);
    body_left_ = parser_->get().method() == http::verb::head ? 0 : response.length;
    write_piece();
  }

  void write_piece() {
    if (const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(body_left_, piece_bytes));
        size > 0) {
      output_.resize(output_.size() + size);
      // If the file has shrunk, the connection's end tells the caller that something is missing.
      if (!body_->read(&output_[output_.size() - size], static_cast<std::streamsize>(size))) return;
      body_left_ -= size;
      sessions_.count_body(size);
    }
    visit_->note_progress();
    deadline_.set(sessions_.limits.stall_time);
    boost::asio::async_write(stream_, boost::asio::buffer(output_), then(&HttpSession::on_written));
  }

  void on_written(error_code error) {
    if (error) {
      if (deadline_.has_passed()) sessions_.count(WebFault::slow);
      return;
    }
    output_.clear();
    if (body_left_ > 0) return write_piece();
    body_.reset();
    output_.shrink_to_fit();
    if (keep_alive_) return read_request();
    bytes_->finish([self = shared_from_this()](error_code, std::size_t) {});
  }

  Sessions& sessions_;
  std::shared_ptr<ByteStream> bytes_;
  Remote remote_;
  BeastStream stream_;
  Deadline deadline_;
  std::unique_ptr<Visit> visit_;
  boost::beast::flat_buffer input_{header_bytes};
  std::optional<http::request_parser<http::empty_body>> parser_;
  Bytes output_;
  std::unique_ptr<std::istream> body_;
  std::uint64_t body_left_ = 0;
  bool keep_alive_ = false;
};

}  // namespace

void start_http_session(Sessions& sessions, std::shared_ptr<ByteStream> stream, const Remote& remote) {
  std::make_shared<HttpSession>(sessions, std::move(stream), remote)->start();
}

}  // namespace mythtrail::sync
