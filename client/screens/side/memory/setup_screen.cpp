// Choosing who plays Memory, how, and with which pictures.
#include "base/text.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/page.h"
#include "client/screens/play/duel/screens.h"
#include "client/screens/side/memory/board_view.h"
#include "client/screens/side/memory/choices.h"
#include "client/screens/side/memory/screens.h"
#include "client/screens/side/memory/wording.h"
#include "client/screens/side/parts/screens.h"
#include "client/ui/choice.h"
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
    const Rect room = open_page(app_, frame,
                                {.title = tr("Memory"),
                                 .landscape = "meadow",
                                 .most = {1240, 1180},
                                 .tools = frame.narrow() ? records() : ui::Buttons()});
    if (frame.narrow()) {
      return ui::scrolling_with_foot(frame, sheet(frame, room), "choices", scroll_, {start_button()},
                                     [&](Rect& column) {
                                       draw_choices(frame, column);
                                       frame.paragraph(encouragement(), column, look::centred(look::aside));
                                     });
    }
    const Panes panes = split(frame, room, {.width = -320, .height = -400, .phone_share = 0.7});
    Rect choices = sheet(frame, panes.first);
    if (frame.compact()) {
      ui::scrolling(frame, choices, "choices", scroll_, [&](Rect& column) { draw_choices(frame, column); });
    } else {
      draw_choices(frame, choices);
    }
    draw_side(frame, panes.second);
  }

 private:
  static double row_gap(const ui::Frame& frame) { return frame.pick(frame.upright() ? 28 : 14, 10); }
  static double row_height(const ui::Frame& frame) { return frame.pick(58, 48); }
  // A row's label stands at its left or, on an upright phone, above it.
  static double label_width(const ui::Frame& frame) { return frame.pick(128, 0, 84); }
  static constexpr paint::TextStyle label_style = look::sized(look::heading, 26);

  // Cuts a row off the top of `column`, and returns the room beside or below its label.
  static Rect labelled(ui::Frame& frame, Rect& column, const std::string& label, double height, double gap) {
    if (frame.narrow()) frame.paragraph(label, column, label_style, 2);
    Rect row = column.cut_top(height, gap);
    if (!frame.narrow())
      frame.text(label, row.cut_left(label_width(frame) - 8, 8).cut_top(row_height(frame)), label_style);
    return row;
  }

  // With a `note` on the one that is chosen.
  static void draw_options(ui::Frame& frame, Rect& column, const std::string& label, int& chosen,
                           const std::vector<Option>& options, const std::string& note = "") {
    const int count = static_cast<int>(options.size());
    const int lines = (column.w - label_width(frame)) / count < 90 ? 2 : 1;
    const int across = (count + lines - 1) / lines;
    const double gap = frame.pick(12, 8);
    const Rect area = labelled(frame, column, label, lines * (row_height(frame) + gap) - gap,
                               note.empty() ? row_gap(frame) : 6);
    int index = 0;
    for (const Option& option : options) {
      ui::button(
          frame, area.row(index / across, lines, gap).column(index % across, across, gap),
          ui::as_choice({.id = option.id, .label = option.label, .tone = Tone::paper}, index == chosen),
          [&chosen, index] { chosen = index; });
      ++index;
    }
    if (note.empty()) return;
    const paint::TextStyle style = look::sized(look::aside, 20);
    Rect line =
        column.cut_top(frame.text_height(note, style, column.w - label_width(frame)), row_gap(frame) - 2);
    line.cut_left(label_width(frame));
    frame.text(note, line, style);
  }

  void draw_choices(ui::Frame& frame, Rect& column) {
    draw_options(frame, column, tr("With"), choices_.company,
                 {{"with-computer", tr("The computer")},
                  {"with-friend", tr("A friend here")},
                  {"with-device", tr("Another device")}});
    choices_.company == MemoryChoices::computer ? draw_level(frame, column) : draw_manner(frame, column);
    Rect row = labelled(frame, column, tr("Rounds"), row_height(frame), row_gap(frame));
    draw_rounds(frame, row);
    if (choices_.company == MemoryChoices::friend_here) {
      name_.draw(frame, labelled(frame, frame.compact() ? column : row, tr("Friend"), row.h, row_gap(frame)),
                 {.id = "friend", .placeholder = tr("Their name")});
    }
    draw_sources(frame, column);
  }

  void draw_level(ui::Frame& frame, Rect& column) {
    const std::array notes{tr("The Sleepy Troll forgets most cards."),
                           tr("The Sharp Thief remembers a good many."),
                           tr("The Wise Wizard hardly ever forgets.")};
    draw_options(frame, column, tr("Level"), choices_.level,
                 {{"level-1", tr("Easy")}, {"level-2", tr("Normal")}, {"level-3", tr("Hard")}},
                 notes.at(choices_.level));
  }

  void draw_manner(ui::Frame& frame, Rect& column) {
    const bool together = choices_.together != 0;
    draw_options(frame, column, tr("How"), choices_.together,
                 {{"against", tr("Against each other")}, {"together", tr("Together")}},
                 together ? tr("Find all pairs before your turns run out.") : "");
    if (together) return;
    draw_options(frame, column, tr("Rules"), choices_.fairness,
                 {{"handicap", tr("Handicap")},
                  {"fixed-1", tr("Easy")},
                  {"fixed-2", tr("Normal")},
                  {"fixed-3", tr("Hard")}},
                 fairness_in_words(choices_.terms().fairness));
  }

  void draw_rounds(ui::Frame& frame, Rect& row) {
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
  }

  void draw_sources(ui::Frame& frame, Rect& column) {
    const std::vector<std::pair<Option, std::string>> sources{
        {{"things", tr("Things")}, "apple"},       {{"animals", tr("Animals")}, "bear"},
        {{"heroes", tr("Heroes")}, "wizard"},      {{"places", tr("Places")}, "castle"},
        {{"own-cards", tr("My cards")}, "dragon"}, {{"own-photos", tr("My photos")}, ""}};
    // On a tablet they stand at the foot, under a heading if there is room for one.
    constexpr double tablet_height = 196;
    constexpr double heading_height = 40;
    const bool headed = column.h >= tablet_height + heading_height;
    if (!frame.compact())
      column = column.cut_bottom(std::min(column.h, tablet_height + (headed ? heading_height : 0)));
    if (headed) frame.text(tr("Pictures"), column.cut_top(frame.pick(heading_height, 32)), label_style);

    const ui::Grid cells{.height = frame.pick(std::min(164.0, column.h - 30), 100),
                         .gap = frame.pick(12, 8),
                         .most_columns = column.w > 500 ? 6 : 3};
    ui::grid(column, cells, sources.size(), [&](std::size_t index, Rect cell) {
      draw_source(frame, cell.middle({140, cell.h}), static_cast<int>(index), sources[index].first,
                  sources[index].second);
    });
    if (choices_.source != MemoryChoices::own_photos) return;
    const std::string note = tr("Tap again for another folder than {}", printable(choices_.photo_folder));
    if (frame.compact()) return frame.paragraph(note, column, look::centred(look::aside), 8);
    frame.text(note, column.moved({0, -8}).cut_top(28), look::centred(look::aside));
  }

  void draw_source(ui::Frame& frame, Rect cell, int source, const Option& option, const std::string& art) {
    ui::button(frame, cell, {.id = option.id, .tone = Tone::paper},
               [this, source] { choose_source(source); });
    Rect inside = cell.inset(frame.pick(10, 4), frame.pick(10, 8));
    frame.text(option.label, inside.cut_bottom(frame.pick(32, 22), 4),
               look::centred(look::sized(look::name, 20)));
    const Rect tile = Rect::around(inside.centre(), std::min(inside.w, inside.h));
    art.empty() ? ui::emblem(frame, tile.inset(tile.w / 20), Symbol::camera, theme::blue)
                : memory_face(frame, tile, {art});
    if (source == choices_.source)
      ui::emblem(frame, Rect::around(cell.at(0.88, 0.08), frame.pick(44, 30)), Symbol::check, theme::green);
  }

  ui::ButtonAction start_button() {
    const bool away = choices_.company == MemoryChoices::friend_away;
    return {{"start-memory",
             preparing_.running() ? tr("One moment…")
             : away               ? tr("Find them")
                                  : tr("Play!"),
             away ? Symbol::search : Symbol::play, Tone::gold, !preparing_.running()},
            [this] { start(); }};
  }

  ui::Buttons records() {
    return {{{"to-leaderboard", tr("Best players"), Symbol::trophy, Tone::navy},
             [this] { app_.stage.push(leaderboard_screen(app_, "memory", tr("Memory"))); }},
            {{"to-progress", tr("Progress"), Symbol::rise, Tone::navy},
             [this] { app_.stage.push(memory_progress_screen(app_)); }}};
  }

  [[nodiscard]] std::string encouragement() const {
    return skill_ ? tr("Your skill is {} of 100.", *skill_)
                  : tr("Turn over two cards. If they match, they are yours. There is no hurry.");
  }

  void draw_side(ui::Frame& frame, Rect area) {
    area = sheet(frame, area, paint::Panel::navy).middle({420, area.h});
    const double gap = frame.pick(12, 6);
    const ui::ButtonAction main = start_button();
    ui::button(frame, area.cut_bottom(frame.pick(72, 52), gap + 4), main.look, main.on_tap);
    for (const ui::ButtonAction& action : records())
      ui::button(frame, area.cut_bottom(frame.pick(56, 44), gap), action.look, action.on_tap);
    if (!frame.upright() && !frame.compact()) {
      const Point middle = area.cut_top(190).centre();
      for (const double lean : {-1.0, 1.0})
        memory_face(frame, Rect::around(middle + Point{lean * 58, 0}, 128), {"bee"},
                    {.rotation = lean * 9, .detail = 2});
    }
    frame.text(encouragement(), area, look::centred(skill_ ? look::gold_heading : look::light));
  }

  void choose_source(int source) {
    const bool knows_folder = !choices_.photo_folder.empty() && choices_.source != source;
    if (source != MemoryChoices::own_photos || knows_folder) {
      choices_.source = source;
      return;
    }
    choose_file(app_, {tr("Pick any photo in the folder"), tr("Use folder"), "", ports::Wanted::pictures},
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
    ports::ClipFiles* converter = app_.ports.workshop != nullptr ? &app_.ports.workshop->clip_files : nullptr;
    const Result<PictureJob> job =
        picture_job(app_.device, app_.ports.files, converter, choices, app_.next_seed());
    if (!app_.stage.check(job)) return;
    preparing_ = paint::work_off(app_.ports.jobs, *job, [this, then](const Result<Photos>& photos) {
      photos ? then(*photos) : ui::tell(app_.stage, tr("Not enough pictures"), photos.error().message);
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
  ui::Scroll scroll_;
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
