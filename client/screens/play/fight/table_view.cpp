#include "client/screens/play/fight/table_view.h"

#include "base/words.h"
#include "client/paint/cards/table.h"
#include "client/screens/common/look.h"
#include "client/screens/play/fight/fighter_signs.h"
#include "client/screens/play/fight/perk_views.h"
#include "client/screens/play/fight/spoken_names.h"
#include "client/ui/ease.h"
#include "client/ui/widgets.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens {

using fight::Place;
using fight::Seat;
using paint::Canvas;
using paint::Icon;
using paint::Path;
using paint::Point;
using paint::Rect;

namespace {

constexpr paint::Color usable_light = paint::Color::rgb(0x3FE57A);
constexpr paint::Color chosen_light = paint::Color::rgb(0x2BB8FF);
constexpr paint::Color target_light = paint::Color::rgb(0xFF5238);

// A curve of growing beads, with a head at its end.
void draw_arrow(ui::Frame& frame, Point from, Point to, paint::Color color, double scale) {
  const Point way = to - from;
  const Point handle = paint::mix(from, to, 0.5) + Point{way.y, -way.x} * (way.x > 0 ? 0.16 : -0.16);
  const auto along = [&](double t) {
    return paint::mix(paint::mix(from, handle, t), paint::mix(handle, to, t), t);
  };
  const int beads = std::max(2, static_cast<int>(way.length() / (24 * scale)));
  for (int bead = 0; bead < beads - 1; ++bead) {
    const double t = 1.0 * bead / beads;
    frame.picture(fmt::format("bead {:x}", color.code()), Rect::around(along(t), 22),
                  [&](Canvas& canvas, Rect area) { paint::gem(canvas, Path::pill(area), area, color); },
                  {.scale = (0.5 + 0.6 * t) * scale});
  }
  const double bearing = (to - handle).bearing();
  frame.picture(fmt::format("arrow {:x}", color.code()),
                Rect::around(to - paint::towards(bearing, 20 * scale), 58 * scale),
                [&](Canvas& canvas, Rect area) { paint::arrow_head(canvas, area, color); },
                {.rotation = bearing, .detail = 2});
}

struct PlateRoom {
  Rect stars;
  Rect perks;  // A row of signs.
};

// Writes a hero's name, and returns the room that is left. The stars are under the name, unless that needs
// all of a phone's plate. They make way for a power on a tablet, and for perks on a phone. Perks that have no
// room on the plate lie along its lower edge.
PlateRoom write_on_plate(ui::Frame& frame, const std::string& name, Rect plate, Rect portrait, bool has_power,
                         bool has_perks) {
  const paint::TextStyle style{.font = paint::Font::heading,
                               .size = frame.pick(24, 20),
                               .color = paint::theme::parchment,
                               .align = paint::Align::centre,
                               .shrink_to = 0.6};
  const double sign = frame.pick(34, 20);
  const Rect edge{portrait.right() + 6, plate.bottom() - sign * 0.45, plate.right() - portrait.right() - 12,
                  sign};
  Rect room = plate.inset(frame.pick(6, 3));
  room.cut_left(portrait.w / 2 - 2);
  const Rect line = room.cut_top(frame.pick(32, room.h * 0.42));
  if (!frame.compact() || frame.text_size(name, look::sized(style, 12)).w < line.w - 2) {
    frame.text(name, line, style);
    if (has_perks && frame.compact()) {
      room.cut_left(10);
      const Rect stars = Rect::around(room.cut_left(room.h + 4, 2).centre(), room.h + 4);
      return {stars, room.middle({room.w, std::min(room.h - 2, 28.0)})};
    }
    if (has_power && !frame.compact()) room.cut_right(68);
    return {Rect::around(room.centre() + Point{6, 0}, frame.pick(52, room.h + 4)), edge};
  }
  plate.cut_left(portrait.w * 0.62);
  plate.cut_right(3);
  frame.text(name, plate, look::sized(style, 18));
  return {Rect::around(portrait.at(0.2, 0.78), portrait.w * 0.56), edge};
}

}  // namespace

