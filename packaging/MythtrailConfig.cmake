# Gives the targets Mythtrail::sync and Mythtrail::sync_net.
if(NOT TARGET Mythtrail::sync)
  include(${CMAKE_CURRENT_LIST_DIR}/sync_libraries.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
endif()
