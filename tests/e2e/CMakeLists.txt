mythtrail_tests(e2e_tests USES mythtrail_base mythtrail_sync e2e_support RUNS mythtrail-cli)
