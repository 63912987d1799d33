#include "client/screens/common/story/quest_pictures.h"

#include "client/paint/art.h"
#include "client/paint/picture_file.h"
#include "client/screens/common/story/clip_player.h"
#include "game/device/quests/quests.h"

namespace mythtrail::screens {
namespace {

Rect fitted(const paint::Image& image, Rect area) {
  const double scale = std::min(area.w / image.width(), area.h / image.height());
  return Rect::around(area.centre(),
                      {std::max(48.0, image.width() * scale), std::max(48.0, image.height() * scale)});
}

}  // namespace

Result<Bytes> QuestPictures::file(const device::QuestRef& quest, const std::string& name) const {
  return unpublished_ ? unpublished_(name) : device::Quests(app_.device).file(quest, name);
}

void QuestPictures::refresh() {
  std::erase_if(entries_, [](const auto& entry) {
    return entry.second.fault && entry.second.fault->code == ErrorCode::not_found;
  });
}

// A story may have any number of photos, of some megabytes each.
void QuestPictures::drop_unseen() {
  constexpr int kept_anyway = 4;
  if (std::ranges::count_if(entries_, [](const auto& entry) { return entry.second.image.has_value(); }) <
      kept_anyway)
    return;
  std::erase_if(entries_, [&](const auto& entry) {
    return entry.second.image && entry.second.seen_at < last_seen_at_;
  });
}

const QuestPictures::Entry& QuestPictures::look_up(const device::QuestRef& quest, const std::string& name,
                                                   bool in_view) {
  const std::string key = quest.key() + name;
  Entry& entry = entries_[key];
  if (!in_view) return entry;
  entry.seen_at = last_seen_at_ = app_.stage.now();
  if (entry.image || entry.fault || decoding_.running() || art::find_picture(name) != nullptr) return entry;
  const auto keep = [this, key](const Result<paint::Image>& image) {
    drop_unseen();
    entries_[key] = image ? Entry{*image} : Entry{.fault = image.error()};
  };
  if (unpublished_ && !ports::is_clip(name)) {
    // Reading a draft's photo may mean converting it.
    const paint::Pending<Bytes> content = [read = unpublished_, name] { return read(name); };
    const auto decode = [](Bytes file) { return paint::decoding(std::move(file)); };
    decoding_ = paint::work_off(app_.ports.jobs, paint::then<paint::Image>(content, decode), keep);
  } else if (Result<Bytes> content = file(quest, name); !content) {
    entry.fault = content.error();
  } else if (ports::is_clip(name)) {
    decoding_ = app_.ports.clips.first_frame(
        std::move(*content), [keep](const Result<ports::ClipFrame>& frame) { keep(frame.map(image_of)); });
  } else {
    decoding_ = paint::work_off(app_.ports.jobs, paint::decoding(std::move(*content)), keep);
  }
  return entry;
}

void QuestPictures::medallion(ui::Frame& frame, Rect area, const device::QuestRef& quest,
                              const std::string& name, const ui::Pose& pose) {
  const auto& image = look_up(quest, name, frame.in_view(area)).image;
  if (!image) return avatar(frame, area, art::find_picture(name) != nullptr ? name : "map", pose);
  frame.picture(
      fmt::format("medallion {} {}", quest.key(), name), area,
      [&](paint::Canvas& canvas, Rect own) {
        paint::medallion(canvas, own, [&] { canvas.cover(*image, own); });
      },
      pose);
}

Rect QuestPictures::framed(ui::Frame& frame, Rect area, const device::QuestRef& quest,
                           const std::string& name) {
  const Entry& entry = look_up(quest, name, frame.in_view(area));
  const bool from_pack = art::find_picture(name) != nullptr;
  const std::string key = from_pack || entry.image ? quest.key() + name : "";
  if (entry.image) area = fitted(*entry.image, area);
  frame.picture("framed " + key, area, [&](paint::Canvas& canvas, Rect own) {
    const auto outline = paint::Path::rounded(own.inset(4), frame.pick(24, 14));
    canvas.shadow(outline, {.color = theme::black.alpha(0.6), .blur = 16, .offset = {0, 6}});
    canvas.fill(outline, theme::sand);
    canvas.clipped(outline, [&] {
      if (entry.image) canvas.cover(*entry.image, own);
      if (from_pack) paint::draw_art(canvas, name, own);
    });
    canvas.stroke(outline, theme::ink, frame.pick(11, 7));
    canvas.stroke(
        outline,
        paint::Brush::vertical(own, {theme::gold.lighter(0.5), theme::gold, theme::gold.darker(0.25)}),
        frame.pick(6, 4));
  });
  if (!entry.fault) return area;
  const bool awaited = entry.fault->code == ErrorCode::not_found;
  Rect note = area.inset(frame.pick(30, 14)).middle({area.w, frame.pick(240, 130)});
  frame.symbol(awaited ? Symbol::download : Symbol::warning, note.cut_top(frame.pick(56, 36), 6).centre(),
               frame.pick(48, 30), theme::faded_ink);
  paint::Text words = tr("This comes with the next sync.");
  if (!awaited) words = paint::Text(tr("This cannot be shown, but you can play on.")).bold();
  // The reason is for the author, and a phone has no room for it.
  if (!awaited && !frame.compact()) words += "\n" + entry.fault->message;
  frame.text(words, note, look::centred(look::body));
  return area;
}

std::shared_ptr<const paint::Image> QuestPictures::decoded(const device::QuestRef& quest,
                                                           const std::string& name) const {
  const auto found = entries_.find(quest.key() + name);
  if (found == entries_.end() || !found->second.image) return nullptr;
  return std::make_shared<paint::Image>(*found->second.image);
}

bool QuestPictures::fails(const device::QuestRef& quest, const std::string& name) const {
  const auto found = entries_.find(quest.key() + name);
  return found != entries_.end() && found->second.fault;
}

}  // namespace mythtrail::screens
