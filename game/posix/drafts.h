// The quests that a player is writing. Each is a folder in their home, with quest.yaml and its files.
#pragma once

#include <filesystem>

#include "game/authoring/draft/history.h"
#include "game/posix/home.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::posix {

// One draft, open for editing. Its file is replaced whole or not at all, and only by one that opens again.
class Draft {
 public:
  // The quest may be unfinished. A file that has been typed out of shape is refused, by line, and left alone.
  static Result<Draft> open(std::filesystem::path folder);

  [[nodiscard]] const quest::Quest& quest() const { return history_.now(); }
  [[nodiscard]] const draft::History& history() const { return history_; }
  [[nodiscard]] std::filesystem::path file() const;

  // Refused, with nothing changed, if `next` is more than a quest file holds.
  Result<> change(quest::Quest next);
  // For typing, where that check would be too slow: see History::record.
  void change_in_burst(quest::Quest next, std::string burst);
  void undo();
  void redo();

  [[nodiscard]] bool saved() const { return saved_; }
  Result<> save();

  // Reads its pictures, clips and map, from any thread.
  [[nodiscard]] quest::FileReader beside() const;
  [[nodiscard]] bool has_file(std::string name) const;
  // Stores a file under a name that recalls `title` and that no other content has, so that undoing a change
  // of picture brings the old one back. Any thread may call what this returns.
  using FileKeeper =
      std::function<Result<std::string>(std::string_view title, std::string_view ending, ByteView content)>;
  [[nodiscard]] FileKeeper keeper() const;

 private:
  Draft(std::filesystem::path folder, quest::Quest quest)
      : folder_(std::move(folder)), history_(std::move(quest)) {}

  std::filesystem::path folder_;
  draft::History history_;
  bool saved_ = true;
};

class Drafts {
 public:
  struct Entry {
    std::filesystem::path folder;
    Result<quest::Quest> quest;
  };

  explicit Drafts(const Home& home) : folder_(home.folder() / "drafts") {}

  // The one last changed first.
  [[nodiscard]] std::vector<Entry> list() const;

  // Makes a draft of `quest` and of the files that it names, all or nothing, and gives its folder.
  [[nodiscard]] Result<std::filesystem::path> add(const quest::Quest& quest,
                                                  const quest::FileReader& files) const;
  static Result<> erase(const Entry& entry);

 private:
  std::filesystem::path folder_;
};

}  // namespace mythtrail::posix
