#include "client/screens/teach/card_editor/design_form.h"

#include <algorithm>

#include "client/screens/common/cards/card_view.h"
#include "client/screens/common/list_row.h"
#include "client/ui/choice.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {
namespace {

constexpr double design_row_height = 48;
constexpr double design_gap = 8;

class DesignOptionsScreen final : public ui::Screen {
 public:
  DesignOptionsScreen(App& app, std::string title, std::vector<DesignOption> options,
                      std::function<void(const cards::Design&)> on_chosen)
      : app_(app), title_(std::move(title)), options_(std::move(options)), on_chosen_(std::move(on_chosen)) {}

  [[nodiscard]] std::string id() const override { return "card-options"; }

  void draw(ui::Frame& frame) override {
    const Rect room = open_page(app_, frame, {.title = title_, .landscape = "hut", .most = {900, 1180}});
    ui::scrolling(frame, sheet(frame, room), "options", scroll_, [&](Rect& column) {
      for (const DesignOption& option : options_) {
        std::string id = fmt::format("option-{}", option.key);
        std::ranges::replace(id, ' ', '-');
        const auto choose = [this, &option] {
          app_.stage.pop();
          on_chosen_(option.then);
        };
        list_row(frame, column, {.id = id, .on_tap = choose, .name = option.name, .aside = option.meaning});
      }
    });
  }

 private:
  App& app_;
  std::string title_;
  std::vector<DesignOption> options_;
  std::function<void(const cards::Design&)> on_chosen_;
  ui::Scroll scroll_;
};

std::optional<cards::Design> if_sound(const cards::Design& design) {
  return cards::check(design) ? std::optional(design) : std::nullopt;
}

std::optional<cards::Design> turned(cards::Design design, std::uint8_t cards::Design::*number, int step) {
  if (design.*number + step < 0) return std::nullopt;
  design.*number += step;
  return if_sound(design);
}

std::vector<DesignOption> tribe_options(cards::Design design) {
  std::vector<DesignOption> options;
  for (const cards::TribeRow& row : cards::tribes()) {
    design.tribe = row.tribe;
    if (cards::check(design))
      options.push_back({row.key, cards::name_of(row.tribe), cards::meaning_of(row.tribe), design});
  }
  return options;
}

// Of the triggers or the targets, those that the ability can have.
template <typename Row, typename Part>
std::vector<DesignOption> part_options(const AbilityChoices& choices, std::span<const Row> rows,
                                       Part Row::*part) {
  std::vector<DesignOption> options;
  for (const Row& row : rows) {
    if (const std::optional<cards::Design> then = choices.with(row.*part))
      options.push_back({row.key, cards::name_of(row.*part, then->tribe),
                         cards::meaning_of(row.*part, then->tribe), *then});
  }
  return options;
}

// A keyword may have the key of the effect that gives it.
std::string effect_id(const cards::EffectRow& effect) {
  const bool is_keyword = std::ranges::count(cards::keywords(), effect.key, &cards::KeywordRow::key) > 0;
  return fmt::format("{}{}", is_keyword ? "give-" : "", effect.key);
}

}  // namespace

// A number between a minus and a plus.
struct DesignForm::Dial {
  std::string id;
  std::string value;
  std::optional<cards::Design> less;
  std::optional<cards::Design> more;
};

void DesignForm::draw(ui::Frame& frame, Rect& column) {
  follow_card();
  draw_kind(frame, column.cut_top(design_row_height, design_gap));
  if (design_.is_monster) {
    draw_body(frame, column);
  } else {
    draw_places(frame, column.cut_top(design_row_height, design_gap));
  }
  draw_effects(frame, column);
  if (const cards::Ability* ability = choices_->ability())
    draw_details(frame, column.cut_top(design_row_height), *ability);
}

void DesignForm::follow_card() {
  if (choices_ && design_ == card_.design()) return;
  design_ = card_.design();
  if (design_.is_monster) place_ = 0;
  choices_.emplace(design_, place_);
}

void DesignForm::draw_kind(ui::Frame& frame, Rect row) {
  draw_choice(frame, row.column(0, 3, design_gap), {"monster", tr("Monster"), Symbol::paw},
              design_.is_monster, card_.as_monster());
  draw_choice(frame, row.column(1, 3, design_gap), {"spell", tr("Spell"), Symbol::magic}, !design_.is_monster,
              card_.as_spell());
  ui::button(frame, row.column(2, 3, design_gap),
             {"tribe", cards::name_of(design_.tribe), Symbol::down, Tone::navy},
             listing(tr("Its tribe"), tribe_options(design_)));
}

