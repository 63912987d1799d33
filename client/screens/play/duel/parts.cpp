#include "client/screens/play/duel/parts.h"

#include "client/screens/play/duel/screens.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {

void face_off(ui::Frame& frame, Rect area, const Hero& left, const Hero& right) {
  const double name_height = frame.pick(46, 36);
  // Where large text leaves no room for portraits, the names stand alone.
  const double side = area.h < name_height + 36 ? 0 : std::min(area.h - name_height, area.w * 0.36);
  paint::TextStyle style = look::centred(look::gold_heading);
  style.shrink_to = 0.55;
  int index = 0;
  for (const Hero& hero : {left, right}) {
    const Rect half = area.column(index++, 2, frame.pick(50, 16));
    Rect stack = Rect::around(half.centre(), paint::Size{half.w, side + name_height});
    avatar(frame, stack.cut_top(side, frame.pick(4, 2)).middle({side, side}), hero.picture);
    frame.text(hero.name, stack, style);
  }
  const double swords = std::min(side, frame.pick(64, 40));
  ui::emblem(frame, Rect::around(area.centre() - Point{0, name_height / 2}, swords), Symbol::swords,
             theme::red);
}

void draw_duel_timer(App& app, ui::Frame& frame, Rect area, const device::LiveDuel& duel) {
  if (!duel.turn_ends || !duel.connected || duel.outcome) return;
  const auto left = std::chrono::ceil<std::chrono::seconds>(*duel.turn_ends - app.ports.clock.now());
  const auto seconds = std::max<std::int64_t>(0, left.count());
  ui::badge(frame, area, seconds > 10 ? paint::Badge::disc : paint::Badge::burst,
            seconds > 10 ? theme::blue : theme::red, std::to_string(seconds));
  ui::emblem(frame, Rect::around(area.at(0.1, 0.1), frame.pick(28, 18)), Symbol::clock, theme::dusk);
  frame.mark("turn-timer", area);
  frame.redraw_at(frame.now() + 0.25);
}

Rect draw_rung(ui::Frame& frame, Rect& column, const device::Rung& rung, bool lit) {
  constexpr paint::TextStyle name_style{.font = paint::Font::bold, .size = 24, .color = theme::parchment};
  constexpr paint::TextStyle points_style{
      .font = paint::Font::heavy, .size = 24, .color = theme::gold, .align = paint::Align::end};
  const auto [wins, losses, draws] = rung.tally;
  const std::string tally =
      draws > 0 ? tr("{} won, {} lost, {} drawn", wins, losses, draws) : tr("{} won, {} lost", wins, losses);
  const std::string points = tr_n("{} point", "{} points", rung.points);
  const double gap = frame.pick(12, 6);
  const paint::Size shield = frame.pick(paint::Size{46, 50}, {30, 34});
  const double face = frame.pick(56, 36);
  const double points_width = frame.text_size(points, points_style).w + 2;
  const double words_width = column.w - shield.w - face - 4 * gap - 4;
  // On a phone the tally runs on under the points.
  const double name_width = words_width - points_width - gap;
  const double name_height = frame.text_height(rung.player.profile.name, name_style, name_width);
  const double tally_height =
      frame.text_height(tally, look::light_aside, frame.pick(name_width, words_width));

  const Rect area = column.cut_top(std::max(face + 4, name_height + tally_height) + 12, frame.pick(8, 6));
  ui::panel(frame, area, paint::Panel::well);
  if (lit) frame.fill(area.inset(4), theme::gold.alpha(0.2));
  Rect row = area.inset(gap, 6);
  constexpr std::array medals{theme::gold, paint::Color::rgb(0xA9B2C0), paint::Color::rgb(0xB9743A)};
  const bool has_medal = rung.points > 0 && rung.rank <= std::ssize(medals);
  ui::badge(frame, row.cut_left(shield.w, gap).middle(shield), paint::Badge::shield,
            has_medal ? medals.at(rung.rank - 1) : theme::dusk,
            rung.points > 0 ? std::to_string(rung.rank) : "–");
  avatar(frame, row.cut_left(face, gap).middle({face, face}), rung.player.profile.avatar);
  Rect words = row.cut_left(words_width).middle({words_width, name_height + tally_height});
  Rect first_line = Rect(words).cut_top(name_height);
  frame.text(points, (frame.compact() ? first_line : words).cut_right(points_width, gap), points_style);
  frame.text(rung.player.profile.name, first_line.cut_left(name_width), name_style);
  frame.text(tally, words.cut_bottom(tally_height), look::light_aside);
  return area;
}

