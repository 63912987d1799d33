#include "game/side/crowd/result.h"

#include <algorithm>

#include "proto/game/crowd.pb.h"

namespace mythtrail::crowd {

Bytes encode(const TeamResult& result) {
  pb::CrowdResult message;
  message.set_bomb(result.mode == Mode::bomb);
  message.set_hits(result.hits);
  message.set_longest_flight_seconds(result.longest_flight_seconds);
  message.set_left_points(result.left_points);
  message.set_right_points(result.right_points);
  return message.SerializeAsString();
}

std::optional<TeamResult> decode_result(ByteView bytes) {
  pb::CrowdResult message;
  if (!message.ParseFromString(Bytes(bytes))) return std::nullopt;
  const auto count = [](std::uint32_t number) { return static_cast<int>(std::min(number, 9999U)); };
  return TeamResult{.mode = message.bomb() ? Mode::bomb : Mode::beach_ball,
                    .hits = count(message.hits()),
                    .longest_flight_seconds = count(message.longest_flight_seconds()),
                    .left_points = count(message.left_points()),
                    .right_points = count(message.right_points())};
}

}  // namespace mythtrail::crowd
