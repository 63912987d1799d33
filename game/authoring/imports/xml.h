// XML within the limits, with lines, and with no regard to namespaces or the case of names.
#pragma once

#include <pugixml.hpp>

#include <memory>

#include "game/authoring/imports/source.h"

namespace mythtrail::imports {

class Xml {
 public:
  // `source` is from tidy_source: UTF-8, or ISO-8859-1 if it says so.
  static Result<Xml> parse(std::string_view source);

  [[nodiscard]] pugi::xml_node root() const { return document_->document_element(); }
  [[nodiscard]] int line(pugi::xml_node node) const { return lines_.at(skipped_ + node.offset_debug()); }

 private:
  Xml(std::unique_ptr<pugi::xml_document> document, LineIndex lines, std::ptrdiff_t skipped)
      : document_(std::move(document)), lines_(std::move(lines)), skipped_(skipped) {}

  std::unique_ptr<pugi::xml_document> document_;
  LineIndex lines_;
  std::ptrdiff_t skipped_;  // The blank start, which the parser never saw.
};

// Names are asked for in lower case.
[[nodiscard]] bool is_tag(pugi::xml_node node, std::string_view name);
[[nodiscard]] pugi::xml_node child(pugi::xml_node parent, std::string_view name);
[[nodiscard]] std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name);
[[nodiscard]] std::string_view attribute(pugi::xml_node node, std::string_view name);

// All its text and CDATA, trimmed. Elements inside it, as in HTML that nobody escaped, stay as markup.
[[nodiscard]] std::string text_of(pugi::xml_node node);

}  // namespace mythtrail::imports
