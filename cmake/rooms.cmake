# A room is a target made of whole folders. Its USES list is both what it links and all that it may include:
# check_includes.cmake fails the build on anything else.

# Compiles each folder of `target` as one translation unit, which keeps a cold build and clang-tidy quick.
function(mythtrail_compile target)
  set(sources ${ARGN})
  foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  target_sources(${target} PRIVATE ${sources})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE ${MYTHTRAIL_WARNINGS})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
endfunction()

# mythtrail_room(NAME [PROGRAM] FOLDERS folders... USES targets...)
# Folders are named from the root. A subfolder is a folder of its own, and `folder/*` names all of them.
function(mythtrail_room name)
  cmake_parse_arguments(arg "PROGRAM" "" "FOLDERS;USES" ${ARGN})
  set(files)
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(APPEND files ${found})
    string(REPLACE "*" "[^/]+" folder ${folder})
    set_property(GLOBAL APPEND PROPERTY MYTHTRAIL_OWNERS "${name}=\"${folder}/[^/]+$")
  endforeach()

  if(arg_PROGRAM)
    add_executable(${name})
  else()
    add_library(${name} STATIC)
  endif()
  set(sources ${files})
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  mythtrail_compile(${name} ${sources})
  target_link_libraries(${name} PUBLIC ${arg_USES})

  set(rules ${PROJECT_BINARY_DIR}/rooms/${name}.cmake)
  file(CONFIGURE OUTPUT ${rules} CONTENT "set(room ${name})\nset(uses ${name} ${arg_USES})\nset(files \"${files}\")\n")
  add_custom_command(
    OUTPUT ${rules}.checked
    COMMAND ${CMAKE_COMMAND} -DRULES=${rules} -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${rules}.checked
    DEPENDS ${files} ${rules} ${PROJECT_BINARY_DIR}/rooms/owners.cmake
    COMMENT "Checking the includes of ${name}")
  target_sources(${name} PRIVATE ${rules}.checked)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
endfunction()

function(mythtrail_write_owners)
  get_property(owners GLOBAL PROPERTY MYTHTRAIL_OWNERS)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/rooms/owners.cmake CONTENT "set(owners [==[@owners@]==])\n" @ONLY)
endfunction()
cmake_language(DEFER CALL mythtrail_write_owners)
