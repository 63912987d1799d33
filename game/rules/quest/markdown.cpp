#include "game/rules/quest/markdown.h"

#include <fmt/core.h>
#include <md4c.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <optional>
#include <utility>

#include "base/text.h"
#include "base/words.h"
#include "game/rules/quest/entities.h"
#include "game/rules/quest/style_tags.h"

namespace mythtrail::quest {
namespace {

// Markdown takes a row of underscores for emphasis or a rule, but in a quest it is a blank to fill. So md4c
// gets this sign for each, which it also counts as punctuation. A backslash would show in code and in
// addresses.
constexpr std::string_view hidden_underscore = "\uFE4D";

std::string with_blanks_hidden(std::string_view text) {
  std::string hidden;
  for (std::size_t at = text.find("___"); at != std::string_view::npos; at = text.find("___")) {
    const std::size_t end = std::min(text.find_first_not_of('_', at), text.size());
    hidden += text.substr(0, at);
    for (std::size_t i = at; i < end; ++i) hidden += hidden_underscore;
    text.remove_prefix(end);
  }
  return hidden += text;
}

std::string with_blanks_shown(std::string_view text) {
  std::string shown;
  for (std::size_t at = text.find(hidden_underscore); at != std::string_view::npos;
       at = text.find(hidden_underscore)) {
    shown.append(text.substr(0, at)) += '_';
    text.remove_prefix(at + hidden_underscore.size());
  }
  return shown += text;
}

// md4c leaves entities as they were typed. An unknown name stays so.
std::string entity_text(std::string_view entity) {
  if (!entity.starts_with("&#"))
    return std::string(named_entity(entity.substr(1, entity.size() - 2)).value_or(entity));
  const bool hex = entity[2] == 'x' || entity[2] == 'X';
  const auto code = static_cast<utf8proc_int32_t>(
      std::strtol(std::string(entity.substr(hex ? 3 : 2)).c_str(), nullptr, hex ? 16 : 10));
  if (code < ' ' || !utf8proc_codepoint_valid(code)) return "\uFFFD";
  std::array<utf8proc_uint8_t, 4> bytes{};
  return {bytes.begin(), bytes.begin() + utf8proc_encode_char(code, bytes.data())};
}

std::string attribute_text(const MD_ATTRIBUTE& attribute) {
  std::string text;
  for (std::size_t i = 0; attribute.size > 0 && attribute.substr_offsets[i] < attribute.size; ++i) {
    const std::string_view part(attribute.text + attribute.substr_offsets[i],
                                attribute.substr_offsets[i + 1] - attribute.substr_offsets[i]);
    text += attribute.substr_types[i] == MD_TEXT_ENTITY ? entity_text(part) : with_blanks_shown(part);
  }
  return with_entities_whole(std::move(text));
}

bool is_web_address(std::string_view address) {
  const std::string scheme = folded(address.substr(0, address.find(':')));
  return (scheme == "http" || scheme == "https") && address.substr(scheme.size()).starts_with("://");
}

// Flattens md4c's nested events.
class BlockBuilder {
 public:
  void enter(MD_BLOCKTYPE type, const void* detail) {
    end_block();
    if (type == MD_BLOCK_H) heading_ = static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level);
    if (type == MD_BLOCK_QUOTE) ++quotes_;
    if (type == MD_BLOCK_CODE) ++code_;
    if (type == MD_BLOCK_UL) lists_.emplace_back();
    if (type == MD_BLOCK_OL) lists_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    if (type == MD_BLOCK_LI) marker_ = lists_.back() ? fmt::format("{}.", (*lists_.back())++) : "•";
  }

  void leave(MD_BLOCKTYPE type) {
    end_block();
    if (type == MD_BLOCK_H) heading_ = 0;
    if (type == MD_BLOCK_QUOTE) --quotes_;
    if (type == MD_BLOCK_CODE) --code_;
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
  }

  void enter(MD_SPANTYPE type, const void* detail) {
    count_style(type, 1);
    if (type == MD_SPAN_A) {
      link_ = attribute_text(static_cast<const MD_SPAN_A_DETAIL*>(detail)->href);
      if (link_.size() > max_link_bytes || !is_web_address(link_)) link_.clear();
    }
    if (type == MD_SPAN_IMG && pictures_++ == 0) {
      end_block();
      picture_ = attribute_text(static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src);
    }
  }

  void leave(MD_SPANTYPE type) {
    count_style(type, -1);
    if (type == MD_SPAN_A) link_.clear();
    if (type == MD_SPAN_IMG && --pictures_ == 0) {
      blocks_.push_back({.kind = Block::Kind::picture, .spans = take_spans(), .picture = picture_});
    }
  }

