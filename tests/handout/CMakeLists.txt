mythtrail_tests(handout_tests
  USES mythtrail_paper mythtrail_qr_reader mythtrail_map_sources e2e_support window_support
  RUNS mythtrail mythtrail-cli)
