mythtrail_room(mythtrail-bench PROGRAM
  FOLDERS tools/bench tools/bench/class tools/bench/links tools/bench/meta tools/bench/relay tools/bench/sync
  USES mythtrail_base mythtrail_cli_frame mythtrail_rules mythtrail_disk mythtrail_posix mythtrail_device
       mythtrail_game_messages mythtrail_sync mythtrail_sync_messages mythtrail_sync_links mythtrail_sync_net mythtrail_map
       mythtrail_crowd mythtrail_geogame mythtrail_memory mythtrail_space_math mythtrail_posix_workshop mythtrail_workshop
       mythtrail_sync_webrtc mythtrail_sync_websocket lib::posix lib::threads)
add_dependencies(mythtrail-bench mythtrail-media mythtrail-relay)

mythtrail_room(mythtrail-bench-window PROGRAM
  FOLDERS tools/bench/window
  USES mythtrail_atlas mythtrail_installation mythtrail_paint mythtrail_paint_cairo mythtrail_posix
       mythtrail_screens_play mythtrail_desktop lib::threads)
add_dependencies(mythtrail-bench-window mythtrail_art_pack)

add_subdirectory(search)
