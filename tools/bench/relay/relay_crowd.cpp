#include "tools/bench/relay/relay_crowd.h"

#include <sys/epoll.h>
#include <unistd.h>

#include <deque>
#include <future>
#include <queue>
#include <thread>

#include "base/rng.h"
#include "sync/limits.h"
#include "sync/space/issuing.h"
#include "sync/store/groups.h"
#include "tools/bench/relay/light_device.h"

namespace mythtrail::bench {
namespace {

using namespace std::chrono_literals;

constexpr auto idle_poll_interval = 500ms;
constexpr auto crowd_patience = 90s;

bool comes_true(const std::function<bool()>& condition) {
  const auto deadline = CrowdClock::now() + crowd_patience;
  while (!condition() && CrowdClock::now() < deadline) std::this_thread::sleep_for(10ms);
  return condition();
}

double milliseconds_since(CrowdClock::time_point then) {
  return std::chrono::duration<double, std::milli>(CrowdClock::now() - then).count();
}

}  // namespace

// What the threads of one run share.
struct Crowd::Round {
  bool is_for_writing = false;
  CrowdClock::time_point start = CrowdClock::now() + 100ms;
  std::atomic<bool> over = false;
  std::atomic<std::uint64_t> arrived = 0;
  std::atomic<std::size_t> connecting = 0;
};

struct Crowd::Member {
  std::unique_ptr<CrowdDevice> device;
  EngineDevice* engine = nullptr;  // The same, if it is one.
  std::size_t others = 0;
  bool on_disk = false;

  bool has_dialled = false;
  std::atomic<bool> is_connected = false;
  std::deque<CrowdClock::duration> to_write;
  CrowdClock::time_point poll_at;
  std::vector<double> delays;
  std::vector<double> lateness;

  [[nodiscard]] CrowdClock::time_point next_turn(const Round& round) const {
    return to_write.empty() ? poll_at : std::min(poll_at, round.start + to_write.front());
  }

  Result<> poll(Round& round) {
    MT_ASSIGN(const auto stamps, device->poll());
    poll_at = CrowdClock::now() + idle_poll_interval;
    for (const CrowdClock::duration stamp : stamps) delays.push_back(milliseconds_since(round.start + stamp));
    round.arrived += stamps.size();
    if (!is_connected && device->is_level()) {
      is_connected = true;
      --round.connecting;
    }
    return {};
  }

  // All come from one address, so only some may be in their handshake at a time.
  Result<> dial_if_there_is_room(Round& round, int sockets) {
    poll_at = CrowdClock::now() + 50ms;
    if (round.connecting >= sync::limits::handshakes_per_address / 2) return {};
    ++round.connecting;
    has_dialled = true;
    MT_TRY(device->dial());
    MT_TRY(poll(round));
    watch(sockets);
    return {};
  }

  // The stamp is when the change was due, so a thread that falls behind shows in the figures.
  Result<> do_what_is_due(Round& round, int sockets) {
    if (!has_dialled) return dial_if_there_is_room(round, sockets);
    for (; !to_write.empty() && round.start + to_write.front() <= CrowdClock::now(); to_write.pop_front()) {
      lateness.push_back(milliseconds_since(round.start + to_write.front()));
      MT_TRY(device->write(to_write.front()));
      poll_at = {};
    }
    return poll_at > CrowdClock::now() ? Result<>() : poll(round);
  }

  void watch(int sockets) {
    epoll_event event{.events = EPOLLIN, .data = {.ptr = this}};
    MT_CHECK(epoll_ctl(sockets, EPOLL_CTL_ADD, device->socket(), &event) == 0);
  }