TableView::TableView(const FightModel& model, const FightAnimation& animation, const CardView& cards,
                     Hero player, Gestures gestures)
    : model_(model),
      animation_(animation),
      cards_(cards),
      player_(std::move(player)),
      gestures_(std::move(gestures)) {}

Hero TableView::hero_in(Seat seat) const {
  const Hero who = seat == model_.seat() ? player_ : model_.match().rival();
  return {who.name, model_.portrait_of(seat, who)};
}

void TableView::draw(ui::Frame& frame, const TableLayout& layout) {
  placed_.clear();
  last_slides_ = std::exchange(slides_, {});
  draw_board(frame, layout);
  draw_rival_hand(frame, layout);
  for (const Seat seat : {fight::rival_of(model_.seat()), model_.seat()}) {
    draw_pile(frame, layout, seat);
    draw_hero(frame, layout, seat);
    if (model_.shown().is_standard()) draw_power(frame, layout, seat);
  }
  draw_sacrifice(frame, layout);
  draw_hand(frame, layout);

  // Those who move pass over those who stand.
  for (const bool at_rest : {true, false}) {
    for (const Seat seat : {fight::rival_of(model_.shown().to_move), model_.shown().to_move}) {
      for (const fight::Slot slot : model_.shown().sides[seat].monsters) {
        if (animation_.motion({seat, slot}, layout).at_rest() == at_rest)
          draw_monster(frame, layout, {seat, slot});
      }
    }
  }
  draw_special_switch(frame, layout);
}

void TableView::draw_board(ui::Frame& frame, const TableLayout& layout) {
  frame.picture("fight board", layout.board, paint::fight_board);
  Point aim = layout.board.at(0.1, 0.49);
  bool lit = model_.is_target(Control::board) && model_.would_summon();
  if (model_.is_target(Control::board) && !lit) {
    aim = layout.board.centre();
    halo(frame, layout.sign(aim, 52), Halo::round, {.tint = usable_light});
    ui::emblem(frame, layout.sign(aim, 56), paint::Symbol::magic, paint::theme::green);
  }
  for (const Seat seat : {model_.seat(), fight::rival_of(model_.seat())}) {
    for (fight::Slot slot = 0; slot < fight::max_monsters; ++slot) {
      if (model_.shown().sides[seat].monsters.contains(slot)) continue;
      const Rect area = layout.at({seat, slot});
      frame.picture("free slot", area, paint::free_slot);
      if (!std::exchange(lit, false)) continue;
      halo(frame, area.inset(10 * layout.scale), Halo::token, {.opacity = 0.7, .tint = usable_light});
      ui::emblem(frame, layout.sign(area.centre(), 56), paint::Symbol::plus, paint::theme::green);
      aim = area.centre();
    }
  }
  add_target(frame, Control::board, "board", layout.board, aim);
}

void TableView::draw_pile(ui::Frame& frame, const TableLayout& layout, Seat seat) const {
  const int size = model_.shown().sides[seat].pile_size;
  const Rect pile = layout.piles[seat];
  if (size == 0) card_back(frame, pile, {.opacity = 0.3});
  for (int layer = std::min(size, 3) - 1; layer >= 0; --layer)
    card_back(frame, pile.moved(Point{3, 2} * (layer * layout.scale)));
  ui::badge(frame, Rect::around(pile.at(0.5, 0.94), frame.pick(paint::Size{48, 30}, {30, 21})),
            paint::Badge::pill, paint::theme::dusk, std::to_string(size));
}

