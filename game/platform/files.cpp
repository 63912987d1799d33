#include "game/platform/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "base/out_of_memory.h"
#include "game/platform/home.h"

namespace mythtrail::platform {
namespace {

namespace fs = std::filesystem;

Result<> write_through(const fs::path& destination, const fs::path& shown,
                       const std::function<Result<>(std::ostream&)>& fill) {
  std::ofstream out(destination, std::ios::binary);
  if (!out) return file_failure("write", shown, errno);
  auto filled = catching_out_of_memory([&] { return fill(out); });
  out.close();
  if (!out) return file_failure("write", shown, errno);
  return filled;
}

bool is_part_of_replica(const fs::path& file) {
  std::error_code unknown;
  return fs::weakly_canonical(file, unknown).filename().string().starts_with(replica_file_name);
}

bool flush_to_disk(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return false;
  const bool flushed = fsync(descriptor) == 0;
  close(descriptor);
  return flushed;
}

}  // namespace

std::string system_words(int error_number) {
  // What the C library says of the failures that players meet.
  [[maybe_unused]] constexpr std::array usual{to_tr("No such file or directory"),
                                              to_tr("Permission denied"),
                                              to_tr("No space left on device"),
                                              to_tr("Disk quota exceeded"),
                                              to_tr("Read-only file system"),
                                              to_tr("Input/output error"),
                                              to_tr("Is a directory"),
                                              to_tr("Not a directory"),
                                              to_tr("File name too long"),
                                              to_tr("Device or resource busy"),
                                              to_tr("Connection refused"),
                                              to_tr("Connection reset by peer"),
                                              to_tr("Connection timed out"),
                                              to_tr("No route to host"),
                                              to_tr("Network is unreachable"),
                                              to_tr("Address already in use")};
  return translated(std::generic_category().message(error_number));
}

tl::unexpected<Error> file_failure(std::string_view verb, const fs::path& file, int error_number) {
  ErrorCode code = ErrorCode::io;
  std::string remedy = tr("Check the path and its permissions.");
  if (error_number == ENOENT) {
    code = ErrorCode::not_found;
    remedy = tr("Check the path.");
  } else if (error_number == ENOSPC || error_number == EDQUOT) {
    code = ErrorCode::disk_full;
    remedy = tr("Make room, and try again.");
  }
  return fail(code, "Cannot {} {}: {}. {}", translated(verb), file.string(), system_words(error_number),
              remedy);
}

Result<std::ifstream> open_file(const fs::path& file) {
  if (std::error_code unknown; fs::is_directory(file, unknown)) {
    return fail(ErrorCode::invalid, "{} is a folder. Name a file.", file.string());
  }
  // Closing it again would drop the locks that SQLite holds on it, anywhere in this process.
  if (is_part_of_replica(file)) {
    return fail(ErrorCode::refused, "{} is where a player's data is kept. Choose another file.",
                file.string());
  }
  std::ifstream in(file, std::ios::binary);
  if (!in) return file_failure(to_tr("read"), file, errno);
  return in;
}

Result<Bytes> read_file(const fs::path& file, std::size_t most_bytes) {
  const auto too_large = [&] {
    return fail(ErrorCode::limit, "{} is larger than the limit of {} bytes. Use a smaller file.",
                file.string(), most_bytes);
  };
  MT_ASSIGN(std::ifstream in, open_file(file));
  Bytes content;
  // Growing step by step takes up to three times the size. Only a pipe, which has none, must do that.
  std::error_code sizeless;
  if (const std::uintmax_t size = fs::file_size(file, sizeless); !sizeless) {
    if (size > most_bytes) return too_large();
    content.reserve(size);
  }
  std::array<char, 16 * 1024> chunk{};
  while (in.read(chunk.data(), chunk.size()).gcount() > 0) {
    content.append(chunk.data(), in.gcount());
    if (content.size() > most_bytes) return too_large();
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
  if (error) return file_failure(to_tr("write"), file, error.value());
  if (is_part_of_replica(target)) {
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
