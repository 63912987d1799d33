#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/ai/means.h"
#include "game/fight/fight.h"

namespace mythtrail::screens {

struct Hero {
  std::string name;
  std::string picture;
};

// A move that the player is shown how to make.
struct Advice {
  fight::Move move;
  std::string words;
};

// Works out a move. It may take long, runs on any thread, and needs nothing else to stay alive.
using Thought = std::function<fight::Move(const ai::Means& means)>;

// A fight as the fight screen sees it: where it is kept, and who plays the other side.
class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual const fight::Fight& fight() const = 0;
  [[nodiscard]] virtual fight::Seat seat() const = 0;
  [[nodiscard]] virtual Hero rival() const = 0;
  // What had happened before the screen opened.
  [[nodiscard]] virtual const fight::Events& history() const = 0;

  // For either side. Success means that the move is kept.
  virtual Result<fight::Events> play(fight::Move move) = 0;
  // While it is the rival's turn.
  [[nodiscard]] virtual Thought rival_thought() = 0;
  // Records a fight that is over, and returns the money that it paid.
  virtual Result<int> finish() = 0;

  // A lesson lets only the move through that it teaches next.
  [[nodiscard]] virtual bool is_lesson() const { return false; }
  [[nodiscard]] virtual std::optional<Advice> lesson_step() const { return std::nullopt; }
};

}  // namespace mythtrail::screens