void TableView::draw_hero(ui::Frame& frame, const TableLayout& layout, Seat seat) {
  const fight::State& state = model_.shown();
  const Place place = fight::hero_of(seat);
  const bool own = seat == model_.seat();
  const Hero who = hero_in(seat);
  const Motion motion = animation_.motion(place, layout);
  const Rect portrait = layout.at(place).moved(motion.offset);

  Rect plate = layout.plates[seat].inset(0, frame.pick(8, 1));
  plate.cut_left(portrait.w / 2);
  ui::panel(frame, plate, paint::Panel::navy);
  const std::vector<ShownPerk>& perks = model_.perks().of(seat);
  const PlateRoom room =
      write_on_plate(frame, who.name, plate, portrait, state.is_standard(), !perks.empty());

  draw_light(frame, place, portrait, Halo::round, {});
  cards_.hero(frame, who.picture, portrait, motion.pose);
  const std::string life = std::to_string(std::max<int>(0, state.at(place).life));
  icon(frame, Rect::around(portrait.at(0.84, frame.pick(0.86, 0.76)), frame.pick(56, portrait.w * 0.62)),
       Icon::life, life);
  const bool to_move = state.to_move == seat;
  icon(frame, room.stars, Icon::stars, to_move ? std::to_string(state.stars) : "",
       {.scale = to_move ? 1 : 0.6, .opacity = to_move ? 1 : 0.35});
  draw_conditions(frame, layout, model_, place, portrait);
  for (std::size_t index = 0; index < perks.size(); ++index)
    draw_perk_sign(frame, room.perks, perks, index, animation_.glow(perks[index]));
  add_target(frame, place, own ? "hero" : "rival-hero", layout.plates[seat], layout.at(place).centre());
}

// The rival's takes no taps of its own: a tap on their hero shows it.
void TableView::draw_power(ui::Frame& frame, const TableLayout& layout, Seat seat) {
  const Rect area = layout.powers[seat];
  const bool own = seat == model_.seat();
  const bool used = model_.has_used_power(seat);
  if (own) draw_light(frame, fight::power_id, area, Halo::round, {});
  cards_.hero(frame, model_.sight().card(seat, fight::power_id).picture, area,
              {.tint = paint::theme::white.darker(used ? 0.6 : 0)});
  if (used) {
    frame.symbol(paint::Symbol::check, area.centre(), area.w * 0.45, paint::theme::parchment);
  } else if (own || !frame.compact()) {
    icon(frame, Rect::around(area.at(0.86, 0.8), frame.pick(26, 24)), Icon::stars,
         std::to_string(cards::power_stars));
  }
  if (!own) return;
  add_target(frame, fight::power_id, "power", area, area.centre());
  if (frame.compact()) draw_look_button(frame, layout.look(area), fight::power_id);
}

void TableView::draw_look_button(ui::Frame& frame, Rect area, fight::CardId card) const {
  if (model_.chosen() != Spot(card) || model_.match().is_lesson()) return;
  ui::button(frame, area,
             {.id = "look", .symbol = paint::Symbol::zoom, .tone = ui::Tone::navy, .name = tr("Look closer")},
             [this, card] { gestures_.tap(card); });
}

void TableView::draw_monster(ui::Frame& frame, const TableLayout& layout, Place place) {
  const fight::State& state = model_.shown();
  const fight::Fighter& monster = state.at(place);
  const fight::Side& side = state.sides[place.seat];
  const cards::Card& card = *model_.card_at(place);
  const bool own = place.seat == model_.seat();
  Motion motion = animation_.motion(place, layout);
  const Rect area = layout.at(place).moved(motion.offset);

  if (state.is_asleep(place)) {
    motion.pose.tint = Icon::sleep.color.lighter(0.6);
  } else if (own && model_.can_act() && !side.ready.contains(place.slot) && motion.at_rest()) {
    motion.pose.tint = paint::theme::white.darker(0.28);
  }
  if (model_.chosen() == Spot(place)) motion.pose.scale *= 1.08;
  if (state.is_confused(place)) motion.pose.rotation += 7;
  if (motion.pose.rotation != 0) motion.pose.detail = 2;
  const bool guards = side.guards().contains(place.slot);
  draw_light(frame, place, area.inset(guards ? -0.11 * area.w : 0), Halo::token,
             {.rotation = motion.pose.rotation, .scale = motion.pose.scale});
  if (guards) frame.picture("guard", area, paint::guard_rim, motion.pose);
  cards_.token(frame, card, area, motion.pose);
  if (monster.poison_left() > 0) frame.picture("fumes", area, paint::fumes, motion.pose);
  if (state.has_shield(place)) frame.picture("shield", area, paint::shield_glass, motion.pose);
  draw_monster_signs(frame, layout, model_, place, area);
  draw_conditions(frame, layout, model_, place, area);
  add_target(frame, place, fmt::format("{}monster-{}", own ? "" : "rival-", place.slot + 1),
             layout.at(place).inset(-8 * layout.scale), layout.at(place).centre());
}

