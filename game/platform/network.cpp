#include "game/platform/network.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "base/text.h"
#include "game/device/relays.h"
#include "game/device/settings.h"
#include "game/platform/duel_desk.h"

namespace mythtrail::platform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr device::Setting<bool> nearby_switch{"nearby", false};
constexpr std::chrono::milliseconds state_interval{200};
constexpr std::chrono::seconds long_search{10};

// What the player has asked for since the game was opened.
struct Wishes {
  std::optional<bool> nearby;
  std::set<std::string> addresses;
};

// Holds as many sockets as the player's wishes and relays call for, which may be none.
class Keeper {
 public:
  Keeper(device::Device& device, DuelDesk& desk) : device_(device), clerk_(device, desk) {}

  // Syncs and duels for one state_interval.
  device::NetworkFacts work(const Wishes& wishes) {
    device::NetworkFacts facts;
    if (const Result<> followed = follow(wishes); !followed) facts.fault = followed.error();
    for (const auto end = Clock::now() + state_interval; Clock::now() < end;) {
      if (const Result<> worked = clerk_.work(state_interval / 4); !worked) facts.fault = worked.error();
    }
    facts.nearby = nearby_;
    facts.searched_long = Clock::now() - opened_at_ > long_search;
    if (connections_) {
      facts.links = connections_->links();
      for (const sync::Online& it : connections_->lines().online()) facts.online.push_back(it.player);
    }
    if (connections_ && nearby_) {
      for (const sync::Address& it : sync::reachable_addresses(connections_->address()))
        facts.addresses.push_back(it.text());
    }
    return facts;
  }

  Result<> remember(const Wishes& wishes) {
    MT_ASSIGN(const bool stored, device::Settings(device_).get(nearby_switch));
    if (wishes.nearby.value_or(stored) == stored) return {};
    return device::Settings(device_).set(nearby_switch, !stored);
  }

 private:
  Result<> follow(const Wishes& wishes) {
    MT_ASSIGN(const bool stored, device::Settings(device_).get(nearby_switch));
    MT_ASSIGN(const auto relays, device::Relays(device_).list());
    const bool nearby = wishes.nearby.value_or(stored);
    const bool needed = nearby || !relays.empty() || !wishes.addresses.empty();
    if (connections_ && (nearby != nearby_ || !needed)) {
      clerk_.use(nullptr);
      connections_.reset();
    }
    nearby_ = nearby;
    if (needed && !connections_) MT_TRY(open());
    if (connections_) connections_->keep_connected(wishes.addresses);
    return remember(wishes);
  }

  Result<> open() {
    sync::EndpointOptions options{.nearby = nearby_};
    if (nearby_) options.listen = {.port = sync::default_port};
    auto opened = Connections::open(device_, options);
    if (!opened && nearby_) {
      // Another player on this computer has the usual port.
      options.listen = sync::Address();
      MT_ASSIGN(Connections elsewhere, Connections::open(device_, options));
      opened = std::move(elsewhere);
    }
    MT_ASSIGN(connections_, std::move(opened));
    clerk_.use(&*connections_);
    opened_at_ = Clock::now();
    return {};
  }

  device::Device& device_;
  std::optional<Connections> connections_;
  DuelClerk clerk_;
  bool nearby_ = false;
  Clock::time_point opened_at_;
};

device::SyncState broken(const Error& error) {
  return {.mood = device::SyncMood::trouble, .headline = tr("Sync has stopped"), .advice = error.message};
}

}  // namespace

// One thread keeps connections open, and the other runs errands, which block.
class Network::Inside {
 public:
  explicit Inside(Home home) : home_(std::move(home)) {}

  template <typename Change>
  auto locked(Change change) {
    const std::scoped_lock lock(mutex_);
    return change();
  }

  DuelDesk desk;  // Has a lock of its own.
  Wishes wishes;
  device::SyncState state{.headline = tr("Playing offline")};
  std::deque<std::pair<Ticket, Errand>> errands;  // The first is running.
  std::deque<Finished> finished;
  std::uint32_t last_ticket = 0;
  std::uint32_t last_cancelled = 0;
  std::condition_variable_any errand_added;

