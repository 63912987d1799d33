mythtrail_tests(window_tests USES window_support e2e_support mythtrail_paint RUNS mythtrail mythtrail-cli)
