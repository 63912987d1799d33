// Choosing who plays Memory, how, and with which pictures.
#include "base/text.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/side/memory/board_view.h"
#include "client/screens/side/memory/choices.h"
#include "client/screens/side/memory/screens.h"
#include "client/screens/side/memory/wording.h"
#include "client/screens/side/parts/screens.h"
#include "client/ui/dialog.h"
#include "client/ui/text_field.h"
#include "game/device/memory/records.h"

namespace mythtrail::screens {
namespace {

struct Option {
  std::string id;
  std::string label;
};

void invite_with(App& app, const device::Rival& rival, const memory::Terms& terms,
                 const memory::Pictures& pictures) {
  const auto invite = [&app, player = rival.player, terms](const memory::Pictures& sent) {
    invite_to_memory(app, player.id, player.profile, terms, sent);
  };
  const bool all_art =
      std::ranges::all_of(pictures, [](const memory::Picture& picture) { return picture.file.empty(); });
  if (all_art || !rival.groups.empty()) return invite(pictures);
  ui::ask(app.stage,
          {tr("Your pictures stay here"),
           tr("They go only to people who are in a group with you. Play with built-in pictures instead?"),
           tr("Invite")},
          [invite] { invite({}); });
}

class MemorySetupScreen final : public ui::Screen {
 public:
  explicit MemorySetupScreen(App& app)
      : app_(app), choices_(MemoryChoices::load(app.device).value_or(MemoryChoices())) {
    name_.set_text(choices_.friend_name);
  }

  [[nodiscard]] std::string id() const override { return "memory-setup"; }

  void refresh() override { skill_ = device::MemoryRecords(app_.device).skill().value_or(std::nullopt); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "meadow");
    Rect room = ui::title_bar(frame, tr("Memory"), [this] { app_.stage.pop(); }).middle({1240, 1180});
    const Rect side = frame.upright() ? room.cut_bottom(400, 24) : room.cut_right(320, 24);
    ui::panel(frame, room, paint::Panel::parchment);
    room = room.inset(32, 28);
    const double gap = frame.upright() ? 28 : 14;
    draw_options(frame, labelled(frame, room.cut_top(58, gap), tr("With")), choices_.company,
                 {{"with-computer", tr("The computer")},
                  {"with-friend", tr("A friend here")},
                  {"with-device", tr("Another device")}});
    choices_.company == MemoryChoices::computer ? draw_level(frame, room, gap)
                                                : draw_manner(frame, room, gap);
    draw_rounds(frame, labelled(frame, room.cut_top(58, gap), tr("Rounds")));
    draw_sources(frame, room.cut_bottom(std::min(room.h, 200.0)));
    if (room.h >= 40) frame.text(tr("Pictures"), room.cut_bottom(40), look::sized(look::heading, 26));
    draw_side(frame, side);
  }

 private:
  static Rect labelled(ui::Frame& frame, Rect row, const std::string& label) {
    frame.text(label, row.cut_left(120, 8), look::sized(look::heading, 26));
    return row;
  }

  static void draw_options(ui::Frame& frame, Rect row, int& chosen, const std::vector<Option>& options) {
    int index = 0;
    for (const Option& option : options) {
      ui::button(
          frame, row.column(index, static_cast<int>(options.size()), 12),
          {.id = option.id, .label = option.label, .tone = index == chosen ? Tone::green : Tone::paper},
          [&chosen, index] { chosen = index; });
      ++index;
    }
  }

  static void draw_note(ui::Frame& frame, Rect& room, const std::string& note, double gap) {
    Rect line = room.cut_top(30, gap - 4);
    line.cut_left(128);
    frame.text(note, line, look::sized(look::aside, 20));
  }

  void draw_level(ui::Frame& frame, Rect& room, double gap) {
    draw_options(frame, labelled(frame, room.cut_top(58, 4), tr("Level")), choices_.level,
                 {{"level-1", tr("Easy")}, {"level-2", tr("Normal")}, {"level-3", tr("Hard")}});
    const std::array notes{tr("The Sleepy Troll forgets most cards."),
                           tr("The Sharp Thief remembers a good many."),
                           tr("The Wise Wizard hardly ever forgets.")};
    draw_note(frame, room, notes.at(choices_.level), gap);
  }

