#include "tools/bench/relay/relay_crowd.h"

#include <sys/epoll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <future>
#include <queue>
#include <thread>

#include "base/rng.h"
#include "sync/limits.h"
#include "sync/store/groups.h"
#include "sync/store/store.h"

namespace mythtrail::bench {
namespace {

using namespace std::chrono_literals;

constexpr sync::Kind stamped_kind{1};
constexpr sync::Kind filler_kind{2};
constexpr std::size_t stamped_bytes = 100;
constexpr auto idle_poll_interval = 500ms;
constexpr auto crowd_patience = 90s;

bool comes_true(const std::function<bool()>& condition) {
  const auto deadline = Crowd::Clock::now() + crowd_patience;
  while (!condition() && Crowd::Clock::now() < deadline) std::this_thread::sleep_for(10ms);
  return condition();
}

}  // namespace

// What the threads of one run share.
struct Crowd::Round {
  Clock::duration interval{};
  Clock::time_point writing_ends;
  std::atomic<bool> over = false;
  std::atomic<std::uint64_t> arrived = 0;
};

struct Crowd::Member {
  std::optional<sync::Replica> replica;
  std::optional<sync::Endpoint> endpoint;
  sync::PlayerId player;
  sync::SpaceId group;
  std::size_t others = 0;
  bool on_disk = false;

  Clock::time_point write_at = Clock::time_point::max();
  Clock::time_point poll_at;
  std::vector<Clock::time_point> folded;  // The stamps of changes that are not yet committed.
  std::vector<double> delays;
  std::atomic<bool> settled = false;
  std::atomic<std::uint64_t> acknowledged = 0;

  sync::View view() {
    return {.name = "stamps",
            .kinds = {stamped_kind},
            .fold = [this](sync::Database&, const sync::Change& change) {
              if (change.author == player) return;
              const auto stamp = sync::from_big_endian(*sync::Number::from(change.payload.substr(0, 8)));
              folded.emplace_back(Clock::duration(stamp));
            }};
  }

  void poll(Round& round) {
    do {
      endpoint->poll(0ms);
    } while (endpoint->has_work());
    const Clock::time_point now = Clock::now();
    poll_at = now + idle_poll_interval;
    for (const Clock::time_point stamp : folded)
      delays.push_back(std::chrono::duration<double, std::milli>(now - stamp).count());
    round.arrived += folded.size();
    folded.clear();
  }

  Result<> do_what_is_due(Round& round) {
    // The stamp is when the change was due, so a thread that falls behind shows in the figures.
    for (; write_at <= Clock::now() && write_at < round.writing_ends; write_at += round.interval) {
      Bytes payload = sync::big_endian(write_at.time_since_epoch().count()).copy();
      payload.resize(stamped_bytes);
      MT_TRY(replica->append(group, stamped_kind, payload));
      poll_at = {};
    }
    if (poll_at > Clock::now() && settled) return {};
    poll(round);
    const auto peers = endpoint->peers();
    settled = !peers.empty() && peers.front().progress.phase == sync::Phase::up_to_date &&
              !peers.front().progress.groups.empty();
    return replica->read([&](sync::Database& db) {
      acknowledged = *db.value<std::uint64_t>("SELECT delivered FROM sync_spaces WHERE name = ?", group);
      return Result<>();
    });
  }

  // One thread's work: each member is polled when a datagram has come for it, or when its time has.
  static Result<> drive(const std::vector<Member*>& members, Round& round) {
    using Turn = std::pair<Clock::time_point, Member*>;
    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns;
    const int sockets = epoll_create1(EPOLL_CLOEXEC);
    // A crowd on one thread gives way to the relay and to those on disk, as if it had machines of its own.
    if (members.size() > 1) setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, gettid()) + 10);
    const Clock::time_point start = Clock::now();
    for (Member* member : members) {
      epoll_event event{.events = EPOLLIN, .data = {.ptr = member}};
      MT_CHECK(epoll_ctl(sockets, EPOLL_CTL_ADD, member->endpoint->socket(), &event) == 0);
      turns.emplace(std::min(member->write_at, start + 2ms * static_cast<int>(turns.size())), member);
    }
    Result<> outcome;
    std::array<epoll_event, 4> ready{};  // Few at a time, so that a write never queues behind many arrivals.
    while (!round.over && outcome) {
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(turns.top().first - Clock::now());
      const int count = epoll_wait(sockets, ready.data(), ready.size(),
                                   static_cast<int>(std::clamp(wait, 0ms, 50ms).count()));
      for (int i = 0; i < count; ++i) static_cast<Member*>(ready[i].data.ptr)->poll(round);
      for (const Clock::time_point now = Clock::now(); outcome && turns.top().first <= now;) {
        Member* member = turns.top().second;
        turns.pop();
        outcome = member->do_what_is_due(round);
        const Clock::time_point next = member->poll_at;
        turns.emplace(member->write_at < round.writing_ends ? std::min(next, member->write_at) : next,
                      member);
      }
    }
    close(sockets);
    return outcome;
  }
};

Crowd::Crowd(std::filesystem::path folder, sync::KnownRelay relay)
    : folder_(std::move(folder)), relay_(std::move(relay)) {}

