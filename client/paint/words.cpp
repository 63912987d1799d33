#include "client/paint/words.h"

#include "base/text.h"

namespace mythtrail {

Result<> set_language(std::string_view code) {
  if (folded(code.substr(0, code.find_first_of("_-."))) == "en") return {};
  return fail(ErrorCode::not_found, "Mythtrail does not speak \"{}\". The languages are: en.",
              printable(code));
}

std::string translate(std::string_view english, fmt::format_args values) {
  return fmt::vformat(english, values);
}

}  // namespace mythtrail
