# The sync engine as the CMake package Mythtrail.

include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Mythtrail)
foreach(name base sync_messages sync_system sync sync_links sync_stream sync_net)
  set_target_properties(mythtrail_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS mythtrail_${name} EXPORT targets COMPONENT sync INCLUDES DESTINATION include/mythtrail)
endforeach()
install(EXPORT targets NAMESPACE Mythtrail:: DESTINATION ${package_folder} COMPONENT sync)

install(DIRECTORY ../base ../sync DESTINATION include/mythtrail COMPONENT sync FILES_MATCHING PATTERN *.h
  PATTERN memory EXCLUDE PATTERN webrtc EXCLUDE PATTERN websocket EXCLUDE
  PATTERN posix EXCLUDE PATTERN windows EXCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/generated/proto/sync DESTINATION include/mythtrail/proto COMPONENT sync
  FILES_MATCHING PATTERN *.h)

write_basic_package_version_file(MythtrailConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES MythtrailConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/MythtrailConfigVersion.cmake ../cmake/sync_libraries.cmake
  DESTINATION ${package_folder} COMPONENT sync)
