// Cards on any screen.
#pragma once

#include <optional>

#include "client/paint/cards/card.h"
#include "client/screens/common/app.h"
#include "client/screens/common/cards/legend.h"

namespace mythtrail::screens {

class CardView {
 public:
  // Pictures that are not in the art pack, such as the files of a quest.
  struct Files {
    std::string owner;  // Tells apart two sets that use the same names.
    std::function<Result<Bytes>(const std::string& name)> read;
  };

  // The pictures of the player's own cards are found without `files`.
  explicit CardView(App& app, Files files = {}, cards::Rules rules = cards::Rules::standard)
      : app_(app), files_(std::move(files)), rules_(rules) {}

  // `area` has the shape of paint::card_size.
  void card(ui::Frame& frame, const cards::Card& card, paint::Rect area, const ui::Pose& pose = {}) const;
  void token(ui::Frame& frame, const cards::Card& card, paint::Rect area, const ui::Pose& pose = {}) const;
  void hero(ui::Frame& frame, const std::string& picture, paint::Rect area, const ui::Pose& pose = {}) const;

  // Opens the large view, in which every term is spelled out. `notes` say how the card fares in a fight.
  void enlarge(const cards::Card& card, std::vector<CardNote> notes = {}) const;

 private:
  [[nodiscard]] std::string picture_key(std::string_view piece, const cards::Card& card) const;
  void paint_picture(paint::Canvas& canvas, paint::Rect area, const std::string& name,
                     const cards::Card* card) const;

  App& app_;
  Files files_;
  cards::Rules rules_;
};

void card_back(ui::Frame& frame, paint::Rect area, const ui::Pose& pose = {});
void booster(ui::Frame& frame, paint::Rect area, const ui::Pose& pose = {});
void icon(ui::Frame& frame, paint::Rect area, paint::Icon which, const std::string& number = {},
          const ui::Pose& pose = {});

enum class Halo : std::uint8_t { card, token, round };
// A glow in the tint of `pose`, to be drawn before the piece that fills `area`.
void halo(ui::Frame& frame, paint::Rect area, Halo shape, const ui::Pose& pose);
// Rays in the tint of `pose`.
void sunburst(ui::Frame& frame, paint::Point centre, double diameter, ui::Pose pose);
// Small stars that fly apart from `centre` as `progress` goes from 0 to 1.
void sparkles(ui::Frame& frame, paint::Point centre, double reach, paint::Color color, double progress);

}  // namespace mythtrail::screens
