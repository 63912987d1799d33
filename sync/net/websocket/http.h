// Requests and responses as plain values, so that whoever answers them needs no HTTP library.
#pragma once

#include <cstdint>
#include <functional>
#include <istream>
#include <map>
#include <memory>
#include <sstream>
#include <string>

namespace mythtrail::sync {

using HttpHeaders = std::map<std::string, std::string, std::less<>>;

struct HttpRequest {
  std::string method;
  std::string target;   // As it came: untrusted, and not decoded.
  HttpHeaders headers;  // Names are in lower case. The values of a repeated one are joined by commas.
  // It surely comes from this computer, and from no page but this server's own. See caller.h.
  bool is_from_own_page = false;

  // Empty if there is none.
  [[nodiscard]] std::string_view header(std::string_view name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string_view() : found->second;
  }
};

struct HttpResponse {
  unsigned status = 200;
  HttpHeaders headers;  // The server adds Content-Length, Connection and Date.
  // `length` bytes are read from here, a piece at a time as the caller takes them. None are sent for HEAD.
  std::unique_ptr<std::istream> body;
  std::uint64_t length = 0;

  static HttpResponse plain_text(unsigned status, const std::string& text) {
    return {status,
            {{"Content-Type", "text/plain; charset=utf-8"}},
            std::make_unique<std::istringstream>(text),
            text.size()};
  }
};

using HttpHandler = std::function<HttpResponse(const HttpRequest&)>;

}  // namespace mythtrail::sync
