#include "game/device/registry.h"

#include "game/device/arena.h"
#include "game/device/card_shelf.h"
#include "game/device/chat.h"
#include "game/device/collection.h"
#include "game/device/decks.h"
#include "game/device/fights.h"
#include "game/device/geogame/geogames.h"
#include "game/device/profiles.h"
#include "game/device/quests.h"
#include "game/device/results/meetings.h"
#include "game/device/results/releases.h"
#include "game/device/roster.h"
#include "game/device/scores.h"
#include "game/device/seen_names.h"
#include "game/device/settings.h"
#include "game/device/sharing.h"
#include "game/device/studies/studies.h"
#include "game/device/team_notes.h"
#include "game/device/tournaments.h"

namespace mythtrail::device {

std::vector<sync::View> all_views() {
  return {
      Profiles::view(),    Chat::view(),
      Collection::view(),  Decks::view(),
      Quests::view(),      Ladder::view(),
      Tournaments::view(), Scores::view(),
      Studies::view(),     Geogames::view(),
      Roster::view(),      Sharing::view(),
      TeamNotes::view(),   results::Releases::view(),
  };
}

std::vector<LocalTable> all_local_tables() {
  return {
      Settings::table(),   Fights::table(),       Quests::position_table(), Quests::whereabouts_table(),
      Arena::duel_table(), Arena::record_table(), Geogames::table(),        Meetings::table(),
      CardShelf::table(),  SeenNames::table(),
  };
}

}  // namespace mythtrail::device
