mythtrail_tests(relay_tests
  USES mythtrail_relay mythtrail_sync_net mythtrail_platform e2e_support sync_test_support
  RUNS mythtrail-relay mythtrail-cli mythtrail-bench)
