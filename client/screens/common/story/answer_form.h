#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/screens/common/look.h"
#include "client/ui/text_field.h"
#include "game/rules/quest/question.h"

namespace mythtrail::screens {

// The choices or text fields of one question, and what the player has put in them so far.
class AnswerForm {
 public:
  // `submit` is called when one tap or Enter gives the answer.
  AnswerForm(ui::Stage& stage, const quest::Question& question, ui::Action submit);

  static std::string field_id(std::size_t blank);

  [[nodiscard]] quest::Answer answer() const;
  // Those that are shown as words.
  [[nodiscard]] std::span<const std::string> choices() const;
  [[nodiscard]] bool complete() const;
  // Otherwise a tap on a choice is the answer.
  [[nodiscard]] bool needs_button() const { return kind_ != quest::QuestionKind::one_choice; }
  [[nodiscard]] bool is_typed() const { return !fields_.empty(); }

  // Its targets are choice-1, choice-2 and so on, or answer-1, answer-2. A single choice that was `wrong` is
  // crossed out.
  void draw(ui::Frame& frame, Rect& column, bool wrong, const paint::TextStyle& style);

 private:
  void pick(std::size_t option);
  void draw_smileys(ui::Frame& frame, Rect row);
  void draw_options(ui::Frame& frame, Rect& column, bool wrong, const paint::TextStyle& style);
  void draw_option(ui::Frame& frame, Rect area, std::size_t option, bool wrong,
                   const paint::TextStyle& style);

  ui::Stage& stage_;
  quest::QuestionKind kind_;
  std::vector<std::string> options_;
  std::vector<std::size_t> picked_;  // In the order of the taps.
  std::vector<ui::TextField> fields_;
  ui::Action submit_;
};

}  // namespace mythtrail::screens
