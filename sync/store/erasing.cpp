#include "sync/store/erasing.h"

#include "sync/store/folding.h"
#include "sync/store/store.h"

namespace mythtrail::sync {

void erase_space(Store& store, const Space& space) {
  // The pieces go with the space, and before the views, so that none is rewritten on its way out.
  store.db().run("DELETE FROM sync_spaces WHERE id = ?", space.row);
  unfold_space(store, space);
  store.forget(space.id);
}

}  // namespace mythtrail::sync
