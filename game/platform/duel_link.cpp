#include "game/platform/duel_link.h"

namespace mythtrail::platform {

Result<std::unique_ptr<DuelLink>> DuelLink::open(const Home& home, const std::optional<sync::Address>& listen,
                                                 std::set<std::string> peers) {
  MT_ASSIGN(device::Device device, home.open());
  std::unique_ptr<DuelLink> link(new DuelLink(std::move(device)));
  MT_ASSIGN(link->connections_, Connections::open(link->device_, {.listen = listen}));
  link->connections_->keep_connected(std::move(peers));
  link->clerk_.use(&*link->connections_);
  link->address_ = link->connections_->address();
  link->thread_ = std::jthread([self = link.get()](const std::stop_token& stop) { self->run(stop); });
  return link;
}

void DuelLink::run(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    // What a duel cannot store shows at the desk, and syncing is tried again.
    clerk_.work(std::chrono::milliseconds(50));
    const std::scoped_lock lock(mutex_);
    links_ = connections_->links();
  }
}

std::vector<device::Link> DuelLink::links() const {
  const std::scoped_lock lock(mutex_);
  return links_;
}

}  // namespace mythtrail::platform
