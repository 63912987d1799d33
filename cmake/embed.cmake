# Builds data files into a program, so that it needs no search path to find them.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # Compiles the files under game/content that are not code into `target`; see game/content/files.h.
  function(mythtrail_embed_content target)
    set(root ${PROJECT_SOURCE_DIR}/game/content)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${root}/*)
    list(FILTER files EXCLUDE REGEX "(\\.h|\\.cpp|CMakeLists\\.txt)$")
    set(output ${CMAKE_CURRENT_BINARY_DIR}/content_files.cpp)
    add_custom_command(
      OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${files}" -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      COMMENT "Embedding game/content"
      VERBATIM)
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  endfunction()
  return()
endif()

set(rows "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${ROOT} ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${name}\", \"${escaped}\"sv},\n")
endforeach()
file(WRITE ${OUTPUT} "#include <vector>
#include \"game/content/files.h\"
std::span<const mythtrail::content::File> mythtrail::content::files() {
  using namespace std::string_view_literals;
  static const std::vector<File> all = {
${rows}  };
  return all;
}
")
