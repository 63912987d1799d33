#include "game/authoring/imports/html/markdown_writer.h"

#include <algorithm>

#include "base/text.h"
#include "game/authoring/imports/escaping.h"
#include "game/authoring/imports/formulas/formulas.h"
#include "game/authoring/imports/formulas/tex.h"
#include "game/authoring/imports/html/looks.h"
#include "game/authoring/imports/html/mathml.h"
#include "game/authoring/imports/source.h"
#include "game/rules/geo/number.h"
#include "game/rules/quest/style_tags.h"

namespace mythtrail::imports {
namespace {

bool is_block(const xmlNode& node) {
  return has_tag(
      node, {"p",  "div", "br", "hr", "li", "ul", "ol", "tr", "table",  "caption",    "pre",    "blockquote",
             "dt", "dd",  "h1", "h2", "h3", "h4", "h5", "h6", "figure", "figcaption", "section"});
}

// With the spaces at both ends kept, as single ones.
std::string with_single_spaces(std::string_view text) {
  const std::string spaced = one_line(fmt::format(".{}.", text));
  return spaced.substr(1, spaced.size() - 2);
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
    if (has_coloured_words_ && has_uncoloured_words_)
      converted_.notes.push_back(
          tr("It comes without its colours. If the question needs them, underline instead."));
    return std::move(converted_);
  }

 private:
  // What the elements around a text have made of it.
  struct Setting {
    std::vector<typeset::Style> styles;
    bool preformatted = false;
    bool is_code = false;
    bool in_cell = false;
    bool coloured = false;
    bool bold = false;
    bool italic = false;
    int lists = 0;
  };

  // An open element that puts signs around its words. They begin anew in each paragraph.
  struct Wrapper {
    const xmlNode* node;
    std::size_t start;  // In the line.
    bool bold;
    bool italic;
  };

  bool write_element(const xmlNode& node, int depth) {
    if (write_whole(node)) return true;
    if (changes_its_signs(node))
      converted_.notes.push_back(
          tr("It comes without a font of symbols or a line above its letters. Check its signs."));
    if (is_block(node)) end_block();
    begin_part(node);
    const bool bold = is_bold(node) && !setting_.bold;
    const bool italic = is_italic(node) && !setting_.italic;
    const bool wraps = bold || italic || has_tag(node, {"a", "q"});
    if (wraps) wrappers_.push_back({&node, line_.size(), bold, italic});
    const Setting outer = std::exchange(setting_, setting_inside(node));
    const int outer_item = next_item_;
    if (has_tag(node, {"ol", "ul"})) next_item_ = stated_number(node, "start", 1);
    if (!write_all(node.children, depth + 1)) return false;
    if (has_tag(node, {"ol", "ul"})) next_item_ = outer_item;
    setting_ = outer;
    for (; open_styles_.size() > setting_.styles.size(); open_styles_.pop_back())
      line_.insert(line_.find_last_not_of(' ') + 1, typeset::closing_mark);
    if (wraps) {
      wrap(wrappers_.back());
      wrappers_.pop_back();
    }
    if (is_block(node)) end_block();
    return true;
  }

  // True for an element whose inside is no text.
  bool write_whole(const xmlNode& node) {
    if (has_tag(node, {"math"})) {
      write_formula(tex_of_mathml(node), html_attribute(node, "display") == "block");
    } else if (has_tag(node, {"tex"}) || html_attribute(node, "type").starts_with("math/tex")) {
      write_formula(std::string(node.children != nullptr ? view_of(node.children->content) : ""), false);
    } else if (has_tag(node, {"img", "audio", "video", "iframe", "object", "embed", "svg"})) {
      if (!is_hidden(node)) write_medium(node);
    } else {
      return is_hidden(node);
    }
    return true;
  }

  [[nodiscard]] Setting setting_inside(const xmlNode& node) const {
    Setting inner = setting_;
    for (const typeset::Style style : styles_of(node)) {
      const bool is_line = style == typeset::Style::underlined || style == typeset::Style::struck;
      if (!is_line || std::ranges::count(inner.styles, style) == 0) inner.styles.push_back(style);
    }
    inner.preformatted |= has_tag(node, {"pre"});
    inner.is_code |= has_tag(node, {"pre", "code"});
    inner.in_cell |= has_tag(node, {"td", "th"});
    inner.coloured |= is_coloured(node);
    inner.bold |= is_bold(node);
    inner.italic |= is_italic(node);
    inner.lists += has_tag(node, {"ol", "ul"}) ? 1 : 0;
    return inner;
  }

  static int stated_number(const xmlNode& node, std::string_view name, int usual) {
    return static_cast<int>(
        std::clamp(geo::parse_number(html_attribute(node, name)).value_or(usual), 0.0, 1e6));
  }

  // An item of a list, or a row or a cell of a table.
  void begin_part(const xmlNode& node) {
    if (has_tag(node, {"tr"})) is_first_cell_ = true;
    if (has_tag(node, {"td", "th"}) && !std::exchange(is_first_cell_, false)) {
      keep_styles({});
      line_ += " | ";
    }
    if (!has_tag(node, {"li"})) return;
    next_item_ = stated_number(node, "value", next_item_);
    const std::string marker = list_marker(*node.parent, next_item_++) + " ";
    if (setting_.in_cell) {
      line_ += marker;
    } else {
      marker_ = std::string(4 * std::max(setting_.lists - 1, 0), ' ') + marker;
    }
  }

  // Closes and opens styles until the line has just `styles`. They begin anew in each paragraph.
  void keep_styles(const std::vector<typeset::Style>& styles) {
    const auto [extra, missing] = std::ranges::mismatch(open_styles_, styles);
    for (auto open = extra; open != open_styles_.end(); ++open) line_ += typeset::closing_mark;
    for (auto style = missing; style != styles.end(); ++style) line_ += typeset::opening_mark(*style);
    open_styles_ = styles;
  }

