#include "game/device/memory/sitting.h"

#include "game/content/art/manifest.h"
#include "game/device/memory/records.h"
#include "game/device/payload.h"
#include "proto/game/memory.pb.h"

namespace mythtrail::device {
namespace {

using turns::Party;

class MemoryReferee final : public turns::Referee {
 public:
  explicit MemoryReferee(const turns::Start& start) : match_(memory_match(start)) {}

  [[nodiscard]] std::optional<Party> next() const override {
    if (match_.over()) return std::nullopt;
    return match_.mover() == memory::Seat::a ? Party::a : Party::b;
  }
  [[nodiscard]] std::optional<Party> winner() const override {
    const memory::Outcome outcome = match_.outcome(memory::Seat::a);
    if (match_.terms().together || outcome == memory::Outcome::tied) return std::nullopt;
    return outcome == memory::Outcome::won ? Party::a : Party::b;
  }
  [[nodiscard]] bool allows(ByteView move) const override {
    return move.size() == 1 && match_.may_flip(spot_in(move));
  }
  void apply(ByteView move) override { make_move(match_, move); }

 private:
  memory::Match match_;
};

Result<> record_memory(Device& device, const turns::Story& story, Party own) {
  memory::Match match = memory_match(*story.start);
  for (const Bytes& move : story.moves) make_move(match, move);
  return MemoryRecords(device).record(match, memory_seat(own));
}

pb::MemoryOpening opening_of(const turns::Start& start, Party party) {
  return parsed<pb::MemoryOpening>(start.openings[party]).value_or(pb::MemoryOpening());
}

}  // namespace

SittingRules memory_sitting_rules() {
  return {memory_game, [](ByteView options) { return memory_terms_in(options).has_value(); },
          [](const turns::Start& start) -> std::unique_ptr<turns::Referee> {
            return std::make_unique<MemoryReferee>(start);
          },
          record_memory};
}

SittingTerms sitting_terms(const memory::Terms& terms) {
  pb::MemoryTerms message;
  message.set_together(terms.together);
  message.set_rounds(terms.rounds);
  message.set_fairness(static_cast<std::uint32_t>(terms.fairness));
  return {std::string(memory_game), message.SerializeAsString()};
}

std::optional<memory::Terms> memory_terms_in(ByteView options) {
  const auto message = parsed<pb::MemoryTerms>(options);
  if (!message || message->rounds() < 1 || message->rounds() > memory::most_rounds ||
      message->fairness() > static_cast<std::uint32_t>(memory::Fairness::hard)) {
    return std::nullopt;
  }
  return memory::Terms{message->together(), static_cast<int>(message->rounds()),
                       static_cast<memory::Fairness>(message->fairness())};
}

Bytes memory_opening(memory::Skill skill, const memory::Pictures& pictures) {
  pb::MemoryOpening message;
  if (skill) message.set_skill(*skill);
  for (const memory::Picture& picture : pictures) {
    pb::MemoryOpening::Picture& sent = *message.add_pictures();
    sent.set_art(picture.art);
    sent.set_file(picture.file);
  }
  return message.SerializeAsString();
}

Bytes memory_move(memory::Spot spot) {
  return {static_cast<char>(spot)};
}

memory::Spot spot_in(ByteView move) {
  return static_cast<memory::Spot>(static_cast<std::uint8_t>(move.front()));
}

memory::Flip make_move(memory::Match& match, ByteView move) {
  const memory::Flip flip = match.flip(spot_in(move));
  if (match.round_over() && !match.over()) match.next_round();
  return flip;
}

memory::Match memory_match(const turns::Start& start) {
  memory::BySeat<memory::Skill> skills;
  for (const Party party : turns::both_parties) {
    const pb::MemoryOpening opening = opening_of(start, party);
    if (opening.has_skill())
      skills[memory_seat(party)] = std::min<std::uint32_t>(opening.skill(), memory::best_rating);
  }
  return {memory_terms_in(start.options).value(), skills, start.seed};
}

memory::Pictures memory_pictures(const turns::Start& start, bool welcome) {
  const pb::MemoryOpening opening = opening_of(start, Party::a);
  memory::Pictures pictures;
  for (const pb::MemoryOpening::Picture& sent : opening.pictures()) {
    const bool is_art = art::find_picture(sent.art()) != nullptr;
    if (opening.pictures_size() != memory::pair_count || (!is_art && (!welcome || sent.file().empty())))
      break;
    const auto picture = is_art ? memory::Picture{.art = sent.art()} : memory::Picture{.file = sent.file()};
    if (std::ranges::count(pictures, picture) == 0) pictures.push_back(picture);
  }
  Rng rng(start.seed);
  return pictures.size() == memory::pair_count ? pictures : draw_pictures(memory::PictureSet::things, rng);
}

}  // namespace mythtrail::device
