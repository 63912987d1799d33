#include "tools/cli/commands/command.h"

int main(int argc, char** argv) {
  using namespace mythtrail::cli;
  const Program program{"mythtrail-cli", "Mythtrail from the command line: quests, cards, groups and sync.",
                        true};
  return run_program(program, all_commands(), argc, argv);
}
