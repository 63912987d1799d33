#pragma once

#include "client/screens/common/app.h"
#include "client/ui/dialog.h"

namespace mythtrail::screens {

// Refuses a code, or returns what to do once the dialog has closed.
using CodeTaker = std::function<Result<ui::Action>(const std::string& code)>;

// Asks for a code, to be typed into "entry", shown to the camera, or read from a picture. The camera stays
// off until the player taps "scan-camera".
void ask_for_code(App& app, ui::Question question, CodeTaker take);

// The same without the field.
void scan_code(App& app, ui::Question question, CodeTaker take);

}  // namespace mythtrail::screens
