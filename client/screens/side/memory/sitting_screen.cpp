// Memory on two devices.
#include "client/screens/play/duel/screens.h"
#include "client/screens/play/duel/sitting_chat.h"
#include "client/screens/side/memory/play_screen.h"
#include "client/screens/side/memory/screens.h"
#include "client/ui/dialog.h"
#include "game/device/groups/profiles.h"
#include "game/device/memory/records.h"
#include "game/device/memory/sitting.h"

namespace mythtrail::screens {
namespace {

using SittingPicture = std::shared_ptr<const device::LiveSitting>;

memory::Skill own_skill(App& app) {
  return device::MemoryRecords(app.device).skill().value_or(std::nullopt);
}

MemoryScreen::Table sitting_table(App& app, const device::LiveSitting& sitting) {
  const memory::Seat own = device::memory_seat(sitting.party);
  memory::BySeat<MemoryModel::Player> roles;
  roles[rival_of(own)].role = MemoryModel::Role::away;
  memory::BySeat<device::Profile> players;
  players[own] = device::Profiles(app.device).mine().value_or(device::Profile());
  players[rival_of(own)] = sitting.profile;
  return {{device::memory_match(*sitting.story.start), roles, app.next_seed(), app.stage.now()},
          own,
          players,
          device::memory_pictures(*sitting.story.start, sitting.acquainted)};
}

// A player who comes back has seen the game up to their own last card.
std::size_t moves_seen(const device::LiveSitting& sitting) {
  memory::Match match = device::memory_match(*sitting.story.start);
  std::size_t seen = 0;
  for (std::size_t index = 0; index < sitting.story.moves.size(); ++index) {
    if (device::make_move(match, sitting.story.moves[index]).by == device::memory_seat(sitting.party))
      seen = index + 1;
  }
  return seen;
}

void paint_pointer(paint::Canvas& canvas, Rect area, paint::Color color) {
  const auto arrow =
      paint::Path::polygon({area.at(0, 0), area.at(1, 0.42), area.at(0.56, 0.56), area.at(0.42, 1)});
  canvas.shadow(arrow);
  canvas.stroke(arrow, theme::white, area.w * 0.175);
  canvas.fill(arrow, color);
}

class SittingMemoryScreen final : public MemoryScreen {
 public:
  SittingMemoryScreen(App& app, SittingPicture sitting)
      : MemoryScreen(app, sitting_table(app, *sitting)), sitting_(std::move(sitting)) {
    take_moves(moves_seen(*sitting_));
    table_.model.catch_up(app.stage.now());
  }

  [[nodiscard]] std::string id() const override { return std::string(sitting_screen_id); }

  void refresh() override {
    if (!app_.stage.holds("chat") && std::exchange(chatting_, false)) table_.model.resume(app_.stage.now());
    const SittingPicture before = sitting_;
    if (SittingPicture latest = find_sitting(*app_.session.duels(), sitting_->id))
      sitting_ = std::move(latest);
    take_moves(sitting_->story.moves.size());
    if (sitting_->warning != before->warning && !sitting_->warning.empty())
      app_.stage.toast(sitting_->warning);
    if (sitting_->cut_short != before->cut_short ||
        (sitting_->connected != before->connected && !sitting_->over))
      app_.stage.play("arrive");
  }

  void on_pointer(Point at) override {
    const Rect cards = board_.area();
    // In hundredths, so that a trembling hand sends little.
    const auto share = [](double part, double whole) { return static_cast<int>(100 * part / whole) * 10; };
    std::optional<device::BoardPoint> place;
    if (cards.contains(at)) place = {share(at.x - cards.x, cards.w), share(at.y - cards.y, cards.h)};
    if (std::exchange(pointed_at_, place) != place)
      app_.session.request(device::PointAt{sitting_->id, place});
  }

 private:
  void take_moves(std::size_t count) {
    for (; moves_taken_ < count; ++moves_taken_)
      table_.model.add_move(device::spot_in(sitting_->story.moves[moves_taken_]));
  }

