// One player's end of a game: it signs their steps, and keeps the other end in step over lines that come and
// go. It has no socket, clock or store. After each call, store Output::records, and only then send.
#pragma once

#include "game/rules/duel/turns/transcript.h"
#include "sync/crypto/primitives.h"

namespace mythtrail::pb {
class TurnPosition;
class TurnRecord;
}  // namespace mythtrail::pb

namespace mythtrail::turns {

struct Output {
  std::vector<Bytes> records;
  std::vector<Bytes> frames;
};

class Session {
 public:
  // `key` is that of one of the players. `seed` is fresh for this game, and is kept with its records. The
  // game and the confidant outlive this.
  Session(Bytes terms, const sync::SigningKey& key, const sync::Key& seed, Rules& game,
          const Confidant& confidant);

  // Takes what was stored, in the same order.
  Result<> restore(const std::vector<Bytes>& records);

  // A line delivers frames whole, once and in order, until it is lost.
  void connect();
  void disconnect() { line_.reset(); }
  // An error is a frame that was ignored, since it proves nothing.
  Result<> receive(ByteView frame);

  // A step is only signed once the other end has said how far it is. So a device that was restored from a
  // backup learns of its own later steps before it can contradict them.
  [[nodiscard]] bool caught_up() const;
  [[nodiscard]] bool may_step() const;
  // While may_step(). A step that the game refuses is signed all the same, and loses it.
  void step(const Step& step);
  // At any time before the end.
  void resign();

  Output take_output() { return std::exchange(output_, {}); }

  [[nodiscard]] Party party() const { return party_; }
  [[nodiscard]] const Transcript& transcript() const { return transcript_; }
  [[nodiscard]] std::optional<Verdict> verdict() const { return transcript_.findings().verdict(); }
  // It is over, and the other end has said on this line that it holds the same, or cannot be believed.
  [[nodiscard]] bool settled() const;

 private:
  struct Line {
    std::optional<std::size_t> their_length;  // When the line began.
    std::optional<sync::Hash> their_digest;
    sync::Hash told_digest;
    bool repeats = false;  // The two ends disagreed, so each sends all that it has.
  };

  Result<> take(const pb::TurnPosition& position);
  Result<> take(const Bytes& record);
  void sign_step(const Step& step);
  void write(const pb::TurnRecord& record);
  void send(const Bytes& record);
  void tell_position();
  void go_on();

  sync::SigningKey key_;
  Rules& game_;
  const Confidant& confidant_;
  Transcript transcript_;
  Party party_;
  std::vector<sync::Hash> chain_;  // The anchor, then a link for each chance event.
  std::optional<Line> line_;
  Output output_;
};

}  // namespace mythtrail::turns
