#pragma once

namespace mythtrail::sync {

// Whether a TCP listener has to set SO_REUSEADDR to get its port again after a restart. On Windows it need
// not, and that option would take the port from a program that is still using it.
bool listeners_reuse_address();

}  // namespace mythtrail::sync
