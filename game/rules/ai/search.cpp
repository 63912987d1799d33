#include "game/rules/ai/search.h"

#include <tuple>

#include "game/rules/ai/options.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

constexpr std::size_t nodes_in_all = 800'000;
constexpr int iterations_between_checks = 64;

// How far a search looks under the standard rules. A few iterations would only get lost further on.
int turns_ahead(int iterations) {
  return iterations < 1000 ? 1 : 4;
}

// A budget too small for a tree only compares the options. Within one turn luck has so little say that a
// third look at each seldom changes the choice.
int iterations_for(const Level& level, const State& state, int options) {
  const bool grows_a_tree = !state.is_standard() || level.iterations >= 100;
  return grows_a_tree ? level.iterations : std::min(level.iterations, 2 * options);
}

}  // namespace

Move Search::choose(const View& view, const Means& means) {
  if (expected_ != view || (planned_ && !is_still_open(view.state, view.faces, *planned_))) {
    planned_.reset();
    for (Tree& tree : trees_) tree.clear();
  }
  const Move option = planned_ ? *planned_ : best_option(view, means);
  const Move move = sacrifices_for(view.state, view.faces, option) > 0 ? Move::sacrifice() : option;
  if (move == option) {
    planned_.reset();
    for (Tree& tree : trees_) tree.descend(option);
  } else {
    planned_ = option;
  }

  expected_.reset();
  if (!involves_chance(view.state, view.faces, move)) {
    expected_ = view;
    apply(expected_->state, view.faces, move, rng_);
  }
  return move;
}

Move Search::best_option(const View& view, const Means& means) {
  MoveList options;
  list_options(view.state, view.faces, level_.cuts, options);
  if (options.size() == 1) return options[0];
  grow(view, means, iterations_for(level_, view.state, options.size()));

  Move best = options[0];
  Tree::Tally most;
  for (const Move option : options) {
    Tree::Tally sum;
    for (const Tree& tree : trees_) {
      const Tree::Tally tally = tree.tally(option);
      sum = {sum.visits + tally.visits, sum.reward + tally.reward};
    }
    if (std::tie(sum.visits, sum.reward) > std::tie(most.visits, most.reward)) {
      best = option;
      most = sum;
    }
  }
  return best;
}

void Search::grow(const View& view, const Means& means, int iterations) {
  // A tree of a few iterations learns nothing, so a small budget is not spread thin.
  constexpr int least_share = 500;
  const int count = std::clamp(iterations / least_share, 1, std::max(1, means.cores));
  while (std::ssize(trees_) < count) trees_.emplace_back(level_.cuts, rng_.next());
  const int share = (iterations + count - 1) / count;

  std::optional<std::chrono::steady_clock::time_point> deadline;
  if (level_.time_cap && means.now) deadline = means.now() + *level_.time_cap;
  const auto must_stop = [&] {
    return (means.cancelled != nullptr && *means.cancelled) || (deadline && means.now() >= *deadline);
  };

  const auto job = [&](int index) {
    Tree& tree = trees_[index];
    Worlds worlds(view);
    const int horizon = view.state.turn + turns_ahead(iterations);
    tree.reserve(std::max(0, share - tree.visits()), nodes_in_all / count);
    for (int done = 1; tree.visits() < share; ++done) {
      tree.iterate(worlds, horizon);
      if (done % iterations_between_checks == 0 && must_stop()) return;
    }
  };
  if (count > 1 && means.run_side_by_side) return means.run_side_by_side(count, job);
  for (int index = 0; index < count; ++index) job(index);
}

Effort Search::effort() const {
  Effort sum;
  for (const Tree& tree : trees_) {
    sum = {sum.iterations + tree.effort().iterations, sum.moves + tree.effort().moves};
  }
  return sum;
}

}  // namespace mythtrail::ai
