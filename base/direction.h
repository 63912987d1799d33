// Text that runs from right to left, inside text that does not.
#pragma once

#include <string>
#include <string_view>

namespace mythtrail {

// `part` between invisible marks, with which it keeps its own direction and leaves that of the sentence
// around it alone. A part with nothing in it that runs from right to left comes back as it is.
[[nodiscard]] std::string isolated(std::string_view part);
[[nodiscard]] std::string without_isolation(std::string_view text);

// Whether tr() and its kin isolate the texts that they fill in, for the whole process. That suits a window
// and paper. It is off at first, since a terminal may show the marks, and a program that reads JSON wants
// none.
void isolate_values(bool on);
[[nodiscard]] bool isolates_values();

}  // namespace mythtrail
