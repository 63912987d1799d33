#include "game/device/names.h"

#include <algorithm>
#include <functional>

#include "base/text.h"

namespace mythtrail::device {
namespace {

constexpr std::size_t short_id_length = 8;
constexpr std::size_t most_listed = 12;

std::string listed(const std::vector<std::string>& entries) {
  std::string list;
  for (std::size_t i = 0; i < std::min(entries.size(), most_listed); ++i)
    list += (i ? ", " : "") + entries[i];
  if (entries.size() > most_listed) list += tr(" and {} more", entries.size() - most_listed);
  return list;
}

}  // namespace

Result<std::string> checked_name(std::string_view typed, std::string_view what) {
  const std::string name(trimmed(typed));
  if (printable(name) != name || name.find_first_of("\n\t") != std::string::npos) {
    return fail(ErrorCode::invalid, "{} is one line of UTF-8 text. Leave out control characters.", what);
  }
  if (folded(name).empty()) return fail(ErrorCode::invalid, "{} cannot be empty. Type a few letters.", what);
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(name, starts_character), longest_name)) {
    return fail(ErrorCode::limit, "{} has at most {} characters. Choose a shorter one.", what, longest_name);
  }
  return name;
}

Result<std::size_t> pick(const std::vector<Named>& candidates, std::string_view typed,
                         std::string_view what) {
  const std::string wanted = folded(typed);
  const std::function<bool(const Named&)> ways[] = {
      [&](const Named& it) { return folded(it.id) == wanted; },
      [&](const Named& it) { return !wanted.empty() && folded(it.name) == wanted; },
      [&](const Named& it) { return wanted.size() >= short_id_length && folded(it.id).starts_with(wanted); },
  };
  for (const auto& matches : ways) {
    std::vector<std::string> ids;
    std::size_t found = 0;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      if (!matches(candidates[i])) continue;
      ids.push_back(candidates[i].id);
      found = i;
    }
    if (ids.size() == 1) return found;
    if (ids.size() > 1) {
      return fail(ErrorCode::invalid, "\"{}\" fits more than one {}. Use one of these ids: {}.", typed, what,
                  listed(ids));
    }
  }

  if (candidates.empty()) {
    return fail(ErrorCode::not_found, "There is no {0} \"{1}\": this device has no {0} yet.", what, typed);
  }
  std::vector<std::string> names;
  names.reserve(candidates.size());
  for (const Named& candidate : candidates) names.push_back(candidate.name);
  return fail(ErrorCode::not_found, "There is no {} \"{}\". Choose from: {}.", what, typed, listed(names));
}

std::string short_id(std::string_view id) {
  return std::string(id.substr(0, short_id_length));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace mythtrail::device
