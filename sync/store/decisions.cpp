#include "sync/store/decisions.h"

#include "sync/limits.h"
#include "sync/space/issuing.h"
#include "sync/store/blobs.h"
#include "sync/store/groups.h"
#include "sync/store/store.h"
#include "sync/store/waiting.h"

namespace mythtrail::sync {
namespace {

Result<SpacePtr> owned_group(Store& store, const SpaceId& id, std::string_view to_do) {
  MT_ASSIGN(SpacePtr group, store.group(id));
  if (group->owner() != store.player()) {
    return fail(ErrorCode::refused, "Only the owner of {} can {}.", group->described(), to_do);
  }
  return group;
}

Result<> check_is_member(const Space& group, const PlayerId& player) {
  if (group.is_member(player)) return {};
  return fail(ErrorCode::not_found, "That player is not a member of {}.", group.described());
}

Result<> check_is_waiting(Store& store, const Space& group, const PlayerId& player) {
  if (std::ranges::count(waiting_work(store, group), player, &WaitingWork::player) > 0) return {};
  return fail(ErrorCode::not_found, "Nothing of that player is waiting in {}.", group.described());
}

// All of the player's work that is here. One who made endless logs or blobs must still be removable, so there
// is a limit. What waits comes first, so that a further admission gets further.
Work work_of(Store& store, const SpacePtr& group, const PlayerId& player) {
  std::vector<std::pair<Head, WriterId>> heads;
  for (const Log& log : logs_of(store, group)) {
    if (log.id.author != player) continue;
    for (const Head& head : heads_of(store, log.row)) heads.emplace_back(head, log.id.writer);
  }
  std::ranges::sort(heads, std::greater());
  std::ranges::stable_partition(heads, [](const auto& each) { return !each.first.counted; });
  heads.resize(std::min(heads.size(), limits::vouches_per_removal));

  Work work{.player = player};
  for (const auto& [head, writer] : heads) work.heads.emplace_back(writer, head.point);
  work.blobs = store.db().column<BlobId>(
      "SELECT name FROM sync_blobs WHERE space = ? AND author = ? ORDER BY id DESC", group->row, player);
  std::ranges::stable_partition(work.blobs, [&](const BlobId& blob) { return !group->counts(player, blob); });
  work.blobs.resize(std::min(work.blobs.size(), limits::vouches_per_removal));
  return work;
}

// Like a change, a decision is unsent until a peer has confirmed it.
SpacePtr store_decision(Store& store, const Space& group, Roster roster) {
  store.db().run("UPDATE sync_spaces SET written = written + 1 WHERE id = ?", group.row);
  return store_roster(store, std::move(roster));
}

SpacePtr store_decision(Store& store, const Space& group, const RecordPtr& record) {
  return store_decision(store, group, group.roster->with_own(record));
}

std::vector<BlobId> still_to_withdraw(const Store& store, const Roster& roster, std::set<BlobId> blobs) {
  const auto has_right = [&](const PlayerId& signer) {
    return signer == store.player() || roster.is_leader(signer);
  };
  std::erase_if(blobs, [&](const BlobId& blob) { return roster.withdrawals().hold_for(blob, has_right); });
  return {blobs.begin(), blobs.end()};
}

// `issue` makes the record for some of the blobs.
Roster with_blob_records(const Store& store, Roster roster, std::span<const BlobId> blobs,
                         decltype(issue_claim) issue) {
  for (std::span<const BlobId> rest = blobs; !rest.empty();) {
    const auto some = rest.first(std::min(rest.size(), limits::blobs_per_withdrawal));
    roster = roster.with_own(issue(roster, store.identity(), some));
    rest = rest.subspan(some.size());
  }
  return roster;
}

// What a leader withdrew must not come back when they cease to be one.
std::set<BlobId> withdrawn_by_leaders(const Roster& roster) {
  const std::vector<BlobId> blobs = roster.withdrawals().blobs_withdrawn_by(
      [&](const PlayerId& signer) { return roster.is_leader(signer); });
  return {blobs.begin(), blobs.end()};
}

}  // namespace

Result<SpacePtr> remove_from_group(Store& store, const SpaceId& group, const PlayerId& member) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("remove a member")));
  if (member == space->owner()) {
    return fail(ErrorCode::refused, "The owner cannot be removed. Close or delete the group instead.");
  }
  MT_TRY(check_is_member(*space, member));
  return store_decision(store, *space,
                        issue_removal(*space->roster, store.identity(), work_of(store, space, member)));
}

Result<> close_group_for_good(Store& store, const SpaceId& group) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("close it")));
  if (!space->roster->closed())
    store_decision(store, *space, issue_closing(*space->roster, store.identity()));
  return {};
}

