// Plays any Referee's game between two devices: both bring an opening, a shared coin gives the seed, and
// then they move.
#pragma once

#include "game/rules/duel/turns/session.h"
#include "game/rules/duel/turns/story.h"

namespace mythtrail::turns {

class OpenGame final : public Rules, public Confidant {
 public:
  OpenGame(Bytes options, Bytes own_opening, Appoint appoint)
      : start_{std::move(options)}, own_opening_(std::move(own_opening)), appoint_(appoint) {}

  [[nodiscard]] const Story& story() const { return story_; }
  [[nodiscard]] bool allows(ByteView move) const { return referee_ && referee_->allows(move); }

  [[nodiscard]] std::optional<Party> next() const override;
  [[nodiscard]] std::optional<Party> winner() const override { return referee_->winner(); }
  Result<> take(const Step& step) override;
  void roll(Rng chance) override;
  [[nodiscard]] Result<> audit(Party /*party*/, ByteView /*secrets*/) const override { return {}; }

  [[nodiscard]] std::optional<Step> forced_step() const override;
  [[nodiscard]] Bytes secrets() const override { return {}; }

 private:
  // Both have committed to their share of chance, with their opening, before either reveals it.
  enum class Stage : std::uint8_t { a_opens, b_opens, b_reveals, a_reveals, play };

  [[nodiscard]] Party preparer() const;

  Stage stage_ = Stage::a_opens;
  Start start_;
  Bytes own_opening_;
  Appoint appoint_;
  std::unique_ptr<Referee> referee_;
  Story story_;
};

// One player's end.
struct Sitting {
  // `terms` can be decoded. The rest is as for Session.
  Sitting(const Bytes& terms, const sync::SigningKey& key, const sync::Key& seed, Bytes opening,
          Appoint appoint)
      : game(Terms::decode(terms).value().options, std::move(opening), appoint),
        session(terms, key, seed, game, game) {}

  OpenGame game;
  Session session;
};

}  // namespace mythtrail::turns
