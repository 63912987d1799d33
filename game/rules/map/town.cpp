#include "game/rules/map/town.h"

#include <cmath>
#include <complex>
#include <numbers>

#include "base/rng.h"

namespace mythtrail::map {
namespace {

// Metres east and north of the market place.
using Metres = std::complex<double>;
using Trail = std::vector<Metres>;

constexpr double town_reach = 1100;

struct Route {
  Kind kind;
  const char* name;
  Trail through;
};

struct Patch {
  Kind kind;
  const char* name;
  Metres centre;
  Metres radii;
};

const Route river{Kind::river,
                  to_tr("River Mumble"),
                  {{420, 1200},
                   {260, 700},
                   {250, 380},
                   {130, 170},
                   {82, 40},
                   {80, -50},
                   {150, -190},
                   {120, -420},
                   {-80, -700},
                   {-60, -1200}}};

const std::vector<Route>& routes() {
  static const std::vector<Route> all{
      {Kind::railway, "", {{-1200, -330}, {-500, -470}, {100, -500}, {600, -430}, {1200, -520}}},
      {Kind::highway,
       to_tr("Dragon Road"),
       {{-1200, 520}, {-600, 330}, {-200, 290}, {200, 310}, {560, 200}, {1200, 260}}},
      {Kind::main_road,
       to_tr("Wizard's Way"),
       {{-330, 1200},
        {-260, 620},
        {-200, 290},
        {-150, 110},
        {-130, -20},
        {-170, -230},
        {-220, -430},
        {-420, -1200}}},
      {Kind::main_road,
       to_tr("Giant's Stride"),
       {{560, 200}, {430, 20}, {400, -200}, {470, -520}, {700, -1200}}},
      {Kind::street,
       to_tr("Troll Bridge Street"),
       {{0, 0}, {60, 5}, {130, 12}, {260, 0}, {430, 20}, {700, -40}}},
      {Kind::street,
       to_tr("Pudding Lane"),
       {{0, 0}, {-60, -8}, {-130, -20}, {-300, 10}, {-460, -30}, {-680, 20}}},
      {Kind::street,
       to_tr("Lantern Street"),
       {{0, 0}, {-10, 60}, {-5, 120}, {30, 210}, {20, 302}, {-20, 480}}},
      {Kind::street, to_tr("Hiccup Hill"), {{0, 0}, {-14, -50}, {-10, -130}, {10, -250}, {-30, -400}}},
      {Kind::street,
       to_tr("Owl Row"),
       {{-5, 120}, {-80, 128}, {-150, 110}, {-290, 150}, {-430, 140}, {-600, 330}}},
      {Kind::street,
       to_tr("Toadstool Terrace"),
       {{-10, -130}, {-80, -122}, {-146, -130}, {-300, -120}, {-440, -190}}},
      {Kind::street, to_tr("Broomstick Walk"), {{-290, 150}, {-300, 10}, {-300, -120}, {-340, -300}}},
      {Kind::street,
       to_tr("Sleepy Hollow"),
       {{-430, 140}, {-460, -30}, {-440, -190}, {-340, -300}, {-170, -230}}},
      {Kind::street,
       to_tr("Ferry Lane"),
       {{-170, -230}, {10, -250}, {150, -270}, {280, -240}, {400, -200}, {620, -230}}},
      {Kind::street,
       to_tr("Goblin Alley"),
       {{380, 265}, {280, 140}, {260, 0}, {250, -120}, {280, -240}, {300, -380}}},
      {Kind::street, to_tr("Biscuit Close"), {{250, -120}, {330, -100}, {408, -95}, {560, -120}}},
      {Kind::street, to_tr("Unicorn Avenue"), {{-520, 520}, {-240, 490}, {-20, 480}, {150, 520}}},
      {Kind::street, to_tr("Station Approach"), {{-220, -430}, {-120, -415}, {-30, -400}}},
      {Kind::lane, to_tr("Cat's Creep"), {{-60, -8}, {-68, 55}, {-80, 128}}},
      {Kind::lane, to_tr("Mouse Run"), {{-60, -8}, {-72, -60}, {-80, -122}}},
      {Kind::path, to_tr("Moonbeam Path"), {{6, 8}, {24, 30}, {44, 48}, {52, 80}, {30, 104}, {-5, 120}}},
      {Kind::path, "", {{-10, 60}, {18, 58}, {44, 48}}},
      {Kind::path, to_tr("Duck Walk"), {{60, 5}, {56, -30}, {34, -56}, {-14, -50}}},
      {Kind::path, to_tr("Whispering Trail"), {{150, 520}, {60, 680}, {-80, 760}, {-276, 740}}},
      {Kind::track, to_tr("Turnip Track"), {{-680, 20}, {-800, -100}, {-760, -280}, {-440, -190}}},
      {Kind::track, to_tr("Fairy Ring Ride"), {{700, -40}, {820, 60}, {800, 212}, {700, 520}, {520, 760}}},
  };
  return all;
}

const std::vector<Patch>& patches() {
  static const std::vector<Patch> all{
      {Kind::houses, "", {-30, 40}, {660, 500}},
      {Kind::field, "", {-830, -90}, {200, 230}},
      {Kind::field, "", {-720, -760}, {260, 200}},
      {Kind::field, "", {860, -220}, {180, 170}},
      {Kind::grass, to_tr("Snoring Meadow"), {260, -760}, {200, 190}},
      {Kind::wood, to_tr("Whispering Wood"), {-40, 800}, {260, 210}},
      {Kind::wood, to_tr("Wolf Weald"), {740, 640}, {300, 310}},
      {Kind::wood, "", {-780, 760}, {260, 210}},
      {Kind::park, to_tr("Moon Garden"), {42, 66}, {40, 52}},
      {Kind::park, "", {32, -34}, {34, 29}},
      {Kind::park, to_tr("Picnic Green"), {-375, 60}, {55, 50}},
      {Kind::park, to_tr("Castle Park"), {345, 110}, {58, 70}},
      {Kind::pitch, "", {-235, -62}, {36, 28}},
      {Kind::water, to_tr("Sulky Pond"), {32, -36}, {15, 10}},
      {Kind::water, to_tr("Mirror Lake"), {720, 640}, {90, 120}},
      {Kind::plaza, "", {-4, -2}, {24, 20}},
  };
  return all;
}

// A smooth curve through `corners`, with a point every few metres.
Trail smoothed(const Trail& corners) {
  Trail trail;
  const auto corner = [&](std::ptrdiff_t i) {
    return corners[std::clamp<std::ptrdiff_t>(i, 0, std::ssize(corners) - 1)];
  };
  for (std::ptrdiff_t i = 0; i + 1 < std::ssize(corners); ++i) {
    const Metres leg = corner(i + 1) - corner(i);
    const auto heading = [&](std::ptrdiff_t at) {
      return std::polar(std::abs(leg), std::arg(corner(at + 1) - corner(at - 1)));
    };
    const int steps = static_cast<int>(std::abs(leg) / 4);
    for (int step = 0; step < steps; ++step) {
      const double t = 1.0 * step / steps;
      trail.push_back(corner(i) + leg * (t * t * (3 - 2 * t)) +
                      (heading(i) * (1 - t) - heading(i + 1) * t) * (t * (1 - t)));
    }
  }
  trail.push_back(corners.back());
  return trail;
}

// Lays out the town, and keeps houses and trees off the ground that is taken.
class Builder {
 public:
  explicit Builder(geo::Point centre)
      : origin_(spot_of(centre)), units_per_metre_(1 / metres_per_unit(origin_)) {}

