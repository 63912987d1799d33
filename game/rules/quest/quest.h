// A quest, as a plain value. What takes a Quest needs one in which check() finds no fault, and every way of
// reading one sees to that.
#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <span>
#include <variant>

#include "game/rules/cards/card.h"
#include "game/rules/fight/perks.h"
#include "game/rules/geo/point.h"
#include "game/rules/quest/question.h"

namespace mythtrail::quest {

// The numbers are stored.
enum class Difficulty : std::uint8_t { easy = 1, medium = 2, hard = 3 };

// How a player showed that they were at a station. The numbers are stored.
enum class CheckIn : std::uint8_t { gps = 1, code = 2, hand = 3 };

// The words of the quest file, in the order of the numbers.
inline constexpr std::array<std::string_view, 3> difficulty_names = {"easy", "medium", "hard"};
inline constexpr std::array<std::string_view, 3> check_in_names = {"gps", "code", "hand"};
[[nodiscard]] std::string_view name_of(Difficulty difficulty);
[[nodiscard]] std::string_view name_of(CheckIn check_in);

// In a quest that plays anywhere, every place is an offset from where the player starts.
using Place = std::variant<geo::Point, geo::Offset>;

// `origin` matters only to an offset.
[[nodiscard]] geo::Point locate(const Place& place, geo::Point origin);

// What must be done before a station. The start has an empty `all`, which is true.
struct Condition {
  enum class Kind : std::uint8_t { all, any, station };

  Kind kind = Kind::all;
  std::string station;
  std::vector<Condition> parts;

  bool operator==(const Condition&) const = default;
};

struct Info {
  bool operator==(const Info&) const = default;
};

struct Quiz {
  std::vector<Question> questions;

  bool operator==(const Quiz&) const = default;
};

struct Find {
  Place target;

  bool operator==(const Find&) const = default;
};

struct Fight {
  std::string enemy;
  Difficulty level = Difficulty::easy;
  std::vector<cards::Card> deck;  // Empty for the starter deck.
  std::string picture;            // Optional, like a Station's.
  std::string hero;               // The id of the one whose power the enemy has. Empty to go by the deck.
  std::optional<fight::NamedPerk> trick;  // It does one thing.

  bool operator==(const Fight&) const = default;
};

struct Survey {
  std::vector<Question> questions;

  bool operator==(const Survey&) const = default;
};

// What a team hands in. The numbers are stored.
enum class Medium : std::uint8_t { photo = 1, audio = 2, text = 3 };
inline constexpr std::array<std::string_view, 3> medium_names = {"photo", "audio", "text"};

// The station type `task`. It is done when the work is handed in, and a leader marks that later.
struct HandIn {
  Medium medium = Medium::photo;
  int points = default_points;

  bool operator==(const HandIn&) const = default;
};

constexpr int max_wins = 20;

// One of side::game_types().
struct GameTask {
  struct Option {
    std::string key;
    int value = 0;

    bool operator==(const Option&) const = default;
  };

  std::string name;
  int wins = 1;
  std::vector<Option> options;  // Those that the author set, in the order of the game's row.
  std::vector<Place> spots;

  // The author's value, or else the usual one. `key` must be an option of this game.
  [[nodiscard]] int option(std::string_view key) const;
  bool operator==(const GameTask&) const = default;
};

// What there is to do at a station. Each has its row in stations/types.h.
using Task = std::variant<Info, Quiz, Find, Fight, Survey, HandIn, GameTask>;

constexpr double default_radius = 25;

struct Station {
  std::string id;
  std::string title;  // Optional: see title_of.
  Condition after;
  bool optional = false;
  Place at;
  double radius = default_radius;
  std::string picture;  // Optional: one of the quest's files, or else an id from the art pack.
  std::string text;     // Markdown.
  std::string then;     // Markdown, shown once it is done.
  Task task;

  bool operator==(const Station&) const = default;
};

// Its title, or else its id made readable: "Old well" for `old-well`.
[[nodiscard]] std::string title_of(const Station& station);

// "info", "quiz", "find", "fight", "survey", "task" or the name of a side game.
[[nodiscard]] std::string_view type_of(const Station& station);

// Those of a quiz or a survey. Other stations have none.
[[nodiscard]] std::span<const Question> questions_of(const Station& station);

// Where the station hides something, or null.
[[nodiscard]] const Place* target_of(const Station& station);

// Where and when the teams come together again.
struct Meeting {
  std::optional<Place> at;
  std::optional<std::chrono::minutes> time;  // After midnight, by each device's own clock.

  bool operator==(const Meeting&) const = default;
};

struct Quest {
  std::string id;
  std::string title;
  Difficulty difficulty = Difficulty::easy;
  std::string language = "en";
  std::string description;  // Markdown.
  std::string picture;      // Optional, like a Station's.
  std::string map;          // Optional: one of the quest's files.
  bool anywhere = false;
  std::vector<CheckIn> check_in = {CheckIn::gps, CheckIn::code, CheckIn::hand};
  std::vector<cards::Card> cards;
  std::vector<std::string> reward_cards;  // Ids from `cards`, of which one is given.
  std::vector<std::string> ring;          // Station ids.
  std::vector<Station> stations;

  Feedback feedback = Feedback::now;  // For authors: what a question has unless it says otherwise.
  Meeting meet;
  std::string phone;                               // Whom a team calls for help. Optional.
  std::optional<std::chrono::minutes> time_limit;  // From a team's start.
  bool start_code = false;                         // A run begins only with the leader's code.
  bool wanderers = false;  // Wandering enemies appear even while a group's run is under way.

  // Null if there is none.
  [[nodiscard]] const Station* station(std::string_view station_id) const;
  [[nodiscard]] const cards::Card* card(std::string_view card_id) const;
  [[nodiscard]] const Station& start() const;
  [[nodiscard]] bool allows(CheckIn way) const;

  bool operator==(const Quest&) const = default;
};

}  // namespace mythtrail::quest
