// The one judge of whether a Quest may be played, whether it was typed here or came from a peer.
#pragma once

#include "game/rules/quest/quest.h"

namespace mythtrail::quest {

// A remark about one part of a quest.
struct Finding {
  std::string
      path;  // The keys and indexes of the quest file that lead there: "stations/2/questions/0/answer".
  std::string text;
};

struct Report {
  std::vector<Finding> faults;    // Each in whole sentences: the cause, then the remedy.
  std::vector<Finding> warnings;  // Complete only if there is no fault.
  std::vector<Finding> files;     // The name of each file that the quest needs, wherever it is used.
  std::vector<Finding> art;       // Likewise each id from the art pack.
};

// Takes any Quest, however broken.
[[nodiscard]] Report check(const Quest& quest);

struct Walk {
  std::vector<const Station*> stations;
  double metres = 0;
};

// A walk in straight lines that always goes to the nearest open station, and leaves out the optional ones.
[[nodiscard]] Walk usual_walk(const Quest& quest);
[[nodiscard]] inline double walk_metres(const Quest& quest) {
  return usual_walk(quest).metres;
}

// A place in a Report, with the checks that many parts share.
class Checker {
 public:
  // In bytes.
  static constexpr std::size_t max_id = 100;
  static constexpr std::size_t max_line = 1000;
  static constexpr std::size_t max_text = 50'000;

  Checker(const Quest& quest, Report& report) : quest_(quest), report_(report) {}

  [[nodiscard]] Checker operator[](std::string_view key) const;
  [[nodiscard]] Checker operator[](std::size_t index) const { return (*this)[std::to_string(index)]; }

  [[nodiscard]] const Quest& quest() const { return quest_; }
  void fault(std::string message) const;
  void warn(std::string message) const;

  // Each notes what is wrong with its value.
  bool at_most(std::size_t count, std::size_t most, std::string_view things) const;
  void id(std::string_view id, std::string_view owner) const;
  void line(std::string_view text) const;
  void markdown(std::string_view text) const;
  void ask(std::string_view text) const;
  bool texts(const std::vector<std::string>& all) const;
  bool offered(const std::vector<std::string>& all) const;  // Choices, or items to sort.
  void file(const std::string& name) const;
  void picture(const std::string& name) const;  // It may be empty.
  void place(const Place& place) const;

 private:
  const Quest& quest_;
  Report& report_;
  std::string path_;
};

}  // namespace mythtrail::quest
