// The jobs of mythtrail-media, as game/platform/wire/media.h describes them.
#pragma once

#include "base/result.h"

namespace mythtrail::media {

Result<> write_frames();
Result<> write_sound();
Result<> write_speech(const char* language);

}  // namespace mythtrail::media
