# A project of its own that uses the sync engine: an installed one, or else one that it fetches and builds.
cmake_minimum_required(VERSION 3.25)
project(ShoppingList LANGUAGES CXX)

set(MYTHTRAIL_URL "" CACHE STRING "Mythtrail's git repository, if the engine is not installed")
if(MYTHTRAIL_URL)
  include(FetchContent)
  FetchContent_Declare(Mythtrail GIT_REPOSITORY ${MYTHTRAIL_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Mythtrail)
else()
  find_package(Mythtrail 0.1 REQUIRED)
endif()

add_executable(shopping-list ../shopping_list.cpp)
target_link_libraries(shopping-list PRIVATE Mythtrail::sync_net)
