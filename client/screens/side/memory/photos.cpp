#include "client/screens/side/memory/photos.h"

#include <fmt/format.h>

#include "base/text.h"
#include "base/words.h"
#include "client/paint/canvas.h"
#include "client/paint/image.h"
#include "game/side/memory/board.h"

namespace mythtrail::screens {
namespace {

constexpr std::array readable_endings{".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".gif"};
// A player expects these to count, so they are tried, and named if they fail.
constexpr std::array other_photo_endings{".heic", ".heif", ".webp", ".avif", ".tif", ".tiff",
                                         ".bmp",  ".dng",  ".cr2",  ".nef",  ".arw"};

bool ends_in(const ports::Path& file, std::span<const char* const> endings) {
  return std::ranges::count(endings, folded(file.extension().string())) > 0;
}

struct Listing {
  std::vector<ports::Path> photos;
  bool has_folders = false;
};

Result<Listing> list_photos(const ports::Files& files, const ports::Path& folder) {
  const Result<std::vector<ports::FolderEntry>> entries = files.list(folder, most_folder_entries);
  if (!entries) {
    return fail(ErrorCode::io, "The folder {} cannot be opened: {}. Choose another.",
                printable(folder.string()), entries.error().message);
  }
  Listing listing;
  for (const ports::FolderEntry& entry : *entries) {
    listing.has_folders |= entry.kind == ports::FileKind::folder;
    if (entry.kind == ports::FileKind::file &&
        (ends_in(entry.name, readable_endings) || ends_in(entry.name, other_photo_endings)))
      listing.photos.push_back(folder / entry.name);
  }
  std::ranges::sort(listing.photos);
  return listing;
}

Result<Bytes> read_photo(const ports::Files& files, const ports::Path& file, std::size_t most_bytes) {
  MT_ASSIGN(const Bytes content, files.read(file, largest_photo_file));
  Result<Bytes> card = card_sized(content, most_bytes);
  if (card || ends_in(file, readable_endings)) return card;
  return fail(ErrorCode::invalid, "This kind of file cannot be read. Save it as a JPEG.");
}

std::string summary_of(std::vector<std::string> faults) {
  constexpr std::size_t most_named = 3;
  if (faults.empty()) return "";
  std::ranges::sort(faults);
  const std::string head = tr_n("{} file was left out:", "{} files were left out:", std::ssize(faults));
  if (faults.size() > most_named) {
    faults.resize(most_named);
    faults.emplace_back("…");
  }
  return fmt::format("{}\n{}", head, fmt::join(faults, "\n"));
}

}  // namespace

Result<Bytes> card_sized(ByteView file, std::size_t most_bytes) {
  constexpr int largest_side = 480;
  MT_ASSIGN(const paint::Image photo, paint::Image::decode(file, 2 * largest_side));
  for (int side = largest_side;; side = side * 5 / 6) {
    const paint::Image square(side, side);
    const paint::Rect area{0, 0, 1.0 * side, 1.0 * side};
    paint::Canvas canvas(square);
    canvas.fill(paint::Path::rectangle(area), paint::theme::white);
    canvas.cover(photo, area, {0.5, 0.35});
    if (Bytes card = encode_jpeg(square, 78); card.size() <= most_bytes) return card;
  }
}

ports::Path photo_folder_at(const ports::Files& files, const ports::Path& place) {
  return files.kind_of(place) == ports::FileKind::file ? place.parent_path() : place;
}

Result<Photos> read_photos(const ports::Files& files, const ports::Path& folder, std::size_t most_bytes,
                           Rng rng, const std::stop_token& stop) {
  MT_ASSIGN(Listing listing, list_photos(files, folder));
  rng.shuffle(listing.photos);

  memory::Pictures pictures;
  std::vector<std::string> faults;
  for (const ports::Path& file : listing.photos) {
    if (pictures.size() == memory::pair_count || stop.stop_requested()) break;
    Result<Bytes> card = read_photo(files, file, most_bytes);
    if (card && std::ranges::count(pictures, *card, &memory::Picture::file) > 0)
      card = fail(ErrorCode::invalid, "It is a copy of another photo.");
    if (card) {
      pictures.push_back({.file = std::move(*card)});
    } else {
      faults.push_back(printable(fmt::format("{}: {}", file.filename().string(), card.error().message)));
    }
  }
  if (pictures.size() == memory::pair_count) return Photos{std::move(pictures), summary_of(faults)};

  std::string why =
      tr("Memory needs {} different photos, and the folder {} has {}. Add JPEG, PNG or GIF files, or choose "
         "another folder.",
         memory::pair_count, printable(folder.string()), pictures.size());
  if (listing.has_folders) why += " " + tr("The folders inside it do not count.");
  if (!faults.empty()) why += "\n" + summary_of(faults);
  return fail(ErrorCode::invalid, "{}", why);
}

}  // namespace mythtrail::screens
