mythtrail_tests(duel_tests USES mythtrail_device mythtrail_duel mythtrail_turns sim_world)
target_compile_definitions(duel_tests PRIVATE MYTHTRAIL_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
