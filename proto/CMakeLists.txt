# One library per folder, so that the sync engine carries none of the game's messages.
function(mythtrail_messages name folder)
  file(GLOB definitions CONFIGURE_DEPENDS ${folder}/*.proto)
  set(generated ${PROJECT_BINARY_DIR}/generated)
  file(MAKE_DIRECTORY ${generated})
  add_library(${name} STATIC)
  foreach(definition IN LISTS definitions)
    cmake_path(GET definition STEM stem)
    set(output ${generated}/proto/${folder}/${stem}.pb)
    add_custom_command(
      OUTPUT ${output}.cc ${output}.h
      COMMAND protobuf::protoc --cpp_out=${generated} -I${PROJECT_SOURCE_DIR} ${definition}
      DEPENDS ${definition})
    target_sources(${name} PRIVATE ${output}.cc)
  endforeach()
  target_include_directories(${name} SYSTEM PUBLIC $<BUILD_INTERFACE:${generated}>)
  target_link_libraries(${name} PUBLIC protobuf::libprotobuf-lite)
  set_property(GLOBAL APPEND PROPERTY MYTHTRAIL_OWNERS "${name}=\"proto/${folder}/")
endfunction()

mythtrail_messages(mythtrail_sync_messages sync)
if(MYTHTRAIL_GAME)
  mythtrail_messages(mythtrail_game_messages game)
endif()
