# Only the programs have this room, so that those who take the sync engine need neither OpenSSL nor usrsctp.
mythtrail_library(openssl HEADERS "openssl/" PKG openssl)
mythtrail_library(usrsctp HEADERS "usrsctp" PKG usrsctp)
if(WIN32)
  # Its header would make macros of the integer types.
  target_compile_definitions(lib::usrsctp INTERFACE SCTP_STDINT_INCLUDE=<stdint.h>)
endif()

mythtrail_room(mythtrail_sync_webrtc
  FOLDERS sync/net/webrtc sync/net/webrtc/${MYTHTRAIL_SYSTEM}
  USES mythtrail_base mythtrail_sync mythtrail_sync_links mythtrail_sync_net mythtrail_sync_system
       lib::openssl lib::usrsctp lib::posix lib::threads lib::windows)
