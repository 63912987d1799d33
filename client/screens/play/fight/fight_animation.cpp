#include "client/screens/play/fight/fight_animation.h"

#include "base/words.h"
#include "client/paint/cards/print.h"
#include "client/screens/play/fight/perk_views.h"
#include "client/ui/ease.h"
#include "client/ui/widgets.h"

namespace mythtrail::screens {

using paint::Icon;
using paint::Point;
using paint::Rect;
using Happening = fight::Event::Kind;

namespace {

constexpr ui::Seconds perk_banner_lasts = 1.8;

// The part of `progress` between `from` and `to`, stretched to run from 0 to 1.
double phase(double progress, double from, double to) {
  return std::clamp((progress - from) / (to - from), 0.0, 1.0);
}

std::string caption_of(const fight::Event& event) {
  switch (event.kind) {
    case Happening::damaged:
    case Happening::poison_hurt:
    case Happening::sacrificed:
      return fmt::format("−{}", event.amount);
    case Happening::healed:
      return event.amount == 0 ? tr("Full life") : fmt::format("+{}", event.amount);
    case Happening::attack_changed:
      return fmt::format("{}{}", event.amount < 0 ? "−" : "+", std::abs(event.amount));
    case Happening::fell_asleep:
      return tr("Zzz");
    case Happening::woke:
      return tr("Awake!");
    case Happening::fumbled:
      return tr("Oops!");
    case Happening::came_to:
      return tr("Aha!");
    case Happening::hand_full:
      return tr("Hand full");
    case Happening::tired:
      return tr("No cards");
    case Happening::shield_broke:
      return tr("Blocked!");
    default:
      return {};
  }
}

void draw_rising(ui::Frame& frame, const TableLayout& layout, Point from, Icon which,
                 const std::string& caption, double progress) {
  const paint::Color color = which.color;
  const auto below = [&](Point at, double by) { return at + Point{0, by * layout.scale}; };
  sparkles(frame, from, 100 * layout.scale, color, phase(progress, 0, 0.7));
  const Point at = below(from, -34 * progress);
  const ui::Pose pose{.scale = ui::ease::pop(phase(progress, 0, 0.2)),
                      .opacity = 1 - phase(progress, 0.7, 1)};
  if (which == Icon::damage) {
    return ui::badge(frame, layout.sign(at, 96), paint::Badge::burst, color, caption, pose);
  }
  icon(frame, layout.sign(below(at, caption.empty() ? 0 : -22), 62), which, {}, pose);
  frame.text(caption, Rect::around(below(at, 26), paint::Size{180, 56}),
             {.font = paint::Font::heavy,
              .size = frame.pick(40, 28),
              .color = paint::theme::white,
              .align = paint::Align::centre,
              .outline = color.darker(0.6)},
             pose);
}

void draw_missile(ui::Frame& frame, const TableLayout& layout, Point from, Point to, Icon which,
                  double progress) {
  if (progress <= 0 || progress >= 1) return;
  for (int echo = 4; echo >= 0; --echo) {
    const double share = ui::ease::in_out(std::max(0.0, progress - 0.06 * echo));
    const Point at = paint::mix(from, to, share) - Point{0, 50 * ui::ease::pulse(share)};
    icon(frame, layout.sign(at, 62), which, {}, {.scale = 1 - 0.16 * echo, .opacity = 1 - 0.2 * echo});
  }
}

// Where a card lay in the hand that it has just left. An ant comes from its hero.
Point left_hand_at(const fight::Event& event, const fight::State& before, const TableLayout& layout) {
  const fight::Seat seat = event.place.seat;
  if (event.card == fight::power_id) return layout.powers[seat].centre();
  if (event.card == fight::ant_id) return layout.at(fight::hero_of(seat)).centre();
  if (seat != layout.near_seat) return layout.hands[seat].centre();
  int index = 0;
  for (const fight::CardId card : before.sides[seat].hand) index += card < event.card ? 1 : 0;
  return layout.in_hand(seat, index, std::max<int>(1, before.sides[seat].hand_size)).area.centre();
}

}  // namespace

Cue cue_for(const fight::Event& event, fight::Seat viewer) {
  const bool own = event.place.seat == viewer;
  switch (event.kind) {
    case Happening::turn_began:
      return own ? Cue{"turn", 0.7, 1.2} : Cue{"", 0.5, 0.5};
    case Happening::drew:
      return {"draw", 0.16, 0.16};
    case Happening::hand_full:
    case Happening::tired:
      return {"wrong", 0.6, 1.2, Icon::draw};
    case Happening::triggered:
      // A perk has a banner in place of an icon.
      if (event.place.is_hero()) return {"spell", own ? 0.5 : 0.9, 0.9};
      return {"spell", 0.5, 0.9, Icon::ability};
    case Happening::struck_back:
      return {"swing", 0.15, 0.4, Icon::strike_back};
    case Happening::shielded:
      return {"strengthen", 0.5, 1.1, Icon::shield};
    case Happening::shield_broke:
      return {"cleanse", 0.5, 1.1, Icon::shield};
    case Happening::reshuffled:
      return {"shuffle", 0.7, 0.7};
    case Happening::sacrificed:
      return {"sacrifice", own ? 0.2 : 0.7, 1.1, Icon::stars};
    case Happening::cast:
      if (own) return {"spell", 0.9, 0.9};
      return event.card == fight::power_id ? Cue{"spell", 1.4, 1.4} : Cue{"spell", 2.2, 2.2};
    case Happening::gave_up:
    case Happening::won:
    case Happening::drawn:
      return {"", 0.6, 0.6};
    case Happening::summoned:
      return {"summon", own || event.card == fight::ant_id ? 0.35 : 0.95, 0.95};
    case Happening::attacked:
      return {"swing", 0.3, 0.6};
    case Happening::used_special:
      return {"spell", 0.6, 0.6};
    case Happening::fumbled:
      return {"confuse", 0.7, 1.1, Icon::confuse};
    case Happening::damaged:
      return {"hit", own ? 0.7 : 0.4, 1.1, Icon::damage};
    case Happening::poison_hurt:
      return {"poison", 0.6, 1.1, Icon::poison};
    case Happening::healed:
      return {"heal", 0.6, 1.1, Icon::heal};
    case Happening::poisoned:
      return {"poison", 0.6, 1.1, Icon::poison};
    case Happening::fell_asleep:
      return {"sleep", 0.6, 1.1, Icon::sleep};
    case Happening::woke:
      return {"page", 0.4, 1.1, Icon::sleep};
    case Happening::confused:
      return {"confuse", 0.6, 1.1, Icon::confuse};
    case Happening::came_to:
      return {"page", 0.4, 1.1, Icon::confuse};
    case Happening::attack_changed:
      return event.amount > 0 ? Cue{"strengthen", 0.6, 1.1, Icon::strengthen}
                              : Cue{"weaken", 0.6, 1.1, Icon::weaken};
    case Happening::cleansed:
      return {"cleanse", 0.6, 1.1, Icon::cleanse};
    case Happening::died:
      break;
  }
  return {"vanish", 0.4, 0.6};
}

void FightAnimation::advance(ui::Frame& frame, ui::Stage& stage, FightModel& model,
                             const TableLayout& layout) {
  const auto last_had_its_time = [&] {
    return acts_.empty() || frame.progress(acts_.back().start, acts_.back().cue.holds) >= 1;
  };
  std::string_view sound;
  while (!model.caught_up() && last_had_its_time()) {
    const fight::State before = model.shown();
    const fight::Event event = model.show_next();
    const Cue cue = cue_for(event, model.seat());
    acts_.push_back({event, cue, frame.now(), left_hand_at(event, before, layout)});
    if (!cue.sound.empty()) sound = cue.sound;
    for (const ShownPerk* perk : model.perks().acting_in(event)) {
      std::erase_if(acting_perks_, [&](const ActingPerk& acting) { return acting.perk == perk; });
      acting_perks_.push_back({perk, frame.now()});
    }
  }
  // Without animation many events start at once, and only the last is heard.
  if (!sound.empty()) stage.play(std::string(sound));

  resting_ = last_had_its_time();
  for (Act& act : acts_) act.progress = frame.progress(act.start, act.cue.lasts);
  // The last act stays, as it times the next.
  while (acts_.size() > 1 && acts_.front().progress >= 1) acts_.erase(acts_.begin());
  for (ActingPerk& acting : acting_perks_) acting.progress = frame.progress(acting.start, perk_banner_lasts);
  std::erase_if(acting_perks_, [](const ActingPerk& acting) { return acting.progress >= 1; });
}

double FightAnimation::glow(const ShownPerk& perk) const {
  const auto acting = std::ranges::find(acting_perks_, &perk, &ActingPerk::perk);
  return acting == acting_perks_.end() ? 0 : ui::ease::pulse(acting->progress);
}

Motion FightAnimation::motion(fight::Place place, const TableLayout& layout) const {
  Motion motion;
  const Point home = layout.at(place).centre();
  for (const Act& act : acts_) {
    const double t = act.progress;
    if (act.event.place != place || t >= 1) continue;
    switch (act.event.kind) {
      case Happening::summoned: {
        const double flown = ui::ease::out(phase(t, 0, 0.35));
        motion.offset = motion.offset + (act.hand - home) * (1 - flown);
        motion.pose.scale *= 1 + 0.3 * ui::ease::pulse(phase(t, 0, 0.45));
        break;
      }
      case Happening::attacked: {
        const double lunge = t < 0.5 ? std::pow(2 * t, 3) : 1 - ui::ease::out(2 * t - 1);
        motion.offset = motion.offset + (layout.at(act.event.target).centre() - home) * (0.8 * lunge);
        motion.pose.scale *= 1 + 0.12 * ui::ease::pulse(t);
        break;
      }
      case Happening::struck_back:
        motion.offset =
            motion.offset + (layout.at(act.event.target).centre() - home) * (0.2 * ui::ease::pulse(t));
        break;
      case Happening::triggered:
      case Happening::used_special:
        motion.pose.scale *= 1 + 0.18 * ui::ease::pulse(t);
        break;
      case Happening::confused:
      case Happening::fumbled:
        motion.pose.rotation += 22 * ui::ease::shake(t);
        break;
      case Happening::damaged:
      case Happening::poison_hurt:
        motion.offset.x += 12 * layout.scale * ui::ease::shake(phase(t, 0, 0.5));
        motion.pose.tint = act.cue.icon->color.lighter(0.3 + 0.7 * phase(t, 0, 0.5));
        break;
      default:
        break;
    }
  }
  return motion;
}

// The card rises from the hand, stays to be read, and flies to its target, if it has one, as its icon.
void FightAnimation::draw_spell(ui::Frame& frame, const Act& act, const cards::Card& card,
                                const TableLayout& layout, const CardView& view) {
  const double flight = 1 - 0.4 / act.cue.lasts;
  const double risen = ui::ease::out(phase(act.progress, 0, 0.3 / act.cue.lasts));
  const double gone = phase(act.progress, flight, (flight + 1) / 2);
  const Point middle = layout.board.centre();
  view.card(frame, card,
            Rect::around(paint::mix(act.hand, middle, risen), paint::card_size(frame.pick(220, 160))),
            {.scale = (0.6 + 0.4 * risen) * (1 - 0.7 * gone), .opacity = 1 - gone});
  const paint::Print print = paint::print_of(card, act.event.after.rules);
  const Icon sign = print.deeds.at(0).icon;
  const double flown = phase(act.progress, flight, 1);
  if (print.face.reach != fight::Reach::caster)
    return draw_missile(frame, layout, middle, layout.at(act.event.target).centre(), sign, flown);
  if (flown > 0) sparkles(frame, middle, 220 * layout.scale, sign.color, flown);
}

void FightAnimation::draw(ui::Frame& frame, const FightModel& model, const TableLayout& layout,
                          const CardView& view) const {
  fight::BySeat<int> banners{};
  for (const ActingPerk& acting : acting_perks_)
    draw_perk_banner(frame, layout, *acting.perk, banners[acting.perk->owner]++, acting.progress);

  // A number that still rises stays above the monster that falls after it.
  for (std::size_t left = acts_.size(); left > 0; --left) {
    const Act& act = acts_[left - 1];
    const fight::Event& event = act.event;
    const double t = act.progress;
    if (t >= 1) continue;
    const Rect place = layout.at(event.place);
    const auto card = [&]() -> const cards::Card& {
      return model.sight().card(event.place.seat, event.card);
    };
    switch (event.kind) {
      case Happening::turn_began:
        if (event.place.seat != model.seat() || model.match().is_replay()) break;
        ui::ribbon(frame, layout.board.middle(frame.pick(paint::Size{420, 84}, {260, 56})),
                   paint::theme::green, tr("Your turn"),
                   {.scale = ui::ease::pop(phase(t, 0, 0.25)), .opacity = 1 - phase(t, 0.75, 1)});
        break;
      case Happening::reshuffled:
        for (const double side : {-1.0, 1.0}) {
          const double apart = side * ui::ease::pulse(t, 3);
          card_back(frame, layout.piles[event.place.seat].moved({30 * layout.scale * apart, 0}),
                    {.rotation = 12 * apart});
        }
        break;
      case Happening::cast:
        draw_spell(frame, act, card(), layout, view);
        break;
      case Happening::summoned:
        if (t > 0.3)
          sparkles(frame, place.centre(), 120 * layout.scale, paint::theme::gold, phase(t, 0.3, 1));
        break;
      case Happening::used_special:
        draw_missile(frame, layout, place.centre(), layout.at(event.target).centre(),
                     paint::icon_of(card().monster()->special), t);
        break;
      case Happening::struck_back:
        break;
      case Happening::died:
        view.token(frame, card(), place, {.rotation = 100 * t * t, .scale = 1 - t * t, .opacity = 1 - t});
        sparkles(frame, place.centre(), 110 * layout.scale, paint::theme::mist, t);
        break;
      default:
        if (act.cue.icon) draw_rising(frame, layout, place.centre(), *act.cue.icon, caption_of(event), t);
    }
  }
}

}  // namespace mythtrail::screens
