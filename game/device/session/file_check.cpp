#include "game/device/session/file_check.h"

#include "game/device/quests/quests.h"

namespace mythtrail::device {

Result<> FileCheck::step() {
  if (!unread_) {
    MT_ASSIGN(unread_, Quests(*device_).files_in_play());
  }
  if (!unread_->empty()) MT_TRY(device_->replica().check_blob(unread_->extract(unread_->begin()).value()));
  return {};
}

}  // namespace mythtrail::device
