#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mythtrail::quest {

// What HTML means by &name;, such as "ü" for "uuml".
[[nodiscard]] std::optional<std::string_view> named_entity(std::string_view name);

// Whether Markdown names an entity that 0.1.0 showed as it was typed, which is any but &amp; and five more.
[[nodiscard]] bool has_later_entities(std::string_view markdown);
// With those as text, by a letter after the ampersand that is not seen.
[[nodiscard]] std::string with_later_entities_broken(std::string_view markdown);
// Without that letter, as a file's name or an address must be.
[[nodiscard]] std::string with_entities_whole(std::string text);

}  // namespace mythtrail::quest
