// What libFuzzer calls. It passes over flags that begin with two dashes, so these are ours: --target=NAME,
// and
// --seeds=FOLDER to write that target's seeds there first.
#include <filesystem>
#include <fstream>
#include <span>

#include "tests/fuzz/harness/fields.h"
#include "tests/fuzz/targets.h"

extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t max_size);

namespace {

using namespace mythtrail;

fuzz::Target chosen;

std::string_view flag(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return argument.substr(prefix.size());
  }
  return {};
}

Bytes scramble(ByteView value) {
  Bytes room = Bytes(value).append(64, '\0');
  room.resize(LLVMFuzzerMutate(room.data(), value.size(), room.size()));
  return room;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
  const std::span arguments(*values, *count);
  const std::vector<fuzz::Target> targets = fuzz::all_targets();
  const auto found = std::ranges::find(targets, flag(arguments, "--target="), &fuzz::Target::name);
  if (found == targets.end()) {
    fmt::print(stderr, "Name a target with --target=NAME. These exist:\n");
    for (const fuzz::Target& target : targets) fmt::print("{}\n", target.name);
    std::exit(EXIT_FAILURE);
  }
  chosen = *found;
  const std::filesystem::path folder = flag(arguments, "--seeds=");
  // Also makes whatever the target keeps between inputs, so that the first is not blamed for it.
  for (int number = 0; const Bytes& seed : chosen.seeds()) {
    if (!folder.empty()) std::ofstream(folder / fmt::format("seed-{}", ++number), std::ios::binary) << seed;
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  chosen.run({data, size});
  return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
  Rng rng(seed);
  const ByteView input(data, size);
  if (!chosen.is_message(input) || rng.one_in(8)) return LLVMFuzzerMutate(data, size, max_size);
  const ByteView message = fuzz::split_name(input).rest;
  const Bytes mutant =
      Bytes(input.substr(0, size - message.size())) + fuzz::mutate_message(message, rng, scramble);
  return mutant.size() <= max_size ? mutant.copy(data, mutant.size()) : size;
}
