// The quests that a player is writing. Each is a folder in their home, with quest.yaml and its files.
#pragma once

#include <stop_token>

#include "game/authoring/draft/history.h"
#include "game/device/workshop/files/quest_folder.h"
#include "game/ports/homes.h"

namespace mythtrail::workshop {

// One draft, open for editing. Its file is replaced whole or not at all, and only by one that opens again.
class Draft {
 public:
  // The quest may be unfinished. A file that has been typed out of shape is refused, by line, and left alone.
  static Result<Draft> open(const ports::WorkshopPorts& ports, ports::Path folder);

  [[nodiscard]] const quest::Quest& quest() const { return history_.now(); }
  [[nodiscard]] const draft::History& history() const { return history_; }
  [[nodiscard]] ports::Path file() const;

  // Refused, with nothing changed, if `next` is more than a quest file holds.
  Result<> change(quest::Quest next);
  // For typing, where that check would be too slow: see History::record.
  void change_in_burst(quest::Quest next, std::string burst);
  void undo();
  void redo();

  [[nodiscard]] bool saved() const { return saved_; }
  Result<> save();
  // What its file holds, checked and ready to be shared, as the command line would read it.
  [[nodiscard]] Result<QuestFolder> load() const { return load_quest(*ports_, file()); }

  // Reads its files, from any thread. A photo or sound that was put there by hand is converted each time.
  [[nodiscard]] quest::FileReader beside() const;
  // For a job: converts those now, and gives a reader that has them ready.
  using Preparer = std::function<quest::FileReader(const std::stop_token& stop)>;
  [[nodiscard]] Preparer preparer() const;
  [[nodiscard]] bool has_file(std::string name) const;
  // Stores a file under a name that recalls `title` and that no other content has, so that undoing a change
  // of picture brings the old one back. Any thread may call what this returns.
  using FileKeeper =
      std::function<Result<std::string>(std::string_view title, std::string_view ending, ByteView content)>;
  [[nodiscard]] FileKeeper keeper() const;

 private:
  Draft(const ports::WorkshopPorts& ports, ports::Path folder, quest::Quest quest)
      : ports_(&ports), folder_(std::move(folder)), history_(std::move(quest)) {}

  const ports::WorkshopPorts* ports_;
  ports::Path folder_;
  draft::History history_;
  bool saved_ = true;
};

class Drafts {
 public:
  struct Entry {
    ports::Path folder;
    Result<quest::Quest> quest;
  };

  Drafts(const ports::WorkshopPorts& ports, const ports::Home& home)
      : ports_(ports), folder_(home.folder / "drafts") {}

  // The one last changed first.
  [[nodiscard]] std::vector<Entry> list() const;

  // Makes a draft of `quest` and of the files that it names, all or nothing, and gives its folder.
  [[nodiscard]] Result<ports::Path> add(const quest::Quest& quest, const quest::FileReader& files) const;
  // The same from a quest file or a pack. Its pictures and sounds come in as they would be shared, but
  // for those that still wait after two minutes.
  [[nodiscard]] Result<ports::Path> add_file(const ports::Path& file, const std::stop_token& stop = {}) const;
  Result<> erase(const Entry& entry) const;

 private:
  [[nodiscard]] std::vector<std::string> folder_names() const;

  const ports::WorkshopPorts& ports_;
  ports::Path folder_;
};

}  // namespace mythtrail::workshop
