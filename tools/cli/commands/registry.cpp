#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

std::vector<Command> all_commands() {
  const auto subjects = {
      demo_commands,     player_commands,   group_commands,      leading_commands,    serve_commands,
      exchange_commands, chat_commands,     quest_commands,      workshop_commands,   field_day_commands,
      results_commands,  marking_commands,  import_commands,     map_commands,        download_commands,
      handout_commands,  position_commands, collection_commands, fight_commands,      duel_commands,
      ladder_commands,   geogame_commands,  crowd_commands,      space_math_commands, study_commands,
  };
  std::vector<Command> all;
  for (const auto subject : subjects) {
    for (Command& command : subject()) all.push_back(std::move(command));
  }
  return all;
}

}  // namespace mythtrail::cli
