// Secrets that people write down and type: Crockford base32 in groups, ending in a check symbol.
#pragma once

#include "base/bytes.h"
#include "base/result.h"

namespace mythtrail::sync {

// Makes a device a certain player.
using RecoveryCode = FixedBytes<struct RecoveryCodeTag, 16>;
// Lets a player into a group.
using InviteCode = FixedBytes<struct InviteCodeTag, 10>;

RecoveryCode new_recovery_code();

// Whether the code's check symbol is a letter or digit like the rest, as it is for every code that is handed
// out. The other five (* ~ $ = U) are hard to find on a tablet, or mean something to a shell.
[[nodiscard]] bool is_easy_to_type(ByteView code);

std::string spell(const RecoveryCode& code);
std::string spell(const InviteCode& code);

// Case, spaces, dashes and look-alike letters (O for 0, I or L for 1) do not matter. Any one wrong symbol is
// noticed.
Result<RecoveryCode> parse_recovery_code(std::string_view typed);
Result<InviteCode> parse_invite_code(std::string_view typed);

}  // namespace mythtrail::sync
