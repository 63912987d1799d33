// What the operator decides. docs/relay.md describes the file.
#pragma once

#include <filesystem>
#include <vector>

#include "sync/net/address.h"
#include "sync/net/websocket/web_server.h"
#include "sync/protocol/terms.h"

namespace mythtrail::relay {

// Another relay, which gets every space and may bring any.
struct PeerRelay {
  sync::PlayerId key;
  std::string address;  // Empty if it is left to the other to dial.
};

// Who may bring new spaces without showing a token. `local` is loopback and the private addresses.
enum class WithoutToken : std::uint8_t { nobody, local, anyone };

// The side for browsers. Relative paths start at the data folder.
struct WebConfig {
  std::string listen;          // Empty if there is none.
  std::filesystem::path site;  // Empty for the one that came with the program.
  std::filesystem::path certificate;
  std::filesystem::path key;
  sync::Proxy proxy = sync::Proxy::unknown;
};

struct Config {
  std::string listen = fmt::format("0.0.0.0:{}", sync::default_port);
  // A list, even an empty one, takes the place of the relay's own token.
  std::optional<std::vector<std::string>> tokens;
  std::optional<WithoutToken> without_token;  // As it was written; see who_needs_no_token().
  std::uint64_t space_quota = std::uint64_t{1} << 30;
  std::uint64_t total_quota = std::uint64_t{16} << 30;
  std::uint64_t connections = 4000;
  std::uint64_t connections_per_address = 1500;
  sync::Pace pace{.bytes_per_second = 4 << 20, .frames_per_second = 200};
  std::filesystem::path metrics_file = "metrics.prom";  // From the data folder.
  std::uint64_t metrics_seconds = 15;
  std::vector<PeerRelay> peers;
  WebConfig web;

  // An operator who lists tokens, and says no more, wants one from everybody.
  [[nodiscard]] WithoutToken who_needs_no_token() const {
    return without_token.value_or(tokens ? WithoutToken::nobody : WithoutToken::local);
  }
};

// Errors name the line. A setting that is misspelt, repeated or left empty is one, since a relay that passed
// over it could be more open than was meant.
Result<Config> parse_config(const std::string& yaml);
Result<Config> read_config(const std::filesystem::path& file);

// Whether the settings fit together, once the command line has had its say.
Result<> check(const WebConfig& web);

// Every setting, in the file's own form, but with the tokens only counted.
std::string describe(const Config& config);

// "1.5 GiB"
std::string size_text(std::uint64_t bytes);

}  // namespace mythtrail::relay
