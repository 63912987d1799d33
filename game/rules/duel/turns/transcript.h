// The signed history of one game, checked as it grows. It needs no secret, so an onlooker can keep one too.
#pragma once

#include <vector>

#include "game/rules/duel/turns/terms.h"
#include "game/rules/duel/turns/verdict.h"

namespace mythtrail::pb {
class TurnBody;
class TurnDisclosure;
class TurnEntry;
class TurnResignation;
}  // namespace mythtrail::pb

namespace mythtrail::turns {

inline constexpr std::size_t most_chance_events = 1024;
inline constexpr std::size_t longest_record = 60 << 10;
inline constexpr std::size_t most_bytes_a_player = 256 << 10;  // Of all their entries. More is a foul.
// Both players' entries, one past the limit, a second for one position, and two disclosures.
inline constexpr std::size_t longest_proof = 2 * most_bytes_a_player + 6 * longest_record;

// The terms that `proof` claims to be about, unchecked.
[[nodiscard]] Result<Bytes> terms_in(ByteView proof);

class Transcript {
 public:
  // `terms` can be decoded. `game` is at its start, and outlives this.
  Transcript(Bytes terms, Rules& game);

  // Takes a pb::TurnRecord, and returns whether it was news. A signed breach of the rules is news, and shows
  // in findings(). An error is a record that proves nothing against anyone, and it changes nothing.
  Result<bool> add(ByteView record);
  // Fills an empty transcript from a proof() with the same terms, trusting nothing in it.
  Result<> add_proof(ByteView proof);

  [[nodiscard]] const sync::Hash& id() const { return heads_.front(); }
  [[nodiscard]] const Terms& terms() const { return terms_; }
  [[nodiscard]] std::size_t length() const { return entries_.size(); }
  // After the first `length` entries.
  [[nodiscard]] const sync::Hash& head(std::size_t length) const { return heads_.at(length); }
  // Equal on two devices exactly if they hold the same.
  [[nodiscard]] sync::Hash digest() const;
  [[nodiscard]] bool has_spoken(Party party) const { return links_[party].has_value(); }
  [[nodiscard]] std::size_t chance_events() const { return chance_events_; }

  [[nodiscard]] const Findings& findings() const { return findings_; }
  // What this and another transcript of the same game show together. If they part ways, someone signed both.
  [[nodiscard]] Findings findings_with(const Transcript& second) const;

  // The entries from `position` on, then all that stands outside their order.
  [[nodiscard]] std::vector<Bytes> records_from(std::size_t position) const;
  [[nodiscard]] Bytes proof() const;

 private:
  struct Entry {
    Party author;
    Bytes body;
    Bytes signature;
  };

  Result<bool> add(const pb::TurnEntry& entry);
  Result<bool> add(const pb::TurnResignation& resignation);
  Result<bool> add(const pb::TurnDisclosure& disclosure);
  [[nodiscard]] Result<> check_signature(Party party, const sync::Hash& statement, ByteView signature) const;
  [[nodiscard]] bool takes_entries() const;
  void append(const pb::TurnBody& body, Entry entry);
  Result<> follow(Party author, const pb::TurnBody& body);

  Bytes encoded_terms_;
  Terms terms_;
  Rules& game_;
  std::vector<sync::Hash> heads_;
  std::vector<Entry> entries_;
  std::vector<Bytes> others_;
  ByParty<std::size_t> bytes_;
  ByParty<std::optional<sync::Hash>> links_;  // The latest, or the anchor.
  ByParty<bool> revealed_;                    // For the next chance event.
  std::size_t chance_events_ = 0;
  bool broken_ = false;  // The last entry is a foul.
  Findings findings_;
};

}  // namespace mythtrail::turns
