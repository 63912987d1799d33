#include "game/side/crowd/room.h"

#include <algorithm>

#include "game/rules/files/document.h"

namespace mythtrail::crowd {
namespace {

// The file counts in whole hundredths, which nobody can mistake for shares or pixels unnoticed.
void read_percent(const files::Value& value, int least, int most, float& share) {
  if (const auto percent = value.integer(least, most)) share = static_cast<float>(*percent) / 100;
}

void read_floor(const files::Value& value, float& y) {
  if (const auto percent = value.integer(0, 60)) y = static_cast<float>(100 - *percent) / 100;
}

void check_halves(const Room& room, const files::Value& where) {
  constexpr float narrowest_half = 0.199F;
  const auto [nearest, farthest] = std::minmax(room.line_top, room.line_bottom);
  if (nearest - room.left_wall < narrowest_half || room.right_wall - farthest < narrowest_half)
    where.fault(tr(
        "Each team needs 20 hundredths of the picture between its wall and the team line. Move them apart."));
}

}  // namespace

float Room::floor_at(float x) const {
  return floor_left + (floor_right - floor_left) * (x - left_wall) / (right_wall - left_wall);
}

Result<Room> read_room(std::string_view bytes, std::string_view file_name) {
  files::Document document(bytes);
  const files::Fields fields =
      document.root().fields({"picture", "movement", "mirror", "walls", "floor", "team_line", "strength"});
  Room room{.picture = fields["picture"].text(),
            .movement = fields["movement"].text(),
            .mirror = fields["mirror"].flag().value_or(true)};
  const files::Fields walls = fields["walls"].fields({"left", "right"});
  read_percent(walls["left"], 0, 100, room.left_wall);
  read_percent(walls["right"], 0, 100, room.right_wall);
  const files::Fields floor = fields["floor"].fields({"left", "right"});
  read_floor(floor["left"], room.floor_left);
  read_floor(floor["right"], room.floor_right);
  room.line_top = room.line_bottom = (room.left_wall + room.right_wall) / 2;
  const files::Fields line = fields["team_line"].fields({"top", "bottom"});
  read_percent(line["top"], 0, 100, room.line_top);
  read_percent(line["bottom"], 0, 100, room.line_bottom);
  read_percent(fields["strength"], 25, 400, room.strength);
  if (document.faults().empty())
    check_halves(room, fields["team_line"] ? fields["team_line"] : fields["walls"]);
  MT_TRY(document.faults().verdict(file_name));
  return room;
}

}  // namespace mythtrail::crowd
