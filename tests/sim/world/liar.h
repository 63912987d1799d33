// Stands between an honest node and its encryption, and changes some of what it says.
//
// The peer sees a valid stream from the device's real key. The liar makes it with twins of both channels,
// which have the same ephemeral keys because they are made from the same entropy.
#pragma once

#include "proto/sync/exchange.pb.h"
#include "sync/protocol/channel.h"
#include "tests/sim/world/device.h"

namespace mythtrail::sim {

// One end of a connection, and what entropy() was just before its node made it.
struct Birth {
  Device& device;
  sync::Side side;
  Rng entropy;
};

class Liar {
 public:
  Liar(World& world, const Birth& own, const Birth& victim, bool live);

  // Each takes a packet, of the victim's or of the honest node's.
  void overhear(ByteView packet);
  void intercept(ByteView packet);

  // What goes to the victim.
  std::optional<Bytes> next_packet() { return mouth_.next_packet(); }

  [[nodiscard]] bool has_lied() const { return has_lied_; }

 private:
  // Changes `frame`, or sends others before it. Returns what it did, for the story.
  std::string_view lie(sync::pb::Frame& frame);
  std::string_view distort(sync::pb::Run& run);
  std::string_view distort(sync::pb::Live& live);
  std::string_view distort(sync::pb::Records& page);
  std::string_view invent(sync::pb::Frame& frame);

  World& world_;
  Device& device_;
  sync::Channel mouth_;  // The twin of the liar's own channel.
  sync::Channel ear_;    // The twin of the victim's.
  std::vector<sync::pb::Frame> said_;
  bool has_lied_ = false;
};

}  // namespace mythtrail::sim