 private:
  void keep_connections(const std::stop_token& stop) {
    auto device = home_.open();
    if (!device) return locked([&] { state = broken(device.error()); });
    Keeper keeper(*device, desk);
    while (!stop.stop_requested()) {
      device::NetworkFacts facts = keeper.work(locked([&] { return wishes; }));
      if (auto link = locked([&] { return errand_link_; })) facts.links.push_back(std::move(*link));
      const auto described = device::describe_sync(*device, facts);
      locked([&] { state = described ? *described : broken(described.error()); });
    }
    // The switch may have been flipped a moment ago. If this fails, nobody is left to tell.
    keeper.remember(locked([&] { return wishes; }));
  }

  void run_errands(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (errand_added.wait(lock, stop, [&] { return !errands.empty(); }) && !stop.stop_requested()) {
      const auto [ticket, errand] = errands.front();
      lock.unlock();
      Result<Report> report = run_one(ticket, errand, stop);
      lock.lock();
      if (const auto address = typed_address(errand); report && address) wishes.addresses.insert(*address);
      errand_link_.reset();
      errands.pop_front();
      finished.push_back({ticket, std::move(report)});
    }
  }

  Result<Report> run_one(Ticket ticket, const Errand& errand, const std::stop_token& stop) {
    const auto goes_on = [&](const sync::Progress& progress) {
      return locked([&] {
        errand_link_ = {typed_address(errand).value_or(""), progress};
        return !stop.stop_requested() && static_cast<std::uint32_t>(ticket) > last_cancelled;
      });
    };
    if (!goes_on({})) return fail(ErrorCode::refused, "It was cancelled before it began.");
    MT_ASSIGN(device::Device device, home_.open());
    return run_errand(device, errand, goes_on);
  }

  static std::optional<std::string> typed_address(const Errand& errand) {
    const auto* sync = std::get_if<Sync>(&errand);
    const auto* route = sync != nullptr ? std::get_if<ByAddress>(&sync->route) : nullptr;
    if (route == nullptr) return std::nullopt;
    return std::string(trimmed(route->address));
  }

  Home home_;
  std::mutex mutex_;  // Guards the public members and errand_link_.
  std::optional<device::Link> errand_link_;
  std::jthread keeper_{[this](const std::stop_token& stop) { keep_connections(stop); }};
  std::jthread runner_{[this](const std::stop_token& stop) { run_errands(stop); }};
};

Network::Network(const Home& home) : inside_(std::make_unique<Inside>(home)) {}

Network::~Network() = default;

void Network::set_nearby(bool on) {
  inside_->locked([&] {
    inside_->wishes.nearby = on;
    if (!on) inside_->wishes.addresses.clear();
  });
}

Ticket Network::start(Errand errand) {
  const Ticket ticket = inside_->locked(
      [&] { return inside_->errands.emplace_back(Ticket{++inside_->last_ticket}, std::move(errand)).first; });
  inside_->errand_added.notify_one();
  return ticket;
}

void Network::cancel() {
  inside_->locked([&] { inside_->last_cancelled = inside_->last_ticket; });
}

bool Network::busy() const {
  return inside_->locked([&] { return !inside_->errands.empty(); });
}

std::optional<Finished> Network::take_finished() {
  return inside_->locked([&]() -> std::optional<Finished> {
    if (inside_->finished.empty()) return std::nullopt;
    Finished first = std::move(inside_->finished.front());
    inside_->finished.pop_front();
    return first;
  });
}

void Network::request(device::DuelRequest request) {
  inside_->desk.request(std::move(request));
}

std::shared_ptr<const device::DuelState> Network::duels() const {
  return inside_->desk.state();
}

device::SyncState Network::state() const {
  return inside_->locked([&] {
    device::SyncState latest = inside_->state;
    latest.nearby = inside_->wishes.nearby.value_or(latest.nearby);
    return latest;
  });
}

}  // namespace mythtrail::platform
