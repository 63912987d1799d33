#include "game/rules/duel/turns/transcript.h"

#include "game/rules/duel/turns/wire.h"

namespace mythtrail::turns {
namespace {

// Of each player a resignation, a disclosure and a second entry for one position.
constexpr int most_other_records = 6;
constexpr std::string_view signed_twice = to_tr("They signed two different moves for the same moment.");

auto unreadable_record() {
  return fail(ErrorCode::invalid, "It cannot be read.");
}

auto breach(std::string_view sentence) {
  return fail(ErrorCode::refused, "{}", sentence);
}

}  // namespace

Result<Bytes> terms_in(ByteView proof) {
  pb::TurnProof message;
  if (proof.size() > longest_proof || !parse(proof, message)) return unreadable_record();
  return message.terms();
}

Transcript::Transcript(Bytes terms, Rules& game)
    : encoded_terms_(std::move(terms)),
      terms_(Terms::decode(encoded_terms_).value()),
      game_(game),
      heads_{id_of(encoded_terms_)} {}

Result<bool> Transcript::add(ByteView record) {
  pb::TurnRecord message;
  if (record.size() > longest_record || !parse(record, message)) return unreadable_record();
  const std::size_t length_before = length();
  MT_ASSIGN(const bool news, message.has_entry()         ? add(message.entry())
                             : message.has_resignation() ? add(message.resignation())
                             : message.has_disclosure()  ? add(message.disclosure())
                                                         : unreadable_record());
  if (news && length() == length_before) others_.emplace_back(record);
  return news;
}

Result<bool> Transcript::add(const pb::TurnEntry& entry) {
  pb::TurnBody body;
  if (!parse(entry.body(), body)) return unreadable_record();
  const Party author = author_of(body);
  const std::size_t position = entry.position();
  if (position > length()) return fail(ErrorCode::invalid, "It does not follow from the moves so far.");
  if (position < length() && entries_[position].body == entry.body()) return false;
  MT_TRY(check_signature(author, head_after(heads_[position], entry.body()), entry.signature()));

  if (position == length()) {
    if (!takes_entries() || findings_.disclosed[author])
      return fail(ErrorCode::refused, "It came after the end.");
    append(body, {author, entry.body(), entry.signature()});
    return true;
  }
  if (entries_[position].author != author) return fail(ErrorCode::refused, "It is out of turn.");
  if (!findings_.foul[author].empty()) return false;
  findings_.foul[author] = translated(signed_twice);
  return true;
}

Result<bool> Transcript::add(const pb::TurnResignation& resignation) {
  const Party author = author_of(resignation);
  MT_TRY(check_signature(author, resignation_of(id()), resignation.signature()));
  return !std::exchange(findings_.resigned[author], true);
}

Result<bool> Transcript::add(const pb::TurnDisclosure& disclosure) {
  const Party author = author_of(disclosure);
  MT_TRY(check_signature(author, disclosure_of(id(), disclosure.secrets()), disclosure.signature()));
  if (findings_.disclosed[author]) return false;
  // Taken any earlier, it would escape the audit of later commitments.
  if (!findings_.verdict()) return fail(ErrorCode::refused, "It came before the end.");
  findings_.disclosed[author] = true;
  if (const Result<> sound = game_.audit(author, disclosure.secrets()); !sound)
    findings_.foul[author] = sound.error().message;
  return true;
}

Result<> Transcript::check_signature(Party party, const sync::Hash& statement, ByteView signature) const {
  if (sync::signed_by(terms_.players[party], statement, signature)) return {};
  return fail(ErrorCode::forged, "It was not signed for this moment of this game.");
}

// A resignation does not stop them, since a move may have been on its way.
bool Transcript::takes_entries() const {
  return !broken_ && game_.next().has_value();
}

void Transcript::append(const pb::TurnBody& body, Entry entry) {
  const Party author = entry.author;
  bytes_[author] += entry.body.size();
  heads_.push_back(head_after(heads_.back(), entry.body));
  entries_.push_back(std::move(entry));
  if (const Result<> followed = follow(author, body); !followed) {
    broken_ = true;
    findings_.foul[author] = followed.error().message;
  } else if (!game_.next()) {
    findings_.played_out = true;
    findings_.winner = game_.winner();
  }
}

Result<> Transcript::follow(Party author, const pb::TurnBody& body) {
  if (game_.next() != author) return breach(tr("They moved out of turn."));
  if (bytes_[author] > most_bytes_a_player) return breach(tr("They sent far more than a game needs."));
  if (!links_[author]) links_[author] = sync::Hash::from(body.anchor());
  if (!links_[author]) return breach(tr("They did not commit to their share of chance."));

  const bool reveals = !body.link().empty();
  if (reveals) {
    const auto link = sync::Hash::from(body.link());
    if (!link || link_before(*link) != links_[author]) return breach(tr("They lied about a draw or a coin."));
    links_[author] = link;
  }
  MT_TRY(game_.take({body.step(), reveals}));
  revealed_[author] |= reveals;
  if (!revealed_[Party::a] || !revealed_[Party::b]) return {};

  revealed_ = {};
  const sync::Hash outcome =
      sync::hash_for("turns chance", {id().view(), sync::big_endian(chance_events_++).view(),
                                      links_[Party::a]->view(), links_[Party::b]->view()});
  game_.roll(Rng(sync::from_big_endian(sync::recast<sync::Number>(outcome))));
  return {};
}

Result<> Transcript::add_proof(ByteView proof) {
  pb::TurnProof message;
  if (proof.size() > longest_proof || !parse(proof, message)) return unreadable_record();
  MT_CHECK(entries_.empty() && message.terms() == encoded_terms_);

  const ByParty<Bytes> signatures{{message.a_signature(), message.b_signature()}};
  ByParty<std::optional<sync::Hash>> last_heads;
  for (const Bytes& encoded : message.bodies()) {
    pb::TurnBody body;
    if (!parse(encoded, body) || !takes_entries()) return unreadable_record();
    append(body, {author_of(body), encoded, signatures[author_of(body)]});
    last_heads[author_of(body)] = heads_.back();
  }
  for (const Party party : both_parties) {
    if (last_heads[party]) MT_TRY(check_signature(party, *last_heads[party], signatures[party]));
  }
  if (message.others_size() > most_other_records) return unreadable_record();
  for (const Bytes& record : message.others()) MT_TRY(add(record));
  return {};
}

sync::Hash Transcript::digest() const {
  Bytes marks;
  for (const Party party : both_parties) {
    marks += {static_cast<char>(findings_.resigned[party]), static_cast<char>(findings_.disclosed[party]),
              static_cast<char>(!findings_.foul[party].empty())};
  }
  return sync::hash_for("turns digest", {heads_.back().view(), marks});
}

Findings Transcript::findings_with(const Transcript& second) const {
  Findings all = findings_;
  all.add(second.findings_);
  const auto [mine, theirs] =
      std::ranges::mismatch(entries_, second.entries_, {}, &Entry::body, &Entry::body);
  // With two authors, one of them moved out of turn, and their own transcript says so.
  if (mine != entries_.end() && theirs != second.entries_.end() && mine->author == theirs->author)
    all.foul[mine->author] = translated(signed_twice);
  return all;
}

std::vector<Bytes> Transcript::records_from(std::size_t position) const {
  std::vector<Bytes> records;
  for (; position < length(); ++position) {
    pb::TurnRecord record;
    record.mutable_entry()->set_position(position);
    record.mutable_entry()->set_body(entries_[position].body);
    record.mutable_entry()->set_signature(entries_[position].signature);
    records.push_back(record.SerializeAsString());
  }
  records.insert(records.end(), others_.begin(), others_.end());
  return records;
}

Bytes Transcript::proof() const {
  pb::TurnProof message;
  message.set_terms(encoded_terms_);
  for (const Entry& entry : entries_) {
    message.add_bodies(entry.body);
    *(entry.author == Party::a ? message.mutable_a_signature() : message.mutable_b_signature()) =
        entry.signature;
  }
  for (const Bytes& record : others_) message.add_others(record);
  return message.SerializeAsString();
}

}  // namespace mythtrail::turns
