// Where the server's thread and the transport's meet: the lines, and the packets on their way in and out.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <set>

#include "sync/limits.h"
#include "sync/net/websocket/caller.h"

namespace mythtrail::sync {

inline constexpr std::size_t websocket_message_bytes = 64 * limits::kib;

// Something that a thread can wait for among its sockets.
class WakeSignal {
 public:
  virtual ~WakeSignal() = default;
  virtual void raise() = 0;
  virtual void clear() = 0;
  // Readable while it is raised.
  [[nodiscard]] virtual int socket() = 0;
};

// Thread-safe. Every queue is bounded: a socket is not read while much of it waits here, and a line is not
// ready while much waits for its socket.
class LineTable {
 public:
  using EndKind = Transport::Event::Kind;

  // `signal` is raised when the transport has something to do.
  LineTable(const WebLimits& limits, WakeSignal& signal) : limits_(limits), signal_(signal) {}

  // The other thread's side. It must not outlive the table.
  std::unique_ptr<Transport> transport(const Address& listening);

  // The rest is the sockets' side.

  // The error is `full` or `turned_away`. `resume` is called, on the transport's thread and with the table
  // locked, when may_read() or next_output() has a new answer.
  tl::expected<Line, EndKind> admit(const Caller& caller, std::function<void()> resume);

  [[nodiscard]] bool may_read(Line line);
  void deliver(Line line, Bytes packet);

  struct Output {
    enum class Kind : std::uint8_t { nothing, packet, goodbye, overflow };
    Kind kind = Kind::nothing;
    Bytes packet;
  };
  Output next_output(Line line);

  // Gives the line's last event, unless it has had one or was hung up.
  void end(Line line, EndKind kind);
  // The socket is gone. Until then the line counts towards the limits.
  void release(Line line);

  [[nodiscard]] std::size_t size() const;

 private:
  class TransportSide;

  struct Slot {
    Caller caller;
    std::function<void()> resume;  // Empty once the socket is gone.
    std::deque<Bytes> outbox;
    std::size_t unsent_bytes = 0;
    std::size_t unread_bytes = 0;
    bool trusted = false;
    bool paused = false;      // may_read() has said no.
    bool has_news = false;    // For the socket, at the next flush.
    bool overflowed = false;  // It was sent far more while it was not ready.
    bool ended = false;       // No further event is queued.
    bool forgotten = false;   // The transport's user has had its last event, or has hung up.
  };

  void queue(Transport::Event event);
  void wake();

  const WebLimits limits_;
  WakeSignal& signal_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<Line, Slot> slots_;
  std::set<Line> changed_lines_;  // The only ones that the transport's next receive() looks at.
  std::vector<Transport::Event> events_;
  std::size_t unread_bytes_ = 0;
  bool awake_ = false;
  Traffic traffic_;
};

}  // namespace mythtrail::sync
