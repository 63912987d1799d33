mythtrail_tests(torture_tests
  USES mythtrail_base mythtrail_sync e2e_support sync_test_support
  RUNS mythtrail-cli mythtrail-relay)
