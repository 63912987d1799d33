// What belongs to the quest as a whole.
#include "client/screens/common/dialogs/save_dialog.h"
#include "client/screens/teach/card_editor/screens.h"
#include "client/screens/teach/editor/chore.h"
#include "client/screens/teach/editor/parts.h"
#include "client/screens/teach/handout/screens.h"
#include "game/authoring/draft/stations.h"
#include "game/device/card_shelf.h"
#include "game/platform/files.h"
#include "game/platform/quest_pack.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens::editor {
namespace {

void take_map(Bench& bench, const std::filesystem::path& file) {
  run_chore(bench.app.stage, tr("Opening the map"),
            [&bench, file, keep = bench.desk.draft().keeper()]() -> Result<ui::Reply> {
              MT_ASSIGN(const Bytes content, platform::read_file(file, map::max_map_bytes));
              MT_TRY(map::Map::open(content));
              MT_ASSIGN(const std::string name, keep(file.stem().string(), ".map", content));
              return [&bench, name] {
                bench.edit([&](quest::Quest& next) { next.map = name; });
                bench.fit_due = true;
              };
            });
}

void draw_where(Bench& bench, ui::Frame& frame, Rect& column) {
  const quest::Quest& quest = bench.quest();
  caption(frame, column, tr("Where it plays"));
  Rect row = column.cut_top(slip_height, row_gap);
  const Rect cross = quest.map.empty() ? Rect() : row.cut_right(44, 10);
  slip(frame, row,
       {"choose-map", Symbol::map, tr("Map"), quest.map.empty() ? tr("None: a plain grid") : quest.map},
       [&bench] { choose_map(bench); });
  if (!quest.map.empty())
    round_button(frame, cross, "no-map", Symbol::close,
                 [&bench] { bench.edit([](quest::Quest& next) { next.map.clear(); }); });
  ui::toggle(frame, next_row(column), "anywhere", tr("Wherever a team starts"), quest.anywhere, theme::ink,
             [&bench] {
               geo::Point origin;
               if (bench.edit([&](quest::Quest& next) {
                     origin = draft::set_anywhere(next, !next.anywhere, bench.desk.origin);
                   }))
                 bench.desk.origin = origin;
             });

  caption(frame, column, tr("Teams check in"));
  const std::array ways{std::pair{quest::CheckIn::gps, tr("By GPS")},
                        std::pair{quest::CheckIn::code, tr("With printed codes")},
                        std::pair{quest::CheckIn::hand, tr("By tapping the map")}};
  for (const auto& each : ways) {
    const quest::CheckIn way = each.first;
    ui::toggle(frame, next_row(column), fmt::format("check-in-{}", quest::name_of(way)), each.second,
               quest.allows(way), theme::ink, [&bench, way] {
                 bench.edit([&](quest::Quest& next) {
                   if (std::erase(next.check_in, way) == 0)
                     next.check_in.insert(std::ranges::upper_bound(next.check_in, way), way);
                 });
               });
  }
}

void open_card(Bench& bench, const cards::Card& card) {
  const auto keep = [&bench](const cards::Card& changed) {
    bench.type("card " + changed.id, [&](quest::Quest& next) { draft::put_card(next, changed); });
    bench.desk.settle();
  };
  edit_card(bench.app, card, keep, {bench.ref().id, bench.desk.draft().beside()});
}

bool add_reward(Bench& bench, cards::Card card) {
  std::vector<std::string> taken;
  for (const auto* known : {&bench.quest().cards, &cards::built_in_cards()}) {
    for (const cards::Card& each : *known) taken.push_back(each.id);
  }
  card.id = draft::fresh_id(card.name, "card", taken);
  return bench.edit([&](quest::Quest& next) {
    draft::put_card(next, card);
    next.reward_cards.push_back(card.id);
  });
}

void choose_reward(Bench& bench) {
  const Result<std::vector<cards::Card>> shelf = device::CardShelf(bench.app.device).all();
  if (!bench.app.stage.check(shelf)) return;
  std::vector<Slip> options{{"new-card", Symbol::plus, tr("Invent a card"), "", theme::green}};
  for (const cards::Card& card : *shelf)
    options.push_back({fmt::format("card-{}", options.size()), Symbol::cards, card.name,
                       tr("A copy of one that you made"), theme::amber});
  choose(bench.app.stage, tr("A reward card"), options, [&bench, made = *shelf](std::size_t picked) {
    const cards::Card blank{.name = tr("New card"), .kind = cards::Monster{.attack = 2, .life = 2}};
    if (add_reward(bench, picked > 0 ? made[picked - 1] : blank) && picked == 0)
      open_card(bench, bench.quest().cards.back());
  });
}

void draw_cards(Bench& bench, ui::Frame& frame, Rect& column) {
  const quest::Quest& quest = bench.quest();
  caption(frame, column, tr("Cards"));
  long_list(frame, column, quest.cards.size(), slip_height, [&](std::size_t index, Rect row) {
    const cards::Card& card = quest.cards[index];
    const Rect bin = row.cut_right(44, 10);
    const std::string note = std::ranges::count(quest.reward_cards, card.id) == 0 ? tr("For an enemy's deck")
                             : quest.reward_cards.size() == 1                     ? tr("The reward")
                                                              : tr("One of the rewards is given");
    slip(frame, row,
         {fmt::format("card-{}", index + 1), Symbol::cards, cards::shown_name(card), note, theme::amber},
         [&bench, card] { open_card(bench, card); });
    round_button(frame, bin, fmt::format("remove-card-{}", index + 1), Symbol::trash, [&bench, id = card.id] {
      bench.edit([&](quest::Quest& next) { bench.app.stage.check(draft::remove_card(next, id)); });
    });
  });
  ui::button(frame, next_row(column), {"add-card", tr("Add a reward card"), Symbol::plus, Tone::navy},
             [&bench] { choose_reward(bench); });
}

void export_draft(Bench& bench) {
  if (!is_playable(bench) || !bench.app.stage.check(bench.desk.saving())) return;
  save_file(bench.app.stage,
            {tr("Save for a colleague"), bench.quest().title, std::string(imports::pack_ending)},
            [file = bench.desk.draft().file()](const std::filesystem::path& pack) {
              return platform::export_quest(file, pack);
            });
}

}  // namespace

