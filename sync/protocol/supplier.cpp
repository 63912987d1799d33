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
  std::list<Order>& queue = orders_[number_of(stage_numbered(want.stage()))];
  const auto points = static_cast<std::size_t>(want.had_size());
  if (queue.size() >= limits::open_wants || points > 2 * limits::branches_per_log ||
      points_ + points > limits::points_in_wants) {
    return fail(ErrorCode::limit, "The other side asked for too much at once, and was refused.");
  }
  if (BlobId::from(want.name())) {
    queue.push_back({want.name(), BlobOrder{want.chunks_had(), want.chunks_had() == 0}});
    return {};
  }
  if (!LogName::from(want.name())) return malformed(tr("the name of a log"));
  LogOrder order{.thorough = want.thorough()};
  for (const pb::Point& point : want.had()) {
    MT_ASSIGN(order.had.emplace_back(), decode(point));
  }
  points_ += points;
  queue.push_back({want.name(), std::move(order)});
  return {};
}

void Supplier::cancel(ByteView name) {
  for (std::list<Order>& queue : orders_) {
    for (Order& order : queue) order.cancelled = order.cancelled || order.name == name;
  }
}

bool Supplier::is_idle() const {
  return std::ranges::all_of(orders_, [](const std::list<Order>& queue) { return queue.empty(); });
}

void Supplier::speak(bool blobs_wait) {
  for (std::list<Order>& queue : orders_) {
    for (auto order = queue.begin(); order != queue.end() && talk_.out.has_credit();) {
      const Step step = serve(*order, blobs_wait);
      if (step == Step::must_wait) {
        ++order;
      } else if (step != Step::sent_more) {
        finish(*order, step);
        order = queue.erase(order);
      }
    }
  }
  if (is_idle()) last_manifest_.reset();
}

Supplier::Step Supplier::serve(Order& order, bool blobs_wait) {
  if (order.cancelled || !talk_.scope.gives()) return Step::finished;
  if (auto* log = std::get_if<LogOrder>(&order.what)) return serve(*LogName::from(order.name), *log);
  return blobs_wait ? Step::must_wait : serve(*BlobId::from(order.name), std::get<BlobOrder>(order.what));
}

Supplier::Step Supplier::serve(const LogName& name, LogOrder& order) {
  const auto log = find_log(talk_.store, name);
  if (!log || !talk_.scope.has_logs(*log->space, Direction::out)) return Step::finished;
  if (!order.planned_in) {
    Plan plan = plan_runs(talk_.store, *log, order.had);
    if (!order.thorough && is_worth_asking_again(plan)) return Step::lost;
    order.planned_in = log->space;
    order.runs = std::move(plan.runs);
  }
  if (order.sent == order.runs.size() || !plan_holds(*order.planned_in, *log)) return Step::finished;

  const Stretch& run = order.runs[order.sent++];
  pb::Frame frame;
  read_run(talk_.store, *log, run, *frame.mutable_run());
  talk_.out.send(frame);
  talk_.progress.changes_sent += run.length();
  return Step::sent_more;
}

// A blob that the peer may not have is treated as one that is not here, so asking reveals nothing.
Supplier::Step Supplier::serve(const BlobId& id, BlobOrder& order) {
  const auto blob = find_blob(talk_.store, id);
  if (!blob || !blob->space->carries(blob->author, id) ||
      !talk_.scope.has_blobs(*blob->space, Direction::out))
    return expects_blobs_ ? Step::must_wait : Step::finished;
  if (!blob->complete() && !expects_blobs_) return Step::finished;

  pb::Frame frame;
  if (std::exchange(order.needs_manifest, false)) {
    if (!read_manifest(talk_.store, *blob, frame.mutable_manifest())) return Step::finished;
  } else if (order.next_chunk >= blob->chunks_here) {
    return order.next_chunk >= blob->chunks() ? Step::finished : Step::must_wait;
  } else {
    const Manifest* const manifest = manifest_of(*blob);
    if (manifest == nullptr ||
        !read_chunk(talk_.store, *blob, *manifest, order.next_chunk++, *frame.mutable_chunk())) {
      return Step::finished;
    }
  }
  talk_.out.send(frame);
  return Step::sent_more;
}

const Manifest* Supplier::manifest_of(const Blob& blob) {
  if (!last_manifest_ || last_manifest_->first != blob.id) {
    std::optional<Manifest> manifest = read_manifest(talk_.store, blob);
    if (!manifest) return nullptr;
    last_manifest_.emplace(blob.id, std::move(*manifest));
  }
  return &last_manifest_->second;
}

void Supplier::finish(const Order& order, Step last) {
  if (const auto* log = std::get_if<LogOrder>(&order.what)) points_ -= log->had.size();
  pb::Frame frame;
  frame.mutable_served()->set_name(order.name);
  frame.mutable_served()->set_lost(last == Step::lost);
  talk_.out.send(frame);
}

}  // namespace mythtrail::sync
