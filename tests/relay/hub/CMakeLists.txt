mythtrail_tests(relay_hub_tests USES web_test_client RUNS mythtrail-relay)
