// Taking up the decks that an earlier search has found.
#pragma once

#include <filesystem>

#include "tools/bench/meta/findings.h"

namespace mythtrail::bench::meta {

// `file` is what `meta --json` printed. It has at least two decks, each legal and of built-in cards.
[[nodiscard]] Result<std::vector<Finalist>> read_field(const std::filesystem::path& file, cards::Rules rules);

}  // namespace mythtrail::bench::meta