  // One thread's work: each member is polled when something has come for it, or when its time has.
  static Result<> drive(const std::vector<Member*>& members, Round& round) {
    using Turn = std::pair<CrowdClock::time_point, Member*>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
    const int sockets = epoll_create1(EPOLL_CLOEXEC);
    const CrowdClock::time_point start = CrowdClock::now();
    for (Member* member : members) {
      if (member->has_dialled) member->watch(sockets);
      member->poll_at =
          start + CrowdClock::duration(idle_poll_interval) * std::ssize(turns) / std::ssize(members);
      turns.emplace(member->next_turn(round), member);
    }
    Result<> outcome;
    std::array<epoll_event, 16> ready{};  // Few at a time, so that a write never queues behind many arrivals.
    while (!round.over && outcome) {
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(turns.top().first - CrowdClock::now());
      const int count = epoll_wait(sockets, ready.data(), ready.size(),
                                   static_cast<int>(std::clamp(wait, 0ms, 50ms).count()));
      for (int i = 0; i < count && outcome; ++i)
        outcome = static_cast<Member*>(ready[i].data.ptr)->poll(round);
      for (const auto now = CrowdClock::now(); outcome && turns.top().first <= now;) {
        Member* member = turns.top().second;
        turns.pop();
        outcome = member->do_what_is_due(round, sockets);
        turns.emplace(member->next_turn(round), member);
      }
    }
    round.over = true;
    close(sockets);
    return outcome;
  }
};

Crowd::Crowd(std::filesystem::path folder, RelayProcess& relay, Mix mix)
    : folder_(std::move(folder)), relay_(relay), mix_(mix) {}

// All hang up before any waits for the answer.
Crowd::~Crowd() {
  for (const auto& member : members_) {
    if (member->engine != nullptr) member->engine->hang_up();
  }
}

Result<Crowd::Members> Crowd::make_group(std::size_t members, Mix mix, std::optional<std::size_t> on_disk) {
  std::deque<sync::Identity> players;
  const sync::Identity& owner = players.emplace_back(sync::new_recovery_code());
  sync::Roster roster = sync::Roster::restore({issue_founding(owner, {"Class"})});
  const sync::SigningKey invite = sync::invite_key(
      invite_code(owner, *sync::Keyring::of_group(roster, owner).of_epoch(roster.founding().id)));
  while (players.size() < members) {
    MT_ASSIGN(const sync::RecordPtr join,
              issue_join(roster, players.emplace_back(sync::new_recovery_code()), invite));
    roster = roster.with_own(join);
  }
  MT_ASSIGN(sync::Replica relays_file, relay_.open_file());
  MT_TRY(relays_file.write([&](sync::Transaction&) {
    store_roster(relays_file.store(), roster);
    return Result<>();
  }));

  Members made;
  for (std::size_t i = 0; i < members; ++i) {
    Member& member = *made.emplace_back(std::make_unique<Member>());
    member.others = members - 1;
    member.on_disk = i == on_disk;
    const bool by_websocket = mix == Mix::light && (members_.size() + i) % 2 == 1;
    const Enrolment enrolment{players[i],
                              roster,
                              invite,
                              {by_websocket ? relay_.web_address() : relay_.address(), relays_file.player()},
                              by_websocket};
    if (mix == Mix::light && !member.on_disk) {
      MT_ASSIGN(member.device, make_light_device(enrolment));
      continue;
    }
    MT_ASSIGN(auto engine,
              EngineDevice::make(
                  enrolment, member.on_disk ? folder_ / fmt::format("device-{}.db", groups_) : ":memory:"));
    member.engine = engine.get();
    member.device = std::move(engine);
  }
  return made;
}

Result<> Crowd::add_group(std::size_t members) {
  const std::size_t groups_per_disk = mix_ == Mix::light ? 4 : 1;
  std::optional<std::size_t> on_disk;
  if (groups_ % groups_per_disk == 0) on_disk = (members_.size() + groups_ / groups_per_disk) % 2;
  MT_ASSIGN(auto made, make_group(members, mix_, on_disk));
  std::ranges::move(made, std::back_inserter(members_));
  ++groups_;
  return {};
}

Result<> Crowd::add_nuisances() {
  MT_ASSIGN(nuisances_, make_group(2, Mix::engines, std::nullopt));
  MT_TRY(nuisances_.front()->engine->hoard());
  MT_TRY(connect());
  CrowdDevice& deaf = *nuisances_.back()->device;
  MT_TRY(deaf.dial());
  if (comes_true([&] { return deaf.poll() && deaf.is_level(); })) return {};
  return fail(ErrorCode::unreachable, "The slow device could not connect.");
}

Result<> Crowd::run(Round& round, const std::function<Result<>()>& conduct) {
  std::vector<std::vector<Member*>> shares(1);
  for (const auto& member : members_)
    (member->on_disk ? shares.emplace_back() : shares.front()).push_back(member.get());
  if (!nuisances_.empty() && round.is_for_writing) shares.push_back({nuisances_.front().get()});

  std::vector<std::future<Result<>>> threads;
  for (const std::vector<Member*>& share : shares) {
    if (!share.empty())
      threads.push_back(std::async(std::launch::async, [&] { return Member::drive(share, round); }));
  }
  Result<> outcome = conduct();
  round.over = true;
  for (auto& thread : threads) MT_TRY(thread.get());
  return outcome;
}

Result<> Crowd::connect() {
  Round round;
  return run(round, [&]() -> Result<> {
    const auto is_connected = [](const auto& member) { return member->is_connected.load(); };
    if (comes_true([&] { return round.over || std::ranges::all_of(members_, is_connected); })) return {};
    return fail(ErrorCode::unreachable, "Only {} of {} devices got level with the relay.",
                std::ranges::count_if(members_, is_connected), members_.size());
  });
}

void Crowd::plan(CrowdClock::duration interval, CrowdClock::duration time) {
  planned_time_ = time;
  Rng rng(1);
  for (const auto& member : members_) {
    std::vector<CrowdClock::duration> stamps;
    for (CrowdClock::duration due(rng.next() % interval.count()); due < time; due += interval)
      stamps.push_back(due);
    member->device->prepare(stamps);
    member->to_write.assign(stamps.begin(), stamps.end());
  }
}

Result<Deliveries> Crowd::write(const std::function<Result<>()>& meanwhile) {
  Deliveries deliveries;
  for (const auto& member : members_) {
    deliveries.written += member->to_write.size();
    deliveries.expected += member->to_write.size() * member->others;
  }
  Round round{.is_for_writing = true};
  const auto conduct = [&]() -> Result<> {
    if (meanwhile) MT_TRY(meanwhile());
    std::this_thread::sleep_until(round.start + planned_time_);
    comes_true([&] { return round.over || round.arrived >= deliveries.expected; });
    return {};
  };
  MT_TRY(run(round, conduct));
  for (const auto& member : members_) {
    std::ranges::copy(std::exchange(member->lateness, {}), std::back_inserter(deliveries.lateness));
    std::ranges::copy(std::exchange(member->delays, {}),
                      std::back_inserter(member->on_disk ? deliveries.on_disk : deliveries.in_memory));
  }
  return deliveries;
}

std::map<sync::PlayerId, std::uint64_t> Crowd::acknowledged() const {
  std::map<sync::PlayerId, std::uint64_t> counts;
  for (const auto& member : members_) {
    if (member->engine != nullptr) counts[member->engine->player()] = member->engine->acknowledged();
  }
  return counts;
}

std::uint64_t Crowd::bytes_from_nuisances() const {
  return nuisances_.front()->engine->bytes_sent();
}

}  // namespace mythtrail::bench
