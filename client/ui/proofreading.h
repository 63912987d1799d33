// What is wrong with a scene, for the script step `fits`.
#pragma once

#include <string>
#include <vector>

#include "client/ui/scene.h"

namespace mythtrail::ui {

// Such as "help", or "help+dialog" for a dialog and the screen under it.
std::string name_of(const Scene& scene);

// A text of a scene, as one plain line of a report.
std::string on_one_line(const std::string& text);

// One line for each fault, as in: help: cut short: "Play the tutorial"
// A compact scene is also held to the minimums of docs/layouts.md.
std::vector<std::string> misfits_in(const Scene& scene);

}  // namespace mythtrail::ui
