mythtrail_tests(handout_tests
  USES picture_support mythtrail_paper mythtrail_qr_reader mythtrail_map_sources e2e_support window_support
  RUNS mythtrail-cli)
