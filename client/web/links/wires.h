// The WebSockets and data channels that the page holds for the game: see client/web/page/links/wires.ts.
#pragma once

#include <deque>
#include <map>

#include "client/web/bridge/page.h"
#include "sync/net/transport.h"
#include "sync/protocol/credit.h"

namespace mythtrail::web {

// The game numbers those that it dials with even numbers, and the page those that call with odd ones.
using WireId = std::uint32_t;

// One of them. Dropping it hangs up, once what was flushed has gone out.
class Wire {
 public:
  enum class State : std::uint8_t {
    connecting,
    open,
    // The rest are ends. Packets that came before one can still be taken.
    hung_up,
    turned_away,
    full,
    lost,
    forbidden,   // The player has not allowed the local network.
    no_address,  // The browser has found none of its own.
  };

  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  ~Wire();

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool was_open() const { return was_open_; }
  [[nodiscard]] const std::string& name() const { return name_; }
  // A browser hides its peer's address. This one stands for the wire, in a reserved range that is not
  // private.
  [[nodiscard]] sync::Address address() const;

  // False while the browser has enough to send until its next report.
  [[nodiscard]] bool is_ready() const;
  void send(ByteView packet);
  void flush();
  // As many as one turn can store without holding up input. The page ends a wire on which too much has come
  // and not been taken.
  std::vector<Bytes> take_packets();
  [[nodiscard]] bool has_packets() const { return !inbox_.empty(); }

 private:
  friend class Wires;

  Wire(std::map<WireId, Wire*>& all, WireId id, std::string name);
  void hear(Message message);

  std::map<WireId, Wire*>& all_;
  WireId id_;
  std::string name_;
  State state_ = State::connecting;
  bool was_open_ = false;
  bool left_packets_ = false;  // The last take_packets() has.
  Bytes outbox_;               // Each packet after its size, in four bytes.
  std::size_t unsent_ = 0;     // Bytes that the page has yet to get rid of.
  sync::SendQueueBudget budget_;
  std::deque<Bytes> inbox_;
  std::size_t unreported_packets_ = 0;  // Taken, and the page does not know yet.
};

// It outlives its wires.
class Wires {
 public:
  explicit Wires(Page& page);

  // `route` is a Route of wires.ts, and `name` what messages call its other end.
  std::unique_ptr<Wire> dial(const Json& route, std::string name);
  // Those of paired phones, which are open.
  std::vector<std::unique_ptr<Wire>> take_calls() { return std::exchange(calls_, {}); }
  // Whether the last turn has left packets for the next.
  [[nodiscard]] bool have_left_packets() const;

 private:
  void take_call(WireId id);

  std::map<WireId, Wire*> all_;
  std::vector<std::unique_ptr<Wire>> calls_;
  WireId last_dialled_ = 0;
};

}  // namespace mythtrail::web