  void wrap(const Wrapper& wrapper) {
    const auto& [element, start, bold, italic] = wrapper;
    const xmlNode& node = *element;
    const std::size_t begin = line_.find_first_not_of(' ', start);
    if (begin == std::string::npos) return;
    const std::size_t end = line_.find_last_not_of(' ') + 1;
    if (has_tag(node, {"q"})) {
      line_.insert(end, "”").insert(begin, "“");
    } else if (has_tag(node, {"a"})) {
      write_link(html_attribute(node, "href"), begin, end);
    } else if (can_emphasise(node, begin, end)) {
      const std::string stars((bold ? 2 : 0) + (italic ? 1 : 0), '*');
      line_.insert(end, stars).insert(begin, stars);
    }
  }

  void write_link(std::string_view address, std::size_t begin, std::size_t end) {
    if (address.starts_with("@@PLUGINFILE@@")) converted_.left_out.emplace_back(address);
    if (address.starts_with("http") && address.find_first_of(" <>()\n") == std::string_view::npos)
      line_.insert(end, fmt::format("]({})", address)).insert(begin, "[");
  }

  // Markdown shows the stars of emphasis that touches other stars, or has punctuation inside and a letter
  // outside. A mark will become a tag, which is punctuation.
  [[nodiscard]] bool can_emphasise(const xmlNode& node, std::size_t begin, std::size_t end) const {
    const auto is_letter = [&](std::size_t at) {
      while (at > 0 && (line_[at] & 0xC0) == 0x80) --at;
      return is_word_byte(line_[at]) && line_[at] != typeset::closing_mark.front();
    };
    const bool follows_a_sign = begin > 0 && line_[begin - 1] != ' ';
    if (line_[begin] == '*' || line_[end - 1] == '*') return false;
    if (follows_a_sign && (line_[begin - 1] == '*' || !is_letter(begin))) return false;
    const bool letter_follows = node.next != nullptr && is_word_byte(*view_of(node.next->content).data());
    return !letter_follows || end < line_.size() || is_letter(end - 1);
  }

  void write_medium(const xmlNode& node) {
    keep_styles({});
    const std::string_view src = html_attribute(node, "src");
    const std::string alt = with_signs_escaped(one_line(html_attribute(node, "alt")));
    if (const auto file = has_tag(node, {"img"}) && find_ ? find_(src) : std::nullopt) {
      line_ += fmt::format("![{}]({})", alt, *file);
      return;
    }
    converted_.left_out.emplace_back(src.empty() ? tag_of(node) : src);
    if (!alt.empty()) line_ += fmt::format("({})", alt);
  }

  void write_formula(const std::string& tex, bool is_apart) {
    const std::optional<std::string> line = line_of_tex(tex);
    if (!line) converted_.notes.push_back(formula_stays_in_tex(tex));
    if (is_apart) end_block();
    if (!line_.empty() && line_.back() >= '0' && line_.back() <= '9') line_ += ' ';
    write_words(line.value_or(tex));
    if (is_apart) end_block();
  }

  void write_text(std::string_view text) {
    while (setting_.preformatted && text.find('\n') != std::string_view::npos) {
      write_text(take_until(text, '\n'));
      end_paragraph();
    }
    const std::string spaced = with_single_spaces(text);
    // Forms underline a row of spaces to make a blank.
    const bool is_blank = spaced == " " && text.size() > 3 && text.find('\n') == std::string_view::npos &&
                          std::ranges::count(setting_.styles, typeset::Style::underlined) > 0;
    if (is_blank) line_ += "___";
    if (!is_blank) write_words(setting_.is_code ? spaced : with_formulas_as_lines(spaced, converted_.notes));
  }

  void write_words(std::string_view words) {
    if (words.starts_with(' ')) write_space();
    if (trimmed(words).empty()) return;
    (setting_.coloured ? has_coloured_words_ : has_uncoloured_words_) = true;
    keep_styles(setting_.styles);
    line_ += with_signs_escaped(words.substr(words.starts_with(' ') ? 1 : 0));
  }

  // A table's row stays in one piece.
  void end_block() {
    if (!setting_.in_cell) return end_paragraph();
    write_space();
  }

  // Never two, since a blank line is kept and read again at the end of each block.
  void write_space() {
    if (!line_.ends_with(' ')) line_ += ' ';
  }

  void end_paragraph() {
    keep_styles({});
    if (one_line(line_).empty()) return;
    for (auto wrapper = wrappers_.rbegin(); wrapper != wrappers_.rend(); ++wrapper) {
      wrap(*wrapper);
      wrapper->start = 0;
    }
    const std::string line = quest::with_marks_as_tags(one_line(line_));
    line_.clear();
    if (line.empty()) return;
    std::string& all = converted_.markdown;
    all += (all.empty() ? "" : "\n\n") + std::exchange(marker_, {}) + with_start_escaped(line);
  }

  const PictureFinder& find_;
  Converted converted_;
  Setting setting_;
  std::string line_;
  std::vector<typeset::Style> open_styles_;  // At the end of the line.
  std::vector<Wrapper> wrappers_;
  std::string marker_;
  int next_item_ = 1;
  bool is_first_cell_ = true;
  bool has_coloured_words_ = false;
  bool has_uncoloured_words_ = false;
};

}  // namespace

std::optional<Converted> markdown_of_nodes(const xmlNode* first, const PictureFinder& find) {
  MarkdownWriter writer(find);
  return writer.write_all(first, 0) ? std::optional(writer.finish()) : std::nullopt;
}

}  // namespace mythtrail::imports
