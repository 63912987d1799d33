// The syncs that return when they are done.

#include "sync/net/beacon.h"
#include "sync/net/switchboard.h"

namespace mythtrail::sync {
namespace {

constexpr std::chrono::milliseconds report_interval{100};
constexpr std::size_t errand_lines = 16;

using Reporter = std::function<bool(const Progress&)>;

tl::unexpected<Error> given_up() {
  return fail(ErrorCode::refused, "The sync was stopped. What was stored is kept.");
}

// Empty if `report` gave up.
std::optional<Result<Progress>> see_through(Switchboard& switchboard, const Address& peer, Call call,
                                            const Reporter& report) {
  const Result<ConnectionId> id = switchboard.dial(peer, std::move(call));
  if (!id) return fail(id.error());
  for (Instant reported = std::chrono::steady_clock::now();;) {
    if (Switchboard::Statuses ended = switchboard.poll(report_interval); ended.contains(*id)) {
      Progress& progress = ended[*id].progress;
      if (progress.failure) return fail(*progress.failure);
      progress.phase = Phase::up_to_date;
      return std::move(progress);
    }
    const Instant now = std::chrono::steady_clock::now();
    if (!report || now - reported < report_interval) continue;
    reported = now;
    if (!report(switchboard.node().progress(*id))) return std::nullopt;
  }
}

// Listens until nobody new has answered for a moment.
Result<std::vector<Address>> look_around(Replica& replica, Switchboard& switchboard, const Reporter& report) {
  constexpr std::chrono::seconds longest_search{4};
  constexpr std::chrono::seconds time_for_stragglers{1};
  MT_ASSIGN(Beacon beacon, Beacon::open(replica, Address()));
  std::map<BeaconId, Address> found;
  const Instant latest = std::chrono::steady_clock::now() + longest_search;
  for (Instant now = std::chrono::steady_clock::now(), until = latest; now < until;
       now = std::chrono::steady_clock::now()) {
    for (const Sighting& sighting : beacon.poll(now)) {
      if (found.emplace(sighting.id, sighting.address).second)
        until = std::min(latest, now + time_for_stragglers);
    }
    if (report && !report(Progress())) return given_up();
    switchboard.poll(report_interval);
  }
  if (found.empty()) {
    return fail(
        ErrorCode::unreachable,
        "Nobody was found nearby. Check that another device on this network has Nearby on. School Wi-Fi and "
        "phone hotspots often block the search: then use the other device's address, a relay, or a bundle.");
  }
  std::vector<Address> addresses;
  for (const auto& [id, address] : found) {
    if (std::ranges::count(addresses, address) == 0) addresses.push_back(address);
  }
  return addresses;
}

Progress summed(Progress total, const Progress& one) {
  total.phase = one.phase;
  total.peer = one.peer;
  total.joined = one.joined;
  total.changes_sent += one.changes_sent;
  total.changes_received += one.changes_received;
  total.changes_to_come = one.changes_to_come;
  total.blob_bytes_to_come = one.blob_bytes_to_come;
  total.bytes_sent += one.bytes_sent;
  total.bytes_received += one.bytes_received;
  for (const SpaceId& group : one.groups) {
    if (std::ranges::count(total.groups, group) == 0) total.groups.push_back(group);
  }
  for (const Error& problem : one.problems) {
    if (std::ranges::count(total.problems, problem) == 0) total.problems.push_back(problem);
  }
  total.notes.insert(total.notes.end(), one.notes.begin(), one.notes.end());
  return total;
}

}  // namespace

Result<Progress> sync_once(Replica& replica, std::string_view peer, const SyncOptions& options) {
  MT_ASSIGN(const Address address, Address::resolve(peer));
  MT_ASSIGN(Transport transport, Transport::open(std::nullopt, errand_lines));
  Switchboard switchboard(replica, std::move(transport));
  const Call call{.address = std::string(peer),
                  .invite = options.invite,
                  .add_as_relay = options.add_as_relay,
                  .token = options.token};
  Result<Progress> outcome =
      see_through(switchboard, address, call, options.on_progress).value_or(given_up());
  switchboard.close();
  if (options.traffic != nullptr) *options.traffic = switchboard.transport().traffic();
  return outcome;
}

Result<Progress> sync_nearby(Replica& replica, const SyncOptions& options) {
  MT_ASSIGN(Transport transport, Transport::open(std::nullopt, errand_lines));
  Switchboard switchboard(replica, std::move(transport));
  MT_ASSIGN(const auto peers, look_around(replica, switchboard, options.on_progress));

  Progress total;
  std::optional<Error> failure;
  const Reporter report = [&](const Progress& one) {
    return !options.on_progress || options.on_progress(summed(total, one));
  };
  for (const Address& peer : peers) {
    const auto outcome = see_through(switchboard, peer, {.invite = options.invite}, report);
    if (!outcome) return given_up();
    if (*outcome) {
      total = summed(total, **outcome);
      if (total.joined) break;
      continue;
    }
    // That one stranger lacks the group, or has left, says least.
    const ErrorCode code = outcome->error().code;
    if (code == ErrorCode::disk_full) return *outcome;
    if (!failure || (code != ErrorCode::not_found && code != ErrorCode::unreachable))
      failure = outcome->error();
  }
  if (total.phase != Phase::up_to_date) return fail(*failure);
  return total;
}

}  // namespace mythtrail::sync
