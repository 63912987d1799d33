// Saving sheets. Like write_file, a failure leaves what was there.
#pragma once

#include <filesystem>
#include <span>

#include "base/result.h"
#include "game/rules/files/sheet.h"

namespace mythtrail::posix {

Result<> write_csv(const std::filesystem::path& file, const files::Sheet& sheet);

// One tab for each sheet, with a header that stays in view and filters. Names are cut and numbered as the
// format demands, and a text ends in an ellipsis after 32,000 bytes.
Result<> write_xlsx(const std::filesystem::path& file, std::span<const files::Sheet> sheets);

}  // namespace mythtrail::posix
