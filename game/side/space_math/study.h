// What a study of fixed against generated levels collects.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/side/space_math/streak.h"

namespace mythtrail::space_math {

inline constexpr int levels_before_survey = 20;

// A level that was won or lost.
struct Attempt {
  std::uint64_t streak = 0;  // Its seed, which tells it from the player's other streaks.
  bool won = false;
  int points = 0;
  int shots = 0;
  Millis time{0};  // By the wall clock, without pauses.
};

// The questions of the survey. The numbers are stored.
enum class Item : std::uint8_t {
  fun,    // 1 to 5.
  again,  // 1 no, 2 maybe, 3 yes.

  // From 1, not at all, to 5, very much.
  curiosity_1,
  curiosity_2,
  curiosity_3,
  curiosity_4,
  curiosity_5,
  curiosity_6,
  curiosity_7,

  // 1 for the first word, 2 for the second. A player may find that neither fits.
  simple_difficult,
  great_childish,
  fun_boring,
  exciting_tiring,
  intuitive_confusing,

  // The background, which is optional.
  stage,        // 1 to 4: primary school, lower secondary, upper secondary, left school.
  weekly_play,  // 1 to 4: under 1 hour, 1 to 3, 4 to 10, more.
  likes_maths,  // 1 to 5.
  knows_maths,  // 1 to 5.
};

struct ItemForm {
  Item item;
  std::string_view key;  // In exports.
  int choices;
  bool required;
};

inline constexpr std::array<ItemForm, 18> survey_items{{
    {Item::fun, "fun", 5, true},
    {Item::again, "play_again", 3, true},
    {Item::curiosity_1, "curiosity_1", 5, true},
    {Item::curiosity_2, "curiosity_2", 5, true},
    {Item::curiosity_3, "curiosity_3", 5, true},
    {Item::curiosity_4, "curiosity_4", 5, true},
    {Item::curiosity_5, "curiosity_5", 5, true},
    {Item::curiosity_6, "curiosity_6", 5, true},
    {Item::curiosity_7, "curiosity_7", 5, true},
    {Item::simple_difficult, "simple_or_difficult", 2, false},
    {Item::great_childish, "great_or_childish", 2, false},
    {Item::fun_boring, "fun_or_boring", 2, false},
    {Item::exciting_tiring, "exciting_or_tiring", 2, false},
    {Item::intuitive_confusing, "intuitive_or_confusing", 2, false},
    {Item::stage, "school_stage", 4, false},
    {Item::weekly_play, "weekly_play", 4, false},
    {Item::likes_maths, "likes_maths", 5, false},
    {Item::knows_maths, "knows_maths", 5, false},
}};

[[nodiscard]] constexpr const ItemForm& form_of(Item item) {
  return survey_items[static_cast<std::size_t>(item)];
}

struct Survey {
  std::array<std::uint8_t, survey_items.size()> answers{};  // From 1. No answer is 0.

  std::uint8_t& operator[](Item item) { return answers[static_cast<std::size_t>(item)]; }
  std::uint8_t operator[](Item item) const { return answers[static_cast<std::size_t>(item)]; }

  // Every required item is answered, and no answer is out of range.
  [[nodiscard]] bool is_complete() const;

  bool operator==(const Survey&) const = default;
};

struct Participant {
  std::string id;
  std::string name;
  Levels arm = Levels::fixed;
  std::vector<Attempt> attempts;
  std::optional<Survey> survey;
};

// Arms for `newcomers`, at random, such that with `taken` the two arms come as near to equal as they can.
[[nodiscard]] std::vector<Levels> split_evenly(std::size_t newcomers, const std::vector<Levels>& taken,
                                               Rng& rng);

}  // namespace mythtrail::space_math
