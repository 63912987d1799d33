mythtrail_tests(classroom_tests USES mythtrail_device mythtrail_sync e2e_support RUNS mythtrail-cli mythtrail-relay)
