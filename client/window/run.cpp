#include "client/window/run.h"

#include <chrono>

#include "client/window/script_player.h"
#include "client/window/speaker.h"
#include "client/window/window.h"

namespace mythtrail::window {

Result<> run(ui::Stage& stage, const Options& options, const std::function<void()>& tick) {
  using namespace std::chrono_literals;
  // SFML does not tell when a window is uncovered, so an unchanged scene is drawn again now and then.
  constexpr ui::Seconds longest_between_draws = 1;
  // A script steps faster than anyone can watch.
  const ui::Seconds shortest_between_draws = options.script ? 0.25 : 1.0 / 60;

  Window window(stage, options.width, options.height);
  Speaker speaker;
  std::optional<ScriptPlayer> script;
  if (options.script) script.emplace(*options.script, window, stage);

  const auto opened = std::chrono::steady_clock::now();
  ui::Seconds drawn_at = -longest_between_draws;
  bool unseen = false;
  for (window.poll(); window.is_open(); window.poll()) {
    const ui::Seconds now = std::chrono::duration<double>(std::chrono::steady_clock::now() - opened).count();
    tick();
    unseen = stage.advance(now) || unseen;
    if (now - drawn_at >= (unseen ? shortest_between_draws : longest_between_draws)) {
      window.draw();
      drawn_at = now;
      unseen = false;
    }
    for (const std::string& sound : stage.take_sounds()) speaker.play(sound);
    speaker.follow(stage.voice());
    MT_ASSIGN(const bool acted, script ? script->advance() : false);
    if (!acted) stage.mailbox().wait(8ms);
  }
  return {};
}

}  // namespace mythtrail::window
