#include "client/screens/teach/editor/photo.h"

#include "client/paint/image.h"

namespace mythtrail::screens::editor {
namespace {

struct Photo {
  std::string_view ending;
  Bytes content;
};

bool is_jpeg(ByteView file) {
  return file.starts_with("\xFF\xD8");
}

Result<Photo> tidy_photo(ByteView file) {
  MT_ASSIGN(const paint::Image image, paint::Image::decode(file));
  Photo photo{is_jpeg(file) ? ".jpg" : ".png"};
  photo.content = paint::encode_for(photo.ending, image);
  return photo;
}

}  // namespace

workshop::PhotoKeeper photo_keeper(const workshop::Draft& draft) {
  return [keep = draft.keeper()](std::string_view title, ByteView file) -> Result<std::string> {
    MT_ASSIGN(const Photo photo, tidy_photo(file));
    return keep(title, photo.ending, photo.content);
  };
}

quest::FileReader tidying(quest::FileReader files) {
  return [files = std::move(files)](const std::string& name) -> Result<Bytes> {
    MT_ASSIGN(Bytes content, files(name));
    if (!is_jpeg(content) && !content.starts_with("\x89PNG") && !content.starts_with("GIF8")) return content;
    Result<Photo> photo = tidy_photo(content);
    if (!photo) return fail(photo.error().code, "{}: {}", name, photo.error().message);
    return std::move(photo->content);
  };
}

}  // namespace mythtrail::screens::editor
