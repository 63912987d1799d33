#include "base/text.h"
#include "client/screens/common/dialogs/file_dialog.h"
#include "client/screens/common/map/map_model.h"
#include "client/screens/teach/editor/job_dialog.h"
#include "client/screens/teach/editor/parts.h"
#include "client/screens/teach/editor/photo.h"
#include "client/screens/teach/editor/screens.h"
#include "client/ui/dialog.h"
#include "game/authoring/draft/stations.h"
#include "game/device/profiles.h"
#include "game/device/quests.h"
#include "game/device/supervised_quests.h"
#include "game/ports/languages.h"
#include "game/posix/quest_folder.h"
#include "game/posix/quest_pack.h"
#include "game/posix/temporary_folder.h"
#include "game/rules/cards/wording.h"

namespace mythtrail::screens::editor {
namespace {

Result<std::filesystem::path> take_in(const posix::Drafts& drafts, const std::filesystem::path& file) {
  if (const std::string ending = folded(file.extension().string()); ending == ".yaml" || ending == ".yml") {
    MT_ASSIGN(const posix::QuestFolder folder, posix::load_quest(file));
    return drafts.add(folder.file.quest, tidying(posix::files_in(file.parent_path())));
  }
  MT_ASSIGN(const imports::UnpackedQuest unpacked, posix::read_quest_pack(file));
  return posix::in_temporary_folder(
      [&](const std::filesystem::path& folder) -> Result<std::filesystem::path> {
        MT_ASSIGN(const std::filesystem::path written, posix::write_quest_folder(unpacked, folder / "quest"));
        return drafts.add(unpacked.file.quest, tidying(posix::files_in(written.parent_path())));
      });
}

class DraftsScreen final : public ui::Screen {
 public:
  explicit DraftsScreen(App& app) : app_(app), drafts_(posix::Home(app.home.folder)) {}

  [[nodiscard]] std::string id() const override { return "drafts"; }

  void refresh() override { entries_ = drafts_.list(); }

  void draw(ui::Frame& frame) override {
    backdrop(frame, "hut");
    Rect room = ui::title_bar(frame, tr("Your quests"), [this] { app_.stage.pop(); }).middle({860, 1100});
    const Rect buttons = room.cut_top(64, 16);
    ui::button(frame, buttons.column(0, 3, 14), {"new-quest", tr("New quest"), Symbol::plus},
               [this] { ask_for_title(); });
    ui::button(frame, buttons.column(1, 3, 14), {"open-quest", tr("Open a file"), Symbol::folder, Tone::navy},
               [this] { open_file(); });
    ui::button(frame, buttons.column(2, 3, 14), {"copy-quest", tr("Start from…"), Symbol::book, Tone::navy},
               [this] { choose_model(); });
    ui::panel(frame, room, paint::Panel::parchment);
    if (entries_.empty()) {
      frame.text(
          tr("A quest is a walk with stations: stories, questions, riddles and fights. Begin a new "
             "one, open a colleague's file, or start from one of the game's or of a group that you lead."),
          room.middle({560, 300}), look::centred(look::body));
    }
    ui::scrolling(frame, room.inset(38, 22), "list", scroll_, [&](Rect& column) {
      long_list(frame, column, entries_.size(), 76,
                [&](std::size_t index, Rect row) { draw_entry(frame, row, index); });
    });
  }

 private:
  void draw_entry(ui::Frame& frame, Rect row, std::size_t index) {
    const posix::Drafts::Entry& entry = entries_[index];
    const Rect bin = row.cut_right(52, 12);
    const std::string title =
        entry.quest && !entry.quest->title.empty() ? entry.quest->title : entry.folder.filename().string();
    list_button(frame, row,
                {.id = fmt::format("draft-{}", index + 1),
                 .symbol = Symbol::map,
                 .label = title,
                 .note = entry.quest ? tr_n("{} station", "{} stations", entry.quest->stations.size())
                                     : tr("Its file cannot be read"),
                 .color = theme::amber,
                 .faulty = !entry.quest},
                [this, folder = entry.folder] { open_editor(app_, folder); });
    round_button(frame, bin, fmt::format("delete-{}", index + 1), Symbol::trash, [this, title, &entry] {
      ui::ask(
          app_.stage,
          {tr("Delete this draft?"), tr("“{}” goes for good. Groups keep what you have published.", title),
           tr("Delete"), Tone::red},
          [this, doomed = entry] { app_.stage.check(posix::Drafts::erase(doomed)); });
    });
  }

