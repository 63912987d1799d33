mythtrail_room(sim_world
  FOLDERS tests/sim/world
  USES mythtrail_base mythtrail_sync mythtrail_sync_messages test_support lib::sodium lib::sqlite)
target_compile_options(sim_world PRIVATE -O1)

mythtrail_room(mythtrail-sim PROGRAM FOLDERS tests/sim/program USES mythtrail_base sim_world)

mythtrail_tests(sim_tests USES sim_world RUNS mythtrail-sim)
