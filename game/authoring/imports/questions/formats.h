// The formats that hold questions. Each takes a source from tidy_source, and adds what it finds to `builder`.
#pragma once

#include "game/authoring/imports/questions/item.h"

namespace mythtrail::imports {

Result<> read_gift(std::string_view source, BankBuilder& builder);
Result<> read_aiken(std::string_view source, BankBuilder& builder);
Result<> read_moodle_xml(std::string_view source, BankBuilder& builder);
// False if it has no header of a table of questions.
Result<bool> read_question_table(std::string_view source, BankBuilder& builder);

[[nodiscard]] bool has_aiken_answer(std::string_view source);

// Takes the answers out of Moodle's embedded gaps, such as {1:SHORTANSWER:=Mur~=Mura}, which GIFT's syntax
// describes too.
Result<Item> read_cloze(const Text& text);

}  // namespace mythtrail::imports
