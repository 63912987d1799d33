// One quest's results, a page at a time.
#include "client/screens/results/pages.h"

namespace mythtrail::screens {
namespace {

struct ReportTab {
  results::Table table;  // What it shows. Its name makes the tab's id.
  std::string label;
  Symbol symbol;
  void (*draw)(const ReportPage&, ui::Frame&, Rect);
};

class ReportScreen final : public ui::Screen {
 public:
  ReportScreen(App& app, LiveReport& live, device::QuestRef quest)
      : app_(app), live_(live), ref_(std::move(quest)) {}

  [[nodiscard]] std::string id() const override { return "report"; }
  void refresh() override { live_.refresh(); }

  void draw(ui::Frame& frame) override {
    const std::shared_ptr<const results::Report> report = live_.report();
    const auto quest = std::ranges::find(report->quests, ref_, &results::QuestReport::ref);
    if (quest == report->quests.end() || !live_.fault().empty()) return app_.stage.pop();

    backdrop(frame, "hut");
    Rect room = ui::title_bar(frame, quest->title, [this] { app_.stage.pop(); });
    export_buttons(app_, frame, {room.right() - 280, 16, 280, 52}, live_, tabs_[tab_].table,
                   [report, quest] { return only(*report, *quest); });
    room = Rect{room.x, room.y - 22, room.w, room.h + 22}.middle({1400, 1400});
    draw_tabs(frame, room.cut_top(50, 10));
    ui::panel(frame, room, paint::Panel::parchment);
    tabs_[tab_].draw({app_, live_, *report, *quest, view_}, frame, room.inset(34, 22));
  }

 private:
  void draw_tabs(ui::Frame& frame, Rect bar) {
    for (std::size_t index = 0; index < tabs_.size(); ++index) {
      const ReportTab& tab = tabs_[index];
      const std::string_view name = results::table_names.at(static_cast<std::size_t>(tab.table));
      ui::button(frame, bar.column(static_cast<int>(index), static_cast<int>(tabs_.size()), 10),
                 {fmt::format("tab-{}", name), tab.label, frame.upright() ? Symbol::none : tab.symbol,
                  index == tab_ ? Tone::green : Tone::navy},
                 [this, index] {
                   tab_ = index;
                   view_ = {};
                 });
    }
  }

  App& app_;
  LiveReport& live_;
  device::QuestRef ref_;
  std::vector<ReportTab> tabs_ = {
      {results::Table::teams, tr("Teams"), Symbol::group, draw_teams_page},
      {results::Table::grid, tr("Stations"), Symbol::flag, draw_grid_page},
      {results::Table::questions, tr("Questions"), Symbol::question, draw_questions_page},
      {results::Table::survey, tr("Survey"), Symbol::smile, draw_survey_page},
      {results::Table::ranking, tr("Ranking"), Symbol::trophy, draw_ranking_page},
  };
  std::size_t tab_ = 0;
  ReportPage::View view_;
};

}  // namespace

std::unique_ptr<ui::Screen> report_screen(App& app, LiveReport& live, const device::QuestRef& quest) {
  return std::make_unique<ReportScreen>(app, live, quest);
}

}  // namespace mythtrail::screens
