#include "client/screens/common/story/answer_form.h"

#include "base/text.h"

namespace mythtrail::screens {

using quest::QuestionKind;

AnswerForm::AnswerForm(ui::Stage& stage, const quest::Question& question, ui::Action submit)
    : stage_(stage),
      kind_(question.kind),
      options_(quest::options(question)),
      fields_(kind_ == QuestionKind::typed || kind_ == QuestionKind::free_text ? 1 : question.blanks.size(),
              ui::TextField()),
      submit_(std::move(submit)) {}

std::string AnswerForm::field_id(std::size_t blank) {
  return fmt::format("answer-{}", blank + 1);
}

quest::Answer AnswerForm::answer() const {
  quest::Answer answer;
  for (const std::size_t option : picked_) answer.push_back(options_[option]);
  for (const ui::TextField& field : fields_) answer.push_back(field.text());
  return answer;
}

std::span<const std::string> AnswerForm::choices() const {
  return std::span(options_).first(kind_ == QuestionKind::smileys ? 0 : options_.size());
}

bool AnswerForm::complete() const {
  if (kind_ == QuestionKind::free_text) return true;
  if (kind_ == QuestionKind::order) return picked_.size() == options_.size();
  if (fields_.empty()) return !picked_.empty();
  return std::ranges::none_of(fields_,
                              [](const ui::TextField& field) { return trimmed(field.text()).empty(); });
}

void AnswerForm::pick(std::size_t option) {
  if (!needs_button()) {
    picked_ = {option};
    return submit_();
  }
  if (kind_ == QuestionKind::smileys || kind_ == QuestionKind::opinion) picked_.clear();
  if (std::erase(picked_, option) == 0) picked_.push_back(option);
}

void AnswerForm::draw(ui::Frame& frame, Rect& column, bool wrong, const paint::TextStyle& style) {
  if (kind_ == QuestionKind::smileys) return draw_smileys(frame, column.cut_top(170));
  if (kind_ == QuestionKind::many_choices)
    frame.paragraph(tr("Tap all that are right."), column, look::aside, 12);
  if (kind_ == QuestionKind::order)
    frame.paragraph(tr("Tap them in the right order."), column, look::aside, 12);
  for (std::size_t option = 0; option < options_.size(); ++option) {
    const double height = std::max(66.0, frame.text_height(options_[option], style, column.w - 96) + 22);
    draw_option(frame, column.cut_top(height, 12), option, wrong, style);
  }
  for (std::size_t blank = 0; blank < fields_.size(); ++blank) {
    fields_[blank].draw(
        frame, column.cut_top(64, 14),
        {.id = field_id(blank),
         .placeholder = fields_.size() == 1 ? tr("Type your answer") : tr("Gap {}", blank + 1),
         .on_enter = [this, blank] {
           complete() ? submit_() : stage_.focus(field_id((blank + 1) % fields_.size()));
         }});
  }
}

void AnswerForm::draw_smileys(ui::Frame& frame, Rect row) {
  constexpr std::array faces{"😞", "🙁", "😐", "🙂", "😄"};
  for (std::size_t face = 0; face < faces.size(); ++face) {
    const Rect area = row.column(static_cast<int>(face), faces.size()).middle({104, 104});
    const bool picked = !picked_.empty() && picked_.front() == face;
    ui::button(frame, area,
               {.id = fmt::format("choice-{}", face + 1), .tone = picked ? Tone::green : Tone::paper},
               [this, face] { pick(face); });
    frame.text(faces.at(face), area.moved({0, -2}), {.size = 64, .align = paint::Align::centre},
               {.opacity = picked || picked_.empty() ? 1 : 0.55});
    if (picked) ui::emblem(frame, Rect::around(area.at(0.88, 0.88), 38), Symbol::check, theme::green);
  }
}

void AnswerForm::draw_option(ui::Frame& frame, Rect area, std::size_t option, bool wrong,
                             const paint::TextStyle& style) {
  ui::button(frame, area, {.id = fmt::format("choice-{}", option + 1), .tone = Tone::paper},
             [this, option] { pick(option); });
  area.cut_bottom(3);
  const Rect mark = area.cut_left(76).middle({40, 40});
  area.cut_right(20);
  frame.text(options_[option], area, style);

  const auto place = std::ranges::find(picked_, option);
  if (place == picked_.end() || (!needs_button() && !wrong)) {
    const std::string letter =
        needs_button() || option >= 26 ? "" : std::string(1, static_cast<char>('A' + option));
    return ui::badge(frame, mark, paint::Badge::disc, needs_button() ? theme::sand : theme::violet, letter);
  }
  if (kind_ == QuestionKind::order)
    return ui::badge(frame, mark, paint::Badge::disc, theme::green,
                     std::to_string(place - picked_.begin() + 1));
  ui::emblem(frame, mark, needs_button() ? Symbol::check : Symbol::close,
             needs_button() ? theme::green : theme::red);
}

}  // namespace mythtrail::screens
