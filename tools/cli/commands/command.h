#pragma once

#include "tools/cli/frame/call.h"

namespace mythtrail::cli {

// Each is defined in the file of its subject.
std::vector<Command> demo_commands();
std::vector<Command> player_commands();
std::vector<Command> group_commands();
std::vector<Command> leading_commands();
std::vector<Command> serve_commands();
std::vector<Command> exchange_commands();
std::vector<Command> chat_commands();
std::vector<Command> quest_commands();
std::vector<Command> workshop_commands();
std::vector<Command> field_day_commands();
std::vector<Command> results_commands();
std::vector<Command> marking_commands();
std::vector<Command> position_commands();
std::vector<Command> import_commands();
std::vector<Command> map_commands();
std::vector<Command> download_commands();
std::vector<Command> handout_commands();
std::vector<Command> collection_commands();
std::vector<Command> fight_commands();
std::vector<Command> duel_commands();
std::vector<Command> ladder_commands();
std::vector<Command> space_math_commands();
std::vector<Command> study_commands();
std::vector<Command> geogame_commands();
std::vector<Command> crowd_commands();

// Every command of mythtrail-cli, in the order of --help.
std::vector<Command> all_commands();

}  // namespace mythtrail::cli
