#include "relay/admission.h"

#include "relay/spaces.h"
#include "sync/crypto/primitives.h"
#include "sync/limits.h"

namespace mythtrail::relay {
namespace {

// How far past a quota membership records may go, so that whoever filled it can be removed.
constexpr std::uint64_t room_for_records = sync::limits::mib;

bool may_create(const sync::Delivery& delivery, const Config& config, sync::Database& db) {
  if (!config.tokens || delivery.from_known_relay) return true;
  if (delivery.home_of && db.value<bool>("SELECT 1 FROM sync_members WHERE player = ?", *delivery.home_of)) {
    return true;
  }
  // Comparing hashes takes a time that says nothing of the token.
  const sync::Hash shown = sync::hash({delivery.token});
  return std::ranges::any_of(*config.tokens, [&](ByteView token) { return sync::hash({token}) == shown; });
}

}  // namespace

std::optional<Refusal> refusal_of(const sync::Delivery& delivery, const Config& config, sync::Database& db) {
  if (delivery.space_is_new && db.value<bool>("SELECT 1 FROM sync_deleted WHERE name = ?", delivery.space)) {
    return Refusal{Ground::dropped,
                   {ErrorCode::refused, to_tr("The operator has dropped that from this relay.")}};
  }
  if (delivery.space_is_new && !may_create(delivery, config, db)) {
    return Refusal{Ground::token,
                   {ErrorCode::refused, delivery.token.empty()
                                            ? to_tr("Bringing something new to this relay takes a token. Ask "
                                                    "its operator for one, and add the relay again with it.")
                                            : to_tr("Your token is not one of this relay's. Ask its operator "
                                                    "for one, and add the relay again with it.")}};
  }

  const std::uint64_t leeway = delivery.is_membership && !delivery.space_is_new ? room_for_records : 0;
  const auto held = db.value<std::uint64_t>("SELECT bytes FROM sync_spaces WHERE name = ?", delivery.space);
  if (held.value_or(0) + delivery.bytes > config.space_quota + leeway) {
    return Refusal{
        Ground::space_quota,
        {ErrorCode::limit,
         fmt::format("This is past the quota of {} for one {}. Your work is safe with you. Ask the "
                     "relay's operator for more room.",
                     size_text(config.space_quota), delivery.home_of ? "player" : "group")}};
  }
  if (bytes_in_use(db) + delivery.bytes > config.total_quota + leeway) {
    return Refusal{
        Ground::total_quota,
        {ErrorCode::limit, fmt::format("This relay is full: its quota is {} in all. Your work is safe "
                                       "with you. Ask its operator for more room.",
                                       size_text(config.total_quota))}};
  }
  return std::nullopt;
}

}  // namespace mythtrail::relay
