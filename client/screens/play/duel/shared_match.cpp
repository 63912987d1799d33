#include "client/screens/play/duel/shared_match.h"

#include "client/screens/play/duel/parts.h"
#include "game/device/groups/profiles.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

// A fight::Fight::record() in hexadecimal, or empty.
const device::Setting<std::string> shared_record{"shared-duel"};
const device::Setting<std::string> shared_friend{"shared-duel-friend"};

}  // namespace

Result<> SharedMatch::start(device::Device& device, fight::Setup setup, const std::string& friend_name) {
  MT_ASSIGN(const fight::Fight fight, fight::Fight::start(std::move(setup)));
  MT_ASSIGN(const device::Profile guest, device::Profiles::checked({friend_name}));
  MT_TRY(device::Settings(device).set(shared_friend, guest.name));
  return device::Settings(device).set(shared_record, to_hex(fight.record()));
}

Result<std::unique_ptr<SharedMatch>> SharedMatch::resume(device::Device& device) {
  MT_ASSIGN(const std::string record, device::Settings(device).get(shared_record));
  if (record.empty()) return nullptr;
  fight::Events history;
  MT_ASSIGN(fight::Fight fight, fight::Fight::replay(from_hex(record).value_or(""), &history));
  if (fight.state().over()) return nullptr;
  MT_ASSIGN(const device::Profile profile, device::Profiles(device).mine());
  MT_ASSIGN(const std::string friend_name, device::Settings(device).get(shared_friend));
  const Hero player = hero_from(profile);
  return std::make_unique<SharedMatch>(device, std::move(fight), history,
                                       fight::BySeat<Hero>{{player, {friend_name, friend_picture(player)}}});
}

SharedMatch::SharedMatch(device::Device& device, fight::Fight fight, const fight::Events& history,
                         fight::BySeat<Hero> heroes)
    : device_(device),
      fight_(std::move(fight)),
      heroes_(std::move(heroes)),
      sight_{.view = {.seat = fight_.state().to_move}} {
  sight_.witness(fight_, history);
}

std::size_t SharedMatch::watched() const {
  if (fight_.moves().empty()) return 0;
  if (fight_.moves().back() != fight::Move::end_turn()) return sight_.events.size();
  return std::ranges::count_if(
      sight_.events, [&](const fight::Event& event) { return event.after.turn < fight_.state().turn - 1; });
}

Result<> SharedMatch::play(fight::Move move) {
  fight::Fight next = fight_;
  MT_ASSIGN(const fight::Events events, next.play(move));
  MT_TRY(device::Settings(device_).set(shared_record, to_hex(next.record())));
  fight_ = std::move(next);
  sight_.witness(fight_, events);
  return {};
}

std::string friend_picture(const Hero& player) {
  return player.picture == "gryphon" ? "wolf" : "gryphon";
}

}  // namespace mythtrail::screens
