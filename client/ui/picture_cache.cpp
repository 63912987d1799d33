#include "client/ui/picture_cache.h"

#include <fmt/core.h>

#include <algorithm>

namespace mythtrail::ui {

std::shared_ptr<const paint::Image> PictureCache::get(const std::string& key,
                                                      const std::function<paint::Image()>& paint) {
  Entry& entry = entries_[key];
  if (!entry.image) {
    entry.image = std::make_shared<const paint::Image>(paint());
    bytes_ += entry.image->pixels().size_bytes();
  }
  entry.last_used = frame_;
  return entry.image;
}

double PictureCache::text_height(const paint::Text& text, const paint::TextStyle& style, double width) {
  constexpr std::size_t max_heights = 4096;
  if (heights_.size() > max_heights) heights_.clear();
  const auto [entry, added] =
      heights_.try_emplace(fmt::format("{} {} {}", style.key(), width, text.markup()));
  if (added) entry->second = std::ceil(paint::measure(text, style, width).h);
  return entry->second;
}

void PictureCache::end_frame(double scale) {
  const auto budget = static_cast<std::size_t>(budget_bytes * std::max(1.0, scale * scale));
  while (bytes_ > budget) {
    const auto oldest =
        std::ranges::min_element(entries_, {}, [](const auto& entry) { return entry.second.last_used; });
    if (oldest->second.last_used == frame_) break;
    bytes_ -= oldest->second.image->pixels().size_bytes();
    entries_.erase(oldest);
  }
  ++frame_;
}

}  // namespace mythtrail::ui
