# Each CODE.po here becomes a catalogue in share/locale beside bin/, where the game looks for its languages.

find_program(MSGFMT msgfmt REQUIRED)

add_custom_target(mythtrail_catalogues)
file(GLOB translations CONFIGURE_DEPENDS *.po)
foreach(translation IN LISTS translations)
  cmake_path(GET translation STEM code)
  set(folder ${PROJECT_BINARY_DIR}/share/locale/${code}/LC_MESSAGES)
  add_custom_command(
    OUTPUT ${folder}/mythtrail.mo
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${MSGFMT} --check --output-file=${folder}/mythtrail.mo ${translation}
    DEPENDS ${translation}
    COMMENT "Compiling the catalogue of ${code}")
  target_sources(mythtrail_catalogues PRIVATE ${folder}/mythtrail.mo)
endforeach()
add_dependencies(mythtrail mythtrail_catalogues)
