#include "game/device/session/session.h"

#include "base/out_of_memory.h"
#include "game/device/relays.h"
#include "game/device/session/connections.h"
#include "game/device/session/errand_run.h"
#include "game/device/session/position_follower.h"
#include "game/device/settings.h"
#include "sync/net/network.h"

namespace mythtrail::device {

namespace {

constexpr Setting<bool> nearby_switch{"nearby", false};
constexpr std::chrono::milliseconds between_looks{200};
constexpr std::chrono::seconds long_search{10};

}  // namespace

Session::Session(Device& device, const ports::Ports& ports)
    : device_(device),
      ports_(ports),
      nearby_wanted_(Settings(device).get(nearby_switch).value_or(false)),
      sync_state_{.headline = tr("Playing offline"), .nearby = nearby_wanted_},
      arena_(std::make_unique<Arena>(device)),
      duels_(arena_->state()) {}

Session::~Session() = default;

Result<sync::Address> Session::serve(Service service) {
  MT_TRY(open({service.listen, service.nearby}, service.duels));
  addresses_ = service.peers;
  service_ = std::move(service);
  return connections_->address();
}

void Session::work(sync::Instant now) {
  // A request's error shows in the state.
  for (const DuelRequest& request : std::exchange(requests_, {})) arena_->handle(request, now);
  work_on_errands(now);

  // A fault such as a full disk may pass, and what is stored can be served meanwhile.
  const auto noting_fault = [this](const auto& body) {
    const Result<> done = catching_out_of_memory(body);
    if (done) return;
    fault_ = done.error();
    if (service_ && service_->on_fault) service_->on_fault(*fault_);
  };
  const bool looks = now >= next_look_;
  if (looks) noting_fault([&] { return follow_wishes(now); });
  if (connections_) noting_fault([&] { return work_on_connections(now); });
  if (!service_ || service_->duels) arena_->work(now);
  duels_ = arena_->state();

  if (!looks) return;
  next_look_ = now + between_looks;
  if (!service_) describe();
  fault_.reset();
}

bool Session::has_work(sync::Instant now) const {
  return !requests_.empty() || (connections_ && connections_->has_work(now)) ||
         (!errands_.empty() && errands_.front().second->has_work(now));
}

void Session::set_nearby(bool on) {
  nearby_wanted_ = sync_state_.nearby = on;
  if (!on) addresses_.clear();
  if (const Result<> stored = Settings(device_).set(nearby_switch, on); !stored) fault_ = stored.error();
  next_look_ = {};
}

NetworkFacts Session::network_facts() const {
  NetworkFacts facts{.nearby = service_ ? service_->nearby : nearby_wanted_, .fault = fault_};
  if (connections_) {
    facts.searched_long = ports_.clock.now() - opened_at_ > long_search;
    facts.links = connections_->links();
    for (const sync::Online& it : connections_->lines().online()) facts.online.push_back(it.player);
  }
  if (connections_ && opened_nearby_) {
    for (const sync::Address& it : ports_.network.reachable_addresses(connections_->address()))
      facts.addresses.push_back(it.text());
  }
  if (!errands_.empty()) {
    const ErrandRun& errand = *errands_.front().second;
    facts.links.push_back({errand.address().value_or(""), errand.progress().value_or(sync::Progress())});
  }
  return facts;
}

Ticket Session::start(Errand errand) {
  return errands_.emplace_back(Ticket{++tickets_}, std::make_unique<ErrandRun>(device_, ports_.network, ports_.files, std::move(errand))).first;
}

void Session::cancel_errands() {
  for (const auto& [ticket, errand] : errands_) errand->give_up();
}

std::optional<Finished> Session::take_finished() {
  if (finished_.empty()) return std::nullopt;
  Finished first = std::move(finished_.front());
  finished_.pop_front();
  return first;
}

void Session::follow(const PositionSource& source) {
  follower_.reset();
  follower_ = std::make_unique<PositionFollower>(device_, ports_.location, ports_.clock, source);
}

PositionState Session::position() const {
  return follower_ ? follower_->state() : PositionState();
}

Result<> Session::work_on_connections(sync::Instant now) {
  MT_ASSIGN(const std::vector<sync::PeerStatus> ended, connections_->work(now));
  if (service_ && service_->on_connection_end) std::ranges::for_each(ended, service_->on_connection_end);
  return {};
}

void Session::work_on_errands(sync::Instant now) {
  if (errands_.empty()) return;
  const auto& [ticket, errand] = errands_.front();
  std::optional<Result<Report>> report = errand->work(now);
  if (!report) return;
  if (*report && errand->address()) addresses_.insert(*errand->address());
  finished_.push_back({ticket, std::move(*report)});
  errands_.pop_front();
  next_look_ = {};
}

// Holds a socket only while the player's wishes or relays call for one.
Result<> Session::follow_wishes(sync::Instant now) {
  MT_ASSIGN(const std::vector<sync::KnownRelay> relays, Relays(device_).list());
  if (!service_) {
    const bool needed = nearby_wanted_ || !relays.empty() || !addresses_.empty();
    if (!needed || nearby_wanted_ != opened_nearby_) close();
    if (needed && !connections_) MT_TRY(open_for_player());
  }
  return connections_ ? connections_->tend(relays, addresses_, now) : Result<>();
}

Result<> Session::open_for_player() {
  if (!nearby_wanted_) return open({}, true);
  if (open({sync::Address{.port = sync::default_port}, true}, true)) return {};
  // Another player on this computer has the usual port.
  return open({sync::Address(), true}, true);
}

Result<> Session::open(const sync::EndpointOptions& options, bool duels) {
  close();
  MT_ASSIGN(sync::Endpoint endpoint, sync::Endpoint::open(device_.replica(), ports_.network, options));
  connections_ = std::make_unique<Connections>(device_, ports_.clock, std::move(endpoint));
  opened_nearby_ = options.nearby;
  opened_at_ = ports_.clock.now();
  if (duels) {
    arena_->use(connections_.get());
    connections_->lines().answer_calls(true);
  }
  return {};
}

void Session::close() {
  if (connections_) arena_->use(nullptr);
  connections_.reset();
}

void Session::describe() {
  const Result<SyncState> described = describe_sync(device_, network_facts());
  sync_state_ = described ? *described
                          : SyncState{.mood = SyncMood::trouble, .headline = tr("Sync has stopped"), .advice = described.error().message, .nearby = nearby_wanted_};
}

}  // namespace mythtrail::device
