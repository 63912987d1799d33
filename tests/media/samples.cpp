#include "tests/media/samples.h"

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/display.h>
#include <libavutil/opt.h>
}

#include <cmath>
#include <cstring>
#include <numbers>
#include <optional>

#include "base/result.h"
#include "tests/support/scratch.h"

namespace mythtrail::test {
namespace {

constexpr int sample_rate = 48'000;

class Track {
 public:
  Track(AVFormatContext* file, const std::string& encoder, int rate)
      : file_(file), encoder_(avcodec_alloc_context3(avcodec_find_encoder_by_name(encoder.c_str()))) {
    encoder_->time_base = {1, rate};
    encoder_->flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    if (encoder_->codec_type == AVMEDIA_TYPE_AUDIO) {
      encoder_->sample_rate = rate;
      frame->format = encoder_->sample_fmt = encoder == "libopus" ? AV_SAMPLE_FMT_FLT : AV_SAMPLE_FMT_FLTP;
      av_channel_layout_default(&encoder_->ch_layout, 1);
      av_channel_layout_default(&frame->ch_layout, 1);
    } else {
      frame->width = encoder_->width = 64;
      frame->height = encoder_->height = 48;
      frame->format = encoder_->pix_fmt = AV_PIX_FMT_YUV420P;
    }
    av_opt_set(encoder_, "x265-params", "log-level=none", AV_OPT_SEARCH_CHILDREN);
    MT_CHECK(avcodec_open2(encoder_, nullptr, nullptr) == 0);
    frame->nb_samples = encoder_->frame_size;
    MT_CHECK(av_frame_get_buffer(frame, 0) == 0);
    stream = avformat_new_stream(file, nullptr);
    stream->time_base = encoder_->time_base;
    stream->avg_frame_rate = av_inv_q(encoder_->time_base);
    avcodec_parameters_from_context(stream->codecpar, encoder_);
  }
  Track(const Track&) = delete;
  Track& operator=(const Track&) = delete;
  ~Track() {
    av_frame_free(&frame);
    avcodec_free_context(&encoder_);
  }

  // Null ends the track.
  void write(const AVFrame* next) {
    MT_CHECK(avcodec_send_frame(encoder_, next) == 0);
    AVPacket* packet = av_packet_alloc();
    while (avcodec_receive_packet(encoder_, packet) == 0) {
      packet->stream_index = stream->index;
      packet->duration = std::max<std::int64_t>(packet->duration, 1);
      av_packet_rescale_ts(packet, encoder_->time_base, stream->time_base);
      MT_CHECK(av_interleaved_write_frame(file_, packet) == 0);
    }
    av_packet_free(&packet);
    av_frame_make_writable(frame);
  }

  AVFrame* frame = av_frame_alloc();
  AVStream* stream = nullptr;