void DesignForm::draw_body(ui::Frame& frame, Rect& column) {
  const auto dial = [&](Rect area, const char* id, const std::string& label, paint::Icon sign,
                        std::uint8_t cards::Design::*number) {
    icon(frame, area.cut_left(44, 12).middle({44, 44}), sign);
    draw_dial(frame, area.cut_right(160, 4),
              {id, std::to_string(design_.*number), turned(design_, number, -1), turned(design_, number, 1)});
    frame.text(label, area, look::sized(look::name, 22));
  };
  const Rect row = column.cut_top(design_row_height, design_gap);
  dial(row.column(0, 2, 40), "attack", tr("Attack"), paint::Icon::attack, &cards::Design::attack);
  dial(row.column(1, 2, 40), "life", tr("Life"), paint::Icon::life, &cards::Design::life);

  const ui::Grid cells{.least_width = 100, .height = 44, .gap = 6, .most_columns = frame.upright() ? 3 : 6};
  ui::grid(column, cells, cards::keywords().size(), [&](std::size_t index, Rect cell) {
    const cards::KeywordRow& keyword = cards::keywords()[index];
    const bool on = design_.has(keyword.keyword);
    cards::Design then = design_;
    on ? then.keywords.erase(keyword.keyword) : then.keywords.insert(keyword.keyword);
    draw_choice(frame, cell, {std::string(keyword.key), cards::name_of(keyword.keyword)}, on, if_sound(then));
  });
  frame.text(tr("It may have one ability:"), column.cut_top(30, 2), look::aside);
}

void DesignForm::draw_places(ui::Frame& frame, Rect row) {
  for (int place = 0; place < cards::max_spell_abilities; ++place) {
    const ui::Button look{.id = fmt::format("effect-{}", place + 1),
                          .label = place == 0 ? tr("First effect") : tr("Second effect"),
                          .symbol = place < design_.abilities.size() ? Symbol::none : Symbol::plus,
                          .tone = Tone::navy};
    ui::button(frame, row.column(place, cards::max_spell_abilities, design_gap),
               ui::as_choice(look, place == place_), [this, place] {
                 place_ = place;
                 choices_.reset();
               });
  }
}

void DesignForm::draw_effects(ui::Frame& frame, Rect& column) {
  const cards::Ability* ability = choices_->ability();
  ui::grid(column, {.least_width = 150, .height = 44, .gap = 6}, cards::ability_effects().size(),
           [&](std::size_t index, Rect cell) {
             const cards::EffectRow& effect = cards::ability_effects()[index];
             const bool on = ability != nullptr && ability->effect == effect.effect;
             draw_choice(frame, cell, {effect_id(effect), cards::name_of(effect.effect)}, on,
                         on ? choices_->without().value_or(design_) : choices_->with(effect.effect));
           });
}

void DesignForm::draw_details(ui::Frame& frame, Rect row, const cards::Ability& ability) {
  if (design_.is_monster) {
    ui::button(frame, row.cut_left(row.w * 0.3, design_gap),
               {"when", cards::name_of(ability.when, design_.tribe), Symbol::down, Tone::navy},
               listing(tr("When?"), part_options(*choices_, cards::triggers(), &cards::TriggerRow::trigger)));
  }
  if (ability.amount > 0) {
    const bool percent = ability.effect == cards::Effect::scale_attack;
    draw_dial(frame, row.cut_left(percent ? 184 : 160, design_gap),
              {"strength", fmt::format("{}{}", ability.amount, percent ? "%" : ""),
               choices_->with_next_amount(-1), choices_->with_next_amount(1)});
  }
  ui::button(frame, row,
             {"whom", tr("For {}", cards::name_of(ability.target, design_.tribe)), Symbol::down, Tone::navy},
             listing(tr("For whom?"), part_options(*choices_, cards::targets(), &cards::TargetRow::target)));
}

void DesignForm::draw_choice(ui::Frame& frame, Rect area, ui::Button look, bool on,
                             const std::optional<cards::Design>& then) {
  look.tone = Tone::paper;
  look.enabled = then.has_value();
  ui::button(frame, area, ui::as_choice(std::move(look), on), [this, then] { on_wish_(*then); });
}

void DesignForm::draw_dial(ui::Frame& frame, Rect area, const Dial& dial) {
  ui::button(frame, area.cut_left(area.h),
             {dial.id + "-less", "", Symbol::minus, Tone::navy, dial.less.has_value()},
             [this, then = dial.less] { on_wish_(*then); });
  ui::button(frame, area.cut_right(area.h),
             {dial.id + "-more", "", Symbol::plus, Tone::navy, dial.more.has_value()},
             [this, then = dial.more] { on_wish_(*then); });
  frame.text(dial.value, area, look::centred({.font = paint::Font::heavy, .size = 28}));
}

ui::Action DesignForm::listing(std::string title, std::vector<DesignOption> options) {
  return [this, title = std::move(title), options = std::move(options)] {
    app_.stage.push(std::make_unique<DesignOptionsScreen>(app_, title, options, on_wish_));
  };
}

}  // namespace mythtrail::screens
