#include "relay/server.h"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <set>

#include "base/text.h"
#include "relay/metrics.h"
#include "relay/spaces.h"
#include "sync/store/store.h"

namespace mythtrail::relay {
namespace {

using std::chrono::steady_clock;

template <typename Id>
std::string brief(const Id& id) {
  return id.hex().substr(0, 12);
}

// Peers cause the warnings, so each comes once a minute and a minute has only so many.
class Log {
 public:
  Log() { out_.set_pattern("%Y-%m-%dT%H:%M:%SZ %l: %v", spdlog::pattern_time_type::utc); }

  void info(const std::string& line) { out_.info(line); }

  void warn(std::string line) {
    constexpr std::size_t warnings_per_minute = 100;
    if (const auto now = steady_clock::now(); now >= minute_ends_) {
      minute_ends_ = now + std::chrono::minutes(1);
      warned_.clear();
    }
    std::ranges::replace(line, '\n', ' ');
    if (warned_.size() == warnings_per_minute || !warned_.insert(line).second) return;
    out_.warn(printable(line));
    if (warned_.size() == warnings_per_minute) out_.warn("Further warnings of this minute are left out.");
  }

 private:
  spdlog::logger out_{"relay", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  std::set<std::string> warned_;
  steady_clock::time_point minute_ends_;
};

// The config file alone says which relays are known.
Result<> pin_peers(sync::Replica& replica, const std::vector<PeerRelay>& peers) {
  std::set<std::pair<std::string, sync::PlayerId>> wanted;
  for (const PeerRelay& peer : peers) {
    if (peer.key == replica.player()) {
      return fail(ErrorCode::invalid, "The peer {} is this relay itself. Give the other's key.",
                  brief(peer.key));
    }
    wanted.emplace(peer.address.empty() ? peer.key.hex() : peer.address, peer.key);
  }
  return replica.write([&](sync::Transaction&) -> Result<> {
    MT_ASSIGN(const auto known, replica.relays());
    for (const sync::KnownRelay& relay : known) {
      if (wanted.erase({relay.address, relay.key}) == 0) MT_TRY(replica.forget_relay(relay.address));
    }
    for (const auto& [address, key] : wanted) MT_TRY(replica.add_relay({address, key}));
    return {};
  });
}

class Server {
 public:
  Server(sync::Replica& replica, const Config& config)
      : replica_(replica), config_(config), tokens_(config, replica) {}

  Result<> run(const std::filesystem::path& metrics_file, const volatile std::sig_atomic_t& stop) {
    MT_ASSIGN(sync::Endpoint endpoint, open_endpoint());
    log_.info(
        fmt::format("Started with the key {}. {}", replica_.player().hex(), rule_for_new_spaces(config_)));
    fmt::print("listening on {}\n", endpoint.address().text());
    std::fflush(stdout);

    const auto report = [&] {
      const Result<> written = write_metrics(metrics_file, config_, replica_, endpoint, counts_);
      if (!written) log_.warn(written.error().message);
    };
    steady_clock::time_point report_at;
    while (stop == 0) {
      if (const auto now = steady_clock::now(); now >= report_at) {
        report_at = now + std::chrono::seconds(config_.metrics_seconds);
        report();
      }
      for (const sync::PeerStatus& ended : endpoint.poll(std::chrono::milliseconds(50))) note_end(ended);
    }
    report();
    log_.info("Stopping. All that was acknowledged is stored.");
    return {};
  }

 private:
  Result<sync::Endpoint> open_endpoint() {
    MT_ASSIGN(const sync::Address listen, sync::Address::resolve(config_.listen));
    MT_TRY(pin_peers(replica_, config_.peers));
    const sync::Gate gate = [this](sync::Database& db, const sync::Delivery& delivery) {
      return admit(db, delivery);
    };
    MT_ASSIGN(sync::Endpoint endpoint,
              sync::Endpoint::open(replica_, {.listen = listen,
                                              .connections = config_.connections,
                                              .connections_per_address = config_.connections_per_address,
                                              .rules = {.gate = gate, .pace = config_.pace}}));
    for (const PeerRelay& peer : config_.peers) {
      if (!peer.address.empty()) MT_TRY(endpoint.keep_connected(peer.address));
    }
    return endpoint;
  }

  Result<> admit(sync::Database& db, const sync::Delivery& delivery) {
    const auto refusal = refusal_of(delivery, config_, tokens_, db);
    if (!refusal) {
      // The engine refuses what the disk has no room for, and tells only the visitor.
      if (const Result<> room = replica_.store().check_room(delivery.bytes); !room)
        log_.warn(room.error().message);
      return {};
    }
    const auto ground = static_cast<std::size_t>(refusal->ground);
    ++counts_.refusals[ground];
    log_.warn(
        fmt::format("Refused data for the space {} ({}).", brief(delivery.space), ground_names[ground]));
    return fail(refusal->error);
  }

  // Players are named by their keys and never by their addresses. That one goes out of reach is no news.
  void note_end(const sync::PeerStatus& ended) {
    const sync::Progress& progress = ended.progress;
    counts_.add(progress);
    if (!progress.failure) return;
    if (ended.dialled) {
      log_.warn(fmt::format("The peer at {}: {}", ended.address.text(), progress.failure->message));
    } else if (progress.failure->code != ErrorCode::unreachable) {
      log_.warn(fmt::format("Ended the connection of {}: {}",
                            progress.peer ? brief(*progress.peer) : "a caller", progress.failure->message));
    }
  }

  sync::Replica& replica_;
  const Config& config_;
  Tokens tokens_;
  Log log_;
  Counts counts_;
};

}  // namespace

Result<> serve(const std::filesystem::path& data, const Config& config,
               const volatile std::sig_atomic_t& stop) {
  MT_ASSIGN(sync::Replica replica, open_or_create_data(data));
  return Server(replica, config).run(data / config.metrics_file, stop);
}

}  // namespace mythtrail::relay
