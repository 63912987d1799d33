#include "client/ui/picture_cache.h"

#include <fmt/core.h>

#include <algorithm>

namespace mythtrail::ui {

std::shared_ptr<const Picture> PictureCache::get(const std::string& key,
                                                 const std::function<Picture()>& paint) {
  // Or there would be no end to the number of small ones.
  constexpr std::size_t least_bytes = 16 << 10;
  Entry& entry = entries_[key];
  if (!entry.picture) {
    entry.picture = std::make_shared<const Picture>(paint());
    entry.bytes = std::max(least_bytes, entry.picture->image.pixels().size_bytes() + key.size());
    bytes_ += entry.bytes;
  }
  entry.last_used = frame_;
  return entry.picture;
}

paint::Size PictureCache::text_size(const paint::Text& text, const paint::TextStyle& style, double width) {
  constexpr std::size_t max_sizes = 4096;
  if (sizes_.size() > max_sizes) sizes_.clear();
  const auto [entry, added] = sizes_.try_emplace(fmt::format("{} {} {}", style.key(), width, text.key()));
  if (added) entry->second = paint::measure(text, style, width);
  return {std::ceil(entry->second.w), std::ceil(entry->second.h)};
}

void PictureCache::end_frame(double scale) {
  const auto budget = static_cast<std::size_t>(budget_bytes * std::max(1.0, scale * scale));
  while (bytes_ > budget) {
    const auto oldest =
        std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.last_used; });
    if (oldest->second.last_used == frame_) break;
    bytes_ -= oldest->second.bytes;
    entries_.erase(oldest);
  }
  ++frame_;
}

}  // namespace mythtrail::ui
