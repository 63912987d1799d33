mythtrail_room(test_support FOLDERS tests/support USES mythtrail_base lib::gtest lib::posix lib::threads)
target_compile_options(test_support PRIVATE -O0)
target_compile_definitions(test_support PRIVATE MYTHTRAIL_PROGRAMS="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
