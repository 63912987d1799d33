#include <espeak-ng/espeak_ng.h>

#include <cstdio>
#include <iostream>
#include <iterator>

#include "game/posix/media/jobs.h"
#include "game/posix/wire/media.h"

namespace mythtrail::media {
namespace {

// Anything but 0 ends the speech.
int write_spoken(short* samples, int count, espeak_EVENT* /*events*/) {
  const auto wanted = static_cast<std::size_t>(count);
  return samples == nullptr || std::fwrite(samples, sizeof *samples, wanted, stdout) == wanted ? 0 : 1;
}

}  // namespace

Result<> write_speech(const char* language) {
  constexpr int words_a_minute = 150;
  espeak_ng_InitializePath(nullptr);
  if (espeak_ng_Initialize(nullptr) != ENS_OK ||
      espeak_ng_InitializeOutput(ENOUTPUT_MODE_SYNCHRONOUS, 0, nullptr) != ENS_OK) {
    return fail(ErrorCode::io, "The voices of eSpeak NG are missing. Install espeak-ng-data.");
  }
  MT_CHECK(espeak_ng_GetSampleRate() == posix::wire::speech_sample_rate);
  espeak_VOICE voice{.languages = language};
  if (espeak_ng_SetVoiceByProperties(&voice) != ENS_OK) {
    return fail(ErrorCode::not_found,
                "There is no voice for the language \"{:.20}\". It needs a code like en.", language);
  }
  espeak_ng_SetParameter(espeakRATE, words_a_minute, 0);
  espeak_SetSynthCallback(write_spoken);

  // With no other flag, neither SSML nor phonemes are read out of the text.
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  espeak_ng_Synthesize(text.c_str(), text.size() + 1, 0, POS_CHARACTER, 0, espeakCHARS_UTF8, nullptr,
                       nullptr);
  return {};
}

}  // namespace mythtrail::media
