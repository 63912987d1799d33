#include "client/screens/side/space_math/beeps.h"

#include <cmath>
#include <numbers>

namespace mythtrail::screens::space {
namespace {

constexpr int sample_rate = 22'050;

struct Note {
  double hertz;
  double seconds;
  double slide = 1;  // It ends at this multiple of its pitch.
};

struct Tune {
  enum class Wave : std::uint8_t { soft, bright, noise } wave;
  double volume;
  std::vector<Note> notes;
};

const Tune& tune_of(Beep beep) {
  using enum Tune::Wave;
  // In the order of Beep.
  static const std::vector<Tune> tunes{
      {soft, 0.07, {{150, 0.04, 0.7}}},
      {soft, 0.25, {{110, 0.09, 0.6}}},
      {bright, 0.16, {{1500, 0.16, 0.15}}},
      {bright, 0.14, {{180, 0.06}, {140, 0.1}}},
      {soft, 0.22, {{440, 0.16, 2}}},
      {noise, 0.16, {{3200, 0.2, 0.25}}},
      {soft, 0.26, {{1047, 0.08}, {1568, 0.22}}},
      {bright, 0.14, {{300, 0.09, 1.6}, {300, 0.09, 1.6}, {260, 0.16, 1.9}}},
      {bright, 0.18, {{700, 0.1, 0.3}, {880, 0.06}, {1175, 0.12}}},
      {bright, 0.18, {{988, 0.07}, {1319, 0.24}}},
      {soft, 0.24, {{784, 0.08}, {523, 0.16}}},
      {soft, 0.16, {{196, 0.6, 3}}},
      {soft, 0.22, {{880, 0.06}}},
      {bright, 0.14, {{392, 0.09}, {523, 0.09}, {784, 0.2}}},
      {bright, 0.2, {{523, 0.11}, {659, 0.11}, {784, 0.11}, {1047, 0.2}, {784, 0.1}, {1047, 0.45}}},
      {bright, 0.18, {{392, 0.2}, {370, 0.2}, {349, 0.2}, {330, 0.55, 0.85}}},
  };
  return tunes.at(static_cast<std::size_t>(beep));
}

// At so many cycles from its start, from -1 to 1.
double wave_at(Tune::Wave wave, double cycles) {
  if (wave == Tune::Wave::noise) return Rng(static_cast<std::uint64_t>(cycles)).between(-100, 100) / 100.0;
  const double angle = 2 * std::numbers::pi * cycles;
  return wave == Tune::Wave::soft ? std::sin(angle) : std::sin(angle) + std::sin(3 * angle) / 3;
}

void mix_in(const Tune& tune, std::vector<std::int16_t>& samples) {
  constexpr double attack = 60;  // Samples. A note that starts at once clicks.
  std::size_t at = 0;
  for (const Note& note : tune.notes) {
    const auto length = static_cast<std::size_t>(note.seconds * sample_rate);
    samples.resize(std::max(samples.size(), at + length));
    double cycles = 0;
    for (std::size_t i = 0; i < length; ++i, ++at) {
      const double share = static_cast<double>(i) / length;
      cycles += note.hertz * std::pow(note.slide, share) / sample_rate;
      const double loudness = 32'767 * tune.volume * std::min(1.0, i / attack) * (1 - share * share);
      samples[at] = static_cast<std::int16_t>(
          std::clamp(samples[at] + loudness * wave_at(tune.wave, cycles), -32'767.0, 32'767.0));
    }
  }
}

}  // namespace

Beep beep_for(const space_math::Event& event, space_math::Outcome outcome) {
  using enum space_math::Event::Kind;
  switch (event.kind) {
    case stepped:
      return Beep::step;
    case bumped:
      return Beep::bump;
    case fired:
      return Beep::zap;
    case no_charge:
      return Beep::empty;
    case refilled:
      return Beep::refill;
    case box_broken:
      return Beep::crash;
    case digit_found:
      return Beep::chime;
    case alien_freed:
      return Beep::warble;
    case alien_removed:
      return Beep::pop;
    case picked_up:
      return Beep::pick_up;
    case put_back:
      return Beep::put_back;
    case portal_opened:
      return Beep::portal;
    case ended:
      break;
  }
  return outcome == space_math::Outcome::won ? Beep::win : Beep::lose;
}

void Beeper::play(Beep beep) {
  if (!app_.preferences().sound) return;
  std::vector<std::int16_t> samples;
  if (playing_.samples && app_.stage.voice() == playing_) {
    const auto heard = static_cast<std::ptrdiff_t>((app_.stage.now() - since_) * sample_rate);
    samples.assign(playing_.samples->begin() + std::min(heard, std::ssize(*playing_.samples)),
                   playing_.samples->end());
  }
  mix_in(tune_of(beep), samples);
  playing_ = {std::make_shared<const std::vector<std::int16_t>>(std::move(samples)), sample_rate};
  since_ = app_.stage.now();
  app_.stage.set_voice(playing_);
}

}  // namespace mythtrail::screens::space