  // Publishing replaces the quest with the same id, so a new one must not have that of any other.
  Result<> begin(quest::Quest quest) {
    MT_ASSIGN(const std::vector<device::QuestListing> published, device::Quests(app_.device).list());
    std::vector<std::string> taken;
    taken.reserve(published.size() + entries_.size());
    for (const device::QuestListing& listing : published) taken.push_back(listing.ref.id);
    for (const posix::Drafts::Entry& entry : entries_) taken.push_back(entry.quest ? entry.quest->id : "");
    quest.id = draft::fresh_id(quest.title, "quest", taken);
    return add(quest, {});
  }

  Result<> add(const quest::Quest& quest, const quest::FileReader& files) {
    MT_ASSIGN(const std::filesystem::path folder, drafts_.add(quest, files));
    open_editor(app_, folder);
    return {};
  }

  void ask_for_title() {
    ui::prompt(
        app_.stage, {tr("New quest"), tr("What is it called? You can change that later."), tr("Begin")}, "",
        [this](const std::string& title) -> Result<> {
          if (trimmed(title).empty()) return fail(ErrorCode::invalid, "Type a title.");
          return begin({.title = std::string(trimmed(title)), .language = app_.ports.languages.chosen()});
        });
  }

  void open_file() {
    choose_file(app_, {tr("Open a quest"), tr("Open")}, [this](const std::filesystem::path& file) {
      run_job(app_.stage, tr("Opening the quest"), [this, file, drafts = drafts_]() -> Result<ui::Reply> {
        MT_ASSIGN(const std::filesystem::path folder, take_in(drafts, file));
        return [this, folder] { open_editor(app_, folder); };
      });
    });
  }

  // The editor shows the answers, so a published quest is offered only to those who supervise it. One is left
  // out while a draft is the same, and comes back when somebody else publishes a fix.
  Result<std::vector<device::QuestListing>> list_models() {
    MT_ASSIGN(std::vector<device::QuestListing> models, device::supervised_quests(app_.device));
    for (device::QuestListing& model : models) {
      MT_ASSIGN(const auto versions, device::Workshop(app_.device).versions(model.ref));
      model.quest = versions.at(0).quest;
    }
    std::erase_if(models, [&](const device::QuestListing& model) {
      return std::ranges::any_of(
          entries_, [&](const auto& entry) { return entry.quest && *entry.quest == *model.quest; });
    });
    MT_ASSIGN(const std::vector<device::QuestListing> all, device::Quests(app_.device).list());
    std::ranges::copy_if(all, std::back_inserter(models), &device::QuestListing::built_in);
    return models;
  }

  [[nodiscard]] std::string origin_of(const device::QuestListing& model) const {
    if (model.built_in) return tr("Comes with the game");
    const device::PlayerId publisher =
        device::last_publisher(app_.device, model.ref).value_or(model.ref.author);
    if (publisher == app_.device.player()) return tr("Published by you: edit it to publish a fix");
    const Result<device::Profile> profile = device::Profiles(app_.device).of(model.ref.space, publisher);
    return tr("Published by {}: edit it to publish a fix", profile.value_or(device::Profile()).name);
  }

  void choose_model() {
    const Result<std::vector<device::QuestListing>> models = list_models();
    if (!app_.stage.check(models)) return;
    std::vector<ListButton> options;
    for (const device::QuestListing& each : *models)
      options.push_back({target_id(*models, each), Symbol::book, each.quest->title, origin_of(each)});
    choose(app_.stage, tr("Start from…"), options,
           [this, all = *models](std::size_t picked) { app_.stage.check(copy(all[picked])); });
  }

  Result<> copy(const device::QuestListing& model) {
    if (model.built_in) {
      quest::Quest own = *model.quest;
      for (cards::Card& card : own.cards)
        std::tie(card.name, card.story) = std::tuple(cards::shown_name(card), cards::shown_story(card));
      return begin(std::move(own));
    }
    return add(*model.quest,
               [&](const std::string& name) { return device::Workshop(app_.device).file(model.ref, name); });
  }

  App& app_;
  posix::Drafts drafts_;
  std::vector<posix::Drafts::Entry> entries_;
  ui::Scroll scroll_;
};

}  // namespace
}  // namespace mythtrail::screens::editor

std::unique_ptr<mythtrail::ui::Screen> mythtrail::screens::drafts_screen(App& app) {
  return std::make_unique<editor::DraftsScreen>(app);
}