void TableView::draw_rival_hand(ui::Frame& frame, const TableLayout& layout) {
  const Seat seat = fight::rival_of(model_.seat());
  const int count = model_.shown().sides[seat].hand_size;
  for (int index = 0; index < count; ++index) {
    const Held held = layout.in_hand(seat, index, count);
    card_back(frame, slid(frame, -1 - index, held.area, layout.piles[seat].centre()),
              {.rotation = held.rotation, .detail = 2});
  }
}

void TableView::draw_hand(ui::Frame& frame, const TableLayout& layout) {
  const Seat seat = model_.seat();
  const fight::Side& side = model_.shown().sides[seat];
  const auto draw_card = [&](fight::CardId id, int index) {
    const bool chosen = model_.chosen() == Spot(id);
    const Held held = layout.in_hand(seat, index, side.hand_size);
    // A fan is painted at one size, however many cards there are.
    const paint::Size fanned = paint::card_size(layout.hands[seat].h / paint::card_aspect);
    const Rect full = Rect::around(held.area.centre(), frame.pick(fanned, held.area.size()));
    const Point lift{0, chosen ? frame.pick(-26, -5) : 0};
    const Rect area = slid(frame, static_cast<int>(id), full.moved(lift), layout.piles[seat].centre());
    const bool dull = model_.can_act() && !chosen && !model_.is_usable(id);
    const ui::Pose pose{.rotation = chosen ? 0 : held.rotation,
                        .scale = chosen ? 1.1 : held.area.w / full.w,
                        .tint = paint::theme::white.darker(dull ? 0.18 : 0)};
    draw_light(frame, id, area, Halo::card, pose);
    ui::Pose sharp = pose;
    sharp.detail = frame.pick(2, chosen ? 2 : 1);
    const cards::Card* card = model_.card_at(id);
    card ? cards_.card(frame, *card, area, sharp) : card_back(frame, area, sharp);
    draw_look_button(frame, layout.look(area), id);
  };

  // In a full fan only a strip of each card shows. The chosen card is drawn on top, but takes input in its
  // own order, so that its neighbours stay in reach.
  std::optional<int> chosen_index;
  int index = 0;
  for (const fight::CardId id : side.hand) {
    const Held held = layout.in_hand(seat, index, side.hand_size);
    add_target(frame, id, fmt::format("hand-{}", index + 1), held.area, held.exposed);
    if (model_.chosen() == Spot(id)) {
      chosen_index = index;
    } else {
      draw_card(id, index);
    }
    ++index;
  }
  if (chosen_index) draw_card(std::get<fight::CardId>(*model_.chosen()), *chosen_index);
}

void TableView::draw_special_switch(ui::Frame& frame, const TableLayout& layout) {
  if (!model_.is_usable(Control::special) || dragged_to_) return;
  const auto place = std::get<Place>(*model_.chosen());
  const cards::Special special = model_.shown().at(place).special;
  if (special == cards::Special::none) return;
  const Rect area = layout.special(place);
  const bool on = model_.special_chosen();
  halo(frame, area, Halo::round, {.tint = on ? chosen_light : usable_light});
  ui::button(
      frame, area,
      {.id = "special", .label = cards::name_of(special), .tone = on ? ui::Tone::gold : ui::Tone::navy},
      [this] { gestures_.tap(Control::special); });
  icon(frame, Rect::around(area.at(0.04, 0.48), frame.pick(48, 30)), paint::icon_of(special));
  placed_.push_back({Control::special, area, area.at(0.88, 0.5)});
}

