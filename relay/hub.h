// The relay on a teacher's own computer: it opens the app there, and tells that app and the teacher the code
// by which phones reach it. docs/hub.md describes it.
#pragma once

#include "relay/server.h"

namespace mythtrail::relay {

// Gives a web side, for this computer alone, to settings that have none.
void add_hub_defaults(WebConfig& web);

// As serve(). If a hub is running in that folder, it only opens that one's page again.
Result<> serve_as_hub(const Folders& folders, const ConfigReader& read_settings, Requests& requests);

}  // namespace mythtrail::relay
