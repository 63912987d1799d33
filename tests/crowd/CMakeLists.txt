if(NOT MYTHTRAIL_CROWD_BALL)
  mythtrail_tests(crowd_tests USES mythtrail_attention)
  file(GLOB needing_opencv *_video_test.cpp)
  set_source_files_properties(${needing_opencv} PROPERTIES HEADER_FILE_ONLY ON)
  return()
endif()

# Its ending keeps it out of the test program.
add_library(fake_camera MODULE fake_camera.cc)
# It is also loaded into programs that are not ours, which have no sanitizer.
target_compile_options(fake_camera PRIVATE -fno-sanitize=all)
target_link_options(fake_camera PRIVATE -fno-sanitize=all)

mythtrail_tests(crowd_tests
  USES window_support e2e_support mythtrail_attention mythtrail_posix
  RUNS mythtrail-cli fake_camera)
target_compile_definitions(crowd_tests PRIVATE FAKE_CAMERA="$<TARGET_FILE:fake_camera>")
# A program finds its helpers beside itself.
set_target_properties(crowd_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
