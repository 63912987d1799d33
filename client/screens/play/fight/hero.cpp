#include "client/screens/play/fight/hero.h"

#include "client/screens/common/look.h"
#include "game/device/groups/profiles.h"

namespace mythtrail::screens {

Hero hero_from(const device::Profile& profile) {
  return {shown_name(profile), profile.avatar};
}

Hero own_hero(App& app) {
  return hero_from(device::Profiles(app.device).mine().value_or(device::Profile{}));
}

}  // namespace mythtrail::screens
