#include "tests/sync/support/wire.h"

#include <sstream>

#include "sync/store/run_output.h"
#include "sync/store/store.h"

namespace mythtrail::test {

using namespace sync;

void Wires::Wire::cut() const {
  for (const End& end : {dialer, listener})
    end.node->close(end.id, Error{ErrorCode::unreachable, "The wire was cut."});
}

Node& Wires::node(Notebook& notebook, HouseRules rules) {
  for (const auto& [owner, made] : nodes_) {
    if (owner == &notebook) return *made;
  }
  return *nodes_.emplace_back(&notebook, std::make_unique<Node>(notebook.replica, std::move(rules))).second;
}

Wires::Wire& Wires::connect(Notebook& dialer, Notebook& listener, Call call) {
  return wires_.emplace_back(Wire{{&node(dialer), must(node(dialer).dial(std::move(call), now))},
                                  {&node(listener), node(listener).accept(now)}});
}

bool Wires::step() {
  bool busy = false;
  for (const auto& [notebook, each] : nodes_) {
    each->work(now);
    busy = busy || each->has_work(now);
  }
  for (Wire& wire : wires_) {
    if (wire.stalled) continue;
    for (const auto& [from, to] :
         {std::pair(wire.dialer, wire.listener), std::pair(wire.listener, wire.dialer)}) {
      while (auto packet = from.node->next_packet(from.id)) {
        if (wire.tamper) wire.tamper(*packet);
        to.node->receive(to.id, *packet, now);
        busy = true;
      }
      if (from.node->phase(from.id) == Phase::ended && to.node->phase(to.id) != Phase::ended) {
        to.node->close(to.id);
        busy = true;
      }
    }
  }
  return busy;
}

void Wires::run() {
  for (int steps = 0; step(); ++steps) {
    if (steps == 100'000) throw std::runtime_error("the protocol does not come to rest");
  }
}

void Wires::wait(std::chrono::seconds time) {
  for (const Instant until = now + time; now < until;) {
    now += std::chrono::seconds(1);
    run();
  }
}

Result<Progress> meet(Notebook& dialer, Notebook& listener, const Call& call) {
  Wires wires;
  const Wires::Wire& wire = wires.connect(dialer, listener, call);
  wires.run();
  const Progress progress = wire.dialer.progress();
  if (progress.phase != Phase::ended) throw std::runtime_error("the exchange hangs");
  if (progress.failure) return fail(*progress.failure);
  return progress;
}

Result<Progress> join(Notebook& newcomer, Notebook& member, const Group& group) {
  return meet(newcomer, member, {.invite = group.invite});
}

Result<Progress> add_relay(Notebook& player, Notebook& relay) {
  return meet(player, relay, {.address = relay->player().hex(), .add_as_relay = true});
}

Bytes bundle_of(Notebook& notebook) {
  std::ostringstream out;
  must(export_bundle(notebook.replica, out));
  return out.str();
}

Result<Imported> import(Notebook& notebook, const Bytes& bundle, const std::optional<InviteCode>& invite) {
  std::istringstream in(bundle);
  return import_bundle(notebook.replica, in, invite);
}

Puppet::Puppet(Wires& wires, Notebook& victim, const RecoveryCode& code, Claims claims)
    : wires_(wires),
      victim_(victim),
      node_(wires.node(victim)),
      id_(node_.accept(wires.now)),
      channel_(Identity(code).key(), {.claims = std::move(claims)}) {}

std::vector<pb::Frame> Puppet::say(const pb::Frame& frame) {
  return say_bytes(frame.SerializeAsString());
}

std::vector<pb::Frame> Puppet::say_bytes(ByteView message) {
  if (!channel_.peer()) listen();
  channel_.send(message);
  return listen();
}

std::vector<pb::Frame> Puppet::listen() {
  for (bool busy = true; busy;) {
    busy = false;
    while (const auto packet = channel_.next_packet()) node_.receive(id_, *packet, wires_.now);
    wires_.run();
    for (; const auto packet = node_.next_packet(id_); busy = true) must(channel_.receive(*packet));
  }
  std::vector<pb::Frame> frames;
  while (const auto message = must(channel_.next_message()))
    frames.emplace_back().ParseFromString(Bytes(*message));
  return frames;
}

void Puppet::say_without_reading(const pb::Frame& frame) {
  channel_.send(frame.SerializeAsString());
  while (const auto packet = channel_.next_packet()) node_.receive(id_, *packet, wires_.now);
  wires_.run();
}

std::size_t Puppet::take_unread_bytes() {
  std::size_t bytes = 0;
  while (const auto packet = node_.next_packet(id_)) bytes += packet->size();
  return bytes;
}

void Puppet::list(const SpaceId& group) {
  listen();
  const Hash digest = victim_->store().space(group)->roster->digest();
  pb::Frame frame;
  frame.mutable_groups()->add_tags(short_hash(channel_.salt(), "D" + group.copy()));
  frame.mutable_groups()->add_digests(short_hash(channel_.salt(), digest.view()));
  say(frame);
}

std::vector<pb::Run> runs_of(Notebook& notebook, const SpaceId& space) {
  Store& store = notebook->store();
  std::vector<pb::Run> runs;
  for (const Log& log : logs_of(store, store.space(space))) {
    for (const Stretch& stretch : plan_runs(store, log, {}).runs)
      read_run(store, log, stretch, runs.emplace_back());
  }
  return runs;
}

}  // namespace mythtrail::test
