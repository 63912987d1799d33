#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/screens/common/look.h"
#include "game/device/quests/quest_types.h"
#include "game/rules/quest/quest_file.h"

namespace mythtrail::screens {

// Shows the pictures that quests name: those of the art pack at once, and their own files as soon as they are
// decoded, which happens off the screen's thread.
class QuestPictures {
 public:
  // With `unpublished`, files come from there and not from a published quest.
  explicit QuestPictures(App& app, quest::FileReader unpublished = {})
      : app_(app), unpublished_(std::move(unpublished)) {}

  [[nodiscard]] Result<Bytes> file(const device::QuestRef& quest, const std::string& name) const;

  // Looks again for files that had not arrived.
  void refresh();

  void medallion(ui::Frame& frame, Rect area, const device::QuestRef& quest, const std::string& name,
                 const ui::Pose& pose = {});
  // In a gilded frame. A quest's own picture is not cropped, since a question may be about it. Returns the
  // part of `area` that it fills.
  Rect framed(ui::Frame& frame, Rect area, const device::QuestRef& quest, const std::string& name);
  // One of the quest's own pictures as it is. Null until framed() has shown it.
  [[nodiscard]] std::shared_ptr<const paint::Image> decoded(const device::QuestRef& quest,
                                                            const std::string& name) const;
  // Whether one of the quest's own files has turned out to be missing or broken.
  [[nodiscard]] bool fails(const device::QuestRef& quest, const std::string& name) const;

 private:
  struct Entry {
    std::optional<paint::Image> image;
    std::optional<Error> fault;
    ui::Seconds seen_at = 0;
  };

  // Only what is in view is decoded.
  const Entry& look_up(const device::QuestRef& quest, const std::string& name, bool in_view);
  void drop_unseen();

  App& app_;
  quest::FileReader unpublished_;
  std::map<std::string, Entry> entries_;
  ui::Seconds last_seen_at_ = 0;
  ui::Task decoding_;
};

}  // namespace mythtrail::screens
