#include "client/screens/play/duel/parts.h"

#include "client/screens/play/duel/screens.h"
#include "game/device/groups.h"

namespace mythtrail::screens {

void face_off(ui::Frame& frame, Rect area, const Hero& left, const Hero& right) {
  const double side = std::min(area.h - 46, area.w * 0.36);
  int index = 0;
  for (const Hero& hero : {left, right}) {
    Rect half = area.column(index++, 2, 50).middle({area.w, side + 46});
    avatar(frame, half.cut_top(side, 4).middle({side, side}), hero.picture);
    frame.text(hero.name, half, look::centred(look::gold_heading));
  }
  ui::emblem(frame, Rect::around(area.centre() - Point{0, 23}, 64), Symbol::swords, theme::red);
}

void draw_rung(ui::Frame& frame, Rect row, const device::Rung& rung, bool lit) {
  ui::panel(frame, row, paint::Panel::well);
  if (lit) frame.fill(row.inset(4), theme::gold.alpha(0.2));
  row = row.inset(12, 6);
  constexpr std::array medals{theme::gold, paint::Color::rgb(0xA9B2C0), paint::Color::rgb(0xB9743A)};
  const bool has_medal = rung.points > 0 && rung.rank <= std::ssize(medals);
  ui::badge(frame, row.cut_left(46, 10).middle({46, 50}), paint::Badge::shield,
            has_medal ? medals.at(rung.rank - 1) : theme::dusk,
            rung.points > 0 ? std::to_string(rung.rank) : "–");
  avatar(frame, row.cut_left(row.h, 12).inset(2), rung.player.profile.avatar);
  frame.text(tr_n("{} point", "{} points", rung.points), row.cut_right(116, 6),
             {.font = paint::Font::heavy, .size = 24, .color = theme::gold, .align = paint::Align::end});
  const auto [wins, losses, draws] = rung.tally;
  frame.text(
      draws > 0 ? tr("{} won, {} lost, {} drawn", wins, losses, draws) : tr("{} won, {} lost", wins, losses),
      row.cut_bottom(26), look::light_aside);
  frame.text(rung.player.profile.name, row,
             {.font = paint::Font::bold, .size = 24, .color = theme::parchment});
}

Rect draw_meeting(ui::Frame& frame, Rect row, const device::Duellist& a, const device::Duellist& b,
                  const std::string& headline, const std::string& detail, double spare) {
  ui::panel(frame, row, paint::Panel::paper);
  row = row.inset(12, 10);
  const Rect faces = row.cut_left(108, 12);
  avatar(frame, Rect(faces).cut_right(faces.h), b.profile.avatar);
  avatar(frame, Rect(faces).cut_left(faces.h), a.profile.avatar);
  const Rect button = row.cut_right(spare, 8).inset(0, 5);
  frame.text(detail, row.cut_bottom(26), look::aside);
  frame.text(headline, row, look::name);
  return button;
}

void draw_duel_result(App& app, ui::Frame& frame, Rect row, const std::string& id,
                      const device::GroupId& group, const device::DuelResult& result) {
  const fight::Seat first = result.winner.value_or(fight::Seat::a);
  const Rect button = draw_meeting(frame, row, result.players[first], result.players[rival_of(first)],
                                   headline_of(result), detail_of(result), 136);
  ui::button(frame, button, {id, tr("Watch"), Symbol::play, Tone::navy, result.turns > 0},
             [&app, group, duel = result.id] { watch_replay(app, group, duel); });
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
