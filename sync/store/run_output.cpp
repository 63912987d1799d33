#include "sync/store/run_output.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// A piece to send, or the rest of one.
struct StepOfWay {
  PieceRow row{};
  Position last = 0;
  Bytes epochs;
  std::size_t bytes = 0;
  bool anchor = false;
};

// Pieces that follow each other.
struct Way {
  Point start;
  std::vector<StepOfWay> steps;
};

struct Missing {
  Point parent;
  StepOfWay step;
  bool planned = false;
};

Point end_of(Store& store, const StepOfWay& step) {
  return {step.last,
          store.db().value<Hash>("SELECT head FROM sync_pieces WHERE id = ?", step.row).value_or(Hash())};
}

// For each piece with a point that the receiver has, the latest such point.
std::map<Point, Point> locate_points(Store& store, const Log& log, std::span<const Point> had, Plan& plan) {
  std::map<Point, Point> latest;
  for (const Point& point : had) {
    if (const auto piece = piece_with(store, log.row, point)) {
      latest[piece->head] = std::max(latest[piece->head], point);
    } else {
      plan.met_unknown_point = true;
    }
  }
  return latest;
}

// Walks back from the heads and from the receiver's points at once, until every branch has met one of those.
std::map<Point, Missing> find_missing(Store& store, const Log& log, std::set<Point> wanted,
                                      const std::map<Point, Point>& named) {
  std::map<Point, Missing> missing;
  std::set<Point> implied;  // What the receiver has, because it has something later.
  visit_pieces_backwards(store, log.row, [&](const Piece& piece) {
    const auto has = named.find(piece.head);
    const bool has_all = implied.erase(piece.head) > 0;
    if ((has_all || has != named.end()) && piece.parent.position > 0) implied.insert(piece.parent);
    if (wanted.erase(piece.head) == 0) return !wanted.empty();

    // A run must start where the receiver has a signature, or where it can be given one.
    const bool anchor = is_anchor(log, piece);
    const bool can_start_here = (has != named.end() && has->second == piece.head) || (has_all && anchor);
    if (!can_start_here) {
      missing[piece.head] = {has == named.end() ? piece.parent : has->second,
                             {piece.row, piece.head.position, piece.epochs, piece.bytes, anchor}};
      if (has == named.end() && piece.parent.position > 0) wanted.insert(piece.parent);
    }
    return !wanted.empty();
  });
  return missing;
}

// What is missing on the way to `head`, but for what an earlier way has taken.
Way way_up_to(const Point& head, std::map<Point, Missing>& missing) {
  Way way;
  for (auto at = missing.find(head); at != missing.end() && !(at->second.planned && at->second.step.anchor);
       at = missing.find(way.start)) {
    at->second.planned = true;
    way.start = at->second.parent;
    way.steps.push_back(at->second.step);
  }
  std::reverse(way.steps.begin(), way.steps.end());
  return way;
}

// In a log without a fork, all that follows the receiver's latest point is missing. The index alone describes
// it, which matters where each change has a row of its own, in a page of other logs' rows.
Way way_along(Store& store, const Log& log, const std::map<Point, Point>& named) {
  Way way{.start = named.empty() ? log.id.origin() : named.rbegin()->second};
  for (Rows rows = store.db().query("SELECT id, last, epochs, length(changes), length(signature) "
                                    "FROM sync_pieces WHERE log = ? AND last > ? ORDER BY last",
                                    log.row, way.start.position);
       rows.next();) {
    StepOfWay step{rows.get<PieceRow>(0), rows.get<Position>(1), rows.get<Bytes>(2),
                   rows.get<std::size_t>(3)};
    step.anchor = rows.get<bool>(4) || log.space->vouched(log.id).contains(end_of(store, step));
    way.steps.push_back(std::move(step));
  }
  return way;
}

// The runs end at anchors, and are as long as they may be.
std::vector<Stretch> cut_into_runs(Store& store, const Way& way) {
  std::vector<Stretch> runs;
  for (auto next = way.steps.begin(); next != way.steps.end();) {
    const Point parent = runs.empty() ? way.start : runs.back().head;
    const auto first = next;
    std::size_t bytes = 0;
    for (auto step = first; step != way.steps.end(); ++step) {
      bytes += step->bytes;
      const bool fits = step->epochs == first->epochs && bytes <= limits::run_bytes &&
                        step->last - parent.position <= limits::run_changes;
      if (!fits && next != first) break;
      if (step->anchor || step + 1 == way.steps.end()) next = step + 1;
    }
    runs.push_back({parent, end_of(store, *(next - 1))});
  }
  return runs;
}

}  // namespace

Plan plan_runs(Store& store, const Log& log, std::span<const Point> had) {
  Plan plan;
  const auto add = [&](const Way& way) {
    std::vector<Stretch> runs = cut_into_runs(store, way);
    if (runs.empty()) return;
    runs.front().prove_parent = way.start.position > 0 && std::ranges::find(had, way.start) == had.end();
    plan.runs.insert(plan.runs.end(), runs.begin(), runs.end());
  };
  const std::vector<Head> heads = heads_of(store, log.row);
  std::set<Point> wanted;
  for (const Head& head : heads) {
    if (is_passed_on(log, head)) wanted.insert(head.point);
  }
  const std::map<Point, Point> named = locate_points(store, log, had, plan);
  if (heads.size() == 1 && wanted.size() == 1) {
    add(way_along(store, log, named));
  } else {
    auto missing = find_missing(store, log, wanted, named);
    for (const Point& head : wanted) add(way_up_to(head, missing));
  }
  return plan;
}

void read_run(Store& store, const Log& log, const Stretch& stretch, pb::Run& run) {
  const Piece last = stored_piece(store, log, stretch.head);
  encode(log.id, *run.mutable_log());
  if (stretch.parent.position > 0) encode(stretch.parent, *run.mutable_parent());
  run.set_epochs(last.epochs);
  run.set_changes(changes_between(store, log.row, stretch.parent.position, stretch.head));
  run.set_signature(last.signature);
  if (stretch.prove_parent) run.set_parent_signature(stored_piece(store, log, stretch.parent).signature);
}

std::vector<Point> points_had(Store& store, const Log& log, bool thorough) {
  constexpr std::size_t heads_to_trace = 8;
  const std::vector<Head> heads = heads_of(store, log.row);
  std::set<Point> points;
  for (const Head& head : heads) points.insert(head.point);

  for (const Head& head : std::span(heads).last(thorough ? std::min(heads.size(), heads_to_trace) : 0)) {
    for (Position distance = 1; distance < head.point.position; distance *= 2) {
      Rows row = store.db().query(
          "SELECT last, head FROM sync_pieces WHERE log = ? AND last <= ? AND length(signature) > 0 "
          "ORDER BY last DESC LIMIT 1",
          log.row, head.point.position - distance);
      if (row.next()) points.insert({row.get<Position>(0), row.get<Hash>(1)});
    }
  }
  return {points.begin(), points.end()};
}

}  // namespace mythtrail::sync
