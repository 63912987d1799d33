#include "game/platform/positions.h"

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "game/device/quests.h"
#include "game/platform/receivers.h"
#include "game/rules/geo/tracker.h"

namespace mythtrail::platform {

bool PositionState::leads() const {
  constexpr int longest_hiccup = 30;
  return phase != Phase::ended && age_seconds && *age_seconds < longest_hiccup;
}

class Positions::Inside {
 public:
  explicit Inside(Home home) : home_(std::move(home)) {}
  ~Inside() {
    const std::lock_guard lock(mutex_);
    closing_ = true;
    session_.request_stop();
    chosen_.notify_one();
  }

  void listen_to(const device::PositionSource& source) {
    const std::lock_guard lock(mutex_);
    session_.request_stop();
    session_ = {};
    state_ = {.source = source, .phase = source.is_receiver() ? Phase::connecting : Phase::off};
    fixed_at_.reset();
    due_ = source.is_receiver();
    chosen_.notify_one();
    if (due_ && !thread_.joinable()) thread_ = std::jthread([this] { work(); });
  }

  PositionState state() const {
    constexpr int seconds_until_old = 5;
    const std::lock_guard lock(mutex_);
    PositionState state = state_;
    if (!fixed_at_) return state;
    const auto age = static_cast<int>(seconds_since(*fixed_at_));
    if (state.phase == Phase::following && age >= seconds_until_old) state.phase = Phase::searching;
    if (state.phase != Phase::ended) state.age_seconds = state.phase == Phase::following ? 0 : age;
    return state;
  }

 private:
  using Phase = PositionState::Phase;
  using Instant = std::chrono::steady_clock::time_point;

  // One choice of a source, through all its reconnections.
  struct Session {
    device::PositionSource source;
    std::stop_token stop;
    geo::Tracker tracker;
    Instant read_at = std::chrono::steady_clock::now();
  };

  static double seconds_since(Instant then) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - then).count();
  }

  void work() {
    std::unique_lock lock(mutex_);
    while (true) {
      chosen_.wait(lock, [this] { return due_ || closing_; });
      if (closing_) return;
      due_ = false;
      Session session{state_.source, session_.get_token()};
      const auto is_over = [&] { return session.stop.stop_requested(); };
      do {
        lock.unlock();
        const Result<> followed = follow(session);
        lock.lock();
        if (is_over()) break;
        state_.phase = followed ? Phase::ended : Phase::lost;
        state_.fault = followed ? "" : followed.error().message;
        // A file does not mend itself, and may be long to read.
        if (session.source.kind == device::PositionSource::Kind::replay) break;
      } while (!chosen_.wait_for(lock, std::chrono::seconds(1), is_over));
    }
  }

  // Until the connection fails, the replay ends or the session is over.
  Result<> follow(Session& session) {
    MT_ASSIGN(const std::unique_ptr<Receiver> receiver, Receiver::connect(session.source, session.stop));
    MT_ASSIGN(device::Device device, home_.open());
    while (!session.stop.stop_requested()) {
      MT_ASSIGN(const Receiver::Heard heard, receiver->listen());
      if (heard.understood) {
        update(session, [this] {
          if (state_.phase == Phase::connecting || state_.phase == Phase::lost)
            state_.phase = Phase::searching;
          state_.fault.clear();
        });
      }
      for (const geo::Reading& reading : heard.readings) MT_TRY(take(session, device, reading));
      if (heard.ended) break;
    }
    return {};
  }

  Result<> take(Session& session, device::Device& device, geo::Reading reading) {
    // A new connection does not know how long the last one has been gone.
    if (reading.seconds_later == 0) reading.seconds_later = seconds_since(session.read_at);
    session.read_at = std::chrono::steady_clock::now();
    if (session.stop.stop_requested()) return {};
    if (!session.tracker.believes(reading)) {
      if (session.tracker.doubts()) update(session, [this] { state_.phase = Phase::doubting; });
      return {};
    }
    MT_TRY(device::Quests(device).move(reading.fix));
    update(session, [&] {
      state_.phase = Phase::following;
      state_.error_metres = reading.fix.error_metres;
      state_.heading = session.tracker.heading();
      fixed_at_ = session.read_at;
    });
    return {};
  }

  void update(const Session& session, const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    if (!session.stop.stop_requested()) change();
  }

  const Home home_;
  mutable std::mutex mutex_;
  std::condition_variable chosen_;
  PositionState state_;
  std::optional<Instant> fixed_at_;
  std::stop_source session_;
  bool due_ = false;  // A receiver was chosen that the thread has not taken up.
  bool closing_ = false;
  std::jthread thread_;
};

Positions::Positions(const Home& home) : inside_(std::make_unique<Inside>(home)) {}

Positions::~Positions() = default;

void Positions::listen_to(const device::PositionSource& source) {
  inside_->listen_to(source);
}

PositionState Positions::state() const {
  return inside_->state();
}

}  // namespace mythtrail::platform
