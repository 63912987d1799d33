// Space Math: an astronaut finds the digits of an answer under boxes.
#pragma once

#include "client/screens/common/goal.h"
#include "client/screens/common/look.h"

namespace mythtrail::screens {

std::unique_ptr<ui::Screen> space_math_screen(App& app, std::optional<Goal> goal);

// For a member of a study, once it is due.
std::unique_ptr<ui::Screen> study_survey_screen(App& app, const device::GroupId& group);

}  // namespace mythtrail::screens
