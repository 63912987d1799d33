# How everything is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# The subfolder that has a room's system calls.
if(WIN32)
  set(MYTHTRAIL_SYSTEM windows)
else()
  set(MYTHTRAIL_SYSTEM posix)
endif()

# The rest is for another project to choose, if it takes this one in.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE -O2)

set(MYTHTRAIL_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Werror -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 reports the first three falsely, inside std::string and std::optional. The fourth takes every
  # source of a folder's translation unit for a header.
  list(APPEND MYTHTRAIL_WARNINGS -Wno-restrict -Wno-maybe-uninitialized -Wno-free-nonheap-object -Wno-subobject-linkage)
endif()

# Paths relative to the checkout keep messages short and let two checkouts share one ccache.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
  add_link_options(-fuse-ld=mold)
endif()

if(EMSCRIPTEN)
  # libc++ counts std::stop_token as experimental.
  set(CMAKE_CXX_FLAGS_RELEASE -Os)
  add_compile_options(-fwasm-exceptions -fexperimental-library)
  add_link_options(-fwasm-exceptions)
  set(MYTHTRAIL_WEB_LIBRARIES "" CACHE PATH "Where tools/web-setup has built the outside libraries")
  set(MYTHTRAIL_BUILT_LIBRARIES ${MYTHTRAIL_WEB_LIBRARIES})
elseif(MINGW)
  # One file that needs only Windows 10's own libraries, and is the same whenever it is built.
  add_compile_options(-Wa,-mbig-obj)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOGDI NOMINMAX SODIUM_STATIC UTF8PROC_STATIC)
  add_link_options(-static -s -Wl,--gc-sections,--no-insert-timestamp,--stack,8388608)
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES " -lws2_32 -lmswsock -liphlpapi -lwinmm -lcrypt32 -lbcrypt")
  set(MYTHTRAIL_BUILT_LIBRARIES "" CACHE PATH "Where tools/windows-build has built the outside libraries")
endif()
if(MYTHTRAIL_BUILT_LIBRARIES)
  include_directories(SYSTEM ${MYTHTRAIL_BUILT_LIBRARIES}/include)
endif()

set(MYTHTRAIL_SANITIZE "" CACHE STRING "Sanitizers to build everything with: address,undefined or thread")
if(MYTHTRAIL_SANITIZE)
  # Any report ends the program. The last option checks indices and empty optionals in the standard library.
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  add_compile_options(-fsanitize=${MYTHTRAIL_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer
    -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MYTHTRAIL_SANITIZE})
  set(CMAKE_CXX_FLAGS_DEBUG -g1)

  # These only pass values on, and optimising their checks would take a third of the build.
  function(mythtrail_leave_unoptimised)
    foreach(target mythtrail_screens_common mythtrail_screens_play mythtrail_screens_side mythtrail_screens_teach
                   mythtrail_disk mythtrail_posix mythtrail_posix_workshop mythtrail_workshop mythtrail-cli mythtrail-bench)
      if(TARGET ${target})
        target_compile_options(${target} PRIVATE -O0)
      endif()
    endforeach()
  endfunction()
  cmake_language(DEFER CALL mythtrail_leave_unoptimised)
endif()
option(MYTHTRAIL_FUZZ "Link the programs of tests/fuzz with libFuzzer. Needs Clang" OFF)
