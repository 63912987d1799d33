// Clips and pictures for tests, and what to measure in sound.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "base/bytes.h"

namespace mythtrail::test {

struct Film {
  std::string ending = "mp4";  // Chooses the container.
  int frames = 10;
  int frames_a_second = 10;
  bool sound = true;  // A tone of 440 Hz, at half of full scale.
  double turned = 0;  // Degrees clockwise, noted as a phone does.
  std::string video_encoder = "mpeg4";
  std::string audio_encoder = "aac";
  // If there is one, it is in every kind of tag, a chapter and, but for Ogg, a track of subtitles. The clip
  // then also has the place +48.1+011.5 and a date in 2024.
  std::string note;
};

// 64 by 48 pixels. Its left half is white. Its right half is black, and magenta from the middle of the clip
// on.
Bytes make_clip(const Film& film = {});

// A GIF whose header promises that many pixels.
Bytes huge_picture(int width, int height);

// The root mean square, from 0 to 1.
double loudness(std::span<const std::int16_t> samples);

}  // namespace mythtrail::test
