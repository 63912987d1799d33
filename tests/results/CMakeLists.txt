mythtrail_tests(results_tests USES window_support e2e_support mythtrail_posix RUNS mythtrail-cli)