  void choose(memory::Spot spot) override {
    on_pointer(board_.area_of(spot).centre());
    app_.session.request(device::TakeTurn{sitting_->id, moves_taken_, device::memory_move(spot)});
  }

  // The other's cards wait meanwhile, so that none is missed.
  void chat() {
    chatting_ = true;
    table_.model.pause(app_.stage.now());
    app_.stage.push(sitting_chat_dialog(app_, sitting_));
  }

  void give_up() override {
    if (sitting_->over) return app_.stage.pop();
    ui::ask(app_.stage,
            {tr("Stop playing?"),
             tr("The game ends for {} too, and counts for neither of you.", sitting_->profile.name),
             tr("Stop"), Tone::red},
            [this] {
              app_.session.request(device::StandUp{sitting_->id});
              app_.stage.pop();
            });
  }

  void play_again() override {
    invite_to_memory(app_, sitting_->rival, sitting_->profile, table_.model.match().terms(), table_.pictures);
  }

  [[nodiscard]] bool may_choose() const override { return MemoryScreen::may_choose() && sitting_->may_move; }
  [[nodiscard]] std::string cut_short() const override { return sitting_->cut_short; }

  [[nodiscard]] MemoryStatus status() const override {
    if (!sitting_->cut_short.empty()) return {Symbol::flag, theme::amber, tr("The game is over")};
    if (sitting_->connected || sitting_->over) return MemoryScreen::status();
    return {Symbol::warning, theme::red, tr("No connection"),
            tr("You go on when {} is back.", sitting_->profile.name)};
  }

  void draw_extras(ui::Frame& frame, Places& places) override {
    ui::button(frame, places.bar.cut_right(places.bar.h, 8),
               {.id = "to-chat", .symbol = Symbol::chat, .tone = Tone::navy}, [this] { chat(); });
    bubble_.draw(app_.stage, frame, places.remarks, *sitting_);
    for (const memory::Spot spot : memory::all_spots) {
      if (frame.focused(MemoryBoard::id_of(spot)) && std::exchange(focused_, spot) != spot)
        on_pointer(board_.area_of(spot).centre());
    }
    if (sitting_->over) return;
    if (!sitting_->connected) frame.mark("cut-off", places.status);
    if (!sitting_->pointer || table_.model.phase() == MemoryModel::Phase::round_over) return;
    const Point tip = board_.area().at(sitting_->pointer->across / 1000.0, sitting_->pointer->down / 1000.0);
    const paint::Color color = color_of(rival_of(table_.own));
    const double side = frame.pick(40, 26);
    const Rect arrow{tip.x, tip.y, side, side};
    frame.picture(fmt::format("pointer {:x}", color.code()), arrow,
                  [&](paint::Canvas& canvas, Rect own) { paint_pointer(canvas, own, color); });
    avatar(frame, arrow.moved(Point{side, side} * 0.6), sitting_->profile.avatar);
    frame.mark("their-pointer", arrow);
  }

  SittingPicture sitting_;
  std::size_t moves_taken_ = 0;
  std::optional<device::BoardPoint> pointed_at_;
  std::optional<memory::Spot> focused_;
  bool chatting_ = false;
  RemarkBubble bubble_;
};

}  // namespace

void invite_to_memory(App& app, const device::PlayerId& rival, const device::Profile& profile,
                      const memory::Terms& terms, const memory::Pictures& pictures) {
  app.stage.push(waiting_dialog(app,
                                device::InviteToSit{rival, device::sitting_terms(terms),
                                                    device::memory_opening(own_skill(app), pictures)},
                                profile));
}

SittingGame memory_sitting_game() {
  return {
      .game = device::memory_game,
      .title = tr("Memory"),
      .symbol = Symbol::cards,
      .describe = [](ByteView options) { return terms_in_words(device::memory_terms_in(options).value()); },
      .opening = [](App& app) { return device::memory_opening(own_skill(app)); },
      .screen = [](App& app, SittingPicture sitting) -> std::unique_ptr<ui::Screen> {
        return std::make_unique<SittingMemoryScreen>(app, std::move(sitting));
      }};
}

}  // namespace mythtrail::screens
