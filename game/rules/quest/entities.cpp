#include "game/rules/quest/entities.h"

#include <algorithm>
#include <array>
#include <map>

namespace mythtrail::quest {
namespace {

// Each name and each text ends in a zero byte, and an empty name ends them all. See cmake/entities.cmake.
constexpr const char* entity_list =
#include <html_entities.inc>
    ;

std::map<std::string_view, std::string_view> read_entity_list() {
  std::map<std::string_view, std::string_view> entities;
  for (const char* next = entity_list; *next != 0;) {
    const std::string_view name = next;
    const std::string_view text = next + name.size() + 1;
    entities.emplace(name, text);
    next += name.size() + text.size() + 2;
  }
  return entities;
}

constexpr std::string_view broken_ampersand = "&\u2060";

// `text` follows an ampersand.
bool starts_with_later_name(std::string_view text) {
  constexpr std::size_t longest_name = 32;
  constexpr std::array<std::string_view, 6> first_names{"amp", "lt", "gt", "quot", "apos", "nbsp"};
  const std::size_t end = text.substr(0, longest_name + 1).find(';');
  if (end == std::string_view::npos) return false;
  const std::string_view name = text.substr(0, end);
  return std::ranges::count(first_names, name) == 0 && named_entity(name);
}

}  // namespace

std::optional<std::string_view> named_entity(std::string_view name) {
  static const std::map<std::string_view, std::string_view> entities = read_entity_list();
  const auto found = entities.find(name);
  return found == entities.end() ? std::nullopt : std::optional(found->second);
}

bool has_later_entities(std::string_view markdown) {
  for (std::size_t at = markdown.find('&'); at != std::string_view::npos; at = markdown.find('&', at + 1)) {
    if (starts_with_later_name(markdown.substr(at + 1))) return true;
  }
  return false;
}

std::string with_later_entities_broken(std::string_view markdown) {
  std::string broken;
  for (std::size_t at = markdown.find('&'); at != std::string_view::npos; at = markdown.find('&')) {
    broken += markdown.substr(0, at);
    markdown.remove_prefix(at + 1);
    broken += starts_with_later_name(markdown) ? broken_ampersand : "&";
  }
  return broken.append(markdown);
}

std::string with_entities_whole(std::string text) {
  for (std::size_t at = 0; (at = text.find(broken_ampersand, at)) != std::string::npos; ++at)
    text.replace(at, broken_ampersand.size(), "&");
  return text;
}

}  // namespace mythtrail::quest
