#include "game/rules/ai/tree.h"

#include <array>
#include <bit>
#include <cmath>

#include "game/rules/ai/options.h"
#include "game/rules/ai/playout.h"
#include "game/rules/ai/worth.h"

namespace mythtrail::ai {
namespace {

using namespace fight;

constexpr int max_depth = 64;
// A leaf is judged by this many playouts before it gets children. Most never do, which saves time and memory.
constexpr std::uint32_t visits_before_growing = 8;
// A win is worth a little less, and a loss a little more, for each turn it takes. Without this a player that
// cannot lose would dawdle.
constexpr float worth_of_a_turn = 0.003F;

// UCB1's sqrt(ln(offers)), with the logarithm rounded to the number of binary digits.
const std::array<float, 33> urge_by_digits = [] {
  std::array<float, 33> urges{};
  for (std::size_t digits = 0; digits < urges.size(); ++digits) {
    urges[digits] = std::sqrt(0.693F * static_cast<float>(digits));
  }
  return urges;
}();

float reward_for_a(const State& end, const Faces& faces) {
  if (!end.over()) {
    constexpr float half_won_lead = 500;
    // Between 0.15 and 0.85, so that no lead is as good as a win.
    const auto lead = static_cast<float>(lead_of(Seat::a, end, faces));
    return 0.5F + 0.35F * lead / (half_won_lead + std::abs(lead));
  }
  const float delay = worth_of_a_turn * static_cast<float>(end.turn);
  return end.outcome == Outcome::a_won ? 1 - delay : end.outcome == Outcome::b_won ? delay : 0.5F;
}

}  // namespace

Tree::Tree(Cuts cuts, std::uint64_t seed) : cuts_(cuts), rng_(seed), nodes_(1), luck_(seed) {}

void Tree::clear() {
  nodes_.assign(1, {});
  root_ = none;
  luck_ = Rng(luck_).next();
}

void Tree::descend(Move option) {
  root_ = child_for(option);
  if (root_ == none) return clear();
  // Its first visits went on to none of its children.
  nodes_[root_].visits -= std::min(nodes_[root_].visits, visits_before_growing);
}

void Tree::reserve(int iterations, std::size_t max_nodes) {
  if (nodes_.size() + fight::MoveList::capacity > max_nodes) clear();
  nodes_.reserve(std::min(nodes_.size() + iterations, max_nodes));
}

Tree::Index Tree::child_for(Move option) const {
  Index child = nodes_[root_].first_child;
  while (child != none && nodes_[child].option != option.packed()) child = nodes_[child].next_sibling;
  return child;
}

Tree::Tally Tree::tally(Move option) const {
  const Index child = child_for(option);
  if (child == none) return {};
  const Node& node = nodes_[child];
  return {node.visits, static_cast<double>(node.mean) * node.visits};
}

template <typename Offered>
Tree::Index Tree::most_promising(Index parent, float exploration, Offered offered) {
  Index best = none;
  float best_bound = -1;
  for (Index child = nodes_[parent].first_child; child != none; child = nodes_[child].next_sibling) {
    Node& node = nodes_[child];
    if (!offered(node.option)) continue;
    const float bound = node.mean + exploration * urge_by_digits[std::bit_width(++node.offers)] * node.doubt;
    best = bound > best_bound ? child : best;
    best_bound = std::max(bound, best_bound);
  }
  return best;
}

Tree::Index Tree::select(Index parent, const State& state, const Faces& faces, bool certain) {
  // A judged position says more than who won one playout, so less is left to explore.
  const float exploration = state.is_standard() ? 0.25F : 0.5F;
  if (nodes_[parent].complete) return most_promising(parent, exploration, [](std::uint16_t) { return true; });

  list_options(state, faces, cuts_, options_);
  for (const Move option : options_) untried_[option.packed()] = true;
  int untried = options_.size();
  const Index best = most_promising(parent, exploration, [&](std::uint16_t option) {
    if (!untried_[option]) return false;
    untried_[option] = false;
    --untried;
    return true;
  });
  if (untried == 0) {
    nodes_[parent].complete = certain;
    return best;
  }

  Node fresh{.next_sibling = nodes_[parent].first_child, .offers = 1};
  int to_skip = static_cast<int>(rng_.below(untried));
  for (const Move option : options_) {
    if (untried_[option.packed()] && to_skip-- == 0) fresh.option = option.packed();
    untried_[option.packed()] = false;
  }
  if (nodes_.size() == nodes_.capacity()) return none;
  nodes_.push_back(fresh);
  return nodes_[parent].first_child = static_cast<Index>(nodes_.size() - 1);
}

void Tree::iterate(Worlds& worlds, int horizon) {
  if (worlds.view().state.is_standard()) return iterate_under<Family::standard>(worlds, horizon);
  iterate_under<Family::classic>(worlds, horizon);
}

template <Family Of>
void Tree::iterate_under(Worlds& worlds, int horizon) {
  constexpr bool standard = Of == Family::standard;
  struct Step {
    Index node;
    Seat mover;
  };
  std::array<Step, max_depth> path;
  int depth = 0;

  // Every world offers the same options at the root. Under the standard rules each of them meets the same
  // luck at its first visit, the same at its second, and so on, which makes a few visits comparable.
  const Faces& faces = worlds.faces();
  Index at = standard ? select(root_, worlds.view().state, faces, true) : root_;
  Rng luck(Rng(luck_ + nodes_[at].visits).next());
  Rng& chance = standard ? luck : rng_;
  State state = worlds.deal(chance);
  Resolver<Of> resolver(state, faces, chance);
  if (!standard) at = select(root_, state, faces, true);

  bool certain = true;  // So far, every world offers the same options.
  while (at != none) {
    path[depth++] = {at, state.to_move};
    const Move option = Move::unpack(nodes_[at].option);
    const Rng chance_before = chance;
    certain = certain && (standard || !involves_chance(state, faces, option));
    effort_.moves += take(resolver, faces, option);
    certain = certain && chance == chance_before;
    // The rival's cards are only guesses there, so a standard tree ends with the turn.
    if (standard && option == Move::end_turn()) break;
    if (nodes_[at].visits < visits_before_growing || depth == max_depth || state.over()) break;
    at = select(at, state, faces, certain);
  }
  effort_.moves += standard ? play_until(horizon, state, faces, chance) : finish(state, faces, chance);
  ++effort_.iterations;

  const float reward = reward_for_a(state, faces);
  ++nodes_[root_].visits;
  for (const Step step : std::span(path).first(depth)) {
    Node& node = nodes_[step.node];
    const float share = 1 / static_cast<float>(++node.visits);
    node.mean += ((step.mover == Seat::a ? reward : 1 - reward) - node.mean) * share;
    node.doubt = std::sqrt(share);
  }
}

}  // namespace mythtrail::ai