  Drawing build() && {
    const Trail stream = smoothed(river.through);
    lay(river, stream, 11);
    for (const Route& route : routes()) {
      const Trail trail = smoothed(route.through);
      lay(route, trail, route.kind == Kind::path ? 2 : 5);
      bridge(route, trail, stream);
    }
    add(Kind::town, to_tr("Little Mumbling"), {{-60, 210}});
    add(Kind::tree, "", {{35, 30}});
    landmark(Kind::sight, to_tr("Clock Tower"), {-30, 26}, {8, 8});
    landmark(Kind::school, to_tr("School of Spells"), {-225, 62}, {26, 13});
    landmark(Kind::sight, to_tr("Wobbly Castle"), {345, 130}, {17, 17});
    landmark(Kind::station, to_tr("Mumbling Halt"), {-130, -468}, {22, 7});
    landmark(Kind::food, to_tr("The Burnt Bun"), {-38, -26}, {7, 6});
    for (const Patch& patch : patches()) plant(patch);
    for (const Route& route : routes()) {
      if (route.kind >= Kind::lane) line_with_houses(smoothed(route.through));
    }
    for (int attempt = 0; attempt < 1500; ++attempt) tree_at(anywhere_in({}, {620, 520}));
    return {{spot({-town_reach, town_reach}), spot({town_reach, -town_reach})},
            to_tr("An invented town"),
            std::move(features_)};
  }

 private:
  static constexpr double cell_metres = 2;
  static constexpr int cells = 1300;

  [[nodiscard]] Spot spot(Metres at) const {
    const auto units = [&](double metres) { return static_cast<std::int32_t>(metres * units_per_metre_); };
    return {origin_.x + units(at.real()), origin_.y - units(at.imag())};
  }

  void add(Kind kind, const char* name, const Trail& trail, Level level = Level::ground) {
    Line line;
    for (const Metres at : trail) line.push_back(spot(at));
    const bool small = std::abs(trail[0]) < 500 && (kind == Kind::water_name || kind == Kind::green_name);
    features_.push_back(
        {kind, level, small ? std::uint8_t{17} : usual_zoom(kind), translated(name), {std::move(line)}});
  }

  static int cell_of(Metres at) {
    return (static_cast<int>(at.imag() / cell_metres + cells / 2.0)) * cells +
           static_cast<int>(at.real() / cell_metres + cells / 2.0);
  }

