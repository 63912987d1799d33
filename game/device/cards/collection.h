// A player's cards, money and boosters, and the one way in which they change.
#pragma once

#include <map>

#include "game/device/device.h"
#include "game/rules/cards/card.h"

namespace mythtrail::device {

// Tells cards apart, as their ids do not: the first number of Rng::from(cards::identity(card)).
enum class CardKey : std::uint64_t {};
[[nodiscard]] CardKey key_of(const cards::Card& card);

// What the statistics count. The numbers are stored.
enum class Deed : std::uint8_t {
  quest_finished = 1,
  station_done = 2,
  fight_started = 3,
  fight_won = 4,
  question_answered = 5,
  place_found = 6,
  duel_played = 7,
};

struct Reward {
  // What it is for, the same on all of the player's devices: "quest/" and the quest's key, say. Of the
  // rewards with one origin, the largest amount of each thing counts, once. Without one, it always counts.
  Bytes origin;
  int money = 0;
  int boosters = 0;
  std::vector<cards::Card> cards;  // One entry for each copy.
  std::map<Deed, int> deeds;
  // By Card::picture, the files of those that are not in the art pack. They are copied into the home.
  std::map<std::string, Bytes> pictures;
  Bytes opens;  // The booster that the cards came out of.
};

// The origin of the cards that every player begins with.
inline constexpr std::string_view starter_origin = "starter";
inline constexpr int new_card_count = 12;

struct OwnedCard {
  CardKey key{};
  cards::Card card;
  int copies = 0;
  bool is_new = false;  // It is among the latest new_card_count that the player has found.

  bool operator==(const OwnedCard&) const = default;
};

// A card is shown if it passes all that is set.
struct CardFilter {
  enum class Type : std::uint8_t { any, monster, spell };

  std::string words;  // Each is in its name, id, story, tribe or rules, in any case.
  Type type = Type::any;
  std::optional<int> stars;
  bool duel_legal = false;  // Under the standard rules, for a ladder.
  std::optional<cards::Tribe> tribe;
  bool only_new = false;
  cards::Rules rules = cards::Rules::standard;  // Whose prices and texts are meant.

  [[nodiscard]] bool passes(const OwnedCard& owned) const;
  bool operator==(const CardFilter&) const = default;
};

class Collection {
 public:
  explicit Collection(Device& device) : replica_(device.replica()) {}

  // Inside an open write, it is kept or dropped together with the step that earned it. An impossible card is
  // refused with its reason.
  Result<> grant(const Reward& reward);
  // The money, boosters, cards and deeds that count for `origin`, if it has paid any.
  Result<std::optional<Reward>> granted(ByteView origin);

  // Pays for the first time that the tutorial is won. Returns the money, which is 0 after that.
  Result<int> finish_tutorial();
  // Likewise for anything else that pays only once.
  Result<int> pay_once(const Bytes& origin, int money);

  // Negative for a debt, after two devices have spent the same money.
  Result<std::int64_t> money();
  Result<std::int64_t> count(Deed deed);
  // All copies of all cards.
  Result<std::int64_t> card_count();
  // The ids of the unopened boosters, in the same order on every device.
  Result<std::vector<Bytes>> boosters();

  // By stars, then by name.
  Result<std::vector<OwnedCard>> cards(const CardFilter& filter = {});
  // By id, name or key (see spell).
  Result<OwnedCard> find(std::string_view typed);
  // The file of a card's own picture. Empty for one from the art pack, and until it has been synced. It came
  // from a quest's author, so it is not to be trusted.
  Result<std::optional<Bytes>> picture(CardKey key);

  static sync::View view();

 private:
  sync::Replica& replica_;
};

// By stars, then by name.
void sort_by_price(std::vector<OwnedCard>& cards, cards::Rules rules);

// In hexadecimal.
[[nodiscard]] std::string spell(CardKey key);

}  // namespace mythtrail::device
