include(${PROJECT_SOURCE_DIR}/cmake/entities.cmake)
mythtrail_room(mythtrail_rules
  FOLDERS game/rules/files game/rules/cards game/rules/effects game/rules/fight game/rules/ai game/rules/draft
          game/rules/geo game/rules/quest game/rules/quest/fields game/rules/quest/stations game/rules/progress
          game/rules/expedition
  USES mythtrail_base mythtrail_game_messages mythtrail_art mythtrail_content
       lib::json lib::yaml lib::xml lib::markdown lib::geographic lib::utf8proc)

mythtrail_room(mythtrail_map FOLDERS game/rules/map USES mythtrail_base mythtrail_rules lib::zstd lib::protozero)

# Of the sync engine these two use only its cryptography.
mythtrail_room(mythtrail_turns FOLDERS game/rules/duel/turns USES mythtrail_base mythtrail_game_messages mythtrail_sync)
mythtrail_room(mythtrail_duel
  FOLDERS game/rules/duel
  USES mythtrail_base mythtrail_game_messages mythtrail_rules mythtrail_sync mythtrail_turns)
