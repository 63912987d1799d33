#include "client/screens/play/duel/sitting_games.h"

#include "client/screens/side/memory/screens.h"

namespace mythtrail::screens {

SittingGame sitting_game(const device::SittingTerms& terms) {
  const std::vector<SittingGame> all = {
      memory_sitting_game(),
  };
  const auto found = std::ranges::find(all, terms.game, &SittingGame::game);
  MT_CHECK(found != all.end());
  return *found;
}

std::string invitation_in_words(const device::Invitation& invitation) {
  if (!invitation.sitting) return tr("{} challenges you!", invitation.profile.name);
  return tr("{} invites you to {}!", invitation.profile.name, sitting_game(*invitation.sitting).title);
}

}  // namespace mythtrail::screens
