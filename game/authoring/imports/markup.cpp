#include "game/authoring/imports/markup.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/text.h"
#include "game/authoring/imports/escaping.h"
#include "game/authoring/imports/html/markdown_writer.h"
#include "game/authoring/imports/html/mathml.h"
#include "game/authoring/imports/source.h"
#include "game/rules/quest/entities.h"
#include "game/rules/quest/markdown.h"
#include "game/rules/quest/style_tags.h"

namespace mythtrail::imports {
namespace {

constexpr std::size_t max_html_bytes = 200'000;
constexpr std::size_t longest_reference = 33;

// libxml2 compares each attribute of a tag with all those before it.
bool has_crowded_tag(std::string_view html) {
  constexpr std::ptrdiff_t max_spaces = 1000;
  while (!html.empty()) {
    take_until(html, '<');
    if (html.empty() || !is_word_byte(html.front())) continue;
    if (std::ranges::count_if(take_until(html, '>'), [](unsigned char c) { return c <= ' '; }) > max_spaces)
      return true;
  }
  return false;
}

// What stands before the semicolon, in a text that followed an ampersand.
std::string_view reference_name(std::string_view text) {
  const std::size_t end = text.substr(0, longest_reference).find(';');
  return end == std::string_view::npos ? "" : text.substr(0, end);
}

bool is_known_to_libxml(std::string_view name) {
  return htmlEntityLookup(reinterpret_cast<const xmlChar*>(std::string(name).c_str())) != nullptr;
}

// Such as &auml; or &#39;, but not the "&roll;" of "rock&roll;".
bool has_reference(std::string_view text) {
  for (take_until(text, '&'); !text.empty(); take_until(text, '&')) {
    const std::string_view name = reference_name(text);
    if (name.size() < 2) continue;
    if (name[0] == '#' ? name.find_first_not_of("#xX0123456789abcdefABCDEF") == std::string_view::npos
                       : quest::named_entity(name).has_value())
      return true;
  }
  return false;
}

// libxml2 ends these at a <p> inside them, which browsers do not. It leaves their twins open.
// `html` follows a "<". Takes the name of such a tag from it, and gives that of the twin.
std::string take_tag_for_twin(std::string_view& html) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> twins{
      {{"u", "ins"}, {"s", "del"}, {"strike", "del"}, {"b", "strong"}, {"i", "em"}}};
  const std::size_t start = html.starts_with('/') ? 1 : 0;
  const std::string_view rest = html.substr(start, std::string_view("strike>").size());
  const std::string_view name = rest.substr(0, rest.find_first_of("> \t\r\n"));
  const auto is_same_letter = [](char small, char any) { return small == (any | 0x20); };
  const auto twin = std::ranges::find_if(
      twins, [&](const auto& pair) { return std::ranges::equal(pair.first, name, is_same_letter); });
  if (twin == twins.end()) return "";
  html.remove_prefix(start + name.size());
  return std::string(start, '/').append(twin->second);
}

// libxml2 knows only the entities of HTML 4, and takes the < in "a < b" and "x<3" for the start of a tag.
std::string for_libxml(std::string_view html) {
  std::string page = "<body><div>";
  for (std::size_t at = html.find_first_of("&<"); at != std::string_view::npos;
       at = html.find_first_of("&<")) {
    const char sign = html[at];
    page += html.substr(0, at);
    html.remove_prefix(at + 1);
    const std::string_view name = sign == '&' ? reference_name(html) : "";
    const std::optional<std::string_view> entity = quest::named_entity(name);
    if (entity && !is_known_to_libxml(name)) {
      page += *entity == "<" ? "&lt;" : *entity == "&" ? "&amp;" : *entity;
      html.remove_prefix(name.size() + 1);
    } else if (sign == '<' && (html.empty() || (std::isalpha(static_cast<unsigned char>(html[0])) == 0 &&
                                                html.find_first_of("/!?") != 0))) {
      page += "&lt;";
    } else {
      page += sign;
      if (sign == '<') page += take_tag_for_twin(html);
    }
  }
  return page.append(html);
}

std::string marked_words_of(std::string_view markdown) {
  return one_line(quest::plain_text(quest::parse_markdown(markdown)));
}

}  // namespace

std::string markdown_of_plain(std::string_view plain) {
  std::string markdown;
  while (!plain.empty()) {
    const std::string line = one_line(take_until(plain, '\n'));
    if (line.empty()) continue;
    const std::string tagged = quest::with_marks_as_tags(line);
    const bool shows_as_it_is = line.size() <= max_html_bytes && !quest::has_style_tags(line) &&
                                words_of(tagged) == typeset::plain(line);
    markdown += markdown.empty() ? "" : "\n\n";
    markdown +=
        shows_as_it_is ? tagged : with_start_escaped(quest::with_marks_as_tags(with_signs_escaped(line)));
  }
  return markdown;
}

std::string words_of(std::string_view markdown) {
  return typeset::plain(marked_words_of(markdown));
}

std::string choice_of_plain(std::string_view plain) {
  const std::string line = one_line(plain);
  return quest::with_marks_as_tags(quest::with_tags_escaped(line));
}

std::string choice_of_markdown(std::string_view markdown) {
  return choice_of_plain(marked_words_of(markdown));
}

bool looks_like_html(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const bool closes_a_tag = has("</") && text.find('<') < text.find("</");
  return closes_a_tag || has("<img ") || has("«/math»") || has_reference(text) ||
         text.find("<br", 1) != std::string_view::npos;
}

Result<Converted> markdown_of_html(std::string_view html, const PictureFinder& find) {
  if (html.size() > max_html_bytes) {
    return fail(ErrorCode::limit, "A text here has more than {} bytes of HTML. Shorten it.", max_html_bytes);
  }
  const std::string page = for_libxml(with_wiris_as_mathml(html));
  if (has_crowded_tag(page))
    return fail(ErrorCode::limit, "An HTML tag here is too long, or not closed. Mend it.");
  if (trimmed(html).empty()) return Converted();
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                     HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC),
      &xmlFreeDoc);
  std::optional<Converted> converted = document ? markdown_of_nodes(document->children, find) : std::nullopt;
  if (!converted) {
    return fail(ErrorCode::limit, "The HTML of a text here is nested more than {} deep. Simplify it.",
                max_depth);
  }
  return std::move(*converted);
}

}  // namespace mythtrail::imports
