#include "relay/site_request.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "base/text.h"

namespace mythtrail::relay {
namespace {

constexpr std::size_t longest_path = 1024;

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::optional<std::uint64_t> number_in(std::string_view digits, int base = 10) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
  return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

std::optional<std::string> percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '%') {
      decoded += text[at];
      continue;
    }
    const auto byte = at + 2 < text.size() ? number_in(text.substr(at + 1, 2), 16) : std::nullopt;
    if (!byte) return std::nullopt;
    decoded += static_cast<char>(*byte);
    at += 2;
  }
  return decoded;
}

// On Windows these are devices in any folder, and with any extension.
bool names_device(std::string_view name) {
  const std::string stem = folded(name.substr(0, name.find('.')));
  const bool is_port = (stem.starts_with("com") || stem.starts_with("lpt")) && stem.size() == 4 &&
                       stem[3] >= '0' && stem[3] <= '9';
  return is_port || stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

// Windows passes over a dot or a space at the end, reads a colon as a drive, and has short names with a ~.
// It has wildcards, and names of its own with a $.
bool is_plain_name(std::string_view name) {
  const auto is_special = [](unsigned char sign) {
    return sign < ' ' || sign == 0x7F ||
           std::string_view("/\\:~$*?<>\"|").find(sign) != std::string_view::npos;
  };
  return !name.starts_with('.') && !name.ends_with('.') && !name.ends_with(' ') &&
         std::ranges::none_of(name, is_special) && is_utf8(name) && !names_device(name);
}

}  // namespace

std::optional<std::string> file_named_by(std::string_view target) {
  const std::string_view path = target.substr(0, target.find('?'));
  if (!path.starts_with('/') || path.size() > longest_path) return std::nullopt;
  std::string file;
  for (const std::string_view part : parts_of(path, '/')) {
    if (part.empty()) continue;
    const std::optional<std::string> name = percent_decoded(part);
    if (!name || !is_plain_name(*name)) return std::nullopt;
    file += *name + '/';
  }
  if (path.ends_with('/')) return file + "index.html";
  file.pop_back();
  return file;
}

bool accepts_coding(std::string_view header, std::string_view coding) {
  return std::ranges::any_of(parts_of(header, ','), [&](std::string_view item) {
    if (folded(item.substr(0, item.find(';'))) != coding) return false;
    const std::size_t weight = item.find('=');
    return weight == std::string_view::npos ||
           item.find_first_of("123456789", weight) != std::string_view::npos;
  });
}

bool names_tag(std::string_view header, std::string_view tag) {
  return std::ranges::any_of(parts_of(header, ','), [&](std::string_view item) {
    item = trimmed(item);
    return item == "*" || item.substr(item.starts_with("W/") ? 2 : 0) == tag;
  });
}

std::optional<ByteRange> range_in(std::string_view header, std::uint64_t size) {
  constexpr std::string_view unit = "bytes=";
  if (!header.starts_with(unit)) return std::nullopt;
  const std::vector<std::string_view> ends = parts_of(header.substr(unit.size()), '-');
  if (ends.size() != 2) return std::nullopt;
  const auto first = number_in(ends[0]);
  const auto last = number_in(ends[1]);
  if (ends[0].empty() && last) return ByteRange{size - std::min(*last, size), std::min(*last, size)};
  if (!first || (!ends[1].empty() && last < first)) return std::nullopt;
  if (*first >= size) return ByteRange{size, 0};
  return ByteRange{*first, std::min(last.value_or(size), size - 1) - *first + 1};
}

}  // namespace mythtrail::relay
