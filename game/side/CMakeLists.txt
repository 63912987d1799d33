mythtrail_room(mythtrail_geogame FOLDERS game/side/geogame USES mythtrail_base mythtrail_game_messages mythtrail_rules)
mythtrail_room(mythtrail_memory FOLDERS game/side/memory USES mythtrail_base mythtrail_game_messages mythtrail_rules)
mythtrail_room(mythtrail_space_math
  FOLDERS game/side/space_math game/side/stats
  USES mythtrail_base mythtrail_content mythtrail_rules)

mythtrail_room(mythtrail_crowd FOLDERS game/side/crowd USES mythtrail_base mythtrail_game_messages mythtrail_rules lib::box2d)
mythtrail_room(mythtrail_attention FOLDERS game/side/attention USES mythtrail_base mythtrail_game_messages mythtrail_crowd)
