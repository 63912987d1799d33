add_library(sync_test_support STATIC)
mythtrail_compile(sync_test_support ${CMAKE_CURRENT_SOURCE_DIR}/support/notebook.cpp ${CMAKE_CURRENT_SOURCE_DIR}/support/wire.cpp)
target_link_libraries(sync_test_support PUBLIC mythtrail_sync test_support)

mythtrail_tests(sync_tests USES sync_test_support mythtrail_sync_memory mythtrail_sync_net)
