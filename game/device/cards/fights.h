// Fights against the computer. Each is stored on this device after every move, until it is finished.
#pragma once

#include "game/device/device.h"
#include "game/device/registry.h"
#include "game/rules/ai/level.h"
#include "game/rules/fight/fight.h"

namespace mythtrail::device {

inline constexpr fight::Seat player_seat = fight::Seat::a;
inline constexpr fight::Seat enemy_seat = fight::Seat::b;

// What a fight is about. There is at most one stored fight for each.
struct Occasion {
  enum class Kind : std::uint8_t { practice = 0, wanderer = 1, station = 2 };  // The numbers are stored.

  static Occasion practice() { return {}; }
  // `key` is the quest service's name for one station of one run.
  static Occasion station(Bytes key) { return {Kind::station, std::move(key)}; }

  Kind kind = Kind::practice;
  Bytes key;

  bool operator==(const Occasion&) const = default;
};

struct Enemy {
  std::string name;
  std::string picture;
  ai::Level level;
  cards::Deck deck;
  fight::Perks perks;  // A trick, which the classic rules leave out.

  // Whoever plays the built-in deck with this id or name.
  static Result<Enemy> built_in(std::string_view deck, const ai::Level& level);
};

struct SavedFight {
  Occasion occasion;
  Enemy enemy;
  fight::Fight fight;
  fight::Events history;  // All that has happened, from the deal on.
};

struct FightResult {
  bool won = false;  // A draw is no win.
  int money = 0;     // Already paid.
};

class Fights {
 public:
  explicit Fights(Device& device) : device_(device) {}

  // Begins a fight with Decks::chosen(). If one is stored for `occasion`, that one goes on instead, under the
  // rules that it began with. For a wandering enemy, see Wanderers.
  Result<SavedFight> start(const Occasion& occasion, const Enemy& enemy, std::uint64_t seed,
                           cards::Rules rules = cards::Rules::standard);

  // A fight that is over stays stored until finish(), so a crash in between loses no win.
  Result<std::optional<SavedFight>> resume(const Occasion& occasion);
  // The latest begun first.
  Result<std::vector<Occasion>> unfinished();

  // Makes a move for either side, giving up included, and stores it. On an error `saved` is as it was.
  Result<fight::Events> play(SavedFight& saved, fight::Move move);
  // Stores moves that were made on saved.fight directly.
  Result<> save(const SavedFight& saved);

  // Counts a fight that is over, pays for a wandering enemy, and forgets the fight. A station's fight is
  // finished through the quest service, which calls this in the transaction that records it.
  Result<FightResult> finish(const Occasion& occasion);
  // Forgets a fight that no longer matters, such as that of a skipped station.
  Result<> discard(const Occasion& occasion);

  static LocalTable table();

 private:
  Device& device_;
};

}  // namespace mythtrail::device
