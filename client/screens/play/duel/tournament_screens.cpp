#include <set>

#include "client/screens/common/empty_note.h"
#include "client/screens/common/page.h"
#include "client/screens/play/duel/parts.h"
#include "client/screens/play/duel/screens.h"
#include "client/ui/text_field.h"
#include "game/device/duels/tournaments.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {
namespace {

class TournamentScreen final : public ui::Screen {
 public:
  TournamentScreen(App& app, const device::GroupId& group) : app_(app), group_{.id = group} {}

  [[nodiscard]] std::string id() const override { return "tournament"; }

  void refresh() override {
    if (const Result<> loaded = load(); !loaded) app_.stage.toast(loaded.error().message);
  }

  void draw(ui::Frame& frame) override {
    ui::Buttons start;
    if (group_.owner == app_.device.player() && !group_.closed) {
      start = {{{"new-tournament", tr("Start one"), Symbol::plus, all_.empty() ? Tone::gold : Tone::navy},
                [this] { app_.stage.push(new_tournament_screen(app_, group_.id)); }}};
    }
    const Rect room = open_page(
        app_, frame,
        {.title = tr("Tournament"), .landscape = "crag", .tools = all_.empty() ? ui::Buttons() : start});
    if (all_.empty()) return draw_none(frame, room.middle({680, 340}), start);
    tabbed_panes(frame, room, {.width = 540, .height = 520, .gap = 28}, tab_,
                 {{"tab-ladder", tr("Ladder"), Symbol::list},
                  [&](Rect area) { draw_standings(frame, area, all_.at(shown_)); }},
                 {{"tab-duels", tr("Duels"), Symbol::swords},
                  [&](Rect area) { draw_rounds(frame, area, all_.at(shown_)); }});
  }

 private:
  static void draw_none(ui::Frame& frame, Rect area, const ui::Buttons& start) {
    area = sheet(frame, area);
    ui::button_foot(frame, area, start);
    empty_note(frame, area, Symbol::trophy,
               start.empty()
                   ? tr("In a tournament everyone duels everyone once. The group's owner can start one.")
                   : tr("In a tournament everyone duels everyone once. Start one for your group!"));
  }

  Result<> load() {
    const std::size_t known = all_.size();
    MT_ASSIGN(group_, device::Groups(app_.device).get(group_.id));
    MT_ASSIGN(all_, device::Tournaments(app_.device).list(group_.id));
    if (all_.size() != known) shown_ = 0;
    online_ = app_.session.sync_state().online;
    return {};
  }

  void draw_standings(ui::Frame& frame, Rect area, const device::Tournament& tournament) {
    area = sheet(frame, area, paint::Panel::navy);
    Rect head = area.cut_top(frame.pick(48, ui::least_target_side), frame.pick(6, 0));
    if (all_.size() > 1) {
      ui::button(frame, head.cut_right(head.h, 8),
                 {.id = "other-tournament", .symbol = Symbol::right, .tone = Tone::navy},
                 [this] { shown_ = (shown_ + 1) % all_.size(); });
    }
    frame.text(tournament.name, head, look::gold_heading);
    if (tournament.finished) {
      ui::ribbon(frame, area.cut_top(frame.pick(60, 46), frame.pick(10, 0)).inset(frame.pick(14, 0), 0),
                 theme::green, tr("All duels are played!"));
    }
    ui::scrolling(frame, area, "rungs", rung_scroll_, [&](Rect& column) {
      for (const device::Rung& rung : tournament.standings)
        draw_rung(frame, column, rung, rung.player.id == app_.device.player());
    });
  }

  void draw_rounds(ui::Frame& frame, Rect area, const device::Tournament& tournament) {
    area = sheet(frame, area);
    const bool takes_part = std::ranges::any_of(tournament.standings, [&](const device::Rung& rung) {
      return rung.player.id == app_.device.player();
    });
    Rect head = area.cut_top(frame.pick(50, ui::least_target_side), frame.pick(4, 0));
    if (takes_part) {
      ui::toggle(frame, head.cut_right(frame.pick(240, head.w)), "only-mine", tr("Only my duels"), only_mine_,
                 theme::ink, [this] { only_mine_ = !only_mine_; });
    }
    if (!head.empty()) frame.text(tr("Duels"), head, look::heading);
    ui::scrolling(frame, area, "rounds", round_scroll_, [&](Rect& column) {
      int round_number = 0;
      int number = 0;
      for (std::vector<device::Pairing> round : tournament.rounds) {
        if (takes_part && only_mine_)
          std::erase_if(round, [&](const auto& pairing) { return !rival_in(pairing); });
        ++round_number;
        if (!round.empty())
          frame.text(tr("Round {}", round_number), column.cut_top(frame.pick(40, 26), 2), look::name);
        for (const device::Pairing& pairing : round)
          draw_meeting(frame, column, meeting_of(pairing, tournament.id, ++number));
      }
    });
  }

