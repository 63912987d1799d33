#include "sync/store/run_output.h"

#include "proto/sync/log.pb.h"
#include "sync/limits.h"
#include "sync/store/store.h"

namespace mythtrail::sync {
namespace {

// A piece to send, or the rest of one.
struct Missing {
  Point parent;
  Bytes epochs;
  std::size_t bytes = 0;
  bool anchor = false;
  bool planned = false;
};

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
      missing[piece.head] = {has == named.end() ? piece.parent : has->second, piece.epochs, piece.bytes,
                             anchor};
      if (has == named.end() && piece.parent.position > 0) wanted.insert(piece.parent);
    }
    return !wanted.empty();
  });
  return missing;
}

// Cuts the way to `head` into runs that end at anchors and are as long as they may be.
std::vector<Stretch> runs_up_to(Point head, std::map<Point, Missing>& missing) {
  std::vector<std::pair<Point, const Missing*>> way;
  for (auto at = missing.find(head); at != missing.end() && !(at->second.planned && at->second.anchor);
       at = missing.find(at->second.parent)) {
    at->second.planned = true;
    way.emplace_back(at->first, &at->second);
  }
  std::reverse(way.begin(), way.end());

  std::vector<Stretch> runs;
  std::size_t run_bytes = 0;
  ByteView run_epochs;
  for (std::size_t next = 0; next < way.size(); ++next) {
    const Missing& first = *way[next].second;
    std::size_t bytes = first.bytes;
    while (!way[next].second->anchor && next + 1 < way.size()) bytes += way[++next].second->bytes;
    const Point& end = way[next].first;

    if (runs.empty() || first.epochs != run_epochs || run_bytes + bytes > limits::run_bytes ||
        end.position - runs.back().parent.position > limits::run_changes) {
      runs.push_back({.parent = first.parent});
      run_bytes = 0;
      run_epochs = first.epochs;
    }
    runs.back().head = end;
    run_bytes += bytes;
  }
  return runs;
}

}  // namespace

Plan plan_runs(Store& store, const Log& log, std::span<const Point> had) {
  Plan plan;
  std::set<Point> heads;
  for (const Head& head : heads_of(store, log.row)) {
    if (is_passed_on(log, head)) heads.insert(head.point);
  }
  auto missing = find_missing(store, log, heads, locate_points(store, log, had, plan));
  for (const Point& head : heads) {
    std::vector<Stretch> runs = runs_up_to(head, missing);
    if (runs.empty()) continue;
    const Point& start = runs.front().parent;
    runs.front().prove_parent = start.position > 0 && std::ranges::find(had, start) == had.end();
    plan.runs.insert(plan.runs.end(), runs.begin(), runs.end());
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
