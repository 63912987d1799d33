add_library(webrtc_test_support STATIC)
mythtrail_compile(webrtc_test_support ${PROJECT_SOURCE_DIR}/tools/bench/links/page.cpp)
target_link_libraries(webrtc_test_support PUBLIC mythtrail_sync_webrtc sync_test_support)

mythtrail_tests(webrtc_tests USES webrtc_test_support)
mythtrail_tests(webrtc_program_tests FOLDERS programs
  USES mythtrail_device mythtrail_relay e2e_support webrtc_test_support RUNS mythtrail-cli mythtrail-relay)
