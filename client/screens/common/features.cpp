#include "client/screens/common/features.h"

#include <algorithm>

#include "base/words.h"

namespace mythtrail::screens {

SideGame Features::side_game(std::string_view name) const {
  for (SideGame& game : side_games()) {
    if (game.name == name) return std::move(game);
  }
  return {.title = tr("A game"), .picture = "naga-juggler", .symbol = paint::Symbol::play};
}

bool Features::can_accept(const device::Invitation& invitation) const {
  return !invitation.sitting ||
         std::ranges::count(sitting_games(), invitation.sitting->game, &SittingGame::game) > 0;
}

SittingGame Features::sitting_game(const device::SittingTerms& terms) const {
  const std::vector<SittingGame> all = sitting_games();
  const auto found = std::ranges::find(all, terms.game, &SittingGame::game);
  MT_CHECK(found != all.end());
  return *found;
}

}  // namespace mythtrail::screens
