#include "sync/net/enet/burst.h"

namespace mythtrail::sync {

bool send_burst(ENetSocket /*socket*/, const ENetAddress& /*to*/, ByteView /*bytes*/, std::size_t /*each*/) {
  return false;
}

}  // namespace mythtrail::sync
