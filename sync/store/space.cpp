#include "sync/store/space.h"

#include "base/text.h"
#include "sync/limits.h"

namespace mythtrail::sync {

Standing Space::standing(const PlayerId& player) const {
  if (roster) return roster->standing(player);
  return player == home_of ? Standing::member : Standing::stranger;
}

const std::set<Point>& Space::vouched(const LogId& log) const {
  static const std::set<Point> none;
  if (!roster) return none;
  const auto& heads = roster->vouched(log.author).heads;
  const auto found = heads.find(log.writer);
  return found == heads.end() ? none : found->second;
}

bool Space::counts(const PlayerId& author, const BlobId& blob) const {
  return is_member(author) || (roster && roster->vouched(author).blobs.contains(blob));
}

std::string Space::described() const {
  if (home_of) return keys.size() > 0 ? tr("your own progress") : tr("another player's progress");
  if (charter.name.empty()) return tr("the group {}", id.hex().substr(0, 8));
  return tr("the group \"{}\"", printable(charter.name));
}

Error Space::why_shut_out(const PlayerId& player) const {
  switch (standing(player)) {
    case Standing::removed:
      return {ErrorCode::refused,
              tr("You were removed from {}. Only its owner can let you in again, with the new invite code.",
                 described())};
    case Standing::needs_new_code:
      return {ErrorCode::refused, tr("The invite code of {} was replaced before its owner heard of you. Join "
                                     "with the new code, and your work will count.",
                                     described())};
    default:
      return {ErrorCode::refused, tr("You are not a member of {}.", described())};
  }
}

Result<Space::Sealing> Space::sealing_for(const PlayerId& player) const {
  if (!is_member(player)) return fail(why_shut_out(player));
  if (roster && roster->closed()) {
    return fail(ErrorCode::refused, "Nothing can be added to {}, because its owner has closed it.",
                described());
  }
  Bytes epochs = roster ? epochs_to_write(*roster) : Bytes();
  const auto key = keys.sealing(epochs);
  if (!key || epochs.size() > limits::concurrent_epochs * RecordId::size) {
    return fail(ErrorCode::refused, "The key of {} is being renewed. Sync with its owner, then try again.",
                described());
  }
  return Sealing{std::move(epochs), *key};
}

}  // namespace mythtrail::sync
