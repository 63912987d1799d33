# It is made here so that those who take only the sync engine need neither Boost nor OpenSSL.
mythtrail_room(mythtrail_sync_websocket
  FOLDERS sync/net/websocket sync/net/websocket/beast
  USES mythtrail_base mythtrail_sync mythtrail_sync_links mythtrail_sync_system lib::beast lib::threads)

mythtrail_room(mythtrail_relay
  FOLDERS relay relay/${MYTHTRAIL_SYSTEM}
  USES mythtrail_base mythtrail_sync mythtrail_sync_links mythtrail_sync_net mythtrail_sync_webrtc mythtrail_sync_websocket
       mythtrail_sync_system lib::posix lib::qrencode lib::spdlog lib::threads lib::windows lib::yaml)

mythtrail_room(mythtrail-relay PROGRAM
  FOLDERS relay/main
  USES mythtrail_base mythtrail_relay mythtrail_sync mythtrail_sync_websocket lib::cli11)
target_compile_definitions(mythtrail-relay PRIVATE MYTHTRAIL_VERSION="${PROJECT_VERSION}")

if(WIN32)
  enable_language(RC)
  configure_file(windows/relay.rc.in relay.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/relay.rc PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows/relay.manifest)
  add_library(mythtrail_relay_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/relay.rc)
  target_link_libraries(mythtrail-relay PRIVATE mythtrail_relay_resources)
endif()
