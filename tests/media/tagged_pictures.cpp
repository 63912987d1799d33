#include "tests/media/tagged_pictures.h"

#include <zlib.h>

#include "client/paint/image.h"
#include "game/authoring/metadata/big_endian.h"

namespace mythtrail::test {

using metadata::to_big_endian;

Bytes plain_picture(std::string_view ending) {
  const paint::Image image(16, 8);
  for (std::uint32_t index = 0; std::uint32_t & pixel : image.pixels())
    pixel = 0xFF000000 | index++ * 0x020F31;
  return paint::encode_for(fmt::format("plain.{}", ending), image);
}

Bytes plain_gif() {
  const std::string repeats = "21ff0b" + to_hex("NETSCAPE2.0") + "0301000000";
  const std::string frame =
      "21f904010a000000"
      "2c0000000001000100000202440100";
  return *from_hex("47494638396101000100800000000000ffffff" + repeats + frame + frame + "3b");
}

Bytes exif_data(int orientation, bool little_endian) {
  const auto number = [&](std::size_t value, std::size_t width) {
    Bytes bytes = to_big_endian(value, width);
    if (little_endian) std::ranges::reverse(bytes);
    return bytes;
  };
  const Bytes model = number(0x110, 2) + number(2, 2) + number(secret.size(), 4) + number(38, 4);
  const Bytes turn = number(0x112, 2) + number(3, 2) + number(1, 4) + number(orientation, 2) + number(0, 2);
  return (little_endian ? "II" : "MM") + number(42, 2) + number(8, 4) + number(2, 2) + model + turn +
         number(0, 4) + secret;
}

Bytes segment(int marker, const Bytes& body) {
  return to_big_endian(0xFF00 | marker, 2) + to_big_endian(body.size() + 2, 2) + body;
}

Bytes chunk(const Bytes& type, const Bytes& body) {
  const Bytes summed = type + body;
  return to_big_endian(body.size(), 4) + summed +
         to_big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(summed.data()), summed.size()), 4);
}

Bytes tagged_jpeg(int orientation, bool little_endian) {
  const auto named = [](const char* name, const Bytes& body) { return Bytes(name) + '\0' + body; };
  constexpr std::size_t end_of_jfif = 20;
  Bytes file = plain_picture("jpg");
  const Bytes thumbnail = Bytes(file).insert(2, segment(0xFE, secret));
  file.insert(file.size() - 2, segment(0xFE, secret));
  const Bytes jfif = segment(0xE0, file.substr(6, 12) + "\x0A\x01" + secret + "!");
  const Bytes others =
      segment(0xE1, named("Exif", '\0' + exif_data(orientation, little_endian) + thumbnail)) +
      segment(0xE0, named("JFXX", thumbnail)) + segment(0xE1, named("http://ns.adobe.com/xap/1.0/", secret)) +
      segment(0xE2, named("ICC_PROFILE", "\1\1" + secret)) + segment(0xE2, named("MPF", secret)) +
      segment(0xEB, secret) + segment(0xED, named("Photoshop 3.0", secret)) + secret;
  return file.replace(2, end_of_jfif - 2, jfif + others) + thumbnail + "ftypmp42" + secret;
}

Bytes tagged_png() {
  constexpr std::size_t end_of_header = 33;
  Bytes chunks = chunk("eXIf", exif_data(1));
  for (const char* type : {"tEXt", "zTXt", "iTXt", "tIME", "iCCP", "caBX"}) chunks += chunk(type, secret);
  Bytes file = plain_picture("png");
  return file.insert(file.size() - 12, chunks).insert(end_of_header, chunks) + secret;
}

Bytes tagged_gif() {
  constexpr std::size_t end_of_header = 19;
  const Bytes blocks = static_cast<char>(secret.size()) + secret + '\0';
  const Bytes extensions = "!\xFE" + blocks + "!\xFF\x0BXMP DataXMP" + blocks;
  Bytes file = plain_gif();
  return file.insert(file.size() - 1, extensions).insert(end_of_header, extensions) + secret;
}

}  // namespace mythtrail::test
