#include <algorithm>
#include <cmath>
#include <set>

#include "base/text.h"
#include "game/rules/files/faults.h"
#include "game/rules/files/file_name.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/markdown.h"

namespace mythtrail::quest {
namespace {

constexpr std::size_t max_remarks = 1000;
constexpr double max_offset_metres = 50'000;

bool is_failed_picture(const Span& span) {
  return !span.code && span.text.find("](", span.text.find("![")) != std::string::npos;
}

}  // namespace

Checker Checker::operator[](std::string_view key) const {
  Checker inner = *this;
  if (!path_.empty()) inner.path_ += '/';
  inner.path_ += key;
  return inner;
}

void Checker::fault(std::string message) const {
  if (report_.faults.size() < max_remarks) report_.faults.push_back({path_, std::move(message)});
}

void Checker::warn(std::string message) const {
  if (report_.warnings.size() < max_remarks) report_.warnings.push_back({path_, std::move(message)});
}

bool Checker::at_most(std::size_t count, std::size_t most, std::string_view things) const {
  if (count > most) fault(tr("There are {} {} here, and at most {} fit. Use fewer.", count, things, most));
  return count <= most;
}

void Checker::id(std::string_view id, std::string_view owner) const {
  if (id.empty()) return fault(tr("This {} has no id. Give it one, like `id: old-well`.", owner));
  if (id.size() > max_id || id.find_first_of(" \t\n@/") != std::string_view::npos || printable(id) != id) {
    fault(tr("{} cannot be an id. Use one word of up to {} bytes without @ or /, like old-well.",
             files::quoted(id), max_id));
  }
}

void Checker::line(std::string_view text) const {
  if (!is_utf8(text)) fault(tr("This text is not UTF-8. Save the file as UTF-8."));
  at_most(text.size(), max_line, tr("bytes of text"));
}

void Checker::markdown(std::string_view text) const {
  if (!is_utf8(text)) return fault(tr("This text is not UTF-8. Save the file as UTF-8."));
  if (!at_most(text.size(), max_text, tr("bytes of text")) || text.find("![") == std::string_view::npos)
    return;
  for (const Block& block : parse_markdown(text)) {
    if (std::ranges::any_of(block.spans, is_failed_picture)) {
      warn(
          tr("A picture here would show as text. If its name has spaces, write it like ![The tower](<old "
             "tower.jpg>)."));
    }
    if (block.kind != Block::Kind::picture) continue;
    if (block.picture.empty())
      fault(tr("A picture here names no file. Write it like ![The tower](tower.jpg)."));
    picture(block.picture);
  }
}

void Checker::ask(std::string_view text) const {
  if (text.empty()) fault(tr("This question asks nothing. Add `ask` with its text."));
  markdown(text);
}

bool Checker::texts(const std::vector<std::string>& all) const {
  for (const std::string& text : all) {
    if (text.empty()) fault(tr("One of these texts is empty. Fill it in, or take it out."));
    line(text);
  }
  return at_most(all.size(), max_answer_parts, tr("texts"));
}

bool Checker::offered(const std::vector<std::string>& all) const {
  if (all.size() < 2)
    fault(tr("There is nothing to choose between. Give a list of two or more, like [Iron, Oak]."));
  std::set<std::string_view> seen;
  for (const std::string& text : all) {
    if (!seen.insert(text).second) {
      fault(tr("{} is offered twice. Take one out, and put texts that hold a comma in quotes.",
               files::quoted(text)));
    }
  }
  return texts(all);
}

void Checker::file(const std::string& name) const {
  if (name.size() > max_line || !files::stays_in_its_folder(name)) {
    return fault(
        tr("{} is not beside the quest file, and a quest is played without a network. Copy it into the "
           "quest's folder, and give only its name.",
           files::quoted(name)));
  }
  report_.files.push_back({path_, name});
}

void Checker::picture(const std::string& name) const {
  if (name.find_first_of("./\\") != std::string::npos) return file(name);
  line(name);
  if (!name.empty()) report_.art.push_back({path_, name});
}

void Checker::place(const Place& place) const {
  const auto* offset = std::get_if<geo::Offset>(&place);
  if ((offset != nullptr) != quest_.anywhere) {
    fault(
        tr("This place is of the wrong kind. With `anywhere: true` give metres, and otherwise coordinates."));
  } else if (offset == nullptr) {
    if (!geo::on_earth(std::get<geo::Point>(place)))
      fault(tr("This place is not on the Earth. Check its coordinates."));
  } else if (!(std::hypot(offset->east, offset->north) <= max_offset_metres)) {
    fault(tr("This place is over {} km from the start. Give metres east and north, like 120, -40.",
             max_offset_metres / 1000));
  }
}

}  // namespace mythtrail::quest
