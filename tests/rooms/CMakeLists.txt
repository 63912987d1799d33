mythtrail_tests(rooms_tests USES mythtrail_base)
target_compile_definitions(rooms_tests PRIVATE
  MYTHTRAIL_CMAKE="${CMAKE_COMMAND}"
  MYTHTRAIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MYTHTRAIL_BINARY_DIR="${PROJECT_BINARY_DIR}")
