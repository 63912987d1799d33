#include "game/rules/files/parse.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>

#include "base/text.h"
#include "game/rules/files/document.h"

namespace mythtrail::files {
namespace {

// What to tell an author for each of yaml-cpp's errors.
std::string advice_on(std::string_view error) {
  namespace says = YAML::ErrorMsg;
  constexpr std::string_view unclosed = to_tr(
      "A [ or { is not closed, or a text inside it holds a ?, a colon, a # or a bracket. Close it, or put "
      "the text in quotes.");
  constexpr std::string_view misaligned = to_tr(
      "This line does not fit under the one above. Indent it like the lines it belongs with, and put a text "
      "in quotes as a whole if it begins with a quote or a bracket.");
  constexpr std::string_view open_quote = to_tr("A quote is opened and never closed. Add the closing quote.");
  constexpr std::string_view sign =
      to_tr("A text here begins with a sign that has a meaning in YAML. Put the text in quotes.");
  constexpr std::string_view backslash = to_tr(
      "A backslash has a meaning inside double quotes. Use single quotes, or write the backslash twice.");
  const std::pair<std::string_view, std::string_view> table[] = {
      {says::END_OF_MAP_FLOW, unclosed},
      {says::END_OF_SEQ_FLOW, unclosed},
      {says::FLOW_END, to_tr("A ] or } here closes nothing. Remove it, or put the text in quotes.")},
      {says::END_OF_MAP, misaligned},
      {says::END_OF_SEQ, misaligned},
      {says::BLOCK_ENTRY,
       to_tr("A list item must begin its own line. Move it there, or put the text in quotes.")},
      {says::MAP_VALUE, to_tr("A text holds a colon, or this line is indented further than the one above. "
                              "Put the text in quotes, or line the key up with its neighbours.")},
      {says::EOF_IN_SCALAR, open_quote},
      {says::DOC_IN_SCALAR, open_quote},
      {says::INVALID_ESCAPE, backslash},
      {says::INVALID_HEX, backslash},
      {says::UNKNOWN_TOKEN, sign},
      {says::MAP_KEY, sign},
      {says::UNKNOWN_ANCHOR, sign},
      {says::ALIAS_NOT_FOUND, sign},
      {says::ANCHOR_NOT_FOUND, sign},
      {says::CHAR_IN_ALIAS, sign},
      {says::CHAR_IN_ANCHOR, sign},
      {says::CHAR_IN_BLOCK, sign},
  };
  for (const auto& [start, advice] : table) {
    if (error.starts_with(start)) return translated(advice);
  }
  return tr("This is not valid YAML ({}). Check the indentation, and put texts in quotes.", error);
}

// Text pasted from elsewhere brings characters that are hard to see, and that yaml-cpp trips over only later.
std::optional<Fault> hidden_cause(std::string_view source, int last_line) {
  for (int number = 1; number <= last_line && !source.empty(); ++number) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(source.size(), line.size() + 1));
    const std::string_view start = line.substr(std::min(line.size(), line.find_first_not_of(' ')));
    const std::string_view from_colon = line.substr(std::min(line.size(), line.find(':')));
    if (line.starts_with("```"))
      return Fault{number, tr("This line of backticks is no part of YAML. Remove it.")};
    if (start.starts_with('\t') && !trimmed(start).empty()) {
      return Fault{number, tr("This line is indented with a tab. Use spaces.")};
    }
    if (start.starts_with("\u00A0") || start.starts_with("-\u00A0") || from_colon.starts_with(":\u00A0")) {
      return Fault{number,
                   tr("This line has a no-break space where YAML needs a plain one. Type its spaces again.")};
    }
  }
  return std::nullopt;
}

// yaml-cpp does not take a carriage return alone for the end of a line.
std::string with_line_feeds(std::string_view bytes) {
  std::string text(bytes);
  if (!is_utf8(text)) return text;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\r' && text[i + 1] != '\n') text[i] = '\n';
  }
  return text;
}

