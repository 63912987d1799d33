#include "game/rules/ai/level.h"

#include <charconv>

#include "base/text.h"
#include "game/rules/files/faults.h"

namespace mythtrail::ai {
namespace {

constexpr std::chrono::milliseconds patience{800};

}  // namespace

Level Level::random() {
  return {Method::random};
}

Level Level::greedy() {
  return {Method::greedy};
}

Level Level::easy() {
  return {Method::careless};
}

Level Level::medium() {
  return {Method::search, 40, patience};
}

Level Level::hard() {
  return {Method::search, 8'000, patience};
}

Result<Level> parse_level(std::string_view name) {
  const std::string word = folded(name);
  if (word == "random") return Level::random();
  if (word == "greedy") return Level::greedy();
  if (word == "easy") return Level::easy();
  if (word == "medium") return Level::medium();
  if (word == "hard") return Level::hard();

  constexpr std::string_view prefix = "ismcts:";
  if (!word.starts_with(prefix)) {
    return fail(ErrorCode::invalid,
                "There is no computer player called {}. Name random, greedy, easy, medium, hard or "
                "ismcts:ITERATIONS.",
                files::quoted(name));
  }
  Level level;
  const char* end = word.data() + word.size();
  const auto [stop, error] = std::from_chars(word.data() + prefix.size(), end, level.iterations);
  if (error != std::errc{} || stop != end || level.iterations < 1 || level.iterations > max_iterations) {
    return fail(ErrorCode::invalid, "{} needs a number of iterations from 1 to {}, as in ismcts:1000.",
                files::quoted(name), max_iterations);
  }
  return level;
}

}  // namespace mythtrail::ai