  void add(MD_TEXTTYPE type, std::string_view typed) {
    std::string text = with_blanks_shown(typed);
    if (type == MD_TEXT_ENTITY) text = entity_text(typed);
    if (type == MD_TEXT_NULLCHAR) text = "\uFFFD";
    if (type == MD_TEXT_SOFTBR) text = " ";
    if (spans_.empty() && code_ == 0) text.erase(0, text.find_first_not_of(' '));
    if (text.empty()) return;

    Span span{.bold = bold_ > 0, .italic = italic_ > 0, .code = code_ > 0, .link = link_};
    if (spans_.empty() || !same_style(spans_.back(), span)) spans_.push_back(std::move(span));
    // An escaped sign or an entity comes as a piece of its own, so it begins no tag.
    if (code_ == 0) return tags_.append(spans_.back().text, text);
    spans_.back().text += text;
  }

  std::vector<Block> take() { return std::move(blocks_); }

 private:
  static constexpr std::size_t max_link_bytes = 2000;

  static bool same_style(const Span& a, const Span& b) {
    return a.bold == b.bold && a.italic == b.italic && a.code == b.code && a.link == b.link;
  }

  void count_style(MD_SPANTYPE type, int change) {
    if (type == MD_SPAN_STRONG) bold_ += change;
    if (type == MD_SPAN_EM) italic_ += change;
    if (type == MD_SPAN_CODE) code_ += change;
  }

  std::vector<Span> take_spans() {
    std::vector<Span> spans(std::make_move_iterator(spans_.begin()), std::make_move_iterator(spans_.end()));
    spans_.clear();
    tags_ = {};
    return spans;
  }

  void end_block() {
    while (!spans_.empty()) {
      std::string& last = spans_.back().text;
      last.erase(last.find_last_not_of(" \n") + 1);
      if (!last.empty()) break;
      spans_.pop_back();
    }
    if (spans_.empty()) return;

    Block block{.spans = take_spans()};
    if (heading_ > 0) {
      block.kind = Block::Kind::heading;
      block.level = heading_;
    } else if (!lists_.empty()) {
      block.kind = Block::Kind::item;
      block.level = static_cast<int>(lists_.size());
      block.marker = std::exchange(marker_, {});
    } else if (quotes_ > 0) {
      block.kind = Block::Kind::quote;
    }
    blocks_.push_back(std::move(block));
  }

  std::vector<Block> blocks_;
  std::deque<Span> spans_;  // They stay in place, as tags_ needs.
  TagReader tags_;
  std::vector<std::optional<unsigned>> lists_;  // The next number of each open list that has numbers.
  std::string marker_;
  std::string link_;
  std::string picture_;
  int heading_ = 0;
  // How many of each are open.
  int quotes_ = 0;
  int bold_ = 0;
  int italic_ = 0;
  int code_ = 0;
  int pictures_ = 0;
};

template <typename Type>
int on_enter(Type type, void* detail, void* builder) {
  static_cast<BlockBuilder*>(builder)->enter(type, detail);
  return 0;
}

template <typename Type>
int on_leave(Type type, void* /*detail*/, void* builder) {
  static_cast<BlockBuilder*>(builder)->leave(type);
  return 0;
}

int on_text(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* builder) {
  static_cast<BlockBuilder*>(builder)->add(type, {text, size});
  return 0;
}

}  // namespace

std::vector<Block> parse_markdown(std::string_view text) {
  const MD_PARSER parser{
      .flags = MD_FLAG_NOHTML | MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_PERMISSIVEURLAUTOLINKS,
      .enter_block = on_enter<MD_BLOCKTYPE>,
      .leave_block = on_leave<MD_BLOCKTYPE>,
      .enter_span = on_enter<MD_SPANTYPE>,
      .leave_span = on_leave<MD_SPANTYPE>,
      .text = on_text};
  const std::string source = with_blanks_hidden(text);
  BlockBuilder builder;
  md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &builder);
  return builder.take();
}

std::string plain_text(const std::vector<Block>& blocks) {
  std::string text;
  for (const Block& block : blocks) {
    std::string words;
    for (const Span& span : block.spans) words += span.text;
    if (!text.empty()) text += '\n';
    if (block.kind == Block::Kind::picture) {
      text += fmt::format("[{}]", words.empty() || words == block.picture ? tr("picture") : words);
    } else {
      text += block.marker.empty() ? words : block.marker + " " + words;
    }
  }
  return text;
}

}  // namespace mythtrail::quest
