// What a group's leaders do about one of its people. Each asks first.
#pragma once

#include "client/screens/common/look.h"
#include "game/device/groups/groups.h"

namespace mythtrail::screens {

void ask_to_rename(App& app, const device::GroupId& group, const device::Member& member,
                   const ui::Action& on_renamed = {});
void ask_for_pupils(App& app, const device::GroupId& group, const device::Member& member,
                    const std::string& noted);

// These are the owner's.
void ask_to_appoint(App& app, const device::GroupId& group, const device::Member& member);
void ask_to_dismiss(App& app, const device::GroupId& group, const device::Member& member);
void ask_to_remove(App& app, const device::GroupId& group, const device::Member& member);

}  // namespace mythtrail::screens
