#include "game/device/attention/records.h"

#include "game/device/scores/scores.h"

namespace mythtrail::device {

bool wins_attention(const attention::Report& report, const quest::GameTask* station) {
  const quest::GameTask usual{.name = std::string(attention::game_name)};
  return report.wins((station != nullptr ? *station : usual).option("percent"));
}

Result<> AttentionRecords::record(const attention::Report& report, bool won) {
  return Scores(device_).record({.game = std::string(attention::game_name),
                                 .points = report.points(),
                                 .won = won,
                                 .ranked = true,
                                 .detail = encode(report)});
}

Result<std::vector<attention::Report>> AttentionRecords::history() {
  MT_ASSIGN(const auto scores, Scores(device_).history(attention::game_name));
  std::vector<attention::Report> reports;
  for (const Score& score : scores) {
    if (const auto report = attention::decode_report(score.detail)) reports.push_back(*report);
  }
  return reports;
}

Result<attention::Millis> AttentionRecords::next_window() {
  MT_ASSIGN(const auto reports, history());
  return reports.empty() ? attention::first_window : reports.back().window;
}

}  // namespace mythtrail::device
