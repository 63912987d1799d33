#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "game/rules/ai/computer.h"
#include "game/rules/ai/cuts.h"
#include "game/rules/ai/worlds.h"

namespace mythtrail::ai {

// One tree of an information-set Monte Carlo search. A node is a sequence of options, whatever the hidden
// cards and the luck along it. Each iteration deals a world, follows those options that this world offers,
// adds one node, and plays on.
//
// Aligned so that the trees of two cores share no cache line.
class alignas(128) Tree {
 public:
  struct Tally {
    std::int64_t visits = 0;
    double reward = 0;  // Summed over the visits, each from 0 for a loss to 1 for a win.
  };

  Tree(Cuts cuts, std::uint64_t seed);

  // Forgets all it knows.
  void clear();
  // Makes the node after `option` the root. The option must involve no chance.
  void descend(fight::Move option);
  // Makes room for this many iterations, without passing `max_nodes`. A full tree still learns, but stops
  // growing.
  void reserve(int iterations, std::size_t max_nodes);

  // A classic fight is played to its end, and a standard one is judged once the turn `horizon` has begun.
  // Allocates nothing.
  void iterate(Worlds& worlds, int horizon);

  // The iterations that have passed through the root.
  [[nodiscard]] int visits() const { return static_cast<int>(nodes_[root_].visits); }
  [[nodiscard]] Tally tally(fight::Move option) const;
  [[nodiscard]] Effort effort() const { return effort_; }

 private:
  using Index = std::uint32_t;
  static constexpr Index none = 0;  // The first root, which is nobody's child.

  struct Node {
    Index first_child = none;
    Index next_sibling = none;
    std::uint32_t visits = 0;
    std::uint32_t offers = 0;  // How often its option was there to be taken.
    float mean = 0;            // The reward, for the player who takes the option.
    float doubt = 0;           // 1 / sqrt(visits)
    std::uint16_t option = 0;  // Packed.
    bool complete = false;     // It is reached without chance, and has a child for every option.
  };

  template <fight::Family Of>
  void iterate_under(Worlds& worlds, int horizon);
  [[nodiscard]] Index child_for(fight::Move option) const;
  // Of the children whose option `offered` accepts, the one with the highest upper confidence bound.
  template <typename Offered>
  Index most_promising(Index parent, float exploration, Offered offered);
  // The child to go on with: a new one if there is an untried option, or `none` if there is no room for it.
  Index select(Index parent, const fight::State& state, const fight::Faces& faces, bool certain);

  Cuts cuts_;
  Rng rng_;
  std::vector<Node> nodes_;
  Index root_ = none;
  std::uint64_t luck_;  // See iterate_under().
  Effort effort_;
  fight::MoveList options_;
  std::bitset<1 << 15> untried_;  // By packed option. Empty outside select().
};

}  // namespace mythtrail::ai
