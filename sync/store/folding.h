// From stored changes to the application's views. Changes made here and changes from peers take this one way.
#pragma once

#include <span>

#include "sync/store/migrations.h"
#include "sync/store/pieces.h"
#include "sync/view.h"

namespace mythtrail::sync {

// The views get what counts. A player who waits to be let in also sees their own work, so that they can go
// on.
[[nodiscard]] bool is_for_views(const Store& store, const Log& log, const Piece& piece);

// Opens changes that were just stored at the end of a log, and runs the views on them. Those that do not open
// or parse are passed over.
void fold_new_links(Store& store, const Log& log, const Key& key, std::span<const Link> links);

// Folds all that counts in a space and can be read, into `db`.
void fold_whole_space(Store& store, const SpacePtr& space, Database& db, std::span<const View> views);

// Folds what has come to count, or to be readable, since it was stored.
void fold_unfolded_pieces(Store& store, const Log& log);

// Runs `view` on the changes of a log that do not count.
void fold_waiting_work(Store& store, const Log& log, const View& view);

// Takes a space out of the views, and marks its pieces as unfolded.
void unfold_space(Store& store, const Space& space);

// For when something in the views no longer belongs there, since a fold cannot be undone.
void refold_space(Store& store, const SpacePtr& space);

// For after a write. A view that this program does not have missed it, and is rebuilt by the next program
// that does have it.
void mark_neglected_views(Store& store);

// Refused if a view's tables have a higher version than the view.
Result<Lag> lag_of_views(Store& store);
void rebuild_outdated_views(Store& store);

}  // namespace mythtrail::sync