Result<> appoint_in_group(Store& store, const SpaceId& group, const PlayerId& member) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("choose its leaders")));
  MT_TRY(check_is_member(*space, member));
  const Roster& roster = *space->roster;
  if (roster.is_leader(member)) return {};
  if (roster.leadership().appointed().size() >= limits::leaders)
    return fail(ErrorCode::limit, "A group has {} leaders at most beside its owner. Dismiss one first.",
                limits::leaders);
  if (roster.leadership().records().size() >= limits::leader_records) {
    return fail(ErrorCode::limit,
                "The group's leaders have changed {} times, which is the limit. Make a new one.",
                limits::leader_records);
  }
  store_decision(store, *space, issue_leaders(roster, store.identity(), member, {}));
  return {};
}

Result<> dismiss_in_group(Store& store, const SpaceId& group, const PlayerId& member) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("choose its leaders")));
  if (member == space->owner()) return fail(ErrorCode::refused, "The owner is always a leader.");
  if (!space->roster->leadership().appointed().contains(member)) return check_is_member(*space, member);
  const Work work = work_of(store, space, member);
  store_decision(store, *space, issue_leaders(*space->roster, store.identity(), std::nullopt, {&work, 1}));
  return {};
}

Result<> admit_to_group(Store& store, const SpaceId& group, const PlayerId& player) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("decide about waiting work")));
  if (std::ranges::count(rejected_players(*space), player) == 0)
    MT_TRY(check_is_waiting(store, *space, player));
  if (!space->roster->was_removed(player)) MT_TRY(space->roster->check_room_for_member());
  store_decision(store, *space,
                 issue_admission(*space->roster, store.identity(), work_of(store, space, player)));
  return {};
}

Result<> reject_from_group(Store& store, const SpaceId& group, const PlayerId& player) {
  MT_ASSIGN(const SpacePtr space, owned_group(store, group, tr("decide about waiting work")));
  MT_TRY(check_is_waiting(store, *space, player));
  store_decision(store, *space, issue_rejection(*space->roster, store.identity(), player));
  return {};
}

Result<> withdraw_from_group(Store& store, const SpaceId& group, std::span<const BlobId> blobs) {
  MT_ASSIGN(const SpacePtr space, store.group(group));
  const PlayerId& player = store.player();
  if (!space->is_member(player) && !space->waits_to_be_let_in(player))
    return fail(space->why_shut_out(player));
  const Roster& before = *space->roster;
  std::vector<BlobId> due = still_to_withdraw(store, before, {blobs.begin(), blobs.end()});
  // Naming another's blob would take effect if this player became a leader.
  std::erase_if(due, [&](const BlobId& id) {
    const auto blob = find_blob(store, id);
    return blob && blob->author != player && !before.is_leader(player);
  });
  if (due.empty()) return {};

  Roster after = with_blob_records(store, before, due, issue_withdrawal);
  if (after.withdrawals().size() < before.withdrawals().size() + due.size()) {
    return fail(ErrorCode::limit,
                "So many files were withdrawn from {} that only its owner can withdraw more.",
                space->described());
  }
  store_decision(store, *space, std::move(after));
  return {};
}

Result<> claim_in_group(Store& store, const SpaceId& group, std::span<const BlobId> blobs) {
  MT_ASSIGN(const SpacePtr space, store.group(group));
  MT_TRY(space->sealing_for(store.player()));
  store_roster(store, with_blob_records(store, *space->roster, blobs, issue_claim));
  return {};
}

Roster with_records_due(Store& store, const SpacePtr& before, Roster roster) {
  if (roster.current_epochs().size() > 1) roster = roster.with_own(issue_merge(roster, store.identity()));

  std::vector<Work> removed;
  for (const PlayerId& leader : roster.leadership().appointed()) {
    if (roster.standing(leader) != Standing::removed) continue;
    // As far as their work counts, which this device need not hold.
    Work& work = removed.emplace_back(Work{leader});
    for (const auto& [writer, points] : roster.vouched(leader).heads) {
      for (const Point& point : points) work.heads.emplace_back(writer, point);
    }
    work.heads.resize(std::min(work.heads.size(), limits::vouches_per_removal / limits::leaders));
  }
  if (!removed.empty() || leaders_need_new_key(roster))
    roster = roster.with_own(issue_leaders(roster, store.identity(), std::nullopt, removed));

  if (!before || before->roster->leaders() == roster.leaders()) return roster;
  const std::vector<BlobId> due = still_to_withdraw(store, roster, withdrawn_by_leaders(*before->roster));
  return with_blob_records(store, std::move(roster), due, issue_withdrawal);
}

}  // namespace mythtrail::sync
