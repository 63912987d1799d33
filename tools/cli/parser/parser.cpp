#include "tools/cli/parser/parser.h"

#include <CLI/CLI.hpp>

#include "base/addresses.h"
#include "base/result.h"
#include "base/text.h"

namespace mythtrail::cli {
namespace {

struct Declared {
  CLI::App* app = nullptr;
  std::map<std::string, const CLI::Option*> options;
};

void declare(Declared& command, const Parameter& parameter) {
  std::string form = parameter.form;
  const bool optional = form.starts_with('[');
  const bool repeats = form.find("...") != std::string::npos;
  std::erase_if(form, [](char c) { return c == '[' || c == ']'; });
  if (repeats) form.erase(form.find("..."));
  const std::size_t space = form.find(' ');
  const std::string name = form.substr(0, space);

  CLI::Option* option = nullptr;
  if (name.starts_with('-') && space == std::string::npos) {
    option = command.app->add_flag(name)->disable_flag_override();
  } else {
    option =
        command.app->add_option(name)->type_name(space == std::string::npos ? "" : form.substr(space + 1));
  }
  if (repeats) option->take_all();
  if (repeats && !name.starts_with('-')) option->expected(1, -1)->allow_extra_args();
  command.options[name] = option->description(parameter.help)->required(!optional);
}

// Makes "group" for "group create" if it is missing, and lists "create" in its help.
CLI::App* parent_of(CLI::App& program, const std::string& word, const std::string& child) {
  const auto known = program.get_subcommands([&](const CLI::App* it) { return it->get_name() == word; });
  if (known.empty()) return program.add_subcommand(word, child)->require_subcommand(1);
  return known.front()->description(known.front()->get_description() + ", " + child);
}

// CLI11 says only that a subcommand is required, also when one was mistyped.
std::string explain(const CLI::App& program, const CLI::ParseError& error) {
  const CLI::App* reached = &program;
  std::string words = program.get_name();
  while (!reached->get_subcommands().empty()) {
    reached = reached->get_subcommands().front();
    words += " " + reached->get_name();
  }
  std::string cause = error.what();
  if (reached->get_require_subcommand_min() > 0 && cause.find("subcommand") != std::string::npos) {
    const auto unknown = program.remaining(true);
    cause =
        unknown.empty() ? "A command is missing" : fmt::format("There is no command \"{}\"", unknown.front());
  }
  return fmt::format("{}. See `{} --help`.\n", printable(cause), words);
}

}  // namespace

std::variant<Invocation, ExitStatus> parse(const Program& about, const std::vector<Syntax>& commands,
                                           int argc, const char* const* argv) {
  Invocation invocation;
  std::string home;
  CLI::App program(about.help, about.name);
  program.fallthrough()->require_subcommand(1);
  if (about.has_home) {
    program.add_option("--home", home, "The player's folder; else $MYTHTRAIL_HOME, else the XDG data folder")
        ->type_name("DIR");
  }
  program.add_flag("--json", invocation.json, "Print one JSON object");
  program.set_version_flag("--version", about.name + " " MYTHTRAIL_VERSION);

  std::vector<Declared> declared;
  for (const Syntax& syntax : commands) {
    const std::size_t space = syntax.words.find(' ');
    const std::string last_word = syntax.words.substr(space + 1);
    CLI::App* parent =
        space == std::string::npos ? &program : parent_of(program, syntax.words.substr(0, space), last_word);
    Declared& command = declared.emplace_back();
    command.app = parent->add_subcommand(last_word, syntax.help);
    for (const Parameter& parameter : syntax.parameters) declare(command, parameter);
  }

  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& request) {
    program.exit(request);
    return ExitStatus::done;
  } catch (const CLI::ParseError& error) {
    std::string complaint = explain(program, error);
    for (int index = 0; index < argc; ++index)
      complaint = hiding_password_of(argv[index], std::move(complaint));
    std::fputs(complaint.c_str(), stderr);
    return ExitStatus::wrong_usage;
  }

  if (about.has_home && program.count("--home") > 0) invocation.home = home;
  while (!declared.at(invocation.command).app->parsed()) ++invocation.command;
  for (const auto& [name, option] : declared[invocation.command].options) {
    if (option->count() > 0) invocation.values[name] = option->results();
  }
  return invocation;
}

}  // namespace mythtrail::cli
