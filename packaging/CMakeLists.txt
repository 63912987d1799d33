# What `cmake --install` lays down and `cpack` packs, as the components game, relay and sync. The programs find
# their art and their helpers relative to themselves, so any prefix will do.

include(GNUInstallDirs)
include(sync.cmake)

find_program(HELP2MAN help2man REQUIRED)

# Installs a program with a man page made from its --help and the sections in `more`.
function(mythtrail_install_program program component summary more)
  add_custom_command(
    OUTPUT ${program}.1
    COMMAND ${HELP2MAN} --no-info --name=${summary} --source=Mythtrail --output=${program}.1
            --opt-include=${CMAKE_CURRENT_SOURCE_DIR}/${more} $<TARGET_FILE:${program}>
    DEPENDS ${program} ${more}
    VERBATIM)
  add_custom_target(${program}_man_page ALL DEPENDS ${program}.1)
  install(TARGETS ${program} DESTINATION bin COMPONENT ${component})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION share/man/man1 COMPONENT ${component})
endfunction()

mythtrail_install_program(mythtrail-relay relay "store and forward what Mythtrail's players write" relay.h2m)
# The unit names the program by its whole path, which is known only when installing.
install(CODE "
  set(programs \${CMAKE_INSTALL_PREFIX}/bin)
  configure_file(\"${CMAKE_CURRENT_SOURCE_DIR}/mythtrail-relay.service.in\"
    \"${CMAKE_CURRENT_BINARY_DIR}/mythtrail-relay.service\" @ONLY)"
  COMPONENT relay)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mythtrail-relay.service DESTINATION lib/systemd/system COMPONENT relay)
install(FILES ../LICENSE ../NOTICES.md ../docs/relay.md ../docs/hub.md ../docs/hosting.md relay.yaml
  DESTINATION share/doc/mythtrail-relay COMPONENT relay)

# Another toolchain builds the web app, perhaps after this build was configured.
set(site ${PROJECT_BINARY_DIR}/web)
install(CODE "
  if(EXISTS [[${site}/index.html]])
    file(INSTALL [[${site}/]] DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/mythtrail/web\"
      FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  else()
    message(WARNING [[The relay comes without the web app, since there is none in ${site}. ]]
      [[`tools/run --web --build-only` builds it.]])
  endif()"
  COMPONENT relay)

if(MYTHTRAIL_GAME)
  mythtrail_install_program(mythtrail game "a location quest and card game that needs no network" see_also.h2m)
  mythtrail_install_program(mythtrail-cli game "Mythtrail from the command line" see_also.h2m)
  install(TARGETS mythtrail-media mythtrail-fetch DESTINATION bin COMPONENT game)
  if(MYTHTRAIL_CROWD_BALL)
    install(TARGETS mythtrail-motion DESTINATION bin COMPONENT game)
  endif()
  install(DIRECTORY ${PROJECT_BINARY_DIR}/share/ DESTINATION share COMPONENT game OPTIONAL
    REGEX "/share/+mythtrail/web$" EXCLUDE)
  install(FILES mythtrail.desktop DESTINATION share/applications COMPONENT game)
  install(FILES mythtrail.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT game)
  install(FILES ../LICENSE ../NOTICES.md ../README.md ../CHANGELOG.md DESTINATION share/doc/mythtrail COMPONENT game)
  install(DIRECTORY ../docs DESTINATION share/doc/mythtrail COMPONENT game)
endif()

include(debian.cmake)
