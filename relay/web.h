// The relay's side for browsers: a web server under the operator's settings, and what the log says of it.
#pragma once

#include "relay/companion.h"
#include "relay/config.h"
#include "relay/log.h"

namespace mythtrail::relay {

// Where the paths of the settings start.
struct Folders {
  std::filesystem::path data;
  std::filesystem::path usual_site;  // For settings that name none.
};

class Web {
 public:
  // A site that was named must exist. Without the usual one there is a warning, and only the WebSocket.
  static Result<Web> open(const Config& config, const Folders& folders, Log& log, Companion* companion);

  // Takes the site, the certificate and the word on a proxy anew. After an error the earlier ones hold.
  Result<> reload(const WebConfig& config);
  // Logs each kind of fault that there has been since the last call, and a certificate that is running out.
  void log_news();

  [[nodiscard]] sync::WebServer& server() const { return *server_; }

 private:
  Web(Folders folders, Log& log, Companion* companion)
      : folders_(std::move(folders)), log_(log), companion_(companion) {}
  Result<sync::WebSettings> settings_of(const WebConfig& config);
  void log_settings(const WebConfig& config);
  [[nodiscard]] std::filesystem::path site_of(const WebConfig& config) const;

  Folders folders_;
  Log& log_;
  Companion* companion_;  // May be null.
  std::unique_ptr<sync::WebServer> server_;
  sync::WebFigures logged_;
  std::chrono::system_clock::time_point expiry_warning_due_;
};

}  // namespace mythtrail::relay
