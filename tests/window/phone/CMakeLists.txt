mythtrail_tests(phone_tests USES picture_support window_support e2e_support mythtrail_attention mythtrail_device mythtrail_rules
  RUNS mythtrail-cli mythtrail-relay)
if(NOT MYTHTRAIL_CROWD_BALL)
  set_source_files_properties(camera_games_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