// Builds the tree from the parser's events, and throws a Fault to stop it.
class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view source, Faults& faults, Faults& warnings)
      : source_(source), faults_(faults), warnings_(warnings) {}

  [[nodiscard]] std::shared_ptr<const Element> root() const { return root_; }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}

  // YAML takes some words for "nothing". Here they are text like any other.
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const std::string_view rest = source_from(mark.pos);
    const std::string_view word = rest.substr(0, rest.substr(0, 5).find_first_of(" \t\r\n,]}"));
    if (word == "null" || word == "Null" || word == "NULL" || word == "~") {
      OnScalar(mark, "?", anchor, std::string(word));
    } else {
      add({std::make_shared<Element>(Element{Element::Shape::nothing, mark.line + 1}), {1, 0, 0}}, anchor);
    }
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto named = anchors_.find(anchor);
    if (named == anchors_.end()) {
      throw Fault{mark.line + 1,
                  tr("This alias stands inside the very thing it names. Write the value out.")};
    }
    add(named->second, YAML::NullAnchor);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    const int line = mark.line + 1;
    // yaml-cpp 0.7 turns the escapes \_ and \N into bytes of Latin-1.
    if (!is_utf8(value) && is_utf8(source_)) throw Fault{line, advice_on(YAML::ErrorMsg::INVALID_ESCAPE)};
    if (!is_utf8(value))
      throw Fault{line, tr("The file is not saved as UTF-8. Save it again with that encoding.")};
    if (tag == "?") {
      warn_of_cut_text(mark, value);
    } else if (tag != "!" && tag != "tag:yaml.org,2002:str") {
      faults_.add(line,
                  tr("A text here begins with !, which has a meaning in YAML. Put the text in quotes."));
    }
    Element node{Element::Shape::text, line, std::string(trimmed(value))};
    if (expects_key()) node.key = key_form(value);
    add({std::make_shared<Element>(std::move(node)), {1, value.size(), 0}}, anchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Element::Shape::list, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Element::Shape::map, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  // Of a node with every alias in it written out.
  struct Size {
    std::size_t values;
    std::size_t bytes;
    int depth;
  };
  struct Sized {
    std::shared_ptr<Element> node;
    Size size;
  };
  struct Open {
    Sized sized;
    YAML::anchor_t anchor;
  };

  [[nodiscard]] std::string_view source_from(std::size_t position) const {
    return source_.substr(std::min(position, source_.size()));
  }

  [[nodiscard]] bool expects_key() const {
    if (open_.empty()) return false;
    const Element& parent = *open_.back().sized.node;
    return parent.shape == Element::Shape::map && parent.children.size() % 2 == 0;
  }

  // "Room #3" reads as "Room". Real comments have a space after their #.
  void warn_of_cut_text(const YAML::Mark& mark, std::string_view value) {
    const std::string_view rest = source_from(mark.pos + value.size());
    if (rest.size() > 2 && rest.starts_with(" #") && !trimmed(rest.substr(2, 1)).empty()) {
      warnings_.add(mark.line + 1, tr("The text ends after {}, because # begins a comment. If the rest "
                                      "belongs to it, put the text in quotes.",
                                      files::quoted(value)));
    }
  }

  void check_limits(const Size& size, int line) const {
    if (std::ssize(open_) + size.depth > max_document_depth) {
      throw Fault{line,
                  tr("Lists and maps are nested more than {} deep here. Flatten them.", max_document_depth)};
    }
    if (size.values > max_document_values || size.bytes > max_document_bytes) {
      throw Fault{line,
                  tr("With its aliases written out, the file holds more than {} values or {} MiB. Split it.",
                     max_document_values, max_document_bytes >> 20)};
    }
  }

  void open(Element::Shape shape, const YAML::Mark& mark, YAML::anchor_t anchor) {
    const Size size{1, 0, 1};
    check_limits(size, mark.line + 1);
    open_.push_back({{std::make_shared<Element>(Element{shape, mark.line + 1}), size}, anchor});
  }

  void close() {
    const Open closed = std::move(open_.back());
    open_.pop_back();
    add(closed.sized, closed.anchor);
  }

  void add(const Sized& child, YAML::anchor_t anchor) {
    const int line = child.node->line;
    if (anchor != YAML::NullAnchor) anchors_[anchor] = child;
    if (open_.empty()) {
      if (child.node->shape == Element::Shape::nothing) return;
      if (root_)
        throw Fault{line, tr("A second document begins here. Remove the --- above it, or the indentation of "
                             "the first line.")};
      root_ = child.node;
      return;
    }
    if (expects_key() && child.node->shape != Element::Shape::text) {
      throw Fault{line, tr("A key must be plain text. If this is meant as text, put it in quotes.")};
    }
    check_limits(child.size, line);
    Sized& parent = open_.back().sized;
    parent.node->children.push_back(child.node);
    parent.size = {parent.size.values + child.size.values, parent.size.bytes + child.size.bytes,
                   std::max(parent.size.depth, child.size.depth + 1)};
    check_limits({parent.size.values, parent.size.bytes, 0}, line);
  }

  std::string_view source_;
  Faults& faults_;
  Faults& warnings_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Sized> anchors_;
  std::shared_ptr<const Element> root_;
};

}  // namespace

std::string key_form(std::string_view typed) {
  std::string key = folded(typed);
  std::replace_if(
      key.begin(), key.end(), [](char c) { return c == ' ' || c == '-'; }, '_');
  return key;
}

std::shared_ptr<const Element> parse(std::string_view bytes, Faults& faults, Faults& warnings) {
  if (bytes.size() > max_document_bytes) {
    faults.add(0, tr("The file is larger than {} MiB. Split it.", max_document_bytes >> 20));
    return nullptr;
  }
  // Inside brackets yaml-cpp reads all tokens before it reports one, at over 200 bytes each.
  constexpr std::size_t max_signs = 2 * max_document_values;
  const auto is_sign = [](char c) {
    return std::string_view("[]{},:?&*!'\"").find(c) != std::string_view::npos;
  };
  if (static_cast<std::size_t>(std::ranges::count_if(bytes, is_sign)) > max_signs) {
    faults.add(0, tr("The file holds more than {} brackets, commas and other signs. Split it.", max_signs));
    return nullptr;
  }
  // The parser's positions do not count the byte-order mark.
  if (constexpr std::string_view mark = "\uFEFF"; bytes.starts_with(mark)) bytes.remove_prefix(mark.size());

  const std::string source = with_line_feeds(bytes);
  TreeBuilder builder(source, faults, warnings);
  try {
    std::istringstream stream(source);
    YAML::Parser parser(stream);
    // Not a loop until the end: on a stray comma the parser finds empty documents for ever.
    constexpr int max_documents = 3;
    for (int read = 0; parser.HandleNextDocument(builder); ++read) {
      if (read == max_documents)
        throw Fault{0, tr("The file holds a stray comma or --- between its keys. Remove it.")};
    }
  } catch (const YAML::Exception& error) {
    const int line = error.mark.line + 1;
    const Fault fault = hidden_cause(source, line).value_or(Fault{line, advice_on(error.msg)});
    faults.add(fault.line, fault.message);
    return nullptr;
  } catch (const Fault& fault) {
    faults.add(fault.line, fault.message);
    return nullptr;
  }
  if (!builder.root()) faults.add(0, tr("The file is empty. Check that it was saved."));
  return builder.root();
}

}  // namespace mythtrail::files
