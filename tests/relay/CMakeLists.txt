mythtrail_tests(relay_tests
  USES mythtrail_relay mythtrail_sync_net mythtrail_posix e2e_support sync_test_support
  RUNS mythtrail-relay mythtrail-cli mythtrail-bench)
target_compile_definitions(relay_tests PRIVATE MYTHTRAIL_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
