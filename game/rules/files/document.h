// Reads the YAML files that people write: cards, decks and quests.
//
// Every value is the text that was typed, so `No` stays a word and `007` keeps its zeros. Reading never stops
// at a fault: it notes the fault in the document, hands back something harmless, and goes on.
//
//   Document document(bytes);
//   const Fields fields = document.root().fields({"title", "radius"});
//   quest.title = fields.required("title").text();
//   quest.radius = fields["radius"].integer(1, 500).value_or(25);
//   MT_TRY(document.faults().verdict("walk.yaml"));
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "game/rules/files/faults.h"

namespace mythtrail::files {

// The first and the last also hold with every alias written out.
inline constexpr std::size_t max_document_bytes = 2 << 20;
inline constexpr int max_document_depth = 64;
inline constexpr std::size_t max_document_values = 200'000;

struct Element;
class Document;
class Fields;

// One place in a document, which must outlive it. A value is absent if its key is missing or has nothing
// after it. Reading an absent value gives an empty result and no fault.
class Value {
 public:
  explicit operator bool() const;
  [[nodiscard]] bool is_text() const;
  [[nodiscard]] bool is_list() const;
  [[nodiscard]] bool is_map() const;
  [[nodiscard]] int line() const { return line_; }

  // Each of these notes a fault if the value is of another shape.

  // Valid UTF-8, without the white space around it.
  [[nodiscard]] std::string text() const;
  // A whole number from `low` to `high`.
  [[nodiscard]] std::optional<int> integer(int low, int high) const;
  // A finite number, with a decimal point or comma.
  [[nodiscard]] std::optional<double> number() const;
  // true/false, yes/no or on/off, in any case.
  [[nodiscard]] std::optional<bool> flag() const;
  // Which of the lower-case `words` it is, in any case.
  [[nodiscard]] std::optional<std::size_t> one_of(const std::vector<std::string_view>& words) const;
  // The items of a list, without empty ones. A lone text or map counts as a list of one.
  [[nodiscard]] std::vector<Value> items() const;
  // A map with the given keys. Any other key is a fault, and so is one that comes twice.
  [[nodiscard]] Fields fields(const std::vector<std::string_view>& known) const;
  // A map whose keys are the author's own, as typed and in the file's order.
  [[nodiscard]] std::vector<std::pair<std::string, Value>> entries() const;

  // The value of one key of a map, with no check of the others: for a `type` that decides which are known.
  [[nodiscard]] Value peek(std::string_view key) const;

  // Notes a fault, or a warning, on this value's line.
  void fault(std::string message) const;
  void warn(std::string message) const;

 private:
  friend class Document;
  friend class Fields;
  Value(Document& document, const Element* node, int line, std::string key);

  // How a message names it.
  [[nodiscard]] std::string subject() const;
  [[nodiscard]] bool expect_map() const;

  Document* document_;
  const Element* node_;
  int line_;
  std::string key_;
};

// A map whose keys have been checked. Keys are asked for in lower_snake_case, and may be typed in any case
// and with spaces or hyphens for the underscores.
class Fields {
 public:
  [[nodiscard]] Value operator[](std::string_view key) const { return map_.peek(key); }
  // As [], and notes a fault if the value is absent.
  [[nodiscard]] Value required(std::string_view key) const;

 private:
  friend class Value;
  explicit Fields(Value map) : map_(std::move(map)) {}

  Value map_;
};

class Document {
 public:
  // If `bytes` are not YAML, are empty or pass a limit, that is the first fault and the root is absent.
  explicit Document(std::string_view bytes);
  ~Document();
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  [[nodiscard]] Value root();

  [[nodiscard]] Faults& faults() { return faults_; }
  [[nodiscard]] Faults& warnings() { return warnings_; }

 private:
  Faults faults_;
  Faults warnings_;
  std::shared_ptr<const Element> root_;
};

}  // namespace mythtrail::files
