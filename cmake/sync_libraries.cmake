# The sync engine's outside libraries, each as a target lib::NAME with the headers that only its users may include.
# Projects that find the installed engine read this file too.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# mythtrail_library(NAME HEADERS regex [PKG modules...] [LINK targets...])
function(mythtrail_library name)
  cmake_parse_arguments(arg "" "HEADERS" "PKG;LINK" ${ARGN})
  if(TARGET lib::${name})
    return()
  endif()
  add_library(lib::${name} INTERFACE IMPORTED GLOBAL)
  if(arg_PKG)
    pkg_check_modules(pkg_${name} REQUIRED QUIET IMPORTED_TARGET GLOBAL ${arg_PKG})
    list(APPEND arg_LINK PkgConfig::pkg_${name})
  endif()
  target_link_libraries(lib::${name} INTERFACE ${arg_LINK})
  set_property(GLOBAL APPEND PROPERTY MYTHTRAIL_OWNERS "lib::${name}=<(${arg_HEADERS})")
endfunction()

find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf MODULE REQUIRED)
endif()
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)

mythtrail_library(posix HEADERS "unistd|fcntl|poll|spawn|ifaddrs|netdb|sched|termios|sys/|net/|netinet/|arpa/")
mythtrail_library(threads HEADERS "thread>|future>" LINK Threads::Threads)
mythtrail_library(sodium HEADERS "sodium" PKG libsodium)
mythtrail_library(sqlite HEADERS "sqlite3" PKG sqlite3)
mythtrail_library(enet HEADERS "enet/" PKG libenet)
mythtrail_library(utf8proc HEADERS "utf8proc" PKG libutf8proc)
