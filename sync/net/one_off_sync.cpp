#include "sync/net/one_off_sync.h"

#include <array>
#include <bit>

namespace mythtrail::sync {
namespace {

// A helper or a caller adds what has passed, but whatever went wrong with it is made up for by the visit.
void add_amounts(Progress& total, const Progress& one) {
  total.changes_sent += one.changes_sent;
  total.changes_received += one.changes_received;
  total.changes_to_come += one.changes_to_come;
  total.blob_bytes_to_come += one.blob_bytes_to_come;
  total.bytes_sent += one.bytes_sent;
  total.bytes_received += one.bytes_received;
  total.fetched += one.fetched;
}

Progress with_nothing_to_come(Progress ended) {
  ended.changes_to_come = ended.blob_bytes_to_come = 0;
  ended.fetched.to_come = ended.fetched.essentials_to_come = 0;
  return ended;
}

// A peer's word leads nowhere but into the private block that it is in itself.
bool may_dial(const Address& helper, const Address& source) {
  const auto block_of = [](const Address& address) {
    return std::bit_cast<std::array<std::uint8_t, 4>>(address.host).front();
  };
  return helper.is_private() && block_of(helper) == block_of(source);
}

Progress summed(Progress total, const Progress& one) {
  total.phase = one.phase;
  total.peer = one.peer;
  total.peer_is_relay = one.peer_is_relay;
  total.joined = one.joined;
  add_amounts(total, one);
  for (const SpaceId& group : one.groups) {
    if (std::ranges::count(total.groups, group) == 0) total.groups.push_back(group);
  }
  for (const Error& problem : one.problems) {
    if (std::ranges::count(total.problems, problem) == 0) total.problems.push_back(problem);
  }
  total.notes.insert(total.notes.end(), one.notes.begin(), one.notes.end());
  return total;
}

}  // namespace

Result<std::unique_ptr<OneOffSync>> OneOffSync::start(Replica& replica, Network& network,
                                                      std::optional<std::string_view> peer,
                                                      const SyncOptions& options) {
  MT_ASSIGN(auto transport, network.open_transport({}));
  std::unique_ptr<OneOffSync> sync(new OneOffSync(replica, std::move(transport)));
  if (peer) {
    MT_ASSIGN(const Destination where, network.destination(*peer));
    sync->lookup_ = where.look_up();
    sync->call_ = {.address = where.address, .add_as_relay = options.add_as_relay, .token = options.token};
  } else {
    MT_ASSIGN(sync->search_.emplace().beacon, network.open_beacon(replica, Address()));
  }
  sync->call_.invite = options.invite;
  return sync;
}

std::optional<Result<Progress>> OneOffSync::work(Instant now) {
  constexpr std::chrono::milliseconds between_readings{200};
  // While blobs change hands neither connection counts them, and nobody is to see that.
  constexpr int most_turns = 3;
  int turns = 0;
  do {
    take_turn(now);
  } while (++turns < most_turns && follower_ != nullptr && follower_->has_work());

  if (lookup_) take_lookup();
  if (search_) search(now);
  while (!outcome_ && !lookup_ && !search_ && !visiting_) visit_next(now);
  if (now - metered_ >= between_readings) {
    metered_ = now;
    meter_.note(progress().fetched, now);
  }
  if (!outcome_ || visiting_ || !take_leave(now) || transport_.is_hanging_up()) return std::nullopt;
  return *outcome_ ? total_ : *outcome_;
}

void OneOffSync::take_turn(Instant now) {
  for (auto& [id, status] : multiplexer_.work(now)) {
    Progress& progress = status.progress;
    if (!visiting_ || id != visiting_->id) {
      add_amounts(total_, with_nothing_to_come(std::move(progress)));
      continue;
    }
    visiting_.reset();
    progress.phase = Phase::up_to_date;
    if (!outcome_) note_visit(progress.failure ? Result<Progress>(fail(*progress.failure)) : progress);
  }
  if (follower_ == nullptr) return;
  transport_.answer_calls(follower_->expects_calls());
  if (const auto referral = follower_->take_referral(); referral && visiting_) dial_helper(*referral, now);
}

void OneOffSync::dial_helper(const Referral& referral, Instant now) {
  const Result<HostAndPort> where = HostAndPort::parse(referral.address);
  const std::optional<Address> helper = where ? where->numeric() : std::nullopt;
  if (!helper || !may_dial(*helper, visiting_->address)) return;
  if (const auto id = multiplexer_.dial(*helper, {.expected = referral.player}, now)) follower_->follow(*id);
}

bool OneOffSync::take_leave(Instant now) {
  constexpr std::chrono::seconds longest_stay{3};
  if (follower_ == nullptr) return true;
  if (!leave_at_) leave_at_ = *outcome_ ? now + longest_stay : now;
  const std::vector<ConnectionId> callers = follower_->callers();
  if (now >= *leave_at_) {
    for (const ConnectionId caller : callers) multiplexer_.hang_up(caller);
  }
  return callers.empty() && !follower_->helper();
}

bool OneOffSync::has_work(Instant now) {
  return multiplexer_.node().has_work(now) || (follower_ != nullptr && follower_->has_work());
}

void OneOffSync::wait(std::chrono::milliseconds patience) {
  if (follower_ != nullptr && follower_->has_work()) return;
  // The answer to a lookup does not come through the transport.
  multiplexer_.wait(lookup_ ? std::min(patience, std::chrono::milliseconds(1)) : patience);
}

void OneOffSync::offer_again() {
  if (visiting_) multiplexer_.node().compare_again(visiting_->id);
}

void OneOffSync::give_up() {
  leave_at_ = Instant();
  if (outcome_) return;
  outcome_ = fail(ErrorCode::refused, "The sync was stopped. What was stored is kept.");
  lookup_ = nullptr;
  search_.reset();
  if (visiting_) multiplexer_.hang_up(visiting_->id);
}

Progress OneOffSync::progress() {
  if (!visiting_) return total_;
  Progress all = total_;
  for (const auto& [id, status] : multiplexer_.statuses()) {
    if (id == visiting_->id) {
      all = summed(std::move(all), status.progress);
    } else {
      const bool is_helper = follower_ != nullptr && id == follower_->helper();
      add_amounts(all, is_helper ? status.progress : with_nothing_to_come(status.progress));
    }
  }
  all.transfer = meter_.transfer();
  return all;
}

void OneOffSync::take_lookup() {
  const std::optional<Result<Address>> answer = lookup_();
  if (!answer) return;
  lookup_ = nullptr;
  if (*answer) {
    to_visit_.push_back(**answer);
  } else {
    outcome_ = fail(answer->error());
  }
}

void OneOffSync::search(Instant now) {
  constexpr std::chrono::seconds longest_search{4};
  constexpr std::chrono::seconds time_for_stragglers{1};
  auto& [beacon, found, began, last_find] = *search_;
  if (!began) began = now;
  for (const Sighting& sighting : beacon->poll(now)) {
    if (found.emplace(sighting.id, sighting.address).second) last_find = now;
  }
  if (now < *began + longest_search && (found.empty() || now < last_find + time_for_stragglers)) return;

  for (const auto& [id, address] : found) {
    if (std::ranges::count(to_visit_, address) == 0) to_visit_.push_back(address);
  }
  search_.reset();
  if (to_visit_.empty()) {
    outcome_ = fail(
        ErrorCode::unreachable,
        "Nobody was found nearby. Check that another device on this network has Nearby on. School Wi-Fi and "
        "phone hotspots often block the search: then use the other device's address, a relay, or a bundle.");
  }
}

void OneOffSync::visit_next(Instant now) {
  if (to_visit_.empty() || total_.joined) {
    outcome_ = total_.phase == Phase::up_to_date ? Result<Progress>(total_) : fail(*failure_);
    return;
  }
  const Address address = to_visit_.front();
  to_visit_.pop_front();
  const Result<ConnectionId> id = multiplexer_.dial(address, call_, now);
  if (!id) return note_visit(fail(id.error()));
  visiting_ = {*id, address};
  Swarm& swarm = multiplexer_.node().swarm();
  const bool may_share = transport_.answer_calls(false) && address.is_private();
  follower_ = may_share ? &swarm.fetch_with_others(*id) : nullptr;
  if (!may_share) swarm.fetch_alone();
}

void OneOffSync::note_visit(const Result<Progress>& visit) {
  if (visit) {
    total_ = summed(total_, with_nothing_to_come(*visit));
    return;
  }
  const ErrorCode code = visit.error().code;
  if (code == ErrorCode::disk_full) outcome_ = visit;
  // That one stranger lacks the group, or has left, says least.
  if (!failure_ || (code != ErrorCode::not_found && code != ErrorCode::unreachable)) failure_ = visit.error();
}

}  // namespace mythtrail::sync