void choose_map(Bench& bench) {
  bench.app.stage.push(
      maps_screen(bench.app, [&bench](const std::filesystem::path& file) { take_map(bench, file); }));
}

void draw_quest_panel(Bench& bench, ui::Frame& frame, Rect& column) {
  const quest::Quest& quest = bench.quest();
  const auto typing = [&bench](std::string_view field, std::string quest::Quest::*member) -> OnText {
    return [&bench, field, member](const std::string& text) {
      bench.type(field, [&](quest::Quest& next) { next.*member = text; });
    };
  };
  bench.fields.line(frame, next_row(column),
                    {"quest-title", quest.title, tr("Title"), typing("quest title", &quest::Quest::title)});
  text_slip(bench, frame, column, "description", tr("Description"), quest.description,
            typing("description", &quest::Quest::description));
  picture_slip(
      bench, frame, column, "picture", tr("Picture"), quest.picture,
      [&bench](const std::string& name) { bench.edit([&](quest::Quest& next) { next.picture = name; }); });
  difficulty_chips(frame, next_row(column), "difficulty", quest.difficulty,
                   [&bench](quest::Difficulty difficulty) {
                     bench.edit([&](quest::Quest& next) { next.difficulty = difficulty; });
                   });
  Rect row = next_row(column);
  const Rect code = row.cut_right(110, 10);
  frame.text(tr("Language to read aloud in"), row, look::sized(look::name, 22));
  bench.fields.line(frame, code,
                    {"language", quest.language, "en", typing("language", &quest::Quest::language)});
  draw_where(bench, frame, column);
  draw_cards(bench, frame, column);

  caption(frame, column, tr("Share"));
  slip(frame, column.cut_top(slip_height, row_gap),
       {"export", Symbol::upload, tr("Save for a colleague"), tr("One file, with its pictures and map")},
       [&bench] { export_draft(bench); });
}

}  // namespace mythtrail::screens::editor
