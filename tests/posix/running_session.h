#pragma once

#include "game/posix/session_loop.h"
#include "tests/support/results.h"

namespace mythtrail::test {

// The session of a game that is open on `home`, with the real ports. It goes on while the test waits for
// others.
class RunningSession {
 public:
  explicit RunningSession(const std::filesystem::path& home)
      : device_(must(posix::Home(home).open())), thread_(posix::Home(home), device_) {}

  // session(&Session::set_nearby, true)
  template <typename Call, typename... Values>
  auto operator()(Call call, const Values&... values) {
    return thread_.with([&](device::Session& session) { return std::invoke(call, session, values...); });
  }

  device::SyncState state() { return (*this)(&device::Session::sync_state); }
  device::PositionState position() { return (*this)(&device::Session::position); }

 private:
  device::Device device_;
  posix::SessionThread thread_;
};

}  // namespace mythtrail::test
