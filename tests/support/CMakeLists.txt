mythtrail_room(test_support FOLDERS tests/support USES mythtrail_base lib::gtest lib::posix lib::threads)
# An object of its own, which a test that starts no process does not link.
set_source_files_properties(${CMAKE_CURRENT_SOURCE_DIR}/process.cpp PROPERTIES UNITY_GROUP tests_support_process)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PRIVATE MYTHTRAIL_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
