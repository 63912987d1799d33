#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/rules/ai/means.h"
#include "game/rules/fight/perks.h"
#include "game/rules/fight/sight.h"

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

// A fight as the fight screen sees it: from one seat, wherever it is kept and whoever plays the other side.
class Match {
 public:
  virtual ~Match() = default;

  // Its events only ever grow.
  [[nodiscard]] virtual const fight::Sight& sight() const = 0;
  // How many of those events the player has watched before. The others are played when the screen opens.
  [[nodiscard]] virtual std::size_t watched() const = 0;
  [[nodiscard]] virtual Hero rival() const = 0;
  // A figure of the story keeps its own portrait, where a person is shown as the hero of their deck.
  [[nodiscard]] virtual bool rival_is_story_figure() const { return false; }
  // Whoever has the near seat, if that is not the player of this device.
  [[nodiscard]] virtual std::optional<Hero> guest() const { return std::nullopt; }
  // The relics or tricks of a seat, which fight::combined() makes the perks that it has in the fight.
  [[nodiscard]] virtual std::vector<fight::NamedPerk> named_perks(fight::Seat /*seat*/) const { return {}; }

  // Whether a move of the player's could be made now, if it is their turn.
  [[nodiscard]] virtual bool takes_moves() const { return true; }
  // The player's move, or the result of rival_thought(). It may reach sight() only later.
  virtual Result<> play(fight::Move move) = 0;
  // While it is the rival's turn. Empty if the rival is a person.
  [[nodiscard]] virtual Thought rival_thought() { return {}; }
  // Records a fight that is over, and returns the money that it paid.
  virtual Result<int> finish() { return 0; }

  [[nodiscard]] virtual bool allows_hints() const { return true; }

  // Nobody plays a replay: the player looks on.
  [[nodiscard]] virtual bool is_replay() const { return false; }
  // A lesson lets only the move through that it teaches next.
  [[nodiscard]] virtual bool is_lesson() const { return false; }
  [[nodiscard]] virtual std::optional<Advice> lesson_step() const { return std::nullopt; }
};

}  // namespace mythtrail::screens
