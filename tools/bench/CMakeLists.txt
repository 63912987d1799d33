mythtrail_room(mythtrail-bench PROGRAM
  FOLDERS tools/bench
  USES mythtrail_base mythtrail_cli_frame mythtrail_rules mythtrail_platform lib::posix lib::threads)
