#pragma once

#include <map>
#include <string>

#include "base/rng.h"
#include "client/ui/scene.h"

namespace mythtrail::script {

// Picks targets, most often those that it has seldom tried and those that lead to screens with such targets.
class TargetPicker {
 public:
  // Null if there is none to pick.
  const ui::Target* pick(const ui::Scene& scene, Rng& rng);
  // Tells it what the last pick has led to.
  void learn(const ui::Scene& scene);

 private:
  struct Record {
    int tries = 0;
    std::string leads_to;  // The screen.
  };

  [[nodiscard]] double worth(const std::string& screen, const ui::Target& target);

  std::map<std::string, Record> records_;
  std::map<std::string, double> promise_;  // By screen: the worth of its best target, when last seen.
  Record* picked_ = nullptr;
};

// Without its numbers, so that the rows of a list count as one.
std::string kind_of(const std::string& screen, const ui::Target& target);

}  // namespace mythtrail::script
