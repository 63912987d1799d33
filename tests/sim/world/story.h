// What happened in one seed, in words, and how a broken promise ends it.
#pragma once

#include <iosfwd>
#include <map>
#include <stdexcept>

#include "base/result.h"
#include "sync/protocol/terms.h"

namespace mythtrail::sim {

class Violation : public std::runtime_error {
 public:
  // `check` is the short name under which docs/simulator.md lists it.
  template <typename... Args>
  Violation(std::string_view check, fmt::format_string<Args...> what, Args&&... args)
      : std::runtime_error(fmt::format("[{}] {}", check, fmt::format(what, std::forward<Args>(args)...))) {}
};

// For a call that has no excuse to fail.
template <typename T>
T surely(Result<T> result) {
  if (!result) throw Violation("excuse", "a call failed: {}", result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

// How often each kind of thing happened, by a few words.
using Tally = std::map<std::string_view, std::uint64_t>;

class Story {
 public:
  // Each line goes to `out` at once, so that a crash of the engine loses none.
  explicit Story(std::ostream* out) : out_(out) {}

  template <typename... Args>
  void tell(fmt::format_string<Args...> line, Args&&... args) {
    add_line(fmt::format(line, std::forward<Args>(args)...));
  }
  void count(std::string_view what, std::uint64_t times = 1) { tally_[what] += times; }
  // Makes `bytes` part of the fingerprint.
  void witness(ByteView bytes);

  // Of every line and every packet.
  [[nodiscard]] const sync::Hash& fingerprint() const { return fingerprint_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }

  sync::Instant now;

 private:
  void add_line(const std::string& line);

  std::ostream* out_;
  sync::Hash fingerprint_;
  Tally tally_;
};

}  // namespace mythtrail::sim
