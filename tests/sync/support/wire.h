// The real protocol between replicas in one process, with no socket, and a clock that the test moves.
#pragma once

#include <list>

#include "proto/sync/exchange.pb.h"
#include "sync/bundle.h"
#include "sync/protocol/channel.h"
#include "sync/protocol/node.h"
#include "tests/sync/support/notebook.h"

namespace mythtrail::test {

class Wires {
 public:
  struct End {
    sync::Node* node;
    sync::ConnectionId id;

    [[nodiscard]] sync::Progress progress() const { return node->progress(id); }
  };
  struct Wire {
    End dialer;
    End listener;
    bool stalled = false;  // Packets wait.
    std::function<void(Bytes& packet)> tamper;

    void cut() const;
  };

  sync::Node& node(Notebook& notebook, sync::HouseRules rules = {});
  Wire& connect(Notebook& dialer, Notebook& listener, sync::Call call = {.live = true});

  // Every node works once, and its packets are delivered. Returns whether anything happened.
  bool step();
  void run();
  void wait(std::chrono::seconds time);

  sync::Instant now;

 private:
  std::vector<std::pair<Notebook*, std::unique_ptr<sync::Node>>> nodes_;
  std::list<Wire> wires_;
};

// One whole sync, as the dialer sees it.
Result<sync::Progress> meet(Notebook& dialer, Notebook& listener, const sync::Call& call = {});
Result<sync::Progress> join(Notebook& newcomer, Notebook& member, const sync::Group& group);
Result<sync::Progress> add_relay(Notebook& player, Notebook& relay);

Bytes bundle_of(Notebook& notebook);
Result<sync::Imported> import(Notebook& notebook, const Bytes& bundle,
                              const std::optional<sync::InviteCode>& invite = {});

// A peer with a real key that says whatever a test wants, to a node that it has dialled.
class Puppet {
 public:
  Puppet(Wires& wires, Notebook& victim, const sync::RecoveryCode& code,
         sync::Claims claims = {.live = true});

  // Each returns the victim's frames in answer.
  std::vector<sync::pb::Frame> say(const sync::pb::Frame& frame);
  std::vector<sync::pb::Frame> say_bytes(ByteView message);
  std::vector<sync::pb::Frame> listen();
  // Leaves the answer with the victim.
  void say_without_reading(const sync::pb::Frame& frame);
  // Takes what the victim has ready, without letting it work, and gives its size.
  std::size_t take_unread_bytes();

  // Says that it has the same records of this group as the victim.
  void list(const sync::SpaceId& group);

  [[nodiscard]] sync::Progress victims_progress() const { return node_.progress(id_); }

 private:
  Wires& wires_;
  Notebook& victim_;
  sync::Node& node_;
  sync::ConnectionId id_;
  sync::Channel channel_;
};

// All runs of a space, as `notebook` would send them to an empty replica.
std::vector<sync::pb::Run> runs_of(Notebook& notebook, const sync::SpaceId& space);

}  // namespace mythtrail::test
