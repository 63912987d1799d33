#pragma once

#include "game/device/results/report.h"

namespace mythtrail::cli {

// A quest answers to its key, its id and its title.
Result<const results::QuestReport*> choose_quest(const results::Report& report, std::string_view typed);

}  // namespace mythtrail::cli
