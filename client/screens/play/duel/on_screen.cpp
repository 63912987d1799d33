#include "client/screens/play/duel/on_screen.h"

#include "base/words.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

// Its id in hexadecimal, or empty.
const device::Setting<std::string> duel_on_screen{"duel-on-screen"};

}  // namespace

// Should this fail, the duel is still stored, and only has to be opened by hand.
void note_on_screen(App& app, const std::optional<device::DuelId>& duel) {
  static_cast<void>(device::Settings(app.device).set(duel_on_screen, duel ? duel->hex() : ""));
}

bool is_on_screen(App& app, const device::DuelId& duel) {
  return device::Settings(app.device).get(duel_on_screen).value_or("") == duel.hex();
}

void leave_duel(App& app, const device::LiveDuel& duel) {
  if (!duel.outcome && !app.stage.holds("lobby"))
    app.stage.toast(tr("The duel waits for you in Camp, under Duels."));
  note_on_screen(app, std::nullopt);
  app.stage.pop();
}

}  // namespace mythtrail::screens
