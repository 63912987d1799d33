#include <cerrno>
#include <cstring>
#include <span>

#include "base/addresses.h"
#include "base/out_of_memory.h"
#include "tools/cli/frame/call.h"

namespace mythtrail::cli {
namespace {

ExitStatus run_command(const Command& command, Call& call, std::span<const char* const> words) {
  // A script or a person may be waiting for a line while the command goes on.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const Result<> outcome = catching_out_of_memory([&] { return command.run(call); });
  call.progress("");
  if (!outcome) {
    std::string message = outcome.error().message;
    for (const char* word : words) message = hiding_password_of(word, std::move(message));
    call.note("{}", message);
    call.json["error"] = message;
  }
  if (call.wants_json() && !call.json.empty()) {
    std::puts(json_text(call.json).c_str());
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    call.note("The output could not be written: {}.", std::strerror(errno));
    return ExitStatus::failed;
  }
  if (outcome) return ExitStatus::done;
  return call.misused() ? ExitStatus::wrong_usage : ExitStatus::failed;
}

}  // namespace

int run_program(const Program& program, const std::vector<Command>& commands, int argc,
                const char* const* argv) {
  std::vector<Syntax> syntaxes;
  syntaxes.reserve(commands.size());
  for (const Command& command : commands) syntaxes.push_back(command.syntax);

  auto parsed = parse(program, syntaxes, argc, argv);
  if (const auto* status = std::get_if<ExitStatus>(&parsed)) return static_cast<int>(*status);
  const Command& command = commands[std::get<Invocation>(parsed).command];
  Call call(std::get<Invocation>(std::move(parsed)));
  return static_cast<int>(run_command(command, call, std::span(argv, argc)));
}

}  // namespace mythtrail::cli
