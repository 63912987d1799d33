#include "game/rules/files/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.h"
#include "game/rules/files/parse.h"
#include "game/rules/geo/number.h"

namespace mythtrail::files {
namespace {

// "1,000" and "1.000" are a thousand to some people and one to others.
bool may_be_thousands(std::string_view number) {
  const std::size_t mark = number.find_first_of(",.");
  return mark != std::string_view::npos && number.size() - mark == 4;
}

}  // namespace

Value::Value(Document& document, const Element* node, int line, std::string key)
    : document_(&document), node_(node), line_(line), key_(std::move(key)) {}

Value::operator bool() const {
  return is_text() || is_list() || is_map();
}

bool Value::is_text() const {
  return node_ != nullptr && node_->shape == Element::Shape::text && !node_->text.empty();
}

bool Value::is_list() const {
  return node_ != nullptr && node_->shape == Element::Shape::list;
}

bool Value::is_map() const {
  return node_ != nullptr && node_->shape == Element::Shape::map;
}

std::string Value::text() const {
  if (is_text()) return node_->text;
  if (*this) {
    fault(tr("{} must be one text, but reads as {}. If it is meant as text, put it in quotes.", subject(),
             is_list() ? tr("a list") : tr("keys and values")));
  }
  return "";
}

std::optional<int> Value::integer(int low, int high) const {
  const std::string typed = text();
  if (typed.empty()) return std::nullopt;
  const auto value = geo::parse_number(typed);
  if (value && *value >= low && *value <= high && *value == std::floor(*value) && !may_be_thousands(typed)) {
    return static_cast<int>(*value);
  }
  fault(tr("{} cannot be {}. Write a whole number from {} to {}, in digits alone.", subject(),
           files::quoted(typed), low, high));
  return std::nullopt;
}

std::optional<double> Value::number() const {
  const std::string typed = text();
  if (typed.empty()) return std::nullopt;
  const auto value = geo::parse_number(typed);
  if (!value) fault(tr("{} cannot be {}. Write a number, such as 2.5.", subject(), files::quoted(typed)));
  return value;
}

std::optional<bool> Value::flag() const {
  const std::string word = folded(text());
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  if (is_text()) fault(tr("{} cannot be {}. Write true or false.", subject(), files::quoted(node_->text)));
  return std::nullopt;
}

std::optional<std::size_t> Value::one_of(const std::vector<std::string_view>& words) const {
  const std::string typed = text();
  if (typed.empty()) return std::nullopt;
  const std::string form = key_form(typed);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (key_form(words[i]) == form) return i;
  }
  fault(tr("{} cannot be {}. Write one of: {}.", subject(), files::quoted(typed), fmt::join(words, ", ")));
  return std::nullopt;
}

std::vector<Value> Value::items() const {
  if (!*this) return {};
  if (!is_list()) return {*this};
  std::vector<Value> items;
  for (const auto& child : node_->children) {
    if (Value item(*document_, child.get(), child->line, key_); item) items.push_back(std::move(item));
  }
  return items;
}

Fields Value::fields(const std::vector<std::string_view>& known) const {
  if (!expect_map()) return Fields(Value(*document_, nullptr, line_, key_));
  for (const auto& [typed, value] : entries()) {
    if (std::find(known.begin(), known.end(), key_form(typed)) != known.end()) continue;
    std::string remedy = suggestion(typed, known);
    if (typed.find(':') != std::string::npos) remedy = tr(" Put a space after the colon.");
    if (remedy.empty() && !value)
      remedy = tr(" If it is part of a text with a comma, put that text in quotes.");
    if (remedy.empty()) remedy = tr(" Known here: {}.", fmt::join(known, ", "));
    value.fault(tr("The key {} is unknown.{}", files::quoted(typed), remedy));
  }
  return Fields(*this);
}

std::vector<std::pair<std::string, Value>> Value::entries() const {
  if (!expect_map()) return {};
  std::vector<std::pair<std::string, Value>> entries;
  std::map<std::string, int> first_line;
  for (std::size_t i = 0; i + 1 < node_->children.size(); i += 2) {
    const Element& key = *node_->children[i];
    const Value value(*document_, node_->children[i + 1].get(), key.line, key.text);
    if (const auto [first, fresh] = first_line.emplace(key_form(key.text), key.line); fresh) {
      entries.emplace_back(key.text, value);
    } else {
      value.fault(tr("The key {} is already given on line {}. Remove one, or begin a new list item with -.",
                     files::quoted(key.text), first->second));
    }
  }
  return entries;
}

Value Value::peek(std::string_view key) const {
  for (std::size_t i = 0; is_map() && i + 1 < node_->children.size(); i += 2) {
    const Element& candidate = *node_->children[i];
    if (candidate.key == key)
      return {*document_, node_->children[i + 1].get(), candidate.line, std::string(key)};
  }
  return {*document_, nullptr, line_, std::string(key)};
}

void Value::fault(std::string message) const {
  document_->faults().add(line_, std::move(message));
}

void Value::warn(std::string message) const {
  document_->warnings().add(line_, std::move(message));
}

std::string Value::subject() const {
  return key_.empty() ? tr("The file") : files::quoted(key_);
}

bool Value::expect_map() const {
  if (*this && !is_map()) {
    fault(
        tr("{} needs keys and values here, but has {}. Write each as `key: value`, with a space after the "
           "colon.",
           subject(), is_list() ? tr("a list") : tr("the text {}", files::quoted(node_->text))));
  }
  return is_map();
}

Value Fields::required(std::string_view key) const {
  Value value = map_.peek(key);
  // What is no map at all has its fault already.
  if (!value && map_) {
    value.fault(value.node_ == nullptr ? tr("The key \"{}\" is missing. Add it.", key)
                                       : tr("The key \"{}\" has no value. Write one after the colon.", key));
  }
  return value;
}

Document::Document(std::string_view bytes) : root_(parse(bytes, faults_, warnings_)) {}

Document::~Document() = default;

Value Document::root() {
  return {*this, root_.get(), root_ ? root_->line : 0, ""};
}

}  // namespace mythtrail::files
