// Work in a process of its own, whose CPU time and memory are then its alone.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <optional>
#include <type_traits>

#include "base/result.h"

namespace mythtrail::bench {

// The forked process shares no open replica with its parent, and is killed with this object.
template <typename Figures>
class Child {
  static_assert(std::is_trivially_copyable_v<Figures>);

 public:
  // Runs `work(tell)`, which returns a Result<Figures>, and may call `tell(figures)` on the way.
  template <typename Work>
  explicit Child(Work work) {
    std::array<int, 2> ends{};
    MT_CHECK(pipe(ends.data()) == 0 && (pid_ = fork()) >= 0);
    close(ends[pid_ == 0 ? 0 : 1]);
    pipe_ = ends[pid_ == 0 ? 1 : 0];
    if (pid_ != 0) return;
    const auto tell = [&](const Result<Figures>& figures) {
      Letter letter;
      if (figures) {
        letter.figures = *figures;
      } else {
        figures.error().message.copy(letter.error.data(), letter.error.size() - 1);
      }
      MT_CHECK(write(pipe_, &letter, sizeof letter) == sizeof letter);
    };
    tell(work(tell));
    _exit(0);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
    close(pipe_);
  }

  // Waits for what it tells or returns next.
  Result<Figures> next() {
    Letter letter;
    if (read(pipe_, &letter, sizeof letter) != sizeof letter)
      return fail(ErrorCode::io, "A process of the benchmark ended without its figures.");
    if (!letter.figures) return fail(ErrorCode::io, "{}", letter.error.data());
    return *letter.figures;
  }

 private:
  struct Letter {
    std::optional<Figures> figures;
    std::array<char, 512> error{};
  };
  static_assert(sizeof(Letter) <= PIPE_BUF, "Only then does it arrive in one piece.");

  int pid_ = 0;
  int pipe_ = -1;
};

// The Result of `work()`, run in a Child.
template <typename Work>
auto in_child(Work work) {
  return Child<typename decltype(work())::value_type>([&](const auto& /*tell*/) { return work(); }).next();
}

}  // namespace mythtrail::bench
