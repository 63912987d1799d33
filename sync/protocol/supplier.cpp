#include "sync/protocol/supplier.h"

#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// Whether asking again costs less than sending what the receiver may have.
bool is_worth_asking_again(const Plan& plan) {
  constexpr std::uint64_t cheap_to_repeat = 16;
  std::uint64_t changes = 0;
  for (const Stretch& run : plan.runs) changes += run.length();
  return plan.met_unknown_point && changes > cheap_to_repeat;
}

// The space may have been deleted since the plan was made, or the work of the log's author rejected.
bool plan_holds(const Space& then, const Log& log) {
  return log.space->row == then.row &&
         (log.space->revision == then.revision || log.space->carries(log.id.author));
}

}  // namespace

Result<> Supplier::take(const pb::Want& want) {
  if (logs_.size() + blobs_.size() >= limits::open_wants ||
      static_cast<std::size_t>(want.had_size()) > 2 * limits::branches_per_log) {
    return fail(ErrorCode::limit, "The other side asked for too much at once, and was refused.");
  }
  if (const auto blob = BlobId::from(want.name())) {
    blobs_.push_back({*blob, want.chunks_had()});
    return {};
  }
  const auto name = LogName::from(want.name());
  if (!name) return malformed(tr("the name of a log"));
  LogOrder order{.name = *name, .thorough = want.thorough()};
  for (const pb::Point& point : want.had()) {
    MT_ASSIGN(order.had.emplace_back(), decode(point));
  }
  logs_.push_back(std::move(order));
  return {};
}

void Supplier::cancel(ByteView name) {
  for (LogOrder& order : logs_) order.cancelled = order.cancelled || order.name.view() == name;
  for (BlobOrder& order : blobs_) order.cancelled = order.cancelled || order.id.view() == name;
}

void Supplier::speak(bool blobs_wait) {
  while ((blobs_wait ? !logs_.empty() : !is_idle()) && talk_.out.has_credit()) {
    if (!logs_.empty()) {
      if (serve(logs_.front())) logs_.pop_front();
    } else if (serve(blobs_.front())) {
      blobs_.pop_front();
    }
  }
}

bool Supplier::serve(LogOrder& order) {
  const auto log = find_log(talk_.store, order.name);
  if (order.cancelled || !log || !talk_.scope.gives() || !talk_.scope.has_logs(*log->space, Direction::out)) {
    return finish(order.name.view());
  }
  if (!order.planned_in) {
    Plan plan = plan_runs(talk_.store, *log, order.had);
    if (!order.thorough && is_worth_asking_again(plan)) return finish(order.name.view(), true);
    order.planned_in = log->space;
    order.runs = std::move(plan.runs);
  }
  if (order.sent == order.runs.size() || !plan_holds(*order.planned_in, *log))
    return finish(order.name.view());

  const Stretch& run = order.runs[order.sent++];
  pb::Frame frame;
  read_run(talk_.store, *log, run, *frame.mutable_run());
  talk_.out.send(frame);
  talk_.progress.changes_sent += run.length();
  return false;
}

bool Supplier::serve(BlobOrder& order) {
  const auto blob = find_blob(talk_.store, order.id);
  if (order.cancelled || !blob || !blob->offered() || !talk_.scope.gives() ||
      !talk_.scope.has_blobs(*blob->space, Direction::out)) {
    return finish(order.id.view());
  }
  pb::Frame frame;
  if (!order.manifest) {
    order.manifest = read_manifest(talk_.store, *blob, frame.mutable_manifest());
    if (!order.manifest) return finish(order.id.view());
    if (order.next_chunk > 0) return false;
  } else if (order.next_chunk >= blob->chunks() ||
             !read_chunk(talk_.store, *blob, *order.manifest, order.next_chunk++, *frame.mutable_chunk())) {
    return finish(order.id.view());
  }
  talk_.out.send(frame);
  return false;
}

bool Supplier::finish(ByteView name, bool lost) {
  pb::Frame frame;
  frame.mutable_served()->set_name(Bytes(name));
  frame.mutable_served()->set_lost(lost);
  talk_.out.send(frame);
  return true;
}

}  // namespace mythtrail::sync
