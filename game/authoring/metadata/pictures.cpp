#include "game/authoring/metadata/pictures.h"

#include "game/authoring/metadata/formats.h"

namespace mythtrail::metadata {
namespace {

using Sifter = bool (*)(Sieve&);

Sifter sifter_for(ByteView file) {
  if (file.starts_with("\xFF\xD8")) return sift_jpeg;
  if (file.starts_with("\x89PNG")) return sift_png;
  return file.starts_with("GIF8") ? sift_gif : nullptr;
}

}  // namespace

bool is_picture(ByteView file) {
  return sifter_for(file) != nullptr;
}

Result<Bytes> strip_picture(Bytes file) {
  const Sifter sift = sifter_for(file);
  Sieve sieve(std::move(file));
  if (sift != nullptr && sift(sieve)) return std::move(sieve).kept();
  return fail(ErrorCode::invalid, "The picture is not a whole PNG, JPEG or GIF file. Save it again.");
}

}  // namespace mythtrail::metadata
