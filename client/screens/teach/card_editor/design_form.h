#pragma once

#include "client/screens/common/look.h"
#include "client/screens/teach/card_editor/ability_choices.h"
#include "client/screens/teach/card_editor/card_design.h"
#include "client/ui/layout.h"

namespace mythtrail::screens {

// One entry of a list to choose from.
struct DesignOption {
  std::string_view key;
  std::string name;
  std::string meaning;
  cards::Design then;
};

// The part of the card editor that says what a card does.
class DesignForm {
 public:
  // `on_wish` gets each design that the author asks for. `card` outlives the form.
  DesignForm(App& app, const CardDesign& card, std::function<void(const cards::Design&)> on_wish)
      : app_(app), card_(card), on_wish_(std::move(on_wish)) {}

  // Cuts its rows off the top of `column`.
  void draw(ui::Frame& frame, Rect& column);

 private:
  struct Dial;

  void follow_card();
  void draw_kind(ui::Frame& frame, Rect row);
  void draw_body(ui::Frame& frame, Rect& column);
  void draw_places(ui::Frame& frame, Rect row);
  void draw_effects(ui::Frame& frame, Rect& column);
  void draw_details(ui::Frame& frame, Rect row, const cards::Ability& ability);
  void draw_choice(ui::Frame& frame, Rect area, ui::Button look, bool on,
                   const std::optional<cards::Design>& then);
  void draw_dial(ui::Frame& frame, Rect area, const Dial& dial);
  // Opens them as a list to choose from.
  ui::Action listing(std::string title, std::vector<DesignOption> options);

  App& app_;
  const CardDesign& card_;
  std::function<void(const cards::Design&)> on_wish_;
  cards::Design design_;
  int place_ = 0;  // Of the ability that is shown.
  std::optional<AbilityChoices> choices_;
};

}  // namespace mythtrail::screens
