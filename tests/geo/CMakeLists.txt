mythtrail_tests(geo_tests USES mythtrail_rules)
