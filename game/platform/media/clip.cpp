// A clip's frames and sound, in the one form that the game takes.
extern "C" {
#include <libavutil/display.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "game/platform/media/clip_file.h"
#include "game/platform/media/jobs.h"
#include "game/platform/wire/media.h"

namespace mythtrail::media {
namespace {

namespace wire = platform::wire;

template <typename T>
Result<> write_out(const T* items, std::size_t count) {
  if (std::fwrite(items, sizeof(T), count, stdout) == count) return {};
  return fail(ErrorCode::io, "The game has stopped listening.");
}

// Clockwise. A phone that is held upright stores its frames lying down, and notes the turn.
int quarter_turns(const AVStream& stream) {
  const std::uint8_t* matrix = av_stream_get_side_data(&stream, AV_PKT_DATA_DISPLAYMATRIX, nullptr);
  if (matrix == nullptr) return 0;
  const double degrees = -av_display_rotation_get(reinterpret_cast<const std::int32_t*>(matrix));
  return std::isnan(degrees) ? 0 : static_cast<int>(std::lround(degrees / 90) + 4) % 4;
}

class FrameWriter {
 public:
  explicit FrameWriter(const AVStream& stream) : turns_(quarter_turns(stream)) {
    if (stream.sample_aspect_ratio.num > 0) stretch_ = av_q2d(stream.sample_aspect_ratio);
  }

  Result<> write(const AVFrame& frame, double at, double length) {
    MT_TRY(scale(frame));
    // Walks the scaled frame so that it comes out turned.
    const std::ptrdiff_t row = scaled_->linesize[0] / 4;
    const std::ptrdiff_t right = scaled_->width - 1;
    const std::ptrdiff_t bottom = (scaled_->height - 1) * row;
    const std::ptrdiff_t walks[4][3] = {
        {0, 1, row}, {bottom, -row, 1}, {bottom + right, -1, -row}, {right, row, -1}};
    const auto [corner, across, down] = walks[turns_];

    wire::FrameHeader header{scaled_->width, scaled_->height, at, length};
    if (turns_ % 2 == 1) std::swap(header.width, header.height);
    upright_.resize(static_cast<std::size_t>(header.width) * header.height);
    const auto* in = reinterpret_cast<const std::uint32_t*>(scaled_->data[0]) + corner;
    std::uint32_t* out = upright_.data();
    for (int y = 0; y < header.height; ++y) {
      for (int x = 0; x < header.width; ++x) *out++ = in[y * down + x * across] | 0xFF000000;
    }
    MT_TRY(write_out(&header, 1));
    MT_TRY(write_out(upright_.data(), upright_.size()));
    std::fflush(stdout);
    return {};
  }

 private:
  Result<> scale(const AVFrame& frame) {
    const double wide = frame.width * stretch_;
    const double share = std::min(1.0, wire::max_frame_side / std::max<double>(wide, frame.height));
    const int width = std::max(1, static_cast<int>(std::lround(wide * share)));
    const int height = std::max(1, static_cast<int>(std::lround(frame.height * share)));
    scaler_.reset(sws_getCachedContext(scaler_.release(), frame.width, frame.height,
                                       static_cast<AVPixelFormat>(frame.format), width, height,
                                       AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr));
    av_frame_unref(scaled_.get());
    if (!scaler_ || sws_scale_frame(scaler_.get(), scaled_.get(), &frame) < 0) return damaged_clip();
    return {};
  }

  int turns_;
  double stretch_ = 1;  // The width of a pixel, if its height is 1.
  std::unique_ptr<SwsContext, decltype(&sws_freeContext)> scaler_{nullptr, sws_freeContext};
  Owned<AVFrame, av_frame_free> scaled_{av_frame_alloc()};
  std::vector<std::uint32_t> upright_;
};

}  // namespace

Result<> write_frames() {
  ClipFile trial;
  MT_TRY(trial.open());
  MT_ASSIGN(const double length, trial.measure());

  ClipFile file;
  MT_TRY(file.open());
  const AVStream* video = file.stream(AVMEDIA_TYPE_VIDEO);
  if (video == nullptr) return fail(ErrorCode::invalid, "The clip has no picture. Save it again as a video.");
  FrameWriter writer(*video);
  return file.decode(*video, [&](const AVFrame& frame) {
    return writer.write(frame, std::clamp(file.seconds(*video, frame.best_effort_timestamp), 0.0, length),
                        length);
  });
}

Result<> write_sound() {
  ClipFile file;
  MT_TRY(file.open());
  const AVStream* audio = file.stream(AVMEDIA_TYPE_AUDIO);
  if (audio == nullptr) return {};

  // Sound that begins after the picture is led by silence.
  const double delay = std::clamp(file.seconds(*audio, audio->start_time), 0.0, wire::max_minutes * 60.0);
  const std::vector<std::int16_t> silence(static_cast<std::size_t>(delay * wire::clip_sample_rate));
  if (!silence.empty()) MT_TRY(write_out(silence.data(), silence.size()));

  const Owned<SwrContext, swr_free> resampler(swr_alloc());
  const Owned<AVFrame, av_frame_free> mono(av_frame_alloc());
  return file.decode(*audio, [&](AVFrame& frame) -> Result<> {
    av_frame_unref(mono.get());
    av_channel_layout_default(&mono->ch_layout, 1);
    mono->format = AV_SAMPLE_FMT_S16;
    mono->sample_rate = wire::clip_sample_rate;
    if (frame.ch_layout.order == AV_CHANNEL_ORDER_UNSPEC)
      av_channel_layout_default(&frame.ch_layout, frame.ch_layout.nb_channels);
    if (swr_convert_frame(resampler.get(), mono.get(), &frame) < 0) return damaged_clip();
    return write_out(reinterpret_cast<const std::int16_t*>(mono->data[0]), mono->nb_samples);
  });
}

}  // namespace mythtrail::media
