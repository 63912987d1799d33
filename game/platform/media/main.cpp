// mythtrail-media, which decodes clips and speaks for the game and the command line.
#include <sys/resource.h>

#include <string_view>

#include "game/platform/media/jobs.h"

namespace mythtrail::media {
namespace {

Result<> do_job(int argc, char** argv) {
  constexpr rlimit memory{.rlim_cur = 384 << 20, .rlim_max = 384 << 20};
  constexpr rlimit seconds{.rlim_cur = 600, .rlim_max = 600};
  constexpr rlimit none{};
  setrlimit(RLIMIT_DATA, &memory);
  setrlimit(RLIMIT_CPU, &seconds);
  setrlimit(RLIMIT_CORE, &none);

  const std::string_view job = argc > 1 ? argv[1] : "";
  if (argc == 2 && job == "frames") return write_frames();
  if (argc == 2 && job == "sound") return write_sound();
  if (argc == 3 && job == "speak") return write_speech(argv[2]);
  return fail(ErrorCode::invalid, "This program only works for mythtrail. Start that instead.\n");
}

}  // namespace
}  // namespace mythtrail::media

int main(int argc, char** argv) {
  const mythtrail::Result<> done = mythtrail::media::do_job(argc, argv);
  if (!done) fmt::print(stderr, "{}", done.error().message);
  return done ? 0 : 1;
}
