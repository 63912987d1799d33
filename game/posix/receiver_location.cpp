#include "game/posix/receiver_location.h"

#include <condition_variable>
#include <mutex>
#include <utility>

#include "game/posix/receivers.h"

namespace mythtrail::posix {

namespace {

using Hear = ports::Callback<ports::Heard>;

// It only asks the thread to stop, which may be waiting for a name server.
struct Watching final : ports::Activity {
  explicit Watching(std::stop_source of_thread) : stop(std::move(of_thread)) {}
  Watching(const Watching&) = delete;
  Watching& operator=(const Watching&) = delete;
  ~Watching() override { stop.request_stop(); }

  std::stop_source stop;
};

// Until the connection fails, the replay ends or nobody watches.
Result<> listen_once(const ports::PositionSource& source, const std::stop_token& stop, const Hear& hear) {
  MT_ASSIGN(const std::unique_ptr<Receiver> receiver, Receiver::connect(source, stop));
  for (bool answered = false; !stop.stop_requested();) {
    MT_ASSIGN(const ports::Heard heard, receiver->listen());
    // Each call wakes the game, which needs to hear only once that there is no fix.
    if (heard.understood && (!std::exchange(answered, true) || !heard.readings.empty())) hear(heard);
    if (heard.ended) break;
  }
  return {};
}

void keep_listening(const ports::PositionSource& source, const std::stop_token& stop, const Hear& hear) {
  while (!stop.stop_requested()) {
    if (const Result<> listened = listen_once(source, stop, hear); !listened) hear(fail(listened.error()));
    // A file does not mend itself, and may be long to read.
    if (source.kind == ports::PositionSource::Kind::replay) return;
    std::mutex unshared;
    std::unique_lock lock(unshared);
    std::condition_variable_any().wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
  }
}

}  // namespace

std::unique_ptr<ports::Activity> ReceiverLocation::watch(const ports::PositionSource& source, Hear hear) {
  thread_ = std::jthread([&jobs = jobs_, earlier = std::move(thread_), source,
                          hear = std::move(hear)](const std::stop_token& stop) mutable {
    // The one before may hold the same port.
    earlier = {};
    keep_listening(source, stop, [&](Result<ports::Heard> heard) {
      jobs.post([hear, stop, heard = std::move(heard)] {
        if (!stop.stop_requested()) hear(heard);
      });
    });
  });
  return std::make_unique<Watching>(thread_.get_stop_source());
}

}  // namespace mythtrail::posix
