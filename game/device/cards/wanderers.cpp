#include "game/device/cards/wanderers.h"

#include "game/device/cards/collection.h"
#include "game/device/quests/quests.h"

namespace mythtrail::device {
namespace {

// They would lure a team off its route.
Result<bool> wanderers_keep_away(Device& device) {
  MT_ASSIGN(const std::vector<RunState> runs, Quests(device).active());
  return std::ranges::any_of(runs, [&](const RunState& run) {
    return run.ref.space != device.replica().home() && !run.quest->wanderers;
  });
}

}  // namespace

bool Encounter::in_reach(const geo::Fix& player) const {
  return geo::metres_between(player.at, at) <= geo::reach(progress::wanderer_radius_metres, player);
}

Result<std::vector<Encounter>> Wanderers::near(geo::Point centre, double metres) {
  const auto origin_of = [&](const progress::Wanderer& wanderer) {
    return "wanderer/" + device_.replica().private_hash("wanderer/" + wanderer.id).copy();
  };
  // After a failure to read, challenge() is what reports it.
  const auto is_beaten = [&](const progress::Wanderer& wanderer) {
    return Collection(device_).granted(origin_of(wanderer)).value_or(std::nullopt).has_value();
  };
  return device_.replica().read([&](sync::Database&) -> Result<std::vector<Encounter>> {
    std::vector<Encounter> encounters;
    MT_ASSIGN(const bool keep_away, wanderers_keep_away(device_));
    if (keep_away) return encounters;
    for (const progress::Wanderer& wanderer : progress::wanderers_near(centre, metres, is_beaten)) {
      MT_ASSIGN(Enemy enemy, Enemy::built_in(wanderer.deck, wanderer.level));
      encounters.push_back({wanderer.at, std::move(enemy), {Occasion::Kind::wanderer, origin_of(wanderer)}});
    }
    return encounters;
  });
}

Result<SavedFight> Wanderers::challenge(const Encounter& encounter, const geo::Fix& player,
                                        std::uint64_t seed) {
  MT_ASSIGN(const auto beaten, Collection(device_).granted(encounter.occasion.key));
  if (beaten) {
    return fail(ErrorCode::refused, "You have already beaten {}. Look for the next enemy on the map.",
                encounter.enemy.name);
  }
  if (!encounter.in_reach(player)) {
    return fail(ErrorCode::refused, "{} is {:.0f} m away. Come within {:.0f} m to fight.",
                encounter.enemy.name, geo::metres_between(player.at, encounter.at),
                progress::wanderer_radius_metres);
  }
  return Fights(device_).start(encounter.occasion, encounter.enemy, seed);
}

}  // namespace mythtrail::device
