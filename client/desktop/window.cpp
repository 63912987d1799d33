#include "client/desktop/window.h"

#include <SFML/Graphics/RectangleShape.hpp>

#include <cstring>
#include <utility>

#include "client/desktop/key_events.h"
#include "client/paint/shapes.h"

namespace mythtrail::desktop {
namespace {

// Cairo keeps a pixel's bytes as BGRA, and SFML as RGBA.
void swap_red_and_blue(std::span<std::uint32_t> pixels) {
  for (std::uint32_t *pixel = pixels.data(), *end = pixel + pixels.size(); pixel != end; ++pixel) {
    *pixel = (*pixel & 0xFF00FF00) | (*pixel >> 16 & 0xFF) | (*pixel & 0xFF) << 16;
  }
}

// With a transparent pixel all round where there is one, for smooth edges.
sf::IntRect inked_part(const paint::Image& image) {
  const int width = image.width();
  int left = width;
  int right = 0;
  int top = image.height();
  int bottom = 0;
  for (int y = 0; y < image.height(); ++y) {
    const std::uint32_t* row = &image.pixels()[static_cast<std::size_t>(y) * width];
    int first = 0;
    int end = width;
    while (first < end && row[first] == 0) ++first;
    while (first < end && row[end - 1] == 0) --end;
    if (first == end) continue;
    left = std::min(left, std::max(first - 1, 0));
    right = std::max(right, std::min(end + 1, width));
    top = std::min(top, std::max(y - 1, 0));
    bottom = std::min(y + 2, image.height());
  }
  return right == 0 ? sf::IntRect() : sf::IntRect(left, top, right - left, bottom - top);
}

// In strips, since fresh memory for a whole picture costs more than copying it.
void upload(const paint::Image& image, sf::IntRect part, sf::Texture& texture) {
  constexpr int strip_pixels = 1 << 16;
  const int strip_rows = std::max(1, strip_pixels / part.width);
  std::vector<std::uint32_t> strip;
  strip.reserve(static_cast<std::size_t>(std::min(strip_rows, part.height)) * part.width);
  for (int top = 0; top < part.height; top += strip_rows) {
    const int rows = std::min(strip_rows, part.height - top);
    strip.clear();
    for (int y = part.top + top; y < part.top + top + rows; ++y) {
      const auto row =
          image.pixels().subspan(static_cast<std::size_t>(y) * image.width() + part.left, part.width);
      strip.insert(strip.end(), row.begin(), row.end());
    }
    swap_red_and_blue(strip);
    texture.update(reinterpret_cast<const sf::Uint8*>(strip.data()), part.width, rows, 0, top);
  }
}

sf::Color premultiplied(paint::Color tint, double opacity) {
  const double alpha = std::clamp(tint.a * opacity, 0.0, 1.0);
  return sf::Color(paint::Color{tint.r * alpha, tint.g * alpha, tint.b * alpha, alpha}.code());
}

sf::Vector2f vector_of(paint::Point point) {
  return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

void set_icon(sf::Window& window) {
  constexpr int side = 64;
  const paint::Image icon(side, side);
  paint::Canvas canvas(icon);
  paint::badge(canvas, {4, 4, side - 8, side - 8}, paint::Badge::disc, paint::theme::violet);
  canvas.symbol(paint::Symbol::compass, {side / 2.0, side / 2.0}, 48, paint::theme::gold, paint::theme::navy);
  swap_red_and_blue(icon.pixels());
  window.setIcon(side, side, reinterpret_cast<const sf::Uint8*>(icon.pixels().data()));
}

bool has_text_field(const ui::Scene& scene) {
  return std::ranges::any_of(scene.targets,
                             [](const ui::Target& target) { return target.enabled && target.on_text; });
}

bool is_from_keyboard(const sf::Event& event) {
  return event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased ||
         event.type == sf::Event::TextEntered;
}

}  // namespace

Window::Window(ui::Stage& stage, int width, int height)
    : stage_(stage), window_(sf::VideoMode(width, height), "Mythtrail") {
  set_icon(window_);
  stage_.resize(width, height);
}

void Window::poll() {
  const auto strokes = input_method_.take(has_text_field(stage_.scene()));
  for (const Keystroke& stroke : strokes.value_or(std::vector<Keystroke>())) {
    for (const sf::Event& event : events_of(stroke)) handle(event);
  }
  for (sf::Event event{}; window_.pollEvent(event);) {
    if (!strokes || !is_from_keyboard(event)) handle(event);
  }
  const bool full = full_by_key_ || stage_.full_screen();
  if (is_open() && std::exchange(full_, full) != full) desktop_.set_full_screen(full);
}

void Window::draw() {
  render();
  window_.display();
}

ui::Viewport Window::viewport() const {
  return {static_cast<int>(window_.getSize().x), static_cast<int>(window_.getSize().y)};
}

paint::Image Window::screenshot() {
  render();
  sf::Texture copy;
  copy.create(window_.getSize().x, window_.getSize().y);
  copy.update(window_);
  const sf::Image shot = copy.copyToImage();
  paint::Image image(static_cast<int>(shot.getSize().x), static_cast<int>(shot.getSize().y));
  std::memcpy(image.pixels().data(), shot.getPixelsPtr(), image.pixels().size_bytes());
  swap_red_and_blue(image.pixels());
  return image;
}

void Window::handle(const sf::Event& event) {
  if (event.type == sf::Event::Closed) window_.close();
  if (event.type == sf::Event::Resized)
    stage_.resize(static_cast<int>(event.size.width), static_cast<int>(event.size.height));
  if (event.type == sf::Event::KeyPressed && event.key.code == sf::Keyboard::F11)
    full_by_key_ = !full_by_key_;
  controls_.handle(event);
  controls_.follow_keys(event);
}

void Window::render() {
  std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
  window_.clear(sf::Color(paint::theme::navy.code()));
  const sf::BlendMode over(sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha);
  for (const auto& [image, area, clip, pose] : stage_.scene().sprites) {
    sf::RectangleShape shape;
    paint::Rect part{0, 0, area.w, area.h};
    if (image) {
      const auto& [pixels, inked] = texture_of(image);
      if (inked.width == 0) continue;
      shape.setTexture(&pixels, true);
      const paint::Size pixel{area.w / image->width(), area.h / image->height()};
      part = {inked.left * pixel.w, inked.top * pixel.h, inked.width * pixel.w, inked.height * pixel.h};
    }
    shape.setSize(vector_of({part.w, part.h}));
    shape.setFillColor(premultiplied(pose.tint, pose.opacity));
    shape.setOrigin(vector_of({area.w / 2 - part.x, area.h / 2 - part.y}));
    shape.setPosition(vector_of(area.centre()));
    shape.setRotation(static_cast<float>(pose.rotation));
    shape.setScale(vector_of({pose.scale * pose.scale_x, pose.scale}));
    clip_to(clip);
    window_.draw(shape, over);
  }
}

void Window::clip_to(paint::Rect area) {
  const sf::Vector2f pixels(window_.getSize());
  const auto scale = static_cast<float>(stage_.scale());
  const auto whole = [scale](double points) {
    return static_cast<float>(std::round(std::max(points, 0.0) * scale));
  };
  const sf::FloatRect part(whole(area.x), whole(area.y), whole(area.w), whole(area.h));
  sf::View view({part.left / scale, part.top / scale, part.width / scale, part.height / scale});
  view.setViewport(
      {part.left / pixels.x, part.top / pixels.y, part.width / pixels.x, part.height / pixels.y});
  window_.setView(view);
}

const Window::Texture& Window::texture_of(const std::shared_ptr<const paint::Image>& image) {
  const auto [entry, added] = textures_.try_emplace(image);
  Texture& texture = entry->second;
  const sf::IntRect inked = added ? inked_part(*image) : sf::IntRect();
  if (inked.width > 0 && texture.pixels.create(inked.width, inked.height)) {
    upload(*image, inked, texture.pixels);
    texture.pixels.setSmooth(true);
    texture.inked = inked;
  }
  return texture;
}

}  // namespace mythtrail::desktop
