#include "relay/metrics.h"

#include <fstream>

#include "relay/spaces.h"
#include "relay/system.h"

namespace mythtrail::relay {
namespace {

class Exposition {
 public:
  // A name that ends in _total is a counter's.
  void describe(std::string_view name, std::string_view help) {
    name_ = fmt::format("mythtrail_relay_{}", name);
    text += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name_, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  }
  void sample(std::string_view label, std::string_view value, std::uint64_t number) {
    text += fmt::format("{}{{{}=\"{}\"}} {}\n", name_, label, value, number);
  }
  template <typename Number>
  void add(std::string_view name, std::string_view help, Number number) {
    describe(name, help);
    text += fmt::format("{} {}\n", name_, number);
  }

  std::string text;

 private:
  std::string name_;
};

void add_storage(Exposition& out, const Config& config, sync::Database& db) {
  auto row = db.query("SELECT count(*), count(home_of), sum(changes), max(bytes) FROM sync_spaces");
  row.next();
  out.describe("spaces", "Spaces stored.");
  out.sample("kind", "group", row.get<std::uint64_t>(0) - row.get<std::uint64_t>(1));
  out.sample("kind", "home", row.get<std::uint64_t>(1));
  out.add("changes", "Changes stored.", row.get<std::uint64_t>(2));
  out.add("largest_space_bytes", "What the fullest space has used of its quota.", row.get<std::uint64_t>(3));
  out.add("space_quota_bytes", "The quota of one space.", config.space_quota);
  out.add("stored_bytes", "What all spaces take of the disk.", bytes_in_use(db));
  out.add("total_quota_bytes", "The quota of all spaces together.", config.total_quota);
}

void add_network(Exposition& out, const Config& config, const sync::Endpoint& endpoint, Counts counts) {
  std::uint64_t devices = 0;
  std::uint64_t relays = 0;
  for (const sync::PeerStatus& peer : endpoint.peers()) {
    if (peer.progress.phase == sync::Phase::ended || !peer.progress.peer) continue;
    ++(peer.progress.peer_is_relay ? relays : devices);
    counts.add(peer.progress);
  }
  out.describe("connections", "Open connections.");
  out.sample("peer", "device", devices);
  out.sample("peer", "relay", relays);
  out.add("connections_limit", "How many there can be.", config.connections);
  out.add("failed_connections_total", "Connections that ended with a fault.", counts.connections_failed);
  out.add("received_changes_total", "New changes taken in.", counts.changes_received);
  out.add("sent_changes_total", "Changes passed on.", counts.changes_sent);
  out.add("received_bytes_total", "UDP payload and WebSocket messages received.",
          endpoint.traffic().bytes_received);
  out.add("sent_bytes_total", "UDP payload and WebSocket messages sent.", endpoint.traffic().bytes_sent);
  out.describe("refusals_total", "Deliveries that were not stored.");
  for (std::size_t i = 0; i < ground_names.size(); ++i)
    out.sample("ground", ground_names[i], counts.refusals[i]);
}

void add_web(Exposition& out, const sync::WebServer& web) {
  const sync::WebFigures figures = web.figures();
  out.describe("web_connections", "Open connections to the web side.");
  out.sample("kind", "websocket", figures.lines);
  out.sample("kind", "http", figures.visitors);
  out.describe("web_responses_total", "Requests answered.");
  for (const auto& [status, count] : figures.responses) out.sample("status", std::to_string(status), count);
  out.add("web_sent_bytes_total", "Bytes of files and other answers sent.", figures.body_bytes_sent);
  out.describe("web_faults_total", "Web callers who were refused or cut off.");
  for (std::size_t i = 0; i < sync::web_fault_names.size(); ++i)
    out.sample("fault", sync::web_fault_names[i], figures.faults[i]);
  if (const auto expiry = web.certificate_expiry()) {
    out.add("web_certificate_expiry_seconds", "When the certificate runs out, in Unix time.",
            expiry->time_since_epoch().count());
  }
}

void add_process(Exposition& out) {
  const ProcessUsage usage = process_usage();
  out.add("cpu_seconds_total", "Processor time used.", usage.processor_time.count());
  out.add("peak_memory_bytes", "The most that was resident.", usage.peak_memory_bytes);
}

}  // namespace

void Counts::add(const sync::Progress& connection) {
  changes_received += connection.changes_received;
  changes_sent += connection.changes_sent;
  connections_failed += connection.failure ? 1 : 0;
}

Result<> write_metrics(const std::filesystem::path& file, const Config& config, sync::Replica& replica,
                       const sync::Endpoint& endpoint, const sync::WebServer* web, Counts ended) {
  namespace fs = std::filesystem;
  Exposition out;
  MT_TRY(replica.read([&](sync::Database& db) {
    add_storage(out, config, db);
    return Result<>();
  }));
  add_network(out, config, endpoint, ended);
  if (web != nullptr) add_web(out, *web);
  add_process(out);

  const std::string part = file.string() + ".part";
  const bool written = (std::ofstream(part, std::ios::binary) << out.text << std::flush).good();
  std::error_code error;
  // The collector runs as another user.
  fs::permissions(part, fs::perms::group_read | fs::perms::others_read, fs::perm_options::add, error);
  if (written) fs::rename(part, file, error);
  if (written && !error) return {};
  return fail(ErrorCode::io,
              "The metrics cannot be written to {}. Check its folder, and the room on its disk.",
              file.string());
}

}  // namespace mythtrail::relay