  // Null unless the player is one of the two.
  [[nodiscard]] const device::Duellist* rival_in(const device::Pairing& pairing) const {
    if (pairing.a.id == app_.device.player()) return &pairing.b;
    return pairing.b.id == app_.device.player() ? &pairing.a : nullptr;
  }

  Meeting meeting_of(const device::Pairing& pairing, const device::TournamentId& tournament, int number) {
    if (pairing.result)
      return past_meeting(app_, fmt::format("watch-{}", number), group_.id, *pairing.result);
    const device::Duellist* rival = rival_in(pairing);
    const bool here = rival != nullptr && std::ranges::binary_search(online_, rival->id);
    Meeting meeting{pairing.a.profile.avatar, pairing.b.profile.avatar,
                    tr("{} and {}", pairing.a.profile.name, pairing.b.profile.name),
                    rival && !here ? tr("{} is not online", rival->profile.name) : tr("Still to play")};
    if (!rival) return meeting;
    meeting.button = ui::ButtonAction{
        {fmt::format("invite-{}", number), tr("Duel!"), Symbol::swords, Tone::gold, here},
        [this, player = *rival, tournament] {
          app_.stage.push(invite_screen(app_, {player}, {.group = group_.id, .tournament = tournament}));
        }};
    return meeting;
  }

  App& app_;
  device::Group group_;
  std::vector<device::Tournament> all_;
  std::vector<device::PlayerId> online_;
  std::size_t shown_ = 0;
  std::size_t tab_ = 1;
  bool only_mine_ = true;
  ui::Scroll rung_scroll_;
  ui::Scroll round_scroll_;
};

class NewTournamentScreen final : public ui::Screen {
 public:
  NewTournamentScreen(App& app, const device::GroupId& group) : app_(app), group_(group) {
    name_.set_text(tr("The Grand Cup"));
  }

  [[nodiscard]] std::string id() const override { return "tournament-players"; }

  void refresh() override {
    auto members = device::Groups(app_.device).members(group_);
    if (!members) return app_.stage.toast(members.error().message);
    members_ = std::move(*members);
  }

  void draw(ui::Frame& frame) override {
    Rect room = sheet(
        frame,
        open_page(app_, frame, {.title = tr("Who takes part?"), .landscape = "crag", .most = {900, 1180}}));
    name_.draw(frame, room.cut_top(frame.pick(56, 48), frame.pick(12, 2)),
               {.id = "name", .placeholder = tr("The tournament's name")});
    const auto count = std::ssize(players());
    Rect foot = room.cut_bottom(frame.pick(64, 80, 48), frame.pick(10, 4));
    ui::button(frame, frame.narrow() ? foot.cut_bottom(48, 4) : foot.cut_right(240, 12),
               {"start-tournament", tr("Start"), Symbol::trophy, Tone::gold, count >= 2},
               [this] { start(); });
    frame.text(count >= 2 ? tr_n("{} duel for each player", "{} duels for each player", count - 1)
                          : tr("It takes two players or more."),
               foot, frame.narrow() ? look::centred(look::body) : look::body);
    const ui::Grid cells{
        .least_width = 280, .height = frame.pick(68, 56), .gap = frame.pick(12, 6), .most_columns = 2};
    ui::scrolling(frame, room, "members", scroll_, [&](Rect& column) {
      ui::grid(column, cells, members_.size(),
               [&](std::size_t index, Rect cell) { draw_member(frame, cell, index); });
    });
  }

 private:
  void draw_member(ui::Frame& frame, Rect cell, std::size_t index) {
    const device::Member& member = members_.at(index);
    ui::panel(frame, cell, paint::Panel::paper);
    cell = cell.inset(10, frame.pick(8, 6));
    avatar(frame, cell.cut_left(cell.h, 10), member.profile.avatar);
    ui::toggle(frame, cell, fmt::format("player-{}", index + 1), member.profile.name,
               !left_out_.contains(member.id), theme::ink, [this, id = member.id] {
                 if (left_out_.erase(id) == 0) left_out_.insert(id);
               });
  }

  [[nodiscard]] std::vector<device::PlayerId> players() const {
    std::vector<device::PlayerId> ids;
    for (const device::Member& member : members_) {
      if (!left_out_.contains(member.id)) ids.push_back(member.id);
    }
    return ids;
  }

  void start() {
    if (app_.stage.check(device::Tournaments(app_.device).start(group_, name_.text(), players())))
      app_.stage.pop();
  }

  App& app_;
  device::GroupId group_;
  std::vector<device::Member> members_;
  std::set<device::PlayerId> left_out_;
  ui::TextField name_;
  ui::Scroll scroll_;
};

}  // namespace

std::unique_ptr<ui::Screen> tournament_screen(App& app, const device::GroupId& group) {
  return std::make_unique<TournamentScreen>(app, group);
}

std::unique_ptr<ui::Screen> new_tournament_screen(App& app, const device::GroupId& group) {
  return std::make_unique<NewTournamentScreen>(app, group);
}

}  // namespace mythtrail::screens
