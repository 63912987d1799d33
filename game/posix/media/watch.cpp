// The frames of a camera, a stream or a file that the player has chosen on this device.
extern "C" {
#include <libavdevice/avdevice.h>
}

#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <iterator>
#include <optional>

#include "game/posix/media/frame_writer.h"
#include "game/posix/media/jobs.h"

namespace mythtrail::media {
namespace {

constexpr unsigned seconds_for_first_frame = 10;
constexpr unsigned seconds_for_next_frame = 5;

// Wherever FFmpeg waits, be it in a driver or for a name server, an alarm ends the wait.
void give_up_waiting(int /*signal*/) {
  constexpr std::string_view words =
      to_tr("It has sent no picture for several seconds. Check its cable or its network, and try again.");
  _exit(write(STDERR_FILENO, words.data(), words.size()) < 0 ? 2 : 1);
}

std::string words_for(int status) {
  std::array<char, AV_ERROR_MAX_STRING_SIZE> words{};
  av_strerror(status, words.data(), words.size());
  return words.data();
}

tl::unexpected<Error> cannot_watch(Watching kind, int status) {
  const auto because = [](std::string_view words) { return fail(ErrorCode::io, "{}", words); };
  if (kind == Watching::camera) {
    if (status == AVERROR(ENOENT) || status == AVERROR(ENODEV) || status == AVERROR(ENXIO))
      return because(tr("It is not there. Plug it in, or choose another camera."));
    if (status == AVERROR(EBUSY)) return because(tr("Another program is using it. Close that one."));
    if (status == AVERROR(EACCES))
      return because(tr("You may not use it. Ask to be put in the group \"video\"."));
    return fail(ErrorCode::io, "It gives no pictures ({}). Choose another camera.", words_for(status));
  }
  if (status == AVERROR_INVALIDDATA || status == AVERROR(EINVAL) || status == AVERROR_STREAM_NOT_FOUND ||
      status == AVERROR_EOF) {
    return because(tr("It holds no video that the game can play. Use MP4, WebM, MPEG-TS or Motion JPEG."));
  }
  if (kind != Watching::stream) return fail(ErrorCode::io, "{}. Check its name.", words_for(status));
  return fail(ErrorCode::io, "{}. Check its address, and that it is switched on.", words_for(status));
}

class Watcher {
 public:
  Watcher(Watching kind, std::string where, int longest_side)
      : kind_(kind), where_(std::move(where)), longest_side_(longest_side) {}

  Result<> run() {
    if (live()) {
      std::signal(SIGALRM, give_up_waiting);
      alarm(seconds_for_first_frame);
    }
    for (;; ++header_.lap) {
      MT_TRY(open());
      MT_ASSIGN(const bool any, relay());
      if (!any) return cannot_watch(kind_, AVERROR_INVALIDDATA);
      if (kind_ == Watching::camera)
        return fail(ErrorCode::io, "It was unplugged. Plug it in, and try again.");
      if (kind_ == Watching::stream) return fail(ErrorCode::io, "It has ended. Start it, and try again.");
      if (kind_ == Watching::file) return {};
    }
  }

 private:
  [[nodiscard]] bool live() const { return kind_ == Watching::camera || kind_ == Watching::stream; }

  // No playlist is among the formats, so a source cannot lead to another.
  Result<> open() {
    AVDictionary* options = nullptr;
    const auto set = [&](const char* name, const char* value) { av_dict_set(&options, name, value, 0); };
    set("format_whitelist",
        "v4l2,rtsp,mpjpeg,mjpeg,mpegts,h264,mov,matroska,ogg,avi,yuv4mpegpipe,png_pipe,jpeg_pipe,image2");
    set("protocol_whitelist", kind_ == Watching::stream ? "http,https,tls,tcp,udp,rtp" : "file");
    set("pattern_type", "none");
    if (live()) set("analyzeduration", "300000");
    const AVInputFormat* device = nullptr;
    if (kind_ == Watching::camera) {
      avdevice_register_all();
      device = av_find_input_format("v4l2");
      // The driver takes the nearest size that it has. Webcams give the smaller one 30 times a second.
      set("video_size", longest_side_ > 800 ? "1280x720" : "640x480");
    }
    AVFormatContext* format = nullptr;
    int status = avformat_open_input(&format, (live() ? where_ : "file:" + where_).c_str(), device, &options);
    av_dict_free(&options);
    format_.reset(format);
    if (status >= 0) status = avformat_find_stream_info(format, nullptr);
    const AVCodec* codec = nullptr;
    if (status >= 0) status = av_find_best_stream(format, AVMEDIA_TYPE_VIDEO, -1, -1, &codec, 0);
    if (status < 0) return cannot_watch(kind_, status);

    video_ = format->streams[status];
    decoder_.reset(avcodec_alloc_context3(codec));
    status = avcodec_parameters_to_context(decoder_.get(), video_->codecpar);
    decoder_->max_pixels = std::int64_t{4096} * 2304;
    decoder_->pkt_timebase = video_->time_base;
    if (status >= 0) status = avcodec_open2(decoder_.get(), codec, nullptr);
    if (status < 0) return cannot_watch(kind_, status);
    return {};
  }

  // Returns whether there was a frame. A damaged one is passed over, since networks and cables lose some.
  Result<bool> relay() {
    FrameWriter writer(*video_, longest_side_);
    const Owned<AVPacket, av_packet_free> packet(av_packet_alloc());
    const Owned<AVFrame, av_frame_free> frame(av_frame_alloc());
    std::optional<std::int64_t> last_stamp;
    for (bool more = true; more; av_packet_unref(packet.get())) {
      more = av_read_frame(format_.get(), packet.get()) >= 0;
      if (more && (packet->stream_index != video_->index || packet->size == 0)) continue;
      avcodec_send_packet(decoder_.get(), more ? packet.get() : nullptr);
      while (avcodec_receive_frame(decoder_.get(), frame.get()) >= 0) {
        alarm(0);
        header_.at = time_of(*frame, last_stamp);
        last_stamp = frame->best_effort_timestamp;
        MT_TRY(writer.write(*frame, header_));
        if (live()) alarm(seconds_for_next_frame);
      }
    }
    return last_stamp.has_value();
  }

  // Many streams carry no times, or invented ones, so what is live goes by when it arrives.
  [[nodiscard]] double time_of(const AVFrame& frame, std::optional<std::int64_t> last_stamp) const {
    constexpr double usual_gap = 1.0 / 30;
    if (live()) return std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
    if (!last_stamp) return header_.lap == 0 ? 0 : header_.at + usual_gap;
    const double gap = (static_cast<double>(frame.best_effort_timestamp) - static_cast<double>(*last_stamp)) *
                       av_q2d(video_->time_base);
    return header_.at + (gap > 0 && gap <= 1 ? gap : usual_gap);
  }

  Watching kind_;
  std::string where_;
  int longest_side_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  wire::FrameHeader header_;
  Owned<AVFormatContext, avformat_close_input> format_;
  Owned<AVCodecContext, avcodec_free_context> decoder_;
  const AVStream* video_ = nullptr;
};

}  // namespace

Result<> write_watched(Watching kind, int longest_side) {
  av_log_set_level(AV_LOG_QUIET);
  return Watcher(kind, std::string(std::istreambuf_iterator<char>(std::cin), {}), longest_side).run();
}

}  // namespace mythtrail::media