 private:
  AVFormatContext* file_;
  AVCodecContext* encoder_;
};

void write_pictures(Track& video, int count) {
  constexpr int white[] = {235, 128, 128};
  constexpr int black[] = {16, 128, 128};
  constexpr int magenta[] = {106, 202, 222};
  AVFrame& frame = *video.frame;
  for (frame.pts = 0; frame.pts < count; ++frame.pts) {
    for (int plane = 0; plane < 3; ++plane) {
      const int half = plane == 0 ? 32 : 16;
      for (std::ptrdiff_t y = 0; y < half * 3 / 2; ++y) {
        std::uint8_t* row = frame.data[plane] + y * frame.linesize[plane];
        std::memset(row, white[plane], half);
        std::memset(row + half, (frame.pts < count / 2 ? black : magenta)[plane], half);
      }
    }
    video.write(&frame);
  }
  video.write(nullptr);
}

void write_tone(Track& audio, int count) {
  AVFrame& frame = *audio.frame;
  for (frame.pts = 0; frame.pts < count; frame.pts += frame.nb_samples) {
    for (int i = 0; i < frame.nb_samples; ++i) {
      const double second = static_cast<double>(frame.pts + i) / sample_rate;
      reinterpret_cast<float*>(frame.data[0])[i] =
          static_cast<float>(std::sin(2 * std::numbers::pi * 440 * second) / 2);
    }
    audio.write(&frame);
  }
  audio.write(nullptr);
}

void add_tags(AVFormatContext& file, const std::string& note) {
  auto* chapter = static_cast<AVChapter*>(av_mallocz(sizeof(AVChapter)));
  *chapter = {.id = 1, .time_base = {1, 10}, .end = 5};
  av_dynarray_add(&file.chapters, reinterpret_cast<int*>(&file.nb_chapters), chapter);
  for (AVDictionary** tags : {&file.metadata, &file.streams[0]->metadata, &chapter->metadata}) {
    for (const char* key : {"title", "make", "model", "handler_name"})
      av_dict_set(tags, key, note.c_str(), 0);
    av_dict_set(tags, "location", "+48.1+011.5/", 0);
    av_dict_set(tags, "creation_time", "2024-06-12T10:00:00Z", 0);
  }
}

// Where a drone notes its position.
AVStream* add_subtitles(AVFormatContext& file) {
  const std::string_view muxer = file.oformat->name;
  if (muxer == "ogv") return nullptr;
  AVStream* stream = avformat_new_stream(&file, nullptr);
  stream->time_base = {1, 1000};
  stream->codecpar->codec_type = AVMEDIA_TYPE_SUBTITLE;
  stream->codecpar->codec_id = muxer == "mp4" || muxer == "mov" ? AV_CODEC_ID_MOV_TEXT : AV_CODEC_ID_WEBVTT;
  return stream;
}

void write_subtitle(AVFormatContext& file, const AVStream& stream, const std::string& text) {
  AVPacket* packet = av_packet_alloc();
  av_new_packet(packet, static_cast<int>(text.size()));
  std::memcpy(packet->data, text.data(), text.size());
  packet->stream_index = stream.index;
  packet->pts = packet->dts = 0;
  packet->duration = 100;
  MT_CHECK(av_interleaved_write_frame(&file, packet) == 0);
  av_packet_free(&packet);
}

}  // namespace

Bytes make_clip(const Film& film) {
  av_log_set_level(AV_LOG_ERROR);
  const Scratch folder;
  const std::string path = folder / ("clip." + film.ending);
  AVFormatContext* file = nullptr;
  MT_CHECK(avformat_alloc_output_context2(&file, nullptr, nullptr, path.c_str()) >= 0);
  Track video(file, film.video_encoder, film.frames_a_second);
  std::optional<Track> audio;
  if (film.sound) audio.emplace(file, film.audio_encoder, sample_rate);
  if (film.turned != 0) {
    auto* matrix = av_stream_new_side_data(video.stream, AV_PKT_DATA_DISPLAYMATRIX, 9 * sizeof(std::int32_t));
    av_display_rotation_set(reinterpret_cast<std::int32_t*>(matrix), film.turned);
  }
  if (!film.note.empty()) add_tags(*file, film.note);
  const AVStream* subtitles = film.note.empty() ? nullptr : add_subtitles(*file);
  // With its index in front, a file that is cut off still opens.
  AVDictionary* options = nullptr;
  av_dict_set(&options, "movflags", "faststart", 0);
  MT_CHECK(avio_open(&file->pb, path.c_str(), AVIO_FLAG_WRITE) >= 0 &&
           avformat_write_header(file, &options) >= 0);
  av_dict_free(&options);
  if (subtitles != nullptr) write_subtitle(*file, *subtitles, film.note);
  write_pictures(video, film.frames);
  if (audio) write_tone(*audio, sample_rate * film.frames / film.frames_a_second);
  av_write_trailer(file);
  avio_closep(&file->pb);
  avformat_free_context(file);
  return contents_of(path);
}

Bytes huge_picture(int width, int height) {
  const std::string size =
      fmt::format("{:02x}{:02x}{:02x}{:02x}", width % 256, width / 256, height % 256, height / 256);
  return *from_hex(fmt::format("474946383961{0}800000000000ffffff2c00000000{0}0002024401003b", size));
}

double loudness(std::span<const std::int16_t> samples) {
  double sum = 0;
  for (const double sample : samples) sum += sample * sample;
  return samples.empty() ? 0 : std::sqrt(sum / static_cast<double>(samples.size())) / 32768;
}

}  // namespace mythtrail::test