  void take(Metres centre, double radius) {
    const int reach = static_cast<int>(std::lround(radius / cell_metres));
    for (int row = -reach; row <= reach; ++row) {
      const int half = static_cast<int>(std::sqrt(reach * reach - row * row));
      std::fill_n(&taken_[cell_of(centre) + row * cells - half], 2 * half + 1, 1);
    }
  }

  Metres anywhere_in(Metres centre, Metres radii) {
    const double angle = rng_.below(6283) / 1000.0;
    const Metres unit = std::polar(std::sqrt(rng_.below(1000) / 1000.0), angle);
    return centre + Metres{unit.real() * radii.real(), unit.imag() * radii.imag()};
  }

  void lay(const Route& route, const Trail& trail, double verge) {
    add(route.kind, route.name, trail);
    for (const Metres at : trail) take(at, verge);
  }

  void bridge(const Route& route, const Trail& trail, const Trail& stream) {
    Trail span;
    for (const Metres at : trail) {
      // The river only ever flows south.
      const auto level = std::partition_point(stream.begin(), stream.end() - 1,
                                              [&](Metres on) { return on.imag() > at.imag(); });
      if (std::abs(*level - at) < 12) span.push_back(at);
    }
    if (span.size() > 1) add(route.kind, "", span, Level::bridge);
  }

  void plant(const Patch& patch) {
    Trail outline;
    const double phase = rng_.below(60) / 10.0;
    for (int step = 0; step < 48; ++step) {
      const double turn = step * std::numbers::pi / 24;
      const Metres unit = std::polar(1 + 0.07 * std::sin(3 * turn + phase) - 0.06 * std::cos(4 * turn), turn);
      outline.push_back(patch.centre +
                        Metres{unit.real() * patch.radii.real(), unit.imag() * patch.radii.imag()});
    }
    add(patch.kind, "", outline);
    if (*patch.name != '\0')
      add(patch.kind == Kind::water ? Kind::water_name : Kind::green_name, patch.name, {patch.centre});
    if (patch.kind == Kind::houses) return;
    for (int attempt = 0; patch.kind == Kind::park && patch.radii.imag() > 40 && attempt < 26; ++attempt)
      tree_at(anywhere_in(patch.centre, patch.radii));
    for (const Metres edge : outline) {
      for (const double share : {0.3, 0.55, 0.8})
        if (std::abs(patch.radii) < 200)
          take(patch.centre + (edge - patch.centre) * share, std::abs(patch.radii) / 7);
    }
  }

  void tree_at(Metres at) {
    if (taken_[cell_of(at)] != 0) return;
    take(at, 5);
    add(Kind::tree, "", {at});
  }

  // `half` is half its length and depth, and `along` the unit vector of its length.
  static Trail block(Metres centre, Metres half, Metres along) {
    return {centre + half * along, centre - std::conj(half) * along, centre - half * along,
            centre + std::conj(half) * along};
  }

  void landmark(Kind kind, const char* name, Metres centre, Metres half) {
    add(Kind::landmark, "", block(centre, half, std::polar(1.0, 0.12)));
    add(kind, name, {centre});
    take(centre, std::abs(half) + 1);
  }

  void line_with_houses(const Trail& street) {
    for (std::size_t i = 1; i < street.size(); ++i) {
      const Metres along = std::polar(1.0, std::arg(street[i] - street[i - 1]));
      for (const double side : {-1, 1}) {
        const double outskirts = std::abs(street[i]) / 620;
        if (rng_.below(100) < 100 * outskirts) continue;
        const double half_length = rng_.between(40, 70) / 10.0;
        const Metres half{half_length, rng_.between(40, 62) / 10.0};
        const Metres centre = street[i] + along * Metres{0, side * (half.imag() + 8 + 4 * outskirts)};
        const auto is_taken = [&](Metres at) { return taken_[cell_of(at)] != 0; };
        Trail walls = block(centre, half, along);
        if (is_taken(centre) || is_taken((walls[0] + walls[3]) / 2.0) ||
            is_taken((walls[1] + walls[2]) / 2.0) || std::ranges::any_of(walls, is_taken))
          continue;
        for (const Metres corner : walls) take((corner + centre) / 2.0, 5);
        if (rng_.one_in(3)) {
          // A wing at the back.
          const Metres back = along * Metres{0, side * 4};
          const int at = side > 0 ? 1 : 3;
          const Metres middle = (walls[at - 1] + walls[at]) / 2.0;
          walls.insert(walls.begin() + at, {middle, middle + back, walls[at] + back});
          take(middle + back, 4);
        }
        add(Kind::building, "", walls);
      }
    }
  }

  Spot origin_;
  double units_per_metre_;
  Rng rng_{11};
  std::vector<char> taken_ = std::vector<char>(cells * cells);
  std::vector<Feature> features_;
};

}  // namespace

Drawing invented_town(geo::Point centre) {
  return Builder(centre).build();
}

}  // namespace mythtrail::map