// All hang up before any waits for the answer.
Crowd::~Crowd() {
  for (const auto& member : members_) {
    member->endpoint->stop_connecting(relay_.address);
    member->endpoint->poll(0ms);
  }
}

// The joins are made here and not over the network, which would cost each device a run of Argon2.
Result<std::vector<std::unique_ptr<Crowd::Member>>> Crowd::make_group(std::size_t members, bool with_disk) {
  std::vector<std::unique_ptr<Member>> made;
  for (std::size_t i = 0; i < members; ++i) {
    Member& member = *made.emplace_back(std::make_unique<Member>());
    member.others = members - 1;
    member.on_disk = with_disk && i == 0;
    const auto file = member.on_disk ? folder_ / fmt::format("device-{}.db", members_.size()) : ":memory:";
    MT_ASSIGN(member.replica, sync::Replica::create(file, sync::new_recovery_code(), {member.view()}));
    member.player = member.replica->player();
    MT_TRY(member.replica->add_relay(relay_));
    MT_ASSIGN(member.endpoint, sync::Endpoint::open(*member.replica, {.connections = 2}));
    MT_TRY(member.endpoint->keep_connected(relay_.address));
  }
  MT_ASSIGN(const sync::Group group, made.front()->replica->create_group({"Class"}));
  const sync::SigningKey invite = sync::invite_key(*group.invite);
  sync::Roster roster = *made.front()->replica->store().space(group.id)->roster;
  for (int pass = 0; pass < 2; ++pass) {  // In the second, all learn of those who joined after them.
    for (const auto& member : made) {
      member->group = group.id;
      MT_TRY(member->replica->write([&](sync::Transaction&) -> Result<> {
        MT_ASSIGN(const sync::SpacePtr joined, join_group(member->replica->store(), roster, invite));
        roster = *joined->roster;
        return {};
      }));
    }
  }
  return made;
}

Result<> Crowd::add_group(std::size_t members) {
  MT_ASSIGN(auto made, make_group(members, true));
  std::ranges::move(made, std::back_inserter(members_));
  return {};
}

Result<> Crowd::add_nuisances() {
  MT_ASSIGN(nuisances_, make_group(2, false));
  Member& greedy = *nuisances_[0];
  Member& deaf = *nuisances_[1];
  const auto hoard = [&](sync::Transaction& transaction) -> Result<> {
    for (int i = 0; i < 100'000; ++i) MT_TRY(transaction.append(greedy.group, filler_kind, Bytes(100, 'x')));
    MT_TRY(transaction.add_blob(greedy.group, Bytes(64 * sync::limits::mib, 'x')));
    return {};
  };
  MT_TRY(greedy.replica->write(hoard));
  MT_TRY(connect());
  Round round;
  if (comes_true([&] { return deaf.do_what_is_due(round) && deaf.settled; })) return {};
  return fail(ErrorCode::unreachable, "The slow device could not connect.");
}

Result<> Crowd::run(Round& round, const std::function<Result<>()>& conduct) {
  std::vector<std::vector<Member*>> shares(std::thread::hardware_concurrency());
  const std::size_t cores = shares.size();
  for (std::size_t i = 0; i < members_.size(); ++i)
    (members_[i]->on_disk ? shares.emplace_back() : shares[i % cores]).push_back(members_[i].get());
  if (!nuisances_.empty() && round.interval > 0s) shares.push_back({nuisances_.front().get()});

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
  for (const auto& member : members_) member->settled = false;
  return run(round, [&]() -> Result<> {
    const auto is_settled = [](const auto& member) { return member->settled.load(); };
    if (comes_true([&] { return std::ranges::all_of(members_, is_settled); })) return {};
    return fail(ErrorCode::unreachable, "Only {} of {} devices got level with the relay.",
                std::ranges::count_if(members_, is_settled), members_.size());
  });
}

Result<Deliveries> Crowd::write(Clock::duration interval, Clock::duration time,
                                const std::function<Result<>()>& meanwhile) {
  const Clock::time_point start = Clock::now() + 100ms;
  Round round{.interval = interval, .writing_ends = start + time};
  Deliveries deliveries;
  Rng rng(1);
  for (const auto& member : members_) {
    member->write_at = start + Clock::duration(rng.next() % interval.count());
    const auto writes = (round.writing_ends - member->write_at + interval - 1ns) / interval;
    deliveries.written += writes;
    deliveries.expected += writes * member->others;
  }
  const auto conduct = [&]() -> Result<> {
    if (meanwhile) MT_TRY(meanwhile());
    std::this_thread::sleep_until(round.writing_ends);
    comes_true([&] { return round.arrived >= deliveries.expected; });
    return {};
  };
  MT_TRY(run(round, conduct));
  for (const auto& member : members_) {
    member->write_at = Clock::time_point::max();
    std::ranges::copy(std::exchange(member->delays, {}),
                      std::back_inserter(member->on_disk ? deliveries.on_disk : deliveries.in_memory));
  }
  return deliveries;
}

std::map<sync::PlayerId, std::uint64_t> Crowd::acknowledged() const {
  std::map<sync::PlayerId, std::uint64_t> counts;
  for (const auto& member : members_) counts[member->player] = member->acknowledged;
  return counts;
}

std::uint64_t Crowd::bytes_from_nuisances() const {
  return nuisances_.front()->endpoint->traffic().bytes_sent;
}

}  // namespace mythtrail::bench
