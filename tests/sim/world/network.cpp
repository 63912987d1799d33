#include "tests/sim/world/network.h"

#include "tests/sim/world/entropy.h"

namespace mythtrail::sim {
namespace {

using namespace std::chrono_literals;
using sync::Phase;

const Error lost_connection{ErrorCode::unreachable, "The connection was lost."};

bool is_unknown_relay(const Device& device, const Device& to) {
  return device.holdings().is_relay && !to.holdings().relays.contains(device.holdings().player);
}

}  // namespace

bool Network::Link::was_lied_on() const {
  return std::ranges::any_of(ends, [](const End& end) { return end.liar && end.liar->has_lied(); });
}

bool Network::Link::carries_packets() const {
  return steps_of_delay == 0 && ends[0].device->is_cut_off == ends[1].device->is_cut_off;
}

void Network::connect(Device& dialer, Device& listener, sync::Call call) {
  if (listener.holdings().is_relay) call.address = listener.name();
  Link& link = links_.emplace_back();
  link.number = ++links_made_;
  link.call = call;
  link.is_guest =
      (is_unknown_relay(listener, dialer) && !call.add_as_relay) || is_unknown_relay(dialer, listener);
  world_.story.tell("#{}: {} dials {}{}{}{}", link.number, dialer.name(), listener.name(),
                    call.live ? ", live" : "", call.invite ? ", with a code" : "",
                    call.add_as_relay ? ", to add it" : "");
  world_.story.count("connections");

  auto& [near, far] = link.ends;
  const Birth dialing{dialer, sync::Side::dialer, entropy()};
  near.device = &dialer;
  near.id = surely(dialer.node().dial(call, world_.story.now));
  const Birth listening{listener, sync::Side::listener, entropy()};
  far.device = &listener;
  far.id = listener.node().accept(world_.story.now);

  if (listener.lies) {
    far.liar.emplace(world_, listening, dialing, call.live);
  } else if (dialer.lies && !call.invite) {
    near.liar.emplace(world_, dialing, listening, call.live);
  }
  for (End& end : link.ends) end.debt.set();
  settle_accounts(link);
}

void Network::settle_accounts(Link& link) {
  for (End& end : link.ends) {
    if (end.debt.any()) end.debt &= owed_to({link, end});
    end.allowed |= may_send(world_.ledger, link.opposite(end).device->holdings(), end.device->holdings());
  }
}

bool Network::is_joining(Device& device) const {
  return std::ranges::any_of(links_, [&](const Link& link) {
    const End& dialer = link.ends.front();
    return link.call.invite && dialer.device == &device && dialer.id &&
           !device.node().progress(*dialer.id).joined;
  });
}

std::vector<Network::Seat> Network::seats(const Device* device) {
  std::erase_if(links_, [](const Link& link) { return !link.ends[0].id && !link.ends[1].id; });
  std::vector<Seat> found;
  for (Link& link : links_) {
    for (End& end : link.ends) {
      if (end.id && (device == nullptr || end.device == device)) found.push_back({link, end});
    }
  }
  return found;
}

bool Network::has_work(const Seat& seat) const {
  const End& other = seat.link.opposite(seat.end);
  const bool has_mail = !seat.end.arriving.empty() || (!other.id && !seat.end.was_closed);
  return seat.end.needs_turn || seat.end.device->node().has_work(world_.story.now) ||
         (has_mail && seat.link.carries_packets());
}

Device* Network::step() {
  for (Link& link : links_) link.steps_of_delay -= link.steps_of_delay > 0 ? 1 : 0;
  std::vector<Device*> busy;
  for (const Seat& seat : seats()) {
    if (has_work(seat)) busy.push_back(seat.end.device);
  }
  if (busy.empty()) return nullptr;
  Device& device = *any_of(world_.rng, busy);
  world_.story.now += 100us;

  Items allowed = device.holdings().stored;
  for (const Seat& seat : seats(&device)) {
    deliver(seat);
    allowed |= seat.end.allowed;
  }
  device.node().work(world_.story.now);
  review(device);
  if (const Items leaked = device.holdings().stored & ~allowed & ~world_.ledger.records(); leaked.any()) {
    throw Violation("privacy", "{} was sent {}", device.name(), world_.ledger.list(leaked));
  }
  for (const Seat& seat : seats(&device)) collect(seat);
  return &device;
}

void Network::deliver(const Seat& seat) {
  auto& [link, end] = seat;
  const End& other = link.opposite(end);
  link.met_quota = link.met_quota || end.device->is_over_quota;
  if (!link.carries_packets()) return;
  for (; !end.arriving.empty() && !world_.rng.one_in(5); end.arriving.pop_front()) {
    if (end.liar) end.liar->overhear(end.arriving.front());
    end.device->node().receive(*end.id, end.arriving.front(), world_.story.now);
  }
  if (end.arriving.empty() && !other.id && !std::exchange(end.was_closed, true))
    end.device->node().close(*end.id);
}

void Network::review(Device& device) {
  if (device.has_stopped()) {
    unplug(device);
    device.restart();
  }
  if (!device.inspect()) return;
  for (const Seat& seat : seats(&device)) seat.end.needs_turn = true;
  for (Link& link : links_) {
    if (link.ends[0].device == &device || link.ends[1].device == &device) settle_accounts(link);
  }
}

void Network::collect(const Seat& seat) {
  auto& [link, end] = seat;
  End& other = link.opposite(end);
  sync::Node& node = end.device->node();
  const auto send = [&](Bytes packet) {
    world_.story.witness(packet);
    link.was_interrupted = link.was_interrupted || !other.id;
    if (!other.was_closed) other.arriving.push_back(std::move(packet));
  };
  end.needs_turn = false;
  while (auto packet = node.next_packet(*end.id)) {
    if (end.liar) {
      end.liar->intercept(*packet);
    } else {
      send(std::move(*packet));
    }
  }
  while (auto packet = end.liar ? end.liar->next_packet() : std::nullopt) send(std::move(*packet));
  if (link.was_lied_on()) end.device->conduct.was_lied_to = other.device->conduct.was_lied_to = true;

  const Phase phase = node.phase(*end.id);
  if (phase == Phase::up_to_date) check_done(seat);
  if (phase != Phase::ended) return;
  const sync::Progress progress = node.progress(*end.id);
  const auto& failure = progress.failure;
  world_.story.tell("#{} ends on {}: {}", link.number, end.device->name(),
                    failure ? failure->message : "done");
  check_report(seat, progress);
  if (failure) {
    check_failure(seat, *failure);
  } else {
    check_done(seat);
  }
  // The other side may have had more to say.
  link.was_interrupted = link.was_interrupted || failure || !end.arriving.empty();
  node.forget(*std::exchange(end.id, std::nullopt));
}

Items Network::owed_to(const Seat& seat) const {
  if (seat.link.is_guest || seat.link.was_lied_on()) return {};
  return owed(world_.ledger, seat.link.opposite(seat.end).device->holdings(), seat.end.device->holdings());
}

void Network::check_done(const Seat& seat) {
  const Link& link = seat.link;
  if (link.was_lied_on()) return;
  if (link.met_quota && !seat.end.device->node().progress(*seat.end.id).problems.empty()) return;
  for (const End& end : link.ends) {
    if (end.debt.none()) continue;
    throw Violation("done", "{} calls #{} done, but {} lacks {}", seat.end.device->name(), link.number,
                    end.device->name(), world_.ledger.list(end.debt));
  }
}

void Network::check_report(const Seat& seat, const sync::Progress& progress) {
  auto& [link, end] = seat;
  const Holdings& holdings = end.device->holdings();
  if (const auto& group = progress.joined;
      group && !holdings.groups.contains(*group) && !holdings.deleted.contains(*group)) {
    throw Violation("report", "{} reports a join that it has not stored", end.device->name());
  }
  for (const Error& problem : progress.problems) {
    if (progress.failure || link.was_lied_on() || problem.message.find("did not send") == std::string::npos)
      continue;
    throw Violation("report", "{} blames an honest peer: {}", end.device->name(), problem.message);
  }
}

// Two honest devices end a connection only for a reason that is true.
void Network::check_failure(const Seat& seat, const Error& failure) {
  auto& [link, end] = seat;
  const auto says = [&](std::string_view words) { return failure.message.find(words) != std::string::npos; };
  const bool is_true = link.was_spoiled || link.was_lied_on() || end.device->excuses(failure) ||
                       (link.call.invite && (says("code") || says("is closed"))) ||
                       says("no longer a member") ||
                       (link.was_interrupted && (failure.code == ErrorCode::unreachable || says("says:")));
  if (!is_true)
    throw Violation("excuse", "#{} failed on {}: {}", link.number, end.device->name(), failure.message);
}

void Network::cut_one() {
  if (seats().empty()) return;
  Link& link = any_of(world_.rng, links_);
  world_.story.tell("#{} is cut", link.number);
  world_.story.count("cut connections");
  link.was_interrupted = true;
  for (End& end : link.ends) {
    end.arriving.clear();
    end.was_closed = end.needs_turn = true;
    if (end.id) end.device->node().close(*end.id, lost_connection);
  }
}

void Network::hang_up_one() {
  if (const std::vector<Seat> open = seats(); !open.empty()) hang_up(any_of(world_.rng, open));
}

void Network::hang_up_all() {
  for (const Seat& seat : seats()) hang_up(seat);
  drain();
}

void Network::hang_up(const Seat& seat) {
  auto& [link, end] = seat;
  world_.story.tell("{} hangs up #{}", end.device->name(), link.number);
  link.was_interrupted = end.was_closed = end.needs_turn = true;
  end.arriving.clear();
  end.device->node().close(*end.id);
}

void Network::spoil_a_packet() {
  std::vector<const Seat*> waiting;
  const std::vector<Seat> open = seats();
  for (const Seat& seat : open) {
    if (!seat.end.arriving.empty()) waiting.push_back(&seat);
  }
  if (waiting.empty()) return;
  Rng& rng = world_.rng;
  auto& [link, end] = *any_of(rng, waiting);
  link.was_spoiled = true;
  std::deque<Bytes>& packets = end.arriving;
  const std::uint32_t way = rng.below(packets.size() > 1 ? 4 : 3);
  if (way == 0) packets.erase(packets.begin() + rng.below(packets.size()));
  if (way == 1) packets.push_back(Bytes(any_of(rng, packets)));
  if (way == 2) flip_a_bit(rng, any_of(rng, packets));
  if (way == 3) std::swap(packets.front(), packets.back());
  constexpr std::array ways{"lost", "duplicated", "altered", "overtaken"};
  world_.story.tell("#{}: a packet to {} is {}", link.number, end.device->name(), ways.at(way));
  world_.story.count("packets lost, duplicated, altered or overtaken");
}

void Network::delay_latest() {
  if (links_.empty()) return;
  links_.back().steps_of_delay = world_.rng.between(10, 60);
  world_.story.tell("#{} is delayed", links_.back().number);
}

void Network::unplug(Device& device) {
  for (const auto& [link, end] : seats(&device)) {
    link.was_interrupted = true;
    end.id.reset();
  }
}

void Network::stall(std::chrono::seconds time) {
  world_.story.tell("the network stalls for {} s", time.count());
  world_.story.now += time;
  for (const auto& [link, end] : seats()) link.was_interrupted = end.needs_turn = true;
}

void Network::let_pass(std::chrono::milliseconds time) {
  world_.story.now += time;
  for (Link& link : links_) {
    const auto is_held_up = [](const End& end) {
      return end.id && (end.needs_turn || !end.arriving.empty());
    };
    if (std::ranges::any_of(link.ends, is_held_up)) link.time_held_up += time;
    link.was_interrupted = link.was_interrupted || link.time_held_up > 4s;
  }
}

void Network::drain() {
  constexpr int most_steps = 20'000;
  for (Link& link : links_) link.steps_of_delay = 0;
  for (int steps = 0; step() != nullptr; ++steps) {
    if (steps == most_steps) throw Violation("ends", "the devices never stop talking");
  }
}

// A hint waits for less than two seconds, and what it brings may be hinted at in turn.
void Network::let_hints_go() {
  for (bool has_spoken = true; has_spoken;) {
    let_pass(2s);
    has_spoken = std::ranges::any_of(seats(), [&](const Seat& seat) { return has_work(seat); });
    if (has_spoken) world_.story.count("waits for hints");
    drain();
  }
}

// A live connection that names a problem may take its time to try again.
bool Network::is_at_rest(const Seat& seat) const {
  auto& [link, end] = seat;
  const End& other = link.opposite(end);
  if (!link.call.live || !other.id) return false;
  const sync::Progress ours = end.device->node().progress(*end.id);
  const sync::Progress theirs = other.device->node().progress(*other.id);
  if (ours.phase != Phase::up_to_date || theirs.phase != Phase::up_to_date) return false;
  const Items lacking = owed_to(seat);
  if (lacking.any() && ours.problems.empty() && theirs.problems.empty()) {
    throw Violation("live", "#{} is up to date, but {} lacks {}", link.number, end.device->name(),
                    world_.ledger.list(lacking));
  }
  return lacking.none();
}

void Network::come_to_rest() {
  for (const sync::Instant deadline = world_.story.now + 200s;; world_.story.now += 3s) {
    for (const Seat& seat : seats()) seat.end.needs_turn = true;
    drain();
    let_hints_go();
    const std::vector<Seat> open = seats();
    const auto restless = std::ranges::find_if(open, [&](const Seat& seat) { return !is_at_rest(seat); });
    if (restless == open.end()) return;
    if (world_.story.now < deadline) continue;
    throw Violation("ends", "#{} neither ends nor brings {} level ({})", restless->link.number,
                    restless->end.device->name(), world_.ledger.list(owed_to(*restless)));
  }
}

}  // namespace mythtrail::sim
