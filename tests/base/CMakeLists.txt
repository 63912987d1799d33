mythtrail_tests(base_tests USES mythtrail_base)
