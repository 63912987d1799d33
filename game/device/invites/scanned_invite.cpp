#include "game/device/invites/scanned_invite.h"

#include "sync/crypto/codes.h"

namespace mythtrail::device {

Result<ScannedInvite> ScannedInvite::parse(std::string_view text) {
  const std::size_t at = text.find('@');
  const auto code = sync::parse_invite_code(text.substr(0, at));
  if (!code)
    return fail(ErrorCode::invalid, "That QR code is no invite. Ask a leader of the group for theirs.");
  return ScannedInvite{sync::spell(*code),
                       std::string(at == std::string_view::npos ? "" : text.substr(at + 1))};
}

}  // namespace mythtrail::device
