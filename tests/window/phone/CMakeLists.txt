mythtrail_tests(phone_tests USES window_support e2e_support RUNS mythtrail-cli)
