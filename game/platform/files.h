// Users' files. Every error names the file and the cause.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::platform {

Result<std::ifstream> open_file(const std::filesystem::path& file);

// Refused, without reading on, once it has more than `most_bytes`.
Result<Bytes> read_file(const std::filesystem::path& file, std::size_t most_bytes);

// Writes beside `file` and then renames, so a failure or a crash leaves what was there. A replica is never
// replaced.
Result<> write_file(const std::filesystem::path& file, ByteView content);
Result<> write_file(const std::filesystem::path& file, const std::function<Result<>(std::ostream&)>& fill);

// What the system calls the failure `error_number`, in the player's language if it is a common one.
[[nodiscard]] std::string system_words(int error_number);

// The error for a system call that failed with `error_number`. `verb` is "read", "write" or "delete".
[[nodiscard]] tl::unexpected<Error> file_failure(std::string_view verb, const std::filesystem::path& file,
                                                 int error_number);

}  // namespace mythtrail::platform
