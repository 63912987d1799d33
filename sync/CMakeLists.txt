mythtrail_room(mythtrail_sync_system
  FOLDERS sync/system sync/system/${MYTHTRAIL_SYSTEM}
  USES mythtrail_base lib::posix lib::windows)

mythtrail_room(mythtrail_sync
  FOLDERS sync sync/crypto sync/log sync/space sync/store sync/protocol
  USES mythtrail_base mythtrail_sync_messages mythtrail_sync_system lib::sodium lib::sqlite)

mythtrail_room(mythtrail_sync_links FOLDERS sync/net USES mythtrail_base mythtrail_sync lib::sodium)

mythtrail_room(mythtrail_sync_stream FOLDERS sync/net/stream USES mythtrail_base mythtrail_sync)

# A room for each kind of link.
if(LINUX)
  set(enet_system sync/net/enet/linux)
else()
  set(enet_system sync/net/enet/portable)
endif()
mythtrail_room(mythtrail_sync_net
  FOLDERS sync/net/enet sync/net/enet/${MYTHTRAIL_SYSTEM} ${enet_system}
  USES mythtrail_base mythtrail_sync mythtrail_sync_stream mythtrail_sync_links mythtrail_sync_messages lib::enet lib::posix lib::threads
       lib::windows)
mythtrail_room(mythtrail_sync_memory FOLDERS sync/net/memory USES mythtrail_base mythtrail_sync_links)

add_library(Mythtrail::sync ALIAS mythtrail_sync)
add_library(Mythtrail::sync_net ALIAS mythtrail_sync_net)
