#include "tools/bench/relay/engine_device.h"

#include "sync/limits.h"
#include "sync/store/groups.h"
#include "sync/store/store.h"

namespace mythtrail::bench {

Result<std::unique_ptr<EngineDevice>> EngineDevice::make(const Enrolment& enrolment,
                                                         const std::filesystem::path& file) {
  auto made = std::make_unique<EngineDevice>();
  EngineDevice& device = *made;
  device.player_ = enrolment.player.id();
  device.group_ = enrolment.roster.founding().group;
  device.relay_ = enrolment.relay.address;
  const sync::View stamps{.name = "stamps",
                          .kinds = {stamped_kind},
                          .fold = [&device](sync::Database&, const sync::Change& change) {
                            if (change.author != device.player_)
                              device.folded_.push_back(stamp_in(change.payload));
                          }};
  MT_ASSIGN(device.replica_, sync::Replica::create(file, enrolment.player.code(), {stamps}));
  sync::Replica& replica = *device.replica_;
  MT_TRY(replica.add_relay(enrolment.relay));
  MT_TRY(replica.write([&](sync::Transaction&) {
    return join_group(replica.store(), enrolment.roster, enrolment.invite).map([](const sync::SpacePtr&) {});
  }));
  const sync::EndpointOptions options{.connections = 2};
  MT_ASSIGN(device.endpoint_, enrolment.by_websocket ? sync::Endpoint::open(replica, device.web_, options)
                                                     : sync::Endpoint::open(replica, options));
  return made;
}

bool EngineDevice::is_level() const {
  const auto peers = endpoint_->peers();
  return !peers.empty() && peers.front().progress.phase == sync::Phase::up_to_date &&
         !peers.front().progress.groups.empty();
}

Result<> EngineDevice::write(CrowdClock::duration stamp) {
  MT_TRY(replica_->append(group_, stamped_kind, stamped_payload(stamp)));
  ++written_;
  return {};
}

Result<std::vector<CrowdClock::duration>> EngineDevice::poll() {
  do {
    endpoint_->work(CrowdClock::now());
  } while (endpoint_->has_work());
  if (acknowledged_ < written_) {
    MT_TRY(replica_->read([&](sync::Database& db) {
      acknowledged_ = *db.value<std::uint64_t>("SELECT delivered FROM sync_spaces WHERE name = ?", group_);
      return Result<>();
    }));
  }
  return std::exchange(folded_, {});
}

Result<> EngineDevice::hoard() {
  constexpr sync::Kind filler_kind{2};
  return replica_->write([&](sync::Transaction& transaction) -> Result<> {
    for (int i = 0; i < 100'000; ++i) MT_TRY(transaction.append(group_, filler_kind, Bytes(100, 'x')));
    MT_TRY(transaction.add_blob(group_, Bytes(64 * sync::limits::mib, 'x')));
    return {};
  });
}

void EngineDevice::hang_up() {
  endpoint_->stop_connecting(relay_);
  endpoint_->work(CrowdClock::now());
}

}  // namespace mythtrail::bench
