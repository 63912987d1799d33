#include "game/posix/media/frame_writer.h"

extern "C" {
#include <libavutil/display.h>
#include <libavutil/pixdesc.h>
}

#include <algorithm>
#include <cmath>

namespace mythtrail::media {
namespace {

// Clockwise. A phone that is held upright stores its frames lying down, and notes the turn.
int quarter_turns(const AVStream& stream) {
  const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
  if (matrix == nullptr) return 0;
  const double degrees = -av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix));
  return std::isnan(degrees) ? 0 : static_cast<int>(std::lround(degrees / 90) + 4) % 4;
}

bool is_opaque(const AVFrame& frame) {
  return (av_pix_fmt_desc_get(static_cast<AVPixelFormat>(frame.format))->flags & AV_PIX_FMT_FLAG_ALPHA) == 0;
}

}  // namespace

FrameWriter::FrameWriter(const AVStream& stream, int longest_side)
    : turns_(quarter_turns(stream)), longest_side_(std::clamp(longest_side, 1, wire::max_frame_side)) {
  if (stream.sample_aspect_ratio.num > 0) stretch_ = av_q2d(stream.sample_aspect_ratio);
}

Result<> FrameWriter::write(const AVFrame& frame, wire::FrameHeader header) {
  MT_TRY(scale(frame));
  header.width = scaled_->width;
  header.height = scaled_->height;
  if (turns_ % 2 == 1) std::swap(header.width, header.height);
  const bool ready = turns_ == 0 && scaled_->linesize[0] == 4 * header.width && is_opaque(frame);
  if (!ready) turn(header);
  MT_TRY(write_out(&header, 1));
  MT_TRY(write_out(ready ? reinterpret_cast<const std::uint32_t*>(scaled_->data[0]) : upright_.data(),
                   static_cast<std::size_t>(header.width) * header.height));
  std::fflush(stdout);
  return {};
}

Result<> FrameWriter::scale(const AVFrame& frame) {
  const double wide = frame.width * stretch_;
  const double share = std::min(1.0, longest_side_ / std::max<double>(wide, frame.height));
  const int width = std::max(1, static_cast<int>(std::lround(wide * share)));
  const int height = std::max(1, static_cast<int>(std::lround(frame.height * share)));
  scaler_.reset(sws_getCachedContext(scaler_.release(), frame.width, frame.height,
                                     static_cast<AVPixelFormat>(frame.format), width, height,
                                     AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr));
  if (scaled_->width != width || scaled_->height != height) av_frame_unref(scaled_.get());
  if (!scaler_ || sws_scale_frame(scaler_.get(), scaled_.get(), &frame) < 0) return damaged_clip();
  return {};
}

// Walks the scaled frame so that it comes out turned.
void FrameWriter::turn(const wire::FrameHeader& header) {
  const std::ptrdiff_t row = scaled_->linesize[0] / 4;
  const std::ptrdiff_t right = scaled_->width - 1;
  const std::ptrdiff_t bottom = (scaled_->height - 1) * row;
  const std::ptrdiff_t walks[4][3] = {
      {0, 1, row}, {bottom, -row, 1}, {bottom + right, -1, -row}, {right, row, -1}};
  const auto [corner, across, down] = walks[turns_];

  upright_.resize(static_cast<std::size_t>(header.width) * header.height);
  const auto* in = reinterpret_cast<const std::uint32_t*>(scaled_->data[0]) + corner;
  std::uint32_t* out = upright_.data();
  for (int y = 0; y < header.height; ++y) {
    for (int x = 0; x < header.width; ++x) *out++ = in[y * down + x * across] | 0xFF000000;
  }
}

}  // namespace mythtrail::media
