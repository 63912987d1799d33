#include "game/side/attention/report.h"

#include <algorithm>

#include "proto/game/attention.pb.h"

namespace mythtrail::attention {

int Report::points() const {
  return std::max(0, 10 * (right - wrong) + 20 * crowns_found);
}

bool Report::wins(int least_percent) const {
  return percent_right() >= least_percent && 2 * crowns_found >= crowns;
}

Bytes encode(const Report& report) {
  pb::AttentionReport message;
  message.set_right(report.right);
  message.set_wrong(report.wrong);
  message.set_missed(report.missed);
  message.set_crowns(report.crowns);
  message.set_crowns_found(report.crowns_found);
  message.set_mean_response_ms(report.mean_response.count());
  message.set_window_ms(report.window.count());
  return message.SerializeAsString();
}

std::optional<Report> decode_report(ByteView bytes) {
  pb::AttentionReport message;
  if (bytes.empty() || !message.ParseFromString(Bytes(bytes))) return std::nullopt;
  const auto count = [](std::uint32_t number) { return static_cast<int>(std::min(number, 1000U)); };
  return Report{.right = count(message.right()),
                .wrong = count(message.wrong()),
                .missed = count(message.missed()),
                .crowns = count(message.crowns()),
                .crowns_found = count(message.crowns_found()),
                .mean_response = std::min(Millis(message.mean_response_ms()), 10 * longest_window),
                .window = std::clamp(Millis(message.window_ms()), shortest_window, longest_window)};
}

}  // namespace mythtrail::attention
