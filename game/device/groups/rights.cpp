#include "game/device/groups/rights.h"

namespace mythtrail::device {

Result<std::optional<sync::PlayerId>> further_reader(sync::Replica& replica, const sync::SpaceId& space,
                                                     const sync::PlayerId& author) {
  if (space == replica.home()) return std::nullopt;
  MT_ASSIGN(const sync::Group group, replica.group(space));
  return group.charter.publishers == sync::Publishers::everyone ? std::optional(author) : std::nullopt;
}

Result<> check_is_leader(sync::Replica& replica, const sync::SpaceId& group, std::string_view to_do) {
  MT_ASSIGN(const sync::Group about, replica.group(group));
  if (about.is_leader(replica.player())) return {};
  return fail(ErrorCode::refused, "Only the owner and the leaders of \"{}\" can {}.", about.charter.name,
              to_do);
}

Result<> append_as_leader(sync::Replica& replica, const sync::SpaceId& group, sync::Kind kind,
                          ByteView payload, std::string_view to_do) {
  return replica.write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(check_is_leader(replica, group, to_do));
    MT_TRY(transaction.append(group, kind, payload));
    return {};
  });
}

}  // namespace mythtrail::device
