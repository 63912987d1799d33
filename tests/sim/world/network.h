// Connections between devices, whose packets arrive when the simulator says, and what each of them promises.
#pragma once

#include <list>

#include "tests/sim/world/liar.h"

namespace mythtrail::sim {

class Network {
 public:
  explicit Network(World& world) : world_(world) {}

  void connect(Device& dialer, Device& listener, sync::Call call);
  [[nodiscard]] std::size_t connections() const { return links_.size(); }
  // Whether it has dialled with an invite code, and is still waiting to join.
  [[nodiscard]] bool is_joining(Device& device) const;

  // Some device gets some of its packets, and works. Returns which, or null if none has anything to do.
  Device* step();
  // For after anything was done on a device. Restarts it if it has crashed, and inspects it.
  void review(Device& device);

  // The first three trouble one connection, if there is one.
  void cut_one();
  void hang_up_one();
  void spoil_a_packet();
  void hang_up_all();

  // The packets of the latest connection wait while other connections go on.
  void delay_latest();

  // Ends all connections of a device that is going down.
  void unplug(Device& device);
  // Time passes while packets stay where they are.
  void stall(std::chrono::seconds time);
  // The same for a moment. That excuses a failure only where such moments have held up packets for seconds.
  void let_pass(std::chrono::milliseconds time);

  // Delivers everything and lets time pass, until each connection has ended or is live and level.
  void come_to_rest();

 private:
  struct End {
    Device* device = nullptr;
    std::optional<sync::ConnectionId> id;  // Until it has ended.
    std::deque<Bytes> arriving;
    bool was_closed = false;
    bool needs_turn = true;
    Items debt;     // Owed to this end since the connection began.
    Items allowed;  // What the other end might have sent, at any time since.
    std::optional<Liar> liar;
  };
  struct Link {
    int number = 0;
    sync::Call call;
    std::array<End, 2> ends;
    bool is_guest = false;  // A relay that was not added takes part, so nothing is promised.
    int steps_of_delay = 0;
    std::chrono::milliseconds time_held_up{};
    // What may excuse a failure.
    bool was_interrupted = false;
    bool was_spoiled = false;
    bool met_quota = false;

    [[nodiscard]] End& opposite(const End& end) { return ends[&end == ends.data() ? 1 : 0]; }
    [[nodiscard]] bool was_lied_on() const;
    [[nodiscard]] bool carries_packets() const;
  };
  struct Seat {
    Link& link;
    End& end;
  };

  // The open ends on a device, or on all of them.
  std::vector<Seat> seats(const Device* device = nullptr);
  [[nodiscard]] bool has_work(const Seat& seat) const;
  void deliver(const Seat& seat);
  void collect(const Seat& seat);
  void hang_up(const Seat& seat);
  void settle_accounts(Link& link);
  void drain();
  void let_hints_go();
  [[nodiscard]] Items owed_to(const Seat& seat) const;
  [[nodiscard]] bool is_at_rest(const Seat& seat) const;
  void check_done(const Seat& seat);
  void check_report(const Seat& seat, const sync::Progress& progress);
  void check_failure(const Seat& seat, const Error& failure);

  World& world_;
  std::list<Link> links_;
  int links_made_ = 0;
};

}  // namespace mythtrail::sim
