// Reads the command line. CLI11 is slow to compile, so it stays behind this header.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace mythtrail::cli {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

struct Parameter {
  // As in a manual: "GROUP", "[TEXT]", "CARD...", "--group GROUP", "[--peer ADDR]...", "[--nearby]". Brackets
  // make it optional, and dots let it repeat.
  std::string form;
  std::string help;
};

struct Syntax {
  std::string words;  // "status", or "group create".
  std::string help;
  std::vector<Parameter> parameters;
};

struct Program {
  std::string name;
  std::string help;
  bool has_home = false;  // It takes --home.
};

struct Invocation {
  std::size_t command = 0;  // Which Syntax.
  std::optional<std::filesystem::path> home;
  bool json = false;
  // What was given, by the first word of its form: "GROUP", "--peer". Each has at least one value.
  std::map<std::string, std::vector<std::string>, std::less<>> values;
};

// What to run, or how to end after it has printed the help, the version or what is wrong.
std::variant<Invocation, ExitStatus> parse(const Program& about, const std::vector<Syntax>& commands,
                                           int argc, const char* const* argv);

}  // namespace mythtrail::cli