void TableView::draw_sacrifice(ui::Frame& frame, const TableLayout& layout) {
  const Rect area = layout.sacrifice;
  const bool usable = model_.is_usable(Control::sacrifice);
  // A lesson shows one new thing at a time.
  if (!usable && model_.match().is_lesson()) return;
  if (model_.match().is_replay()) return;
  const int price = fight::life_per_star(model_.shown().rules);
  if (model_.sacrifice_would_help()) halo(frame, area, Halo::round, {.tint = usable_light});
  ui::button(frame, area,
             {.id = "sacrifice",
              .tone = ui::Tone::navy,
              .enabled = usable,
              .name = tr("Give {} life for a star", price)},
             [this] { gestures_.tap(Control::sacrifice); });
  const ui::Pose pose{.opacity = usable ? 1 : 0.5};
  const double side = frame.pick(48, 34);
  icon(frame, Rect::around(area.at(0.24, 0.45), side), Icon::life, fmt::format("−{}", price), pose);
  frame.symbol(paint::Symbol::forward, area.at(0.5, 0.47), frame.pick(26, 16), paint::theme::parchment, pose);
  icon(frame, Rect::around(area.at(0.76, 0.47), side), Icon::stars, "+1", pose);
  placed_.push_back({Control::sacrifice, area, area.at(0.92, 0.5)});
}

void TableView::draw_light(ui::Frame& frame, const Spot& spot, Rect area, Halo shape, ui::Pose pose) const {
  if (model_.would_backfire(spot)) {
    pose.opacity = 0.35;
  } else if (model_.is_target(spot)) {
    pose.tint = std::get<Place>(spot).seat == model_.seat() ? usable_light : target_light;
  } else if (model_.chosen() == spot) {
    pose.tint = chosen_light;
  } else if (!model_.chosen() && model_.is_usable(spot)) {
    pose.tint = usable_light;
  } else {
    return;
  }
  halo(frame, area, shape, pose);
}

void TableView::draw_drag(ui::Frame& frame, const TableLayout& layout) const {
  const std::optional<Spot>& chosen = model_.chosen();
  const auto from = chosen ? aim_at(*chosen) : std::nullopt;
  if (!dragged_to_ || !from || !model_.is_usable(*chosen)) return;
  if (model_.is_target(Control::board)) {
    return cards_.token(frame, *model_.card_at(*chosen), Rect::around(*dragged_to_, layout.token_side),
                        {.rotation = -5, .opacity = 0.9});
  }
  const auto over = spot_at(*dragged_to_);
  draw_arrow(frame, *from, *dragged_to_, over && model_.is_target(*over) ? target_light : paint::theme::amber,
             layout.scale);
}

Rect TableView::slid(ui::Frame& frame, int key, Rect goal, Point origin) {
  const auto where = [&](const Slide& slide) {
    return paint::mix(slide.from, slide.to, ui::ease::out(frame.progress(slide.start, 0.35)));
  };
  const auto known = last_slides_.find(key);
  Slide slide = known != last_slides_.end() ? known->second : Slide{origin, origin};
  if (slide.to != goal.centre()) slide = {where(slide), goal.centre(), frame.now()};
  slides_[key] = slide;
  return Rect::around(where(slide), goal.size());
}

void TableView::add_target(ui::Frame& frame, const Spot& spot, std::string id, Rect area, Point aim) {
  placed_.push_back({spot, area, aim});
  ui::Target target{.id = std::move(id),
                    .area = area,
                    .on_tap = [this, spot] { gestures_.tap(spot); },
                    .label = spoken_name(model_, spot)};
  if (model_.chosen() == spot) target.chosen = true;
  if (model_.is_usable(spot)) {
    target.on_drag = [this, spot](const ui::Drag& drag) {
      gestures_.pick_up(spot);
      dragged_to_ = drag.at;
    };
    target.on_drop = [this](const ui::Drag& drag) {
      dragged_to_.reset();
      gestures_.drop(spot_at(drag.at));
    };
    target.on_cancel = [this] {
      dragged_to_.reset();
      gestures_.drop(std::nullopt);
    };
  }
  frame.target(std::move(target));
}

std::optional<Spot> TableView::spot_at(Point point) const {
  const auto found = std::find_if(placed_.rbegin(), placed_.rend(),
                                  [&](const Placed& placed) { return placed.area.contains(point); });
  return found == placed_.rend() ? std::nullopt : std::optional(found->spot);
}

std::optional<Point> TableView::aim_at(const Spot& spot) const {
  const auto found = std::ranges::find(placed_, spot, &Placed::spot);
  return found == placed_.end() ? std::nullopt : std::optional(found->aim);
}

}  // namespace mythtrail::screens
