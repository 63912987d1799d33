// From stored changes to the application's views. Changes made here and changes from peers take this one way.
#pragma once

#include <span>

#include "sync/store/migrations.h"
#include "sync/store/pieces.h"
#include "sync/view.h"

namespace mythtrail::sync {

Order order_of(std::uint64_t lamport, const Hash& change);

// Opens the changes of one log, and runs `views` on them in `db`. Those that do not open or parse are passed
// over, on every device alike. Returns the highest Lamport counter.
std::uint64_t fold_links(Database& db, std::span<const View> views, const Log& log, const Key& key,
                         std::span<const Link> links);

// The same into the replica's own views.
void fold_new_links(Store& store, const Log& log, const Key& key, std::span<const Link> links);

// Folds all that counts in a space and can be read, into `db`.
void fold_whole_space(Store& store, const SpacePtr& space, Database& db, std::span<const View> views);

// Folds what has come to count, or to be readable, since it was stored.
void fold_waiting_pieces(Store& store, const Log& log);

// Takes a space out of the views, and marks its pieces as waiting.
void unfold_space(Store& store, const Space& space);

// For after a write. A view that this program does not have missed it, and is rebuilt by the next program
// that does have it.
void mark_neglected_views(Store& store);

// Refused if a view's tables have a higher version than the view.
Result<Lag> lag_of_views(Store& store);
void rebuild_outdated_views(Store& store);

}  // namespace mythtrail::sync
