// H.264 and HEVC as MP4 and Matroska hold them: in units, each after its length. See codecs.h.
#pragma once

#include "game/authoring/metadata/codecs.h"

namespace mythtrail::metadata {

[[nodiscard]] std::optional<Bytes> strip_nal_units(Codec codec, ByteView setup, ByteView packet);
// That of H.264 has no room for notes.
[[nodiscard]] std::optional<Bytes> strip_hevc_setup(ByteView setup);

}  // namespace mythtrail::metadata
