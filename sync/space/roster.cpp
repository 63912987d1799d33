#include "sync/space/roster.h"

#include "sync/crypto/identity.h"
#include "sync/limits.h"

namespace mythtrail::sync {

Roster Roster::restore(std::vector<RecordPtr> records) {
  Roster roster;
  for (RecordPtr& record : records) roster.add(std::move(record));
  roster.settle();
  return roster;
}

Result<Roster> Roster::with(std::span<const RecordPtr> records) const {
  Roster grown = *this;
  for (const RecordPtr& record : records) {
    if (grown.places_.contains(record->id)) continue;
    MT_TRY(grown.check(*record));
    grown.add(record);
  }
  if (grown.records_.empty()) return malformed(tr("a group without records"));
  grown.settle();
  return grown;
}

Result<> Roster::check(const Record& record) const {
  const auto orphan = [] {
    return fail(ErrorCode::not_found,
                "A membership record came before one that it builds on, and was refused.");
  };
  if (records_.empty() && !record.founds_group()) return orphan();
  if (!records_.empty() && record.group != founding().group)
    return malformed(tr("a record of another group"));
  for (const RecordId& parent : record.parents) {
    if (!places_.contains(parent) || !this->record(parent).epoch) return orphan();
  }

  if (!signed_by(record.author, author_statement(record.id), record.source.signature)) {
    return fail(ErrorCode::forged, "A membership record has a wrong signature, and was refused.");
  }
  if (!record.join && !records_.empty() && record.author != owner()) {
    return fail(ErrorCode::forged,
                "Someone other than the owner tried to change the group, and was refused.");
  }

  const auto& invited_by = record.join ? this->record(record.parents.front()).epoch : record.epoch;
  const Bytes& invite_signature = record.source.invite_signature;
  if (invited_by ? !signed_by(invited_by->invite_key, invite_statement(record.id), invite_signature)
                 : !invite_signature.empty()) {
    return fail(ErrorCode::forged, "The {} was not made with the invite code that it names, and was refused.",
                record.join ? tr_as("a record", "join") : tr("group"));
  }

  // The owner must be able to hand every member the next key.
  if (record.join && !can_receive_boxes(record.author)) return malformed(tr("a player's key"));
  if (record.join && joins_.size() >= limits::joins) {
    return fail(ErrorCode::limit, "The group has been joined {} times, which is the limit. Make a new one.",
                limits::joins);
  }
  return {};
}

void Roster::add(RecordPtr record) {
  if (record->join) joins_.emplace(record->author, record->parents.front());
  closed_ = closed_ || record->closing;
  if (record->epoch) {
    for (const RecordId& parent : record->parents) std::erase(current_epochs_, parent);
    current_epochs_.insert(std::ranges::lower_bound(current_epochs_, record->id), record->id);
    for (const Removal& removal : record->epoch->removals) {
      removals_.emplace(removal.player, record->id);
      Vouched& vouched = vouched_[removal.player];
      for (const auto& [writer, point] : removal.heads) vouched.heads[writer].insert(point);
      vouched.blobs.insert(removal.blobs.begin(), removal.blobs.end());
    }
  }
  places_[record->id] = records_.size();
  records_.push_back(std::move(record));
}

// A member holds a current epoch's key, by grant or by joining it, and has joined anew after any removal.
void Roster::settle() {
  standings_.clear();
  for (const auto& [player, epoch] : joins_) standings_[player] = Standing::needs_new_code;
  for (const auto& [player, epoch] : joins_) {
    if (std::ranges::binary_search(current_epochs_, epoch)) standings_[player] = Standing::member;
  }
  for (const RecordId& epoch : current_epochs_) {
    for (const auto& [player, key] : record(epoch).epoch->grants) standings_[player] = Standing::member;
  }
  for (const auto& removal : removals_) {
    const auto joins = joins_.equal_range(removal.first);
    const auto after_removal = [&](const auto& join) { return descends(join.second, removal.second); };
    if (std::none_of(joins.first, joins.second, after_removal)) standings_[removal.first] = Standing::removed;
  }
  standings_[owner()] = Standing::member;

  Bytes ids;
  for (const auto& [id, place] : places_) ids += id.view();
  digest_ = hash_for("roster", {ids});
}

bool Roster::descends(const RecordId& epoch, const RecordId& ancestor) const {
  // Parents stand before their children, so the walk back can stop at the ancestor's place.
  const std::size_t goal = places_.at(ancestor);
  std::set<std::size_t, std::greater<>> ahead{places_.at(epoch)};
  while (!ahead.empty() && *ahead.begin() > goal) {
    const Record& latest = *records_[ahead.extract(ahead.begin()).value()];
    for (const RecordId& parent : latest.parents) ahead.insert(places_.at(parent));
  }
  return ahead.contains(goal);
}

Standing Roster::standing(const PlayerId& player) const {
  const auto found = standings_.find(player);
  return found == standings_.end() ? Standing::stranger : found->second;
}

std::vector<PlayerId> Roster::members() const {
  std::vector<PlayerId> members;
  for (const auto& [player, standing] : standings_) {
    if (standing == Standing::member) members.push_back(player);
  }
  return members;
}

bool Roster::has_consent_of(const PlayerId& player) const {
  return player == owner() || joins_.contains(player);
}

std::set<SpaceId> Roster::carried_homes() const {
  std::set<SpaceId> homes;
  for (const PlayerId& member : members()) {
    if (has_consent_of(member)) homes.insert(home_of(member));
  }
  return homes;
}

const Vouched& Roster::vouched(const PlayerId& player) const {
  static const Vouched nothing;
  const auto found = vouched_.find(player);
  return found == vouched_.end() ? nothing : found->second;
}

Result<RecordId> Roster::epoch_to_join(const PlayerId& invite_key) const {
  const auto found = std::ranges::find_if(records_, [&](const RecordPtr& record) {
    return record->epoch && record->epoch->invite_key == invite_key;
  });
  if (found == records_.end()) return unknown_invite();
  if (!std::ranges::binary_search(current_epochs_, (*found)->id)) {
    return fail(ErrorCode::refused,
                "That invite code has been replaced. Ask the group's owner for the new code.");
  }
  return (*found)->id;
}

tl::unexpected<Error> unknown_invite() {
  return fail(
      ErrorCode::not_found,
      "No group there has that invite code. Check the code, and that you are asking a member of the group.");
}

}  // namespace mythtrail::sync
