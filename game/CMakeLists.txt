mythtrail_room(mythtrail_art FOLDERS game/art)

mythtrail_room(mythtrail_rules
  FOLDERS game/content game/files game/cards game/fight game/ai game/geo game/quest game/quest/stations game/progress
          game/side game/memory game/geogame
  USES mythtrail_art mythtrail_base mythtrail_game_messages lib::json lib::yaml lib::xml lib::markdown lib::geographic lib::utf8proc)
mythtrail_embed_content(mythtrail_rules)

mythtrail_room(mythtrail_draft FOLDERS game/draft USES mythtrail_base mythtrail_rules lib::yaml)

mythtrail_room(mythtrail_map FOLDERS game/map USES mythtrail_base mythtrail_rules lib::zstd lib::protozero)
mythtrail_room(mythtrail_osm FOLDERS game/map/osm USES mythtrail_base lib::osmium)
mythtrail_room(mythtrail_map_import FOLDERS game/map/import USES mythtrail_base mythtrail_rules mythtrail_map mythtrail_osm)

mythtrail_room(mythtrail_imports
  FOLDERS game/imports game/imports/places game/imports/questions
  USES mythtrail_base mythtrail_rules lib::csv lib::html lib::json lib::sodium lib::xml lib::zip)
target_compile_options(mythtrail_imports PRIVATE $<$<CONFIG:Release>:-O1>)

mythtrail_room(mythtrail_space_math FOLDERS game/space_math game/stats USES mythtrail_base mythtrail_rules)

# Of the sync engine these two use only its cryptography.
mythtrail_room(mythtrail_turns FOLDERS game/duel/turns USES mythtrail_base mythtrail_game_messages mythtrail_sync)
mythtrail_room(mythtrail_duel
  FOLDERS game/duel
  USES mythtrail_base mythtrail_game_messages mythtrail_rules mythtrail_sync mythtrail_turns)

mythtrail_room(mythtrail_device
  FOLDERS game/device game/device/*
  USES mythtrail_base mythtrail_game_messages mythtrail_rules mythtrail_sync mythtrail_turns mythtrail_duel
       mythtrail_art mythtrail_space_math lib::sodium lib::utf8proc)

mythtrail_room(mythtrail_crowd FOLDERS game/crowd USES mythtrail_base mythtrail_game_messages mythtrail_rules lib::box2d)
mythtrail_room(mythtrail_attention FOLDERS game/attention USES mythtrail_base mythtrail_game_messages mythtrail_crowd)

mythtrail_room(mythtrail_media_wire FOLDERS game/platform/wire)
mythtrail_room(mythtrail_installation FOLDERS game/platform/installation)
mythtrail_room(mythtrail_metadata FOLDERS game/platform/metadata USES mythtrail_base lib::exif lib::zlib)

mythtrail_room(mythtrail_platform
  FOLDERS game/platform
  USES mythtrail_base mythtrail_rules mythtrail_sync mythtrail_sync_net mythtrail_device mythtrail_media_wire
       mythtrail_crowd mythtrail_imports mythtrail_draft mythtrail_installation mythtrail_languages mythtrail_map
       mythtrail_metadata lib::posix lib::threads lib::xlsx)

mythtrail_room(mythtrail_languages FOLDERS game/platform/languages USES mythtrail_base mythtrail_installation lib::locale)

mythtrail_room(mythtrail_map_sources
  FOLDERS game/platform/maps
  USES mythtrail_base mythtrail_rules mythtrail_map mythtrail_map_import mythtrail_media_wire mythtrail_platform
       lib::json lib::threads)
mythtrail_room(mythtrail-fetch PROGRAM FOLDERS game/platform/fetch USES mythtrail_media_wire lib::curl)
target_compile_definitions(mythtrail-fetch PRIVATE MYTHTRAIL_VERSION="${PROJECT_VERSION}")
add_dependencies(mythtrail_map_sources mythtrail-fetch)

mythtrail_room(mythtrail-media PROGRAM
  FOLDERS game/platform/media
  USES mythtrail_base mythtrail_languages mythtrail_media_wire mythtrail_metadata lib::ffmpeg lib::espeak lib::posix)
if(MYTHTRAIL_SANITIZE)
  target_compile_definitions(mythtrail-media PRIVATE MYTHTRAIL_SANITIZED)
endif()

if(MYTHTRAIL_CROWD_BALL)
  mythtrail_room(mythtrail-motion PROGRAM
    FOLDERS game/platform/motion
    USES mythtrail_crowd mythtrail_media_wire lib::opencv)
  # What runs the one helper may run the other.
  add_dependencies(mythtrail-media mythtrail-motion)
  target_compile_definitions(mythtrail_platform PRIVATE MYTHTRAIL_CROWD_BALL)
endif()
