#include "game/platform/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "game/platform/home.h"

namespace mythtrail::platform {
namespace {

namespace fs = std::filesystem;

Result<> write_through(const fs::path& destination, const fs::path& shown,
                       const std::function<Result<>(std::ostream&)>& fill) {
  std::ofstream out(destination, std::ios::binary);
  if (!out) return file_failure("write", shown, errno);
  auto filled = fill(out);
  out.close();
  if (!out) return file_failure("write", shown, errno);
  return filled;
}

bool flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool flushed = fsync(descriptor) == 0;
  close(descriptor);
  return flushed;
}

}  // namespace

tl::unexpected<Error> file_failure(std::string_view verb, const fs::path& file, int error_number) {
  ErrorCode code = ErrorCode::io;
  std::string_view remedy = "Check the path and its permissions.";
  if (error_number == ENOENT) {
    code = ErrorCode::not_found;
    remedy = "Check the path.";
  } else if (error_number == ENOSPC || error_number == EDQUOT) {
    code = ErrorCode::disk_full;
    remedy = "Make room, and try again.";
  }
  return fail(code, "Cannot {} {}: {}. {}", verb, file.string(),
              std::generic_category().message(error_number), remedy);
}

Result<std::ifstream> open_file(const fs::path& file) {
  if (std::error_code unknown; fs::is_directory(file, unknown)) {
    return fail(ErrorCode::invalid, "{} is a folder. Name a file.", file.string());
  }
  std::ifstream in(file, std::ios::binary);
  if (!in) return file_failure("read", file, errno);
  return in;
}

Result<Bytes> read_file(const fs::path& file, std::size_t most_bytes) {
  MT_ASSIGN(std::ifstream in, open_file(file));
  Bytes content;
  std::array<char, 16 * 1024> chunk{};
  while (in.read(chunk.data(), chunk.size()).gcount() > 0) {
    content.append(chunk.data(), in.gcount());
    if (content.size() > most_bytes) {
      return fail(ErrorCode::limit, "{} is larger than the limit of {} bytes. Use a smaller file.",
                  file.string(), most_bytes);
    }
  }
  if (in.bad()) return file_failure("read", file, errno);
  return content;
}

Result<> write_file(const fs::path& file, ByteView content) {
  return write_file(file, [&](std::ostream& out) -> Result<> {
    out << content;
    return {};
  });
}

Result<> write_file(const fs::path& file, const std::function<Result<>(std::ostream&)>& fill) {
  std::error_code error;
  // A pipe or a terminal cannot be replaced, and holds nothing to lose.
  if (fs::is_other(file, error)) return write_through(file, file, fill);

  const fs::path target = fs::weakly_canonical(fs::absolute(file, error), error);
  if (error) return file_failure("write", file, error.value());
  if (target.filename().string().starts_with(replica_file_name)) {
    return fail(ErrorCode::refused, "{} is where a player's data is kept. Choose another name.",
                file.string());
  }

  const fs::path draft = fmt::format("{}.{}.part", target.string(), getpid());
  auto outcome = write_through(draft, file, fill);
  if (outcome && (!flush_to_disk(draft) || std::rename(draft.c_str(), target.c_str()) != 0)) {
    outcome = file_failure("write", file, errno);
  }
  fs::remove(draft, error);
  // So that a USB stick can be pulled at once. Some file systems cannot do this for a folder.
  flush_to_disk(target.parent_path());
  return outcome;
}

}  // namespace mythtrail::platform
