// mythtrail-offscreen: the game, played by a script, with no window and no sound.
#include <chrono>

#include "client/desktop/features/features.h"
#include "client/desktop/launch/launch.h"
#include "client/desktop/launch/system_host.h"
#include "client/screens/play/camp/active_player.h"
#include "client/script/offscreen_player.h"
#include "game/posix/machine.h"

namespace mythtrail::test {
namespace {

Result<> play(const desktop::Launch& launch) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds between_idle_frames(25);
  if (!launch.script)
    return fail(ErrorCode::invalid, "Only a script can play without a window. Give --script FILE.");

  posix::Machine machine(launch.home);
  ui::Stage stage(machine.jobs);
  screens::ActivePlayer player(stage, desktop::ports_with_workshop(machine), desktop::features, launch.seed);
  desktop::SystemHost host;
  script::OffscreenPlayer script(*launch.script, stage, host, {launch.size.width, launch.size.height});
  for (const auto start = Clock::now(); !script.has_quit();) {
    const bool busy = player.tick();
    MT_ASSIGN(const bool acted, script.advance(std::chrono::duration<double>(Clock::now() - start).count()));
    if (!acted && !busy) machine.poller.wait(between_idle_frames);
  }
  return {};
}

}  // namespace
}  // namespace mythtrail::test

int main(int argc, char** argv) {
  return mythtrail::desktop::launch(argc, argv, mythtrail::test::play);
}
