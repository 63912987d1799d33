mythtrail_tests(torture_tests
  USES mythtrail_base mythtrail_sync e2e_support sync_test_support
  RUNS mythtrail-cli mythtrail-relay)
target_compile_definitions(torture_tests PRIVATE MYTHTRAIL_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
