#include "game/authoring/imports/markup.h"

#include <libxml/HTMLparser.h>

#include <algorithm>
#include <memory>

#include "base/text.h"
#include "game/authoring/imports/source.h"
#include "game/rules/quest/markdown.h"

namespace mythtrail::imports {
namespace {

constexpr std::size_t max_html_bytes = 200'000;

bool is_word_byte(char c) {
  return (c & 0x80) != 0 || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

// A row of underscores stays, since it is a blank to fill.
std::string with_signs_escaped(std::string_view text) {
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text.substr(i).starts_with("___")) {
      const std::size_t end = std::min(text.find_first_not_of('_', i), text.size());
      escaped.append(end - i, '_');
      i = end - 1;
      continue;
    }
    const bool entity =
        text[i] == '&' && i + 1 < text.size() && (is_word_byte(text[i + 1]) || text[i + 1] == '#');
    if (entity || std::string_view("\\`*_[]").find(text[i]) != std::string_view::npos) escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

// So that a line does not begin a heading, a quote or a list.
std::string with_start_escaped(std::string line) {
  const std::size_t at = line.find_first_not_of("0123456789");
  if (at == std::string::npos) return line;
  const std::string_view rest = std::string_view(line).substr(at);
  const bool marker = rest.size() == 1 || rest[1] == ' ' || rest[1] == rest[0];
  const std::string_view signs = at > 0 ? ".)" : "#+-~";
  if ((marker && signs.find(rest[0]) != std::string_view::npos) || line[0] == '>') line.insert(at, "\\");
  return line;
}

std::string_view view_of(const xmlChar* text) {
  return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

std::string_view html_attribute(const xmlNode& node, std::string_view name) {
  for (const xmlAttr* each = node.properties; each != nullptr; each = each->next) {
    if (view_of(each->name) == name && each->children != nullptr) return view_of(each->children->content);
  }
  return "";
}

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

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

// Such as &auml; or &#39;, but not the "&roll;" of "rock&roll;".
bool has_reference(std::string_view text) {
  constexpr std::size_t longest = 10;
  for (take_until(text, '&'); !text.empty(); take_until(text, '&')) {
    const std::size_t end = text.substr(0, longest).find(';');
    if (end == std::string_view::npos || end < 2) continue;
    const std::string name(text.substr(0, end));
    if (name[0] == '#' ? name.find_first_not_of("#xX0123456789abcdefABCDEF") == std::string::npos
                       : htmlEntityLookup(reinterpret_cast<const xmlChar*>(name.c_str())) != nullptr)
      return true;
  }
  return false;
}

class MarkdownWriter {
 public:
  explicit MarkdownWriter(const PictureFinder& find) : find_(find) {}

  // False if it is nested too deeply.
  bool write_all(const xmlNode* node, int depth) {
    for (; node != nullptr; node = node->next) {
      if (node->type == XML_TEXT_NODE) write_text(view_of(node->content));
      if (node->type == XML_ELEMENT_NODE && (depth > max_depth || !write_element(*node, depth))) return false;
    }
    return true;
  }

  Converted finish() {
    end_paragraph();
    return std::move(converted_);
  }

 private:
  bool write_element(const xmlNode& node, int depth) {
    const std::string_view name = view_of(node.name);
    if (is_among(name, {"script", "style", "head"})) return true;
    if (is_among(name, {"img", "audio", "video", "iframe", "object", "svg"})) {
      write_medium(node, name);
      return true;
    }
    const bool heading = name.size() == 2 && name[0] == 'h' && name[1] != 'r';
    const bool block = heading || is_among(name, {"p", "div", "br", "hr", "li", "ul", "ol", "tr", "table",
                                                  "caption", "pre", "blockquote", "dt", "dd"});
    const bool in_cell = is_among(name, {"td", "th"});
    if (block) end_block();
    if (name == "li" && cells_ == 0) marker_ = view_of(node.parent->name) == "ol" ? "1. " : "- ";
    if (in_cell && !trimmed(line_).empty()) line_ += " | ";
    if (name == "sup") line_ += '^';

    const std::size_t start = line_.size();
    const std::size_t written = converted_.markdown.size();
    const auto count_open = [&](int change) {
      if (name == "pre") preformatted_ += change;
      if (in_cell) cells_ += change;
    };
    count_open(1);
    if (!write_all(node.children, depth + 1)) return false;
    count_open(-1);
    if (written == converted_.markdown.size()) style(node, heading ? "b" : name, start);
    if (block) end_block();
    return true;
  }

  // Wraps what the line has gained since `start`.
  void style(const xmlNode& node, std::string_view name, std::size_t start) {
    const std::size_t begin = line_.find_first_not_of(' ', start);
    if (begin == std::string::npos) return;
    const std::size_t end = line_.find_last_not_of(' ') + 1;
    const auto wrap = [&](std::string_view before, std::string_view after) {
      line_.insert(end, after).insert(begin, before);
    };
    if (name == "a") {
      const std::string_view address = html_attribute(node, "href");
      if (address.starts_with("http") && address.find_first_of(" <>()\n") == std::string_view::npos) {
        wrap("[", fmt::format("]({})", address));
      }
    }
    // Markdown shows the stars of emphasis that touches other stars, or has punctuation inside and a letter
    // outside.
    if (line_[begin] == '*' || line_[end - 1] == '*' || (begin > 0 && line_[begin - 1] != ' ')) return;
    const bool letter_follows = node.next != nullptr && is_word_byte(*view_of(node.next->content).data());
    if (letter_follows && end == line_.size() && !is_word_byte(line_.back())) return;
    if (is_among(name, {"b", "strong"})) wrap("**", "**");
    if (is_among(name, {"i", "em"})) wrap("*", "*");
  }

  void write_medium(const xmlNode& node, std::string_view name) {
    const std::string_view src = html_attribute(node, "src");
    const std::string alt = with_signs_escaped(one_line(html_attribute(node, "alt")));
    if (const auto file = name == "img" && find_ ? find_(src) : std::nullopt) {
      line_ += fmt::format("![{}]({})", alt, *file);
      return;
    }
    converted_.left_out.emplace_back(src.empty() ? name : src);
    if (!alt.empty()) line_ += fmt::format("({})", alt);
  }

  void write_text(std::string_view text) {
    while (preformatted_ > 0 && text.find('\n') != std::string_view::npos) {
      write_text(take_until(text, '\n'));
      end_paragraph();
    }
    // The dots keep the spaces at both ends.
    const std::string spaced = one_line(fmt::format(".{}.", text));
    line_ += with_signs_escaped(std::string_view(spaced).substr(1, spaced.size() - 2));
  }

  // A table's row stays in one piece.
  void end_block() {
    line_ += ' ';
    if (cells_ == 0) end_paragraph();
  }

  void end_paragraph() {
    const std::string line = one_line(line_);
    if (line.empty()) return;
    std::string& all = converted_.markdown;
    all += (all.empty() ? "" : "\n\n") + marker_ + with_start_escaped(line);
    line_.clear();
    marker_.clear();
  }

  const PictureFinder& find_;
  Converted converted_;
  std::string line_;
  std::string marker_;
  // How many of each are open.
  int preformatted_ = 0;
  int cells_ = 0;
};

}  // namespace

std::string markdown_of_plain(std::string_view plain) {
  std::string markdown;
  while (!plain.empty()) {
    std::string line = one_line(take_until(plain, '\n'));
    if (line.empty()) continue;
    if (line.size() > max_html_bytes || words_of(line) != line)
      line = with_start_escaped(with_signs_escaped(line));
    markdown += (markdown.empty() ? "" : "\n\n") + line;
  }
  return markdown;
}

std::string words_of(std::string_view markdown) {
  return one_line(quest::plain_text(quest::parse_markdown(markdown)));
}

bool looks_like_html(std::string_view text) {
  const auto has = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  const bool closes_a_tag = has("</") && text.find('<') < text.find("</");
  return closes_a_tag || has("<img ") || has_reference(text) || text.find("<br", 1) != std::string_view::npos;
}

Result<Converted> markdown_of_html(std::string_view html, const PictureFinder& find) {
  if (html.size() > max_html_bytes) {
    return fail(ErrorCode::limit, "A text here has more than {} bytes of HTML. Shorten it.", max_html_bytes);
  }
  if (has_crowded_tag(html))
    return fail(ErrorCode::limit, "An HTML tag here is too long, or not closed. Mend it.");
  if (trimmed(html).empty()) return Converted();
  const std::string page = fmt::format("<body><div>{}", html);
  const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
      htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                     HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC),
      &xmlFreeDoc);
  MarkdownWriter writer(find);
  if (!document || !writer.write_all(document->children, 0)) {
    return fail(ErrorCode::limit, "The HTML of a text here is nested more than {} deep. Simplify it.",
                max_depth);
  }
  return writer.finish();
}

}  // namespace mythtrail::imports
