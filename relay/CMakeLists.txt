mythtrail_room(mythtrail_relay
  FOLDERS relay
  USES mythtrail_base mythtrail_sync mythtrail_sync_links mythtrail_sync_net lib::posix lib::spdlog lib::threads lib::yaml)

mythtrail_room(mythtrail-relay PROGRAM
  FOLDERS relay/main
  USES mythtrail_base mythtrail_relay mythtrail_sync lib::cli11 lib::posix)
target_compile_definitions(mythtrail-relay PRIVATE MYTHTRAIL_VERSION="${PROJECT_VERSION}")

