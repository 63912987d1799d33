#include "game/device/duels/pieces.h"

#include "game/device/kinds.h"
#include "game/device/payload.h"
#include "proto/game/duel.pb.h"

namespace mythtrail::device {
namespace {

constexpr std::size_t piece_bytes = 60 << 10;

constexpr std::size_t pieces_for(std::size_t bytes) {
  return (bytes + piece_bytes - 1) / piece_bytes;
}

struct WholeProof {
  Bytes proof;
  sync::Order order;
};

std::optional<WholeProof> assemble(sync::Database& db, const GroupId& group, const DuelId& duel,
                                   const PlayerId& author) {
  auto rows = db.query(
      "SELECT number, count, ord, part FROM duel_pieces WHERE duel = ? AND space = ? AND author = ? ORDER BY "
      "number",
      duel, group, author);
  WholeProof whole;
  for (int number = 0; rows.next() && rows.get<int>(0) == number; ++number) {
    whole.proof += rows.get<ByteView>(3);
    whole.order = rows.get<sync::Order>(2);
    if (number + 1 == rows.get<int>(1)) return whole;
  }
  return std::nullopt;
}

// Decided before replaying, so that what bystanders write costs next to nothing.
bool is_by_a_player(ByteView proof, const DuelId& duel, const PlayerId& author) {
  const Result<Bytes> encoded = turns::terms_in(proof);
  const Result<turns::Terms> terms = encoded.and_then(turns::Terms::decode);
  return terms && turns::id_of(*encoded) == duel && std::ranges::count(terms->players.both, author) > 0;
}

}  // namespace

Result<> append_proof(sync::Transaction& transaction, const GroupId& group, const DuelId& duel,
                      ByteView proof) {
  pb::DuelPiece piece;
  piece.set_duel(duel.copy());
  piece.set_count(pieces_for(proof.size()));
  for (std::uint32_t index = 0; index < piece.count(); ++index) {
    piece.set_index(index);
    piece.set_part(Bytes(proof.substr(index * piece_bytes, piece_bytes)));
    MT_TRY(transaction.append(group, kind::duel_piece, piece.SerializeAsString()));
  }
  return {};
}

std::optional<DuelId> fold_piece(sync::Database& db, const sync::Change& change) {
  const auto piece = parsed<pb::DuelPiece>(change.payload);
  if (!piece || piece->index() >= piece->count() || piece->count() > pieces_for(turns::longest_proof))
    return std::nullopt;
  const auto duel = DuelId::from(piece->duel());
  if (!duel) return std::nullopt;
  db.run(R"(INSERT INTO duel_pieces VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
            SET (count, ord, part) = (excluded.count, excluded.ord, excluded.part) WHERE excluded.ord > ord)",
         change.space, *duel, change.author, piece->index(), piece->count(), change.order,
         sync::Binary{piece->part()});
  return db.rows_changed() > 0 ? duel : std::nullopt;
}

Testimony testimony_of(sync::Database& db, const GroupId& group, const DuelId& duel) {
  Testimony all;
  for (const PlayerId& author : db.column<PlayerId>(
           "SELECT DISTINCT author FROM duel_pieces WHERE space = ? AND duel = ? ORDER BY author", group,
           duel)) {
    const std::optional<WholeProof> whole = assemble(db, group, duel, author);
    if (!whole || !is_by_a_player(whole->proof, duel, author)) continue;
    Result<std::unique_ptr<duel::Replay>> replay = duel::Replay::of(whole->proof);
    if (!replay || (*replay)->options.group != group.view()) continue;
    const turns::Transcript& transcript = (*replay)->transcript;
    all.findings = all.longest ? transcript.findings_with(all.longest->transcript) : transcript.findings();
    all.order = all.longest ? std::min(all.order, whole->order) : whole->order;
    if (!all.longest || transcript.length() > all.longest->transcript.length())
      all.longest = std::move(*replay);
  }
  return all;
}

}  // namespace mythtrail::device
