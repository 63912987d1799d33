#include "client/window/run.h"

#include <malloc.h>

#include <chrono>

#include "base/direction.h"
#include "client/window/script_player.h"
#include "client/window/speaker.h"
#include "client/window/window.h"

namespace mythtrail::window {

Result<> run(ui::Stage& stage, const Options& options, const std::function<void()>& tick) {
  using namespace std::chrono_literals;
  // A script steps faster than anyone can watch.
  const ui::Seconds shortest_between_draws = options.script ? 0.25 : 1.0 / 60;

  // Left to itself, glibc soon keeps pictures on the heap, whose holes it never gives back to the system.
  constexpr int smallest_picture_bytes = 128 << 10;
  mallopt(M_MMAP_THRESHOLD, smallest_picture_bytes);
  isolate_values(true);
  Window window(stage, options.width, options.height);
  Speaker speaker;
  std::optional<ScriptPlayer> script;
  if (options.script) script.emplace(*options.script, window, stage);

  const auto opened = std::chrono::steady_clock::now();
  ui::Seconds drawn_at = -shortest_between_draws;
  bool unseen = true;
  for (window.poll(); window.is_open(); window.poll()) {
    const ui::Seconds now = std::chrono::duration<double>(std::chrono::steady_clock::now() - opened).count();
    tick();
    unseen = stage.advance(script ? script->clock(now) : now) || window.was_uncovered() || unseen;
    if (unseen && now - drawn_at >= shortest_between_draws) {
      window.draw();
      drawn_at = now;
      unseen = false;
    }
    for (const std::string& sound : stage.take_sounds()) speaker.play(sound);
    speaker.follow(stage.voice());
    const Result<bool> acted = script ? script->advance() : false;
    if (!acted) return fail(Error{acted.error().code, without_isolation(acted.error().message)});
    if (!*acted) stage.mailbox().wait(8ms);
  }
  return {};
}

}  // namespace mythtrail::window