  void draw_manner(ui::Frame& frame, Rect& room, double gap) {
    draw_options(frame, labelled(frame, room.cut_top(58, choices_.together != 0 ? 4 : gap), tr("How")),
                 choices_.together, {{"against", tr("Against each other")}, {"together", tr("Together")}});
    if (choices_.together != 0)
      return draw_note(frame, room, tr("Find all pairs before your turns run out."), gap);
    draw_options(frame, labelled(frame, room.cut_top(58, 4), tr("Rules")), choices_.fairness,
                 {{"handicap", tr("Handicap")},
                  {"fixed-1", tr("Easy")},
                  {"fixed-2", tr("Normal")},
                  {"fixed-3", tr("Hard")}});
    draw_note(frame, room, fairness_in_words(choices_.terms().fairness), gap);
  }

  void draw_rounds(ui::Frame& frame, Rect row) {
    const auto step = [&](std::string id, Symbol symbol, int to) {
      ui::button(frame, row.cut_left(row.h),
                 {.id = std::move(id),
                  .symbol = symbol,
                  .tone = Tone::navy,
                  .enabled = to >= 1 && to <= memory::most_rounds},
                 [this, to] { choices_.rounds = to; });
    };
    step("fewer-rounds", Symbol::minus, choices_.rounds - 1);
    frame.text(std::to_string(choices_.rounds), row.cut_left(64),
               {.font = paint::Font::heavy, .size = 34, .align = paint::Align::centre});
    step("more-rounds", Symbol::plus, choices_.rounds + 1);
    row.cut_left(30);
    if (choices_.company == MemoryChoices::friend_here)
      name_.draw(frame, labelled(frame, row, tr("Friend")),
                 {.id = "friend", .placeholder = tr("Their name")});
  }

  void draw_sources(ui::Frame& frame, Rect area) {
    const std::vector<std::pair<Option, std::string>> sources{
        {{"things", tr("Things")}, "apple"},       {{"animals", tr("Animals")}, "bear"},
        {{"heroes", tr("Heroes")}, "wizard"},      {{"places", tr("Places")}, "castle"},
        {{"own-cards", tr("My cards")}, "dragon"}, {{"own-photos", tr("My photos")}, ""}};
    const Rect note = area.cut_bottom(28, 2);
    if (choices_.source == MemoryChoices::own_photos)
      frame.text(tr("Tap again for another folder than {}", printable(choices_.photo_folder)), note,
                 look::centred(look::aside));
    int index = 0;
    for (const auto& [option, art] : sources) {
      const bool chosen = index == choices_.source;
      const Rect cell = area.column(index, static_cast<int>(sources.size()), 12).middle({140, 164});
      ui::button(frame, cell, {.id = option.id, .tone = Tone::paper},
                 [this, index] { choose_source(index); });
      Rect inside = cell.inset(10, 10);
      frame.text(option.label, inside.cut_bottom(32, 4), look::centred(look::sized(look::name, 20)));
      const Rect tile = Rect::around(inside.centre(), std::min(inside.w, inside.h));
      art.empty() ? ui::emblem(frame, tile.inset(6), Symbol::camera, theme::blue)
                  : memory_face(frame, tile, {art});
      if (chosen) ui::emblem(frame, Rect::around(cell.at(0.88, 0.08), 44), Symbol::check, theme::green);
      ++index;
    }
  }

