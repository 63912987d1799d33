# It lies beside the game, to find the same helpers and art, and is not installed.
mythtrail_room(mythtrail-offscreen PROGRAM
  FOLDERS tests/window/offscreen
  USES mythtrail_paint_cairo mythtrail_desktop_features mythtrail_fake_ports mythtrail_launch mythtrail_posix
       mythtrail_screens_play mythtrail_script)
target_compile_options(mythtrail-offscreen PRIVATE -O0)
add_dependencies(mythtrail-offscreen mythtrail-media mythtrail_art_pack mythtrail_catalogues)
