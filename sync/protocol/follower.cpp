#include "sync/protocol/follower.h"

#include "sync/protocol/connection.h"

namespace mythtrail::sync {
namespace {

// Less is here before a helper would be.
constexpr std::uint64_t bytes_worth_a_helper = limits::mib;
// For the source to name a helper, and for that one to answer, before the source is asked for the blobs after
// all. What it sends to others only slows down the head of the chain.
constexpr std::chrono::seconds time_to_answer{1};
constexpr std::chrono::seconds trial_time{5};
// A helper's first trial is so much longer, as the chain before it may still be linking up.
constexpr std::chrono::seconds time_to_link_up{3};

std::uint64_t blob_bytes_to_come(const Fetcher& fetcher) {
  Progress progress;
  fetcher.count_what_is_to_come(progress);
  return progress.blob_bytes_to_come;
}

}  // namespace

Exchange* exchange_of(const Connections& connections, ConnectionId id) {
  const auto found = connections.find(id);
  return found == connections.end() ? nullptr : found->second->exchange();
}

void Follower::work(Instant now) {
  has_work_ = false;
  Exchange* const source = exchange_of(connections_, source_);
  for (const ConnectionId id : callers()) {
    if (Exchange* caller = exchange_of(connections_, id)) caller->supplier().expect_blobs(source != nullptr);
  }
  if (source == nullptr) return drop_helper(nullptr, now);

  if (state_ == State::following) tend_helper(*source, now);
  if (state_ == State::dialling) await_helper(*source, now);
  if (state_ == State::seeking) await_referral(*source, now);
  if (state_ == State::alone && !has_work_) work_alone(*source, now);
  hold_back(*source, now);
}

bool Follower::has_work() const {
  return has_work_ || (helper_ && !connections_.contains(*helper_));
}

bool Follower::expects_calls() const {
  return has_sought_ && exchange_of(connections_, source_) != nullptr;
}

std::vector<ConnectionId> Follower::callers() const {
  std::vector<ConnectionId> callers;
  for (const auto& [id, connection] : connections_) {
    if (id != source_ && id != helper_ && connection->phase() != Phase::ended) callers.push_back(id);
  }
  return callers;
}

void Follower::work_alone(Exchange& source, Instant now) {
  if (!may_seek_ || !source.referrals().may_seek() ||
      blob_bytes_to_come(source.fetcher()) < bytes_worth_a_helper) {
    return;
  }
  has_sought_ = true;
  source.referrals().seek(tried_);
  enter(State::seeking, now);
}

void Follower::await_referral(Exchange& source, Instant now) {
  if (source.referrals().awaits_answer()) return;
  to_dial_ = source.referrals().take_referral();
  const bool is_new = to_dial_ && tried_.insert(to_dial_->player).second;
  if (!is_new) to_dial_.reset();
  may_seek_ = is_new && tried_.size() < most_passed_over;
  enter(is_new ? State::dialling : State::alone, now);
}

void Follower::await_helper(Exchange& source, Instant now) {
  if (!helper_ || !connections_.contains(*helper_) || end_trial(now)) {
    has_missed_a_helper_ = true;
    return drop_helper(&source, now);
  }
  // By then it has this player's join.
  const Exchange* const helper = exchange_of(connections_, *helper_);
  if (helper == nullptr || !helper->knows_scope()) return;
  enter(State::following, now);
  tend_helper(source, now);
}

void Follower::tend_helper(Exchange& source, Instant now) {
  Exchange* const helper = exchange_of(connections_, *helper_);
  if (helper == nullptr) return drop_helper(&source, now);
  has_work_ = source.fetcher().lend_blobs_to(helper->fetcher());
  // What the source has on its way is not asked for twice.
  const bool must_wait = source.fetcher().has_open_blobs();
  has_work_ =
      helper->fetcher().hold_after(must_wait ? std::optional(Stage::work) : std::nullopt) || has_work_;

  const std::optional<double> pace = end_trial(now);
  const bool is_slow = pace && *pace <= static_cast<double>(source.referrals().least_pace());
  if (is_slow || helper->fetcher().has_declined_a_loan() || !helper->fetcher().first_stage_of_blobs())
    drop_helper(&source, now);
}

void Follower::drop_helper(Exchange* source, Instant now) {
  if (state_ == State::alone) return;
  if (const auto id = std::exchange(helper_, std::nullopt); id && connections_.contains(*id))
    connections_.at(*id)->end(std::nullopt);
  if (source != nullptr) source->fetcher().take_back_blobs();
  to_dial_.reset();
  enter(State::alone, now);
  has_work_ = true;
}

// The source gets on with a later stage only when the blobs before it are here.
void Follower::hold_back(Exchange& source, Instant now) {
  Fetcher& fetcher = source.fetcher();
  has_heard_of_more_ = has_heard_of_more_ || fetcher.has_waiting_after(Stage::work);
  Exchange* const helper = helper_ ? exchange_of(connections_, *helper_) : nullptr;
  const bool is_linking_up = state_ != State::alone && !has_missed_a_helper_ &&
                             (helper != nullptr || now - trial_.began < time_to_answer);

  std::optional<Stage> last;
  // With work left, the blobs have just come back, and the next turn may seek another helper.
  if (!has_heard_of_more_ || is_linking_up || has_work_) last = Stage::work;
  if (state_ == State::following) last = helper->fetcher().first_stage_of_blobs();
  has_work_ = fetcher.hold_after(last) || has_work_;
}

void Follower::enter(State state, Instant now) {
  state_ = state;
  trial_ = {now, now + trial_time + (state == State::following ? time_to_link_up : std::chrono::seconds(0)),
            bytes_stored()};
}

std::uint64_t Follower::bytes_stored() const {
  std::uint64_t bytes = 0;
  for (const std::optional<ConnectionId>& id : {std::optional(source_), helper_}) {
    if (Exchange* exchange = id ? exchange_of(connections_, *id) : nullptr)
      bytes += exchange->fetcher().bytes_stored();
  }
  return bytes;
}

std::optional<double> Follower::end_trial(Instant now) {
  if (now < trial_.ends) return std::nullopt;
  const Trial over = std::exchange(trial_, {now, now + trial_time, bytes_stored()});
  return static_cast<double>(trial_.stored_before - over.stored_before) /
         std::chrono::duration<double>(now - over.began).count();
}

}  // namespace mythtrail::sync
