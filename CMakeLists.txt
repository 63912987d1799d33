cmake_minimum_required(VERSION 3.25)
project(Mythtrail VERSION 0.1.0 LANGUAGES CXX)

include(cmake/toolchain.cmake)
include(cmake/libraries.cmake)
include(cmake/rooms.cmake)
include(cmake/embed.cmake)

add_subdirectory(base)
add_subdirectory(proto)
add_subdirectory(sync)
add_subdirectory(game)
add_subdirectory(client)
add_subdirectory(relay)
add_subdirectory(tools)

enable_testing()
add_subdirectory(examples)
add_subdirectory(tests)