void draw_meeting(ui::Frame& frame, Rect& column, const Meeting& meeting) {
  const double gap = frame.pick(12, 8);
  const double face = frame.pick(60, 32);
  const paint::Size faces = frame.pick(paint::Size{108, 60}, {46, 46});
  const paint::Size button = frame.pick(paint::Size{136, 50}, {44, 44});
  const double width = column.w - faces.w - 3 * gap - (meeting.button ? button.w + gap : 0);
  const double headline_height = frame.text_height(meeting.headline, look::name, width);
  const double height = headline_height + frame.text_height(meeting.detail, look::aside, width);

  Rect row = column.cut_top(std::max(faces.h, height) + frame.pick(20, 14), frame.pick(10, 8));
  ui::panel(frame, row, paint::Panel::paper);
  row = row.inset(gap, 0);
  const Rect pair = row.cut_left(faces.w, gap).middle(faces);
  avatar(frame, Rect(pair).cut_right(face).cut_bottom(face), meeting.second_avatar);
  avatar(frame, Rect(pair).cut_left(face).cut_top(face), meeting.first_avatar);
  Rect words = row.cut_left(width, gap).middle({width, height});
  frame.text(meeting.headline, words.cut_top(headline_height), look::name);
  frame.text(meeting.detail, words, look::aside);
  if (!meeting.button) return;
  ui::Button look = meeting.button->look;
  if (frame.compact()) {
    look.name = std::exchange(look.label, "");
    frame.says(look.name);
  }
  ui::button(frame, Rect::around(row.centre(), button), look, meeting.button->on_tap);
}

Meeting past_meeting(App& app, const std::string& id, const device::GroupId& group,
                     const device::DuelResult& result) {
  const fight::Seat first = result.winner.value_or(fight::Seat::a);
  return {result.players[first].profile.avatar, result.players[rival_of(first)].profile.avatar,
          headline_of(result), detail_of(result),
          ui::ButtonAction{{id, tr("Watch"), Symbol::play, Tone::navy, result.turns > 0},
                           [&app, group, duel = result.id] { watch_replay(app, group, duel); }}};
}

std::string headline_of(const device::DuelResult& result) {
  const fight::Seat first = result.winner.value_or(fight::Seat::a);
  const std::string& one = result.players[first].profile.name;
  const std::string& other = result.players[rival_of(first)].profile.name;
  return result.winner ? tr("{} beat {}", one, other) : tr("{} and {} drew", one, other);
}

std::string detail_of(const device::DuelResult& result) {
  if (!result.winner || result.ending == device::DuelEnding::played_out)
    return tr_n("After {} turn", "After {} turns", result.turns);
  const std::string& loser = result.players[rival_of(*result.winner)].profile.name;
  return result.ending == device::DuelEnding::gave_up ? tr("{} gave up", loser)
                                                      : tr("{} broke the rules", loser);
}

std::string invitation_in_words(const Features& features, const device::Invitation& invitation) {
  if (!invitation.sitting) return tr("{} challenges you!", invitation.profile.name);
  return tr("{} invites you to {}!", invitation.profile.name,
            features.sitting_game(*invitation.sitting).title);
}

std::string rules_in_words(const device::DuelOptions& terms) {
  if (terms.format == device::DuelFormat::draft)
    return tr("A draft: you both build a new deck from the same offers.");
  const std::string rules = terms.format == device::DuelFormat::classic
                                ? tr("You bring a deck, and play by the classic rules.")
                                : tr("You bring a deck.");
  return rules + " " + (terms.home_made ? tr("Home-made cards are allowed.") : tr("Built-in cards only."));
}

std::string terms_in_words(device::Device& device, const device::DuelOptions& terms) {
  std::string words = tr("Just for fun: it counts on no ladder.");
  if (terms.group) {
    const std::string name = device::Groups(device).get(*terms.group).value_or(device::Group{}).charter.name;
    words = terms.tournament ? tr("It counts in the tournament of {}.", name)
                             : tr("It counts on the ladder of {}.", name);
  }
  const auto seconds = terms.turn_time.count();
  return words + "\n" + (seconds > 0 ? tr("Each turn has {} seconds.", seconds) : tr("There is no timer."));
}

}  // namespace mythtrail::screens
