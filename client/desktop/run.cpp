#include "client/desktop/run.h"

#include <chrono>

#include "client/desktop/event_input.h"
#include "client/desktop/launch/system_host.h"
#include "client/desktop/speaker.h"
#include "client/desktop/window.h"
#include "client/script/script_player.h"

namespace mythtrail::desktop {

Result<> run(ui::Stage& stage, const Launch& launch, const posix::Poller& poller,
             const std::function<bool()>& tick) {
  using namespace std::chrono_literals;
  // A script steps faster than anyone can watch.
  const ui::Seconds shortest_between_draws = launch.script ? 0.25 : 1.0 / 60;

  Window window(stage, launch.size.width, launch.size.height);
  Speaker speaker(*launch.assets);
  EventInput route(window.controls(), stage);
  SystemHost host;
  std::optional<script::ScriptPlayer> player;
  if (launch.script) player.emplace(*launch.script, stage, route, host, window);

  const auto opened = std::chrono::steady_clock::now();
  ui::Seconds drawn_at = -shortest_between_draws;
  bool unseen = true;
  for (window.poll(); window.is_open(); window.poll()) {
    const ui::Seconds now = std::chrono::duration<double>(std::chrono::steady_clock::now() - opened).count();
    const bool busy = tick();
    unseen = stage.advance(player ? player->clock(now) : now) || window.was_uncovered() || unseen;
    if (unseen && now - drawn_at >= shortest_between_draws) {
      window.draw();
      drawn_at = now;
      unseen = false;
    }
    for (const std::string& sound : stage.take_sounds()) speaker.play(sound);
    speaker.follow(stage.voice());
    MT_ASSIGN(const bool acted, player ? player->advance() : false);
    if (player && player->has_quit()) break;
    // SFML has to be asked for input, and asking is most of what a resting game costs.
    const bool resting = !player && now - drawn_at > 1 && !stage.scene().redraw_at;
    if (!acted && !busy) poller.wait(resting ? 24ms : 8ms);
  }
  return {};
}

}  // namespace mythtrail::desktop
