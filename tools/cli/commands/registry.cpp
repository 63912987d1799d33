#include "tools/cli/commands/command.h"

namespace mythtrail::cli {

// Each is defined in the file of its subject.
std::vector<Command> player_commands();
std::vector<Command> group_commands();
std::vector<Command> chat_commands();
std::vector<Command> quest_commands();
std::vector<Command> workshop_commands();
std::vector<Command> collection_commands();
std::vector<Command> fight_commands();

std::vector<Command> all_commands() {
  const auto subjects = {
      player_commands,   group_commands,      chat_commands,  quest_commands,
      workshop_commands, collection_commands, fight_commands,
  };
  std::vector<Command> all;
  for (const auto subject : subjects) {
    for (Command& command : subject()) all.push_back(std::move(command));
  }
  return all;
}

}  // namespace mythtrail::cli
