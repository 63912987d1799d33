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
    if (grown.has(record->id)) continue;
    MT_TRY(grown.check(*record));
    if (!grown.passes_over(*record)) grown.add(record);
  }
  if (grown.records_.empty()) return malformed(tr("a group without records"));
  grown.settle();
  return grown;
}

Roster Roster::with_own(const RecordPtr& record) const {
  auto grown = with({&record, 1});
  MT_CHECK(grown);
  return std::move(*grown);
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
  if (record.takes_the_owner() && !records_.empty() && record.author != owner()) {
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
  if (record.join && !box_key_of(record.author)) return malformed(tr("a player's key"));
  if (record.join && comings_and_goings_ >= limits::joins) {
    return fail(ErrorCode::limit, "The group has been joined {} times, which is the limit. Make a new one.",
                limits::joins);
  }
  return {};
}

// Refusing these would let one member keep two devices from ever levelling their records.
bool Roster::passes_over(const Record& record) const {
  if (!record.departure && !record.is_about_blobs()) return false;
  if (!has_consent_of(record.author)) return true;
  if (record.departure) return comings_and_goings_ >= limits::joins;
  return record.author != owner() && withdrawal_bytes_ >= limits::withdrawal_bytes;
}

void Roster::add(RecordPtr record) {
  if (record->join) joins_.emplace(record->author, record->parents.front());
  if (record->departure) ++departures_[record->author];
  if (record->join || record->departure) ++comings_and_goings_;
  closed_ = closed_ || record->closing;
  if (record->epoch) {
    for (const RecordId& parent : record->parents) std::erase(current_epochs_, parent);
    current_epochs_.insert(std::ranges::lower_bound(current_epochs_, record->id), record->id);
    for (const Work& removal : record->epoch->removals) {
      removals_.emplace(removal.player, record->id);
      vouch_for(removal);
    }
  }
  if (record->admission) {
    if (record->admission->grant)
      admissions_.emplace(record->admission->work.player, record->parents.front());
    vouch_for(record->admission->work);
  }
  if (record->rejection) {
    std::uint32_t& entries = rejections_[record->rejection->player];
    entries = std::max(entries, record->rejection->entries);
  }
  if (record->leaders) leadership_.add(record);
  if (record->is_about_blobs()) {
    constexpr std::size_t signature_and_more = 256;
    withdrawals_.add(*record);
    if (record->author != owner()) withdrawal_bytes_ += record->source.bytes.size() + signature_and_more;
  }
  places_[record->id] = records_.size();
  records_.push_back(std::move(record));
}

void Roster::vouch_for(const Work& work) {
  Vouched& vouched = vouched_[work.player];
  for (const auto& [writer, point] : work.heads) vouched.heads[writer].insert(point);
  vouched.blobs.insert(work.blobs.begin(), work.blobs.end());
}

// A member holds a current epoch's key, by a grant, an admission or a join, and has joined anew after any
// removal.
void Roster::settle() {
  standings_.clear();
  for (const auto* entries : {&joins_, &admissions_}) {
    for (const auto& [player, epoch] : *entries) {
      standings_.try_emplace(player, is_rejected(player) ? Standing::removed : Standing::needs_new_code);
      if (std::ranges::binary_search(current_epochs_, epoch)) standings_[player] = Standing::member;
    }
  }
  for (const RecordId& epoch : current_epochs_) {
    for (const auto& [player, key] : record(epoch).epoch->grants) standings_[player] = Standing::member;
  }
  for (const auto& [player, epoch] : removals_) {
    if (was_removed(player)) standings_[player] = Standing::removed;
  }
  standings_[owner()] = Standing::member;

  Bytes ids;
  for (const auto& [id, place] : places_) ids += id.view();
  digest_ = hash_for("roster", {ids});
}

bool Roster::was_removed(const PlayerId& player) const {
  const auto joins = joins_.equal_range(player);
  const auto removals = removals_.equal_range(player);
  return std::any_of(removals.first, removals.second, [&](const auto& removal) {
    const auto after_removal = [&](const auto& join) { return descends(join.second, removal.second); };
    return std::none_of(joins.first, joins.second, after_removal);
  });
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

std::uint32_t Roster::entries(const PlayerId& player) const {
  return static_cast<std::uint32_t>(joins_.count(player) + admissions_.count(player) +
                                    removals_.count(player));
}

bool Roster::is_rejected(const PlayerId& player) const {
  const auto found = rejections_.find(player);
  return found != rejections_.end() && found->second >= entries(player);
}

bool Roster::carries(const PlayerId& player) const {
  const Standing now = standing(player);
  return now == Standing::member || (now != Standing::stranger && !is_rejected(player));
}

bool Roster::is_leader(const PlayerId& player) const {
  return player == owner() || (leadership_.appointed().contains(player) && is_member(player));
}

std::vector<PlayerId> Roster::leaders() const {
  std::set<PlayerId> leaders = leadership_.appointed();
  leaders.insert(owner());
  std::erase_if(leaders, [&](const PlayerId& player) { return !is_member(player); });
  return {leaders.begin(), leaders.end()};
}

Bytes Roster::leaders_keys() const {
  Bytes keys;
  for (const RecordPtr& record : leadership_.current()) keys += record->leaders->public_key.view();
  return keys.empty() ? founding().epoch->box_key.copy() : keys;
}

bool Roster::is_withdrawn(const PlayerId& author, const BlobId& blob) const {
  return withdrawals_.hold_for(blob,
                               [&](const PlayerId& signer) { return signer == author || is_leader(signer); });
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

Result<> Roster::check_room_for_member() const {
  if (members().size() < limits::members) return {};
  return fail(ErrorCode::limit, "That group has {} members, which is the limit. Make a second group.",
              limits::members);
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
