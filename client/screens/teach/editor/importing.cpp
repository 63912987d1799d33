// Turning a file's places into stations, and attaching a bank's questions to them.
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/teach/editor/chore.h"
#include "client/screens/teach/editor/import_review.h"
#include "client/screens/teach/editor/parts.h"
#include "client/screens/teach/editor/photo.h"
#include "client/ui/dialog.h"
#include "game/authoring/draft/stations.h"
#include "game/authoring/imports/places.h"
#include "game/authoring/imports/questions.h"
#include "game/platform/files.h"
#include "game/rules/quest/graph.h"

namespace mythtrail::screens::editor {

struct Bank {
  std::string file_name;
  imports::Bank read;
};

namespace {

using Ticked = std::vector<std::size_t>;

void add_places(Bench& bench, const std::vector<imports::Waypoint>& points, const Ticked& ticked) {
  if (const std::size_t room = quest::max_stations - bench.quest().stations.size(); ticked.size() > room)
    return ui::tell(bench.app.stage, tr("Too many places"),
                    tr("This quest has room for {} more stations. Tick fewer.", room));
  if (bench.quest().stations.empty()) bench.desk.origin = points[ticked.front()].at;
  const bool added = bench.edit([&](quest::Quest& next) {
    for (const std::size_t i : ticked)
      draft::add_station(
          next, {.title = points[i].name, .at = bench.desk.place(points[i].at), .text = points[i].text});
  });
  if (!added) return;
  bench.fit_due = true;
  bench.app.stage.pop();
}

void review_places(Bench& bench, const std::string& file_name, const imports::Places& places) {
  Review review{.file_name = file_name, .remarks = places};
  for (const imports::Waypoint& point : places.points)
    review.items.push_back({point.name, geo::spell(point.at) + " " + gist(point.text), point.line});
  review.offers = {
      {"add-places", tr("Make them stations"),
       [&bench, points = places.points](const Ticked& ticked) { add_places(bench, points, ticked); }}};
  bench.app.stage.push(review_screen(bench.app.stage, std::move(review)));
}

void rename_picture(std::string& markdown, const std::string& from, const std::string& to) {
  const std::string old_link = "](" + from + ")";
  for (std::size_t at = markdown.find(old_link); at != std::string::npos;
       at = markdown.find(old_link, at + 1))
    markdown.replace(at + 2, from.size(), to);
}

// A picture that cannot be kept stays in its question, where the checks point it out.
Result<Bank> read_bank(const std::filesystem::path& file, const platform::Draft::FileKeeper& keep) {
  Bank bank{file.filename()};
  MT_ASSIGN(const Bytes bytes, platform::read_file(file, imports::max_file_bytes));
  MT_ASSIGN(bank.read, imports::read_questions(bytes, bank.file_name, imports::Pictures::bring));
  for (const auto& [name, content] : std::exchange(bank.read.pictures, {})) {
    const Result<std::string> kept = keep_photo(keep, name, content);
    for (imports::BankQuestion& each : bank.read.questions) {
      for (std::string* text : {&each.question.ask, &each.question.hint, &each.question.explain}) {
        if (kept) rename_picture(*text, name, *kept);
        if (!kept && text->find("](" + name + ")") != std::string::npos)
          bank.read.notes.push_back({each.line, name + ": " + kept.error().message});
      }
    }
  }
  return bank;
}

void attach(Bench& bench, const Ticked& ticked, const std::vector<std::size_t>& stations) {
  std::vector<quest::Question> questions;
  questions.reserve(ticked.size());
  for (const std::size_t i : ticked) questions.push_back(bench.bank->read.questions[i].question);
  if (!bench.edit([&](quest::Quest& next) { draft::deal_questions(next, stations, questions); })) return;
  bench.app.stage.pop();
  bench.app.stage.toast(tr_n("{} question added", "{} questions added", questions.size()));
}

void choose_quiz(Bench& bench, const Ticked& ticked) {
  const std::vector<std::size_t> stations = draft::quiz_places(bench.quest());
  std::vector<Slip> options;
  options.reserve(stations.size());
  for (const std::size_t station : stations) options.push_back(slip_of(bench, station));
  choose(bench.app.stage, tr("Ask them at…"), options,
         [&bench, ticked, stations](std::size_t picked) { attach(bench, ticked, {stations[picked]}); });
}

void choose_bank(Bench& bench);

void review_bank(Bench& bench) {
  std::map<std::string_view, std::size_t> asked_at;
  for (std::size_t i = 0; i < bench.quest().stations.size(); ++i) {
    for (const quest::Question& question : quest::questions_of(bench.quest().stations[i]))
      asked_at.emplace(question.ask, i);
  }
  Review review{.file_name = bench.bank->file_name, .remarks = bench.bank->read};
  for (const auto& [question, category, line] : bench.bank->read.questions) {
    const auto used = asked_at.find(question.ask);
    const std::string note = used != asked_at.end() ? tr("Already asked at station {}", used->second + 1)
                                                    : question_kind_name(question.kind) +
                                                          (category.empty() ? "" : " · " + category);
    review.items.push_back(
        {gist(question.ask), note, line, used == asked_at.end() && !bench.desk.selected()});
  }

  const auto another = [&bench](const Ticked&) {
    bench.app.stage.pop();
    choose_bank(bench);
  };
  review.offers = {{"another-file", tr("Another file"), another, false}};
  if (const auto selected = bench.desk.selected()) {
    review.offers.push_back({"add-here", tr("Ask them here"), [&bench, selected](const Ticked& ticked) {
                               attach(bench, ticked, {*selected});
                             }});
  } else {
    review.offers.push_back({"add-to-one", tr("All at one station"),
                             [&bench](const Ticked& ticked) { choose_quiz(bench, ticked); }});
    review.offers.push_back({"share-out", tr("Share them out"), [&bench](const Ticked& ticked) {
                               attach(bench, ticked, draft::quiz_places(bench.quest()));
                             }});
  }
  bench.app.stage.push(review_screen(bench.app.stage, std::move(review)));
}

void choose_bank(Bench& bench) {
  choose_file(bench.app.stage, {tr("Questions: GIFT, Aiken, Moodle XML or CSV"), tr("Open")},
              [&bench](const std::filesystem::path& file) {
                run_chore(bench.app.stage, tr("Reading the questions"),
                          [&bench, file, keep = bench.desk.draft().keeper()]() -> Result<ui::Reply> {
                            MT_ASSIGN(Bank bank, read_bank(file, keep));
                            return [&bench, read = std::make_shared<const Bank>(std::move(bank))] {
                              bench.bank = read;
                              review_bank(bench);
                            };
                          });
              });
}

}  // namespace

void import_places(Bench& bench) {
  choose_file(bench.app.stage, {tr("Places: GPX, KML, KMZ, GeoJSON or CSV"), tr("Open")},
              [&bench](const std::filesystem::path& file) {
                run_chore(bench.app.stage, tr("Reading the places"), [&bench, file]() -> Result<ui::Reply> {
                  MT_ASSIGN(const Bytes bytes, platform::read_file(file, imports::max_file_bytes));
                  MT_ASSIGN(imports::Places places, imports::read_places(bytes, file.filename().string()));
                  return [&bench, file, read = std::move(places)] {
                    review_places(bench, file.filename(), read);
                  };
                });
              });
}

void import_questions(Bench& bench) {
  if (!bench.desk.selected() && draft::quiz_places(bench.quest()).empty()) {
    return ui::tell(
        bench.app.stage, tr("Stations first"),
        tr("Questions are asked at stations, and not at the start. Place one more, and try again."));
  }
  bench.bank ? review_bank(bench) : choose_bank(bench);
}

}  // namespace mythtrail::screens::editor
