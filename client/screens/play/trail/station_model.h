#pragma once

#include <string>

#include "game/device/quests/quests.h"

namespace mythtrail::screens {

enum class Visit : std::uint8_t {
  playing,    // The player has just opened or completed the station.
  rereading,  // They look it up, so nothing is celebrated.
};

// The pages of one station, in the order in which the player meets them.
class StationModel {
 public:
  enum class Page : std::uint8_t {
    story,
    question,
    praise,  // For a right answer or, once the station is done, for all of it.
  };

  StationModel(device::Device& device, device::RunState run, std::string station, Visit visit);

  // not_found if the station has closed, because another device of this player took another way.
  Result<> refresh();

  [[nodiscard]] const device::RunState& run() const { return run_; }
  [[nodiscard]] const quest::Station& station() const { return *state().station; }
  [[nodiscard]] const quest::StationProgress& progress() const { return state().progress; }
  [[nodiscard]] bool is_survey() const;
  // The enemy who is next in the way, or null.
  [[nodiscard]] const quest::Fight* enemy_due() const;
  [[nodiscard]] Page page() const { return page_; }
  // The one being asked, or the one just answered. Null outside those pages of a quiz or a survey.
  [[nodiscard]] const quest::Question* question() const;
  [[nodiscard]] std::size_t question_index() const { return question_.value_or(0); }
  [[nodiscard]] bool has_question_left() const { return unanswered().has_value(); }
  // Whether the reward is to be shown on leaving.
  [[nodiscard]] bool finishes_quest() const { return run_.finished && visit_ == Visit::playing; }

  void ask_next_question();
  void read_story() { page_ = Page::story; }
  // Returns whether it was right.
  Result<bool> answer(const quest::Answer& given);
  Result<device::SavedFight> start_fight(std::uint64_t seed);
  Result<> skip_fight();

 private:
  [[nodiscard]] const device::StationState& state() const { return *run_.find(station_); }
  [[nodiscard]] std::optional<std::size_t> unanswered() const;

  device::Device& device_;
  device::RunState run_;
  std::string station_;
  Visit visit_;
  Page page_ = Page::story;
  std::optional<std::size_t> question_;
};

}  // namespace mythtrail::screens