  void draw_side(ui::Frame& frame, Rect area) {
    ui::panel(frame, area, paint::Panel::navy);
    area = area.inset(24).middle({420, area.h});
    const bool away = choices_.company == MemoryChoices::friend_away;
    ui::button(frame, area.cut_bottom(72, 16),
               {"start-memory",
                preparing_.running() ? tr("One moment…")
                : away               ? tr("Find them")
                                     : tr("Play!"),
                away ? Symbol::search : Symbol::play, Tone::gold, !preparing_.running()},
               [this] { start(); });
    ui::button(frame, area.cut_bottom(56, 12),
               {"to-leaderboard", tr("Best players"), Symbol::trophy, Tone::navy},
               [this] { app_.stage.push(leaderboard_screen(app_, "memory", tr("Memory"))); });
    ui::button(frame, area.cut_bottom(56, 12), {"to-progress", tr("Progress"), Symbol::rise, Tone::navy},
               [this] { app_.stage.push(memory_progress_screen(app_)); });
    if (!frame.upright()) {
      const Point middle = area.cut_top(190).centre();
      for (const double lean : {-1.0, 1.0})
        memory_face(frame, Rect::around(middle + Point{lean * 58, 0}, 128), {"bee"},
                    {.rotation = lean * 9, .detail = 2});
    }
    frame.text(skill_ ? tr("Your skill is {} of 100.", *skill_)
                      : tr("Turn over two cards. If they match, they are yours. There is no hurry."),
               area, look::centred(skill_ ? look::gold_heading : look::light));
  }

  void choose_source(int source) {
    const bool knows_folder = !choices_.photo_folder.empty() && choices_.source != source;
    if (source != MemoryChoices::own_photos || knows_folder) {
      choices_.source = source;
      return;
    }
    choose_file(app_, {tr("Pick any photo in the folder"), tr("Use folder")},
                [this](const ports::Path& place) {
                  MemoryChoices wanted = choices_;
                  wanted.source = MemoryChoices::own_photos;
                  wanted.photo_folder = photo_folder_at(app_.ports.files, place);
                  prepare(wanted, [this, folder = wanted.photo_folder](const Photos& photos) {
                    choices_.source = MemoryChoices::own_photos;
                    choices_.photo_folder = folder;
                    if (!photos.left_out.empty())
                      ui::tell(app_.stage, tr("There are enough photos"), photos.left_out);
                  });
                });
  }

  void prepare(const MemoryChoices& choices, const std::function<void(const Photos&)>& then) {
    const Result<PictureJob> job = picture_job(app_.device, app_.ports.files, choices, app_.next_seed());
    if (!app_.stage.check(job)) return;
    preparing_ = app_.stage.start([this, job = *job, then](const std::stop_token& stop) -> ui::Reply {
      return [this, then, photos = job(stop)] {
        photos ? then(*photos) : ui::tell(app_.stage, tr("Not enough pictures"), photos.error().message);
      };
    });
  }

  void start() {
    choices_.friend_name = trimmed(name_.text());
    // On a full disk they are only not remembered.
    static_cast<void>(choices_.store(app_.device));
    prepare(choices_, [this, choices = choices_](const Photos& photos) { begin(choices, photos.pictures); });
  }

  void begin(const MemoryChoices& choices, const memory::Pictures& pictures) {
    MemoryPlan plan{choices.terms(), pictures};
    if (choices.company == MemoryChoices::friend_away) {
      const auto invite = [&app = app_, plan](const device::Rival& rival) {
        invite_with(app, rival, plan.terms, plan.pictures);
      };
      return app_.stage.push(sitting_lobby_screen(app_, {tr("Memory"), invite}));
    }
    if (choices.company == MemoryChoices::computer) {
      plan.level = choices.level;
    } else {
      plan.friend_name = choices.friend_name.empty() ? tr("Friend") : choices.friend_name;
    }
    app_.stage.push(memory_screen(app_, std::move(plan)));
  }

  App& app_;
  MemoryChoices choices_;
  ui::TextField name_{60};
  memory::Skill skill_;
  ui::Task preparing_;
};

}  // namespace

std::unique_ptr<ui::Screen> open_memory(App& app, std::optional<Goal> goal) {
  if (!goal) return std::make_unique<MemorySetupScreen>(app);
  Rng rng(app.next_seed());
  MemoryPlan plan{.terms = {false, goal->game().option("rounds"), memory::Fairness::easy},
                  .pictures = draw_pictures(memory::PictureSet::things, rng),
                  .level = goal->game().option("level") - 1};
  plan.goal = std::move(goal);
  return memory_screen(app, std::move(plan));
}

}  // namespace mythtrail::screens
