# The relay's outside libraries for Windows, from Debian's source packages in SOURCES. tools/windows-build builds it.
# The archives are left in lib/ and the headers in include/ of the build folder, named as for WebAssembly.
cmake_minimum_required(VERSION 3.25)
project(MythtrailWindowsLibraries C CXX)

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
include(../web_libraries/CMakeLists.txt)

# Of that recipe, the relay needs these, and not its options for the browser.
set(shared fmt protobuf qrencode sodium sqlite utf8proc yaml zstd)
get_directory_property(targets BUILDSYSTEM_TARGETS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-O2;-w;-DNDEBUG")
foreach(target IN LISTS targets)
  get_target_property(options ${target} COMPILE_OPTIONS)
  list(FILTER options EXCLUDE REGEX "wasm|UNIX_VFS|THREADSAFE|TEMP_STORE|MMAP|HAVE_(USLEEP|PREAD|PWRITE|POSIX|GETPID)")
  set_target_properties(${target} PROPERTIES COMPILE_OPTIONS "${options}")
  if(NOT target IN_LIST shared)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endforeach()
source_folder(from protobuf)
target_sources(protobuf PRIVATE ${from}/src/google/protobuf/io/io_win32.cc)
target_compile_definitions(sodium PRIVATE SODIUM_STATIC HAVE_TI_MODE)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

# GCC 12.2's std::filesystem::path writes narrow strings as UTF-8 but reads them as Latin-1, so a folder named Jürgen
# does not survive. This copy of its header, which the compiler finds first, reads UTF-8.
find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES} NO_DEFAULT_PATH REQUIRED)
file(READ ${path_header} text)
string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>" text "${text}")
file(CONFIGURE OUTPUT ${headers}/bits/fs_path.h CONTENT "@text@" @ONLY)

# These are only headers.
foreach(name CLI boost spdlog)
  file(CREATE_LINK /usr/include/${name} ${headers}/${name} SYMBOLIC)
endforeach()

source_folder(from enet)
file(COPY ${from}/include/enet DESTINATION ${headers})
library(enet ${from} FILES callbacks.c host.c list.c packet.c peer.c protocol.c win32.c)

source_folder(from libusrsctp)
file(COPY ${from}/usrsctplib/usrsctp.h DESTINATION ${headers})
library(usrsctp ${from}/usrsctplib FILES *.c INCLUDES .
  OPTIONS -fno-strict-aliasing -D__Userspace__ -DSCTP_SIMPLE_ALLOCATOR -DSCTP_PROCESS_LEVEL_LOCKS -DHAVE_STDATOMIC_H)

# It reads no settings and loads no module, since their usual folder would be one that any user of Windows can make.
include(ExternalProject)
include(ProcessorCount)
ProcessorCount(cores)
source_folder(from openssl)
set(unused aria autoload-config bf blake2 camellia cast cmac cmp cms comp ct des dsa dso ec2m engine idea legacy md4
  mdc2 module ocb ocsp psk rc2 rc4 rmd160 scrypt seed shared siphash siv sm2 sm3 sm4 srp tests ts ui-console whirlpool)
list(TRANSFORM unused PREPEND no-)
ExternalProject_Add(openssl
  SOURCE_DIR ${from}
  CONFIGURE_COMMAND perl ${from}/Configure mingw64 ${unused} --prefix=${CMAKE_BINARY_DIR} --libdir=lib
                    --cross-compile-prefix=x86_64-w64-mingw32- CC=gcc-posix CFLAGS=-O1
  BUILD_COMMAND make -s -j${cores} build_libs
  INSTALL_COMMAND make -s install_dev)
# Its two archives, under the names of the libraries that need them. A linker takes such a script for an archive.
foreach(name beast openssl)
  file(CONFIGURE OUTPUT lib/lib${name}.a CONTENT [[GROUP("@CMAKE_BINARY_DIR@/lib/libssl.a" "@CMAKE_BINARY_DIR@/lib/libcrypto.a")]] @ONLY)
endforeach()
