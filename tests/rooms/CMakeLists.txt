if(MYTHTRAIL_SANITIZE)
  set(link_flags -fsanitize=${MYTHTRAIL_SANITIZE})
endif()

mythtrail_tests(rooms_tests USES mythtrail_base RUNS mythtrail play_tests)
target_compile_definitions(rooms_tests PRIVATE
  MYTHTRAIL_CMAKE="${CMAKE_COMMAND}"
  MYTHTRAIL_COMPILER="${CMAKE_CXX_COMPILER}"
  MYTHTRAIL_LINK_FLAGS="${link_flags}"
  MYTHTRAIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MYTHTRAIL_BINARY_DIR="${PROJECT_BINARY_DIR}")
