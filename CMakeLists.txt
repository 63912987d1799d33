cmake_minimum_required(VERSION 3.25)
project(Mythtrail VERSION 0.2.0 LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(MYTHTRAIL_GAME "Build the game, its tools and the tests. Without it, only the relay" ON
  PROJECT_IS_TOP_LEVEL OFF)

include(cmake/toolchain.cmake)
include(cmake/sync_libraries.cmake)
include(cmake/rooms.cmake)

# Another project can do nothing about warnings in these sources, and GCC gives false ones: see toolchain.cmake.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-w>)
endif()

add_subdirectory(base)
add_subdirectory(proto)
add_subdirectory(sync)

# Another project that takes this one in gets the sync engine alone.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

include(cmake/libraries.cmake)
include(cmake/embed.cmake)

# As WebAssembly, only what the web app and its tests link is built.
if(EMSCRIPTEN)
  add_subdirectory(game EXCLUDE_FROM_ALL)
  add_subdirectory(client EXCLUDE_FROM_ALL)
  add_subdirectory(tools/bench/search EXCLUDE_FROM_ALL)
  enable_testing()
  include(tests/wasm.cmake)
  return()
endif()

add_subdirectory(sync/net/webrtc)
add_subdirectory(relay)

if(MYTHTRAIL_GAME)
  add_subdirectory(game)
  add_subdirectory(client)
  add_subdirectory(tools)
  add_subdirectory(po)

  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

# tools/release packs the one program for Windows.
if(NOT WIN32)
  add_subdirectory(packaging)
endif()
