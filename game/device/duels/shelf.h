// The duels that this device has played, with their secrets. None of it is synced.
#pragma once

#include "game/device/duel_types.h"
#include "game/duel/duel.h"

namespace mythtrail::device {

struct ShelvedDuel {
  [[nodiscard]] const DuelId& id() const { return duel->session.transcript().id(); }
  [[nodiscard]] const PlayerId& rival() const {
    return duel->session.transcript().terms().players[turns::other(duel->session.party())];
  }

  std::unique_ptr<duel::Duel> duel;
  cards::Deck deck;
  Profile profile;  // The rival's.
  bool settled = false;
  bool dismissed = false;

  // As on the disk.
  std::size_t records = 0;
  std::optional<turns::Verdict> verdict;
};

class Shelf {
 public:
  explicit Shelf(Device& device) : device_(device) {}

  Result<ShelvedDuel> add(const Bytes& terms, const cards::Deck& deck, const Profile& rival);
  Result<ShelvedDuel> load(const DuelId& id);
  // Oldest first.
  Result<std::vector<DuelId>> unsettled();

  // Stores new records and, in the same transaction, what follows from them: the count of duels played, and
  // the result in the group. After an error `shelved` is ahead of the disk, and has to be loaded again.
  Result<> store(ShelvedDuel& shelved, const std::vector<Bytes>& records);
  Result<> dismiss(const DuelId& id);
  Result<> forget(const DuelId& id);

  // Writes the transcript to the duel's group, if it has one that this player can write to.
  Result<> publish(const ShelvedDuel& shelved);

 private:
  Device& device_;
};

}  // namespace mythtrail::device
