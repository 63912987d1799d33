#include "game/device/groups/team_notes.h"

#include "base/text.h"
#include "base/typeset.h"
#include "game/device/groups/rights.h"
#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/profile.pb.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::device {
namespace {

sync::Key note_key(const sync::Replica& replica, const GroupId& group, const PlayerId& team) {
  return sync::recast<sync::Key>(replica.private_hash("team note/" + group.copy() + team.copy()));
}

sync::Hash note_tag(const sync::Key& key) {
  return sync::hash_for("team note tag", {key.view()});
}

void fold_team_note(sync::Database& db, const sync::Change& change) {
  const auto note = parsed<pb::TeamNote>(change.payload);
  const auto tag = note ? sync::Hash::from(note->tag()) : std::nullopt;
  if (!tag || !change.by_owner) return;
  db.run(R"(INSERT INTO team_notes VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE
            SET (ord, sealed) = (?3, ?4) WHERE ?3 > ord)",
         change.space, *tag, change.order, sync::Binary{note->sealed()});
}

}  // namespace

sync::View TeamNotes::view() {
  return {.name = "team_notes",
          .tables = {"team_notes"},
          .schema = R"(CREATE TABLE team_notes (space BLOB, tag BLOB, ord BLOB, sealed BLOB,
                         PRIMARY KEY (space, tag)) WITHOUT ROWID)",
          .kinds = {kind::team_note},
          .fold = fold_team_note};
}

Result<> TeamNotes::set(const GroupId& group, const PlayerId& team, std::string_view names) {
  names = trimmed(names);
  if (printable(names) != names || names.find_first_of("\n\t") != std::string_view::npos)
    return fail(ErrorCode::invalid, "The names are one line of UTF-8 text. Put commas between them.");
  if (names.size() > longest_team_note)
    return fail(ErrorCode::limit, "A team's names have at most {} bytes. Shorten them.", longest_team_note);
  const sync::Key key = note_key(replica_, group, team);
  pb::TeamNote note;
  note.set_tag(note_tag(key).copy());
  note.set_sealed(sync::seal(key, typeset::bare(names), {}));
  return replica_.write([&](sync::Transaction& transaction) -> Result<> {
    MT_TRY(check_is_leader(replica_, group, tr("note who is in a team")));
    MT_TRY(transaction.append(replica_.home(), kind::team_note, note.SerializeAsString()));
    return {};
  });
}

Result<std::string> TeamNotes::of(const GroupId& group, const PlayerId& team) {
  const sync::Key key = note_key(replica_, group, team);
  return replica_.read([&](sync::Database& db) -> Result<std::string> {
    const auto sealed = db.value<Bytes>("SELECT sealed FROM team_notes WHERE (space, tag) = (?, ?)",
                                        replica_.home(), note_tag(key));
    std::string names;
    return sealed && sync::unseal(key, *sealed, {}, names) ? names : "";
  });
}

}  // namespace mythtrail::device
