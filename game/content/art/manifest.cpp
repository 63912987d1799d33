#include "game/content/art/manifest.h"

#include <algorithm>
#include <array>

namespace mythtrail::art {
namespace {

using enum Hue;

// As Wesnoth's own list of portrait artists has them. What it leaves out is credited to the project.
constexpr std::string_view polikeit = "Kathrin Polikeit";
constexpr std::string_view rotival = "Emilien Rotival";
constexpr std::string_view barber = "Philip Barber";
constexpr std::string_view barber_sirvio = "Philip Barber and Christian Sirviö";
constexpr std::string_view barber_polikeit = "Philip Barber and Kathrin Polikeit";
constexpr std::string_view barber_rotival = "Philip Barber and Emilien Rotival";
constexpr std::string_view orcal = "Bora Orcal";
constexpr std::string_view frailey = "Jason Frailey";
constexpr std::string_view rosen = "Marcus Rosén, Tet and eyerouge";
constexpr std::string_view wilson = "Chris Wilson";
constexpr std::string_view zygougo = "ZygoUgo";
constexpr std::string_view wesnoth = "The Battle for Wesnoth's artists";

constexpr Picture landscape(std::string_view id, Hue hue, std::string_view symbol, std::string_view path) {
  return {id, Kind::landscape, hue, symbol, path, {}, {}, wesnoth};
}

constexpr Picture portrait(std::string_view id, Hue hue, std::string_view symbol, std::string_view path,
                           Crop crop, std::string_view backdrop, std::string_view credit = wesnoth) {
  return {id, Kind::portrait, hue, symbol, path, crop, backdrop, credit};
}

constexpr Picture emblem(std::string_view id, Hue hue, std::string_view symbol) {
  return {id, Kind::emblem, hue, symbol, {}, {}, {}, "Noto Color Emoji"};
}

// clang-format off
constexpr auto all_pictures = std::to_array<Picture>({
    landscape("valley", leaf, "🏔️", "story/landscape-mountains-04.jpg"),
    landscape("meadow", leaf, "🌼", "story/landscape-bridge_sun.jpg"),
    landscape("castle", dusk, "🏰", "story/landscape-castle.jpg"),
    landscape("coast", water, "🏖️", "story/landscape-coast.jpg"),
    landscape("forest", leaf, "🌲", "story/landscape-hills-01.jpg"),
    landscape("lake", water, "🏞️", "story/landscape-mountains-01.jpg"),
    landscape("canyon", fire, "🏜️", "story/landscape-mountains-03.jpg"),
    landscape("crag", fire, "🌋", "story/landscape-mountains-05.jpg"),
    landscape("swamp", leaf, "🐸", "story/swamp-01.jpg"),
    landscape("jungle", water, "🌿", "story/swamp-02.jpg"),
    landscape("hut", water, "🛖", "story/swamp-03.jpg"),

    portrait("bear", leaf, "🐻", "portraits/monsters/bear.png", {4, -2, 78}, "forest"),
    portrait("boar", leaf, "🐗", "portraits/monsters/woodland_boar.png", {16, 2, 74}, "forest"),
    portrait("piglet", leaf, "🐷", "portraits/monsters/piglet.png", {22, 32, 60}, "meadow"),
    portrait("horse", leaf, "🐴", "portraits/monsters/horse.png", {26, 4, 68}, "meadow"),
    portrait("wolf", leaf, "🐺", "portraits/wolves/wolf-great.png", {4, 1, 62}, "valley"),
    portrait("sand-wolf", fire, "🐺", "portraits/wolves/wolf-red.png", {6, 12, 64}, "canyon"),
    portrait("dark-wolf", dusk, "🐺", "portraits/wolves/wolf-dark.png", {12, 0, 78}, "castle"),
    portrait("wose", leaf, "🌳", "portraits/woses/wose.png", {2, 4, 84}, "meadow"),
    portrait("ancient-wose", leaf, "🌳", "portraits/woses/ancient-wose.png", {4, 8, 88}, "valley", barber),
    portrait("ant", leaf, "🐜", "portraits/monsters/giant_ant.png", {14, 28, 76}, "meadow"),
    portrait("crocodile", leaf, "🐊", "portraits/monsters/crocodile.png", {18, 12, 82}, "coast"),
    portrait("mudcrawler", leaf, "🟤", "portraits/monsters/mudcrawler.png", {20, 22, 76}, "hut"),
    portrait("mud-giant", leaf, "🟤", "portraits/monsters/giant-mudcrawler.png", {16, 8, 76}, "jungle", polikeit),
    portrait("saurian-augur", leaf, "🦎", "portraits/saurians/augur.png", {30, 6, 62}, "hut", barber),
    portrait("saurian-scout", leaf, "🦎", "portraits/saurians/skirmisher.png", {36, 6, 54}, "jungle", barber),
    portrait("elf-shaman", leaf, "🧝", "portraits/elves/shaman.png", {14, -2, 58}, "valley", polikeit),
    portrait("elf-ranger", leaf, "🏹", "portraits/elves/ranger.png", {16, 0, 60}, "forest", polikeit),
    portrait("elf-archer", leaf, "🏹", "portraits/elves/archer+female.png", {24, -2, 56}, "meadow", polikeit),
    portrait("farmer", leaf, "🌾", "portraits/humans/peasant.png", {20, 2, 72}, "meadow", rotival),
    portrait("herbalist", leaf, "🌿", "portraits/dunefolk/herbalist.png", {16, -4, 72}, "canyon"),
    portrait("dwarf-explorer", leaf, "🎒", "portraits/dwarves/explorer.png", {20, 14, 50}, "valley", barber),

    portrait("dragon", fire, "🐲", "portraits/monsters/fire-dragon.png", {18, -2, 80}, "crag"),
    portrait("fire-ant", fire, "🐜", "portraits/monsters/fire_ant.png", {8, 26, 80}, "canyon"),
    portrait("fire-sprite", fire, "🔥", "portraits/monsters/fire_guardian.png", {4, 4, 80}, "jungle"),
    portrait("fire-knight", fire, "🔥", "portraits/monsters/fire_wraith_A.png", {4, 2, 78}, "crag"),
    portrait("stallion", fire, "🐎", "portraits/monsters/black-stallion.png", {24, -2, 66}, "canyon"),
    portrait("red-bat", fire, "🦇", "portraits/monsters/bat-red.png", {16, -4, 72}, "castle"),
    portrait("scorpion", fire, "🦂", "portraits/monsters/scuttler.png", {4, 4, 92}, "canyon"),
    portrait("rock-scorpion", fire, "🦂", "portraits/monsters/scorpion-rock.png", {0, 2, 100}, "crag"),
    portrait("drake-burner", fire, "🐲", "portraits/drakes/burner.png", {26, 18, 70}, "canyon", barber),
    portrait("drake-clasher", fire, "🐲", "portraits/drakes/clasher.png", {4, 10, 70}, "crag", barber_sirvio),
    portrait("drake-flameheart", fire, "🐲", "portraits/drakes/flameheart.png", {20, 6, 68}, "canyon", barber),
    portrait("drake-inferno", fire, "🐲", "portraits/drakes/inferno.png", {10, 12, 68}, "crag", barber),
    portrait("drake-warden", fire, "🐲", "portraits/drakes/warden.png", {12, 0, 76}, "castle", barber),
    portrait("drake-blademaster", fire, "🐲", "portraits/drakes/blademaster.png", {8, 14, 68}, "canyon", barber_rotival),
    portrait("troll-shaman", fire, "🗿", "portraits/trolls/troll-shaman.png", {14, -2, 70}, "crag"),
    portrait("dwarf-runemaster", fire, "🔨", "portraits/dwarves/runemaster.png", {12, 8, 54}, "canyon", barber),
    portrait("dwarf-sentinel", fire, "🛡️", "portraits/dwarves/sentinel.png", {24, 24, 62}, "castle", barber),
    portrait("goblin-drummer", fire, "🥁", "portraits/goblins/rouser.png", {12, 18, 66}, "crag", orcal),

    portrait("seahorse", water, "🐠", "portraits/monsters/seahorse.png", {18, 2, 72}, "lake"),
    portrait("stoat", water, "🦦", "portraits/monsters/stoat.png", {40, 2, 58}, "lake"),
    portrait("yeti", water, "🦍", "portraits/monsters/yeti.png", {2, -2, 94}, "lake"),
    portrait("icemonax", water, "🐢", "portraits/monsters/big-icemonax.png", {14, 16, 86}, "valley"),
    portrait("cuttlefish", water, "🦑", "portraits/monsters/cuttlefish.png", {10, 10, 82}, "lake"),
    portrait("tentacle", water, "🐙", "portraits/monsters/deep-tentacle.png", {4, -2, 96}, "coast"),
    portrait("sea-serpent", water, "🐟", "portraits/monsters/sea-serpent.png", {10, 12, 86}, "coast"),
    portrait("water-serpent", water, "🐍", "portraits/monsters/water-serpent.png", {22, 4, 74}, "lake"),
    portrait("scarab", water, "🪲", "portraits/monsters/scarab.png", {10, 12, 82}, "coast"),
    portrait("falcon", water, "🦅", "portraits/monsters/falcon.png", {26, 14, 68}, "meadow"),
    portrait("drake-glider", water, "🐲", "portraits/drakes/glider.png", {24, 18, 64}, "lake", barber_sirvio),
    portrait("naga-juggler", water, "🐍", "portraits/nagas/naga-ringcaster.png", {0, 8, 64}, "coast"),
    portrait("naga-guard", water, "🐍", "portraits/nagas/naga-ophidian.png", {10, 8, 68}, "lake"),
    portrait("merman-hoplite", water, "🛡️", "portraits/merfolk/hoplite.png", {26, 4, 72}, "coast", polikeit),
    portrait("merman-triton", water, "🔱", "portraits/merfolk/triton.png", {22, 0, 66}, "lake", polikeit),
    portrait("troll-whelp", water, "🗿", "portraits/trolls/whelp.png", {22, -2, 68}, "meadow", polikeit),

    portrait("gryphon", dusk, "🦅", "portraits/monsters/gryphon.png", {10, 4, 74}, "valley", polikeit),
    portrait("gryphon-rider", dusk, "🦅", "portraits/dwarves/gryphon-rider.png", {0, 8, 80}, "lake", barber_polikeit),
    portrait("jinn", dusk, "🧞", "portraits/monsters/jinn.png", {10, 2, 72}, "canyon"),
    portrait("night-mare", dusk, "🐎", "portraits/monsters/nightmare.png", {26, -4, 66}, "castle"),
    portrait("bat", dusk, "🦇", "portraits/monsters/bat-dread.png", {20, 0, 68}, "castle"),
    portrait("rat", dusk, "🐀", "portraits/monsters/giant-rat.png", {28, -8, 58}, "castle", zygougo),
    portrait("spider", dusk, "🕷️", "portraits/monsters/giant-spider.png", {4, -2, 82}, "meadow"),
    portrait("night-scorpion", dusk, "🦂", "portraits/monsters/scorpion.png", {10, 14, 86}, "crag", frailey),
    portrait("ghost", dusk, "👻", "portraits/undead/ghost.png", {6, -2, 76}, "castle", polikeit),
    portrait("troll", dusk, "🗿", "portraits/trolls/troll-rocklobber.png", {4, -2, 78}, "valley"),
    portrait("goblin-rider", dusk, "🐺", "portraits/goblins/wolf-rider.png", {2, 2, 96}, "crag", polikeit),
    portrait("drake-hurricane", dusk, "🐲", "portraits/drakes/hurricane.png", {20, 4, 64}, "valley", barber),
    portrait("wizard", dusk, "🧙", "portraits/humans/mage-arch.png", {8, 14, 60}, "castle", polikeit),
    portrait("apprentice", dusk, "📖", "portraits/humans/mage+female.png", {20, 2, 72}, "castle", polikeit),
    portrait("silver-mage", dusk, "🧙", "portraits/humans/mage-silver+female.png", {14, 0, 62}, "lake", polikeit),
    portrait("thief", dusk, "🗝️", "portraits/humans/thief.png", {22, 2, 54}, "castle", polikeit),
    portrait("paladin", dusk, "🏇", "portraits/humans/paladin.png", {8, 4, 84}, "valley", rotival),

    portrait("elf-druid", leaf, "🌿", "portraits/elves/druid.png", {-2, 8, 50}, "forest", polikeit),
    portrait("elf-captain", leaf, "🧝", "portraits/elves/captain.png", {10, 0, 66}, "valley", polikeit),
    portrait("goblin-torch", fire, "🔥", "portraits/goblins/pillager.png", {24, -2, 78}, "canyon", polikeit),
    portrait("red-mage", fire, "🧙", "portraits/humans/mage-red+female.png", {18, -2, 64}, "crag", polikeit),
    portrait("mermaid-initiate", water, "🧜", "portraits/merfolk/initiate.png", {30, 4, 50}, "coast", rosen),
    portrait("merman-netcaster", water, "🧜", "portraits/merfolk/netcaster.png", {28, -2, 54}, "lake", polikeit),
    portrait("mermaid-enchantress", water, "🧜", "portraits/merfolk/enchantress.png", {36, -2, 46}, "coast", polikeit),
    portrait("naga-myrmidon", water, "🐍", "portraits/nagas/myrmidon.png", {16, -2, 64}, "jungle", polikeit),
    portrait("dwarf-thunderer", fire, "💥", "portraits/dwarves/thunderer.png", {12, 6, 72}, "valley", barber),
    portrait("young-ogre", leaf, "👹", "portraits/monsters/young-ogre.png", {16, -2, 58}, "meadow"),
    portrait("dwarf-lord", dusk, "👑", "portraits/dwarves/lord.png", {6, 8, 66}, "crag", barber),
    portrait("skeleton", dusk, "💀", "portraits/undead/skeleton.png", {20, -2, 66}, "castle", wilson),
    portrait("dark-adept", dusk, "🌙", "portraits/humans/dark-adept+female.png", {8, 8, 66}, "swamp", polikeit),
    portrait("bone-archer", dusk, "🏹", "portraits/undead/archer.png", {14, -2, 66}, "swamp", wilson),
    portrait("shadow", dusk, "🕯️", "portraits/undead/shadow.png", {22, -2, 68}, "castle", polikeit),
    portrait("nightgaunt", dusk, "👻", "portraits/undead/nightgaunt.png", {8, -2, 72}, "hut", polikeit),
    portrait("lich", dusk, "👑", "portraits/undead/ancient-lich.png", {22, -2, 70}, "castle"),
    portrait("white-mage", water, "💗", "portraits/humans/mage-white+female.png", {14, 2, 68}, "meadow", polikeit),
    portrait("fencer", water, "🤺", "portraits/humans/fencer.png", {6, 0, 58}, "castle", rotival),

    portrait("rowan", leaf, "🏹", "portraits/elves/ranger+female.png", {18, 6, 54}, "forest", polikeit),
    portrait("ash", fire, "🧙", "portraits/humans/mage-red.png", {20, -2, 54}, "crag", polikeit),
    portrait("marina", water, "🧜", "portraits/merfolk/priestess.png", {8, 8, 50}, "coast", polikeit),
    portrait("flint", fire, "🛡️", "portraits/dwarves/guard.png", {16, 10, 54}, "valley", barber),
    portrait("vesper", dusk, "🗝️", "portraits/humans/thief+female.png", {28, 0, 48}, "castle", polikeit),

    emblem("spark", fire, "✨"),
    emblem("flame", fire, "🔥"),
    emblem("comet", fire, "☄️"),
    emblem("volcano", fire, "🌋"),
    emblem("pepper", fire, "🌶️"),
    emblem("drum", fire, "🥁"),
    emblem("lion", fire, "🦁"),
    emblem("soup", fire, "🍲"),
    emblem("snowball", water, "❄️"),
    emblem("wave", water, "🌊"),
    emblem("rain", water, "🌧️"),
    emblem("soap", water, "🧼"),
    emblem("rainbow", water, "🌈"),
    emblem("tea", water, "🍵"),
    emblem("fountain", water, "⛲"),
    emblem("toadstool", leaf, "🍄"),
    emblem("nettle", leaf, "🌿"),
    emblem("bee", leaf, "🐝"),
    emblem("snail", leaf, "🐌"),
    emblem("berries", leaf, "🍓"),
    emblem("apple", leaf, "🍎"),
    emblem("honey", leaf, "🍯"),
    emblem("picnic", leaf, "🧺"),
    emblem("lightning", dusk, "⚡"),
    emblem("tornado", dusk, "🌪️"),
    emblem("feather", dusk, "🪶"),
    emblem("potion", dusk, "🧪"),
    emblem("map", dusk, "🗺️"),
    emblem("crystal-ball", dusk, "🔮"),
    emblem("unicorn", dusk, "🦄"),
    emblem("footprints", leaf, "👣"),
    emblem("horn", leaf, "📯"),
    emblem("fireworks", fire, "🎆"),
    emblem("whirlpool", water, "🌀"),
    emblem("bricks", fire, "🧱"),
    emblem("rock", dusk, "🪨"),
    emblem("mountain", water, "🏔️"),
    emblem("fangs", dusk, "🦇"),
    emblem("moon", dusk, "🌕"),
    emblem("notes", dusk, "🎶"),
    emblem("bullseye", fire, "🎯"),
    emblem("whistle", leaf, "🎵"),
    emblem("candle", fire, "🕯️"),
    emblem("droplets", water, "💦"),
    emblem("helmet", fire, "⛑️"),
    emblem("dagger", dusk, "🗡️"),
    emblem("rocket", dusk, "🚀"),
});

constexpr auto all_sounds = std::to_array<Sound>({
    {"tap", "sounds/button.wav"},
    {"page", "sounds/expand.wav"},
    {"arrive", "sounds/bell.wav"},
    {"message", "sounds/receive.wav"},
    {"right", "data/core/sounds/magic-holy-1.ogg"},
    {"wrong", "data/core/sounds/miss-2.ogg"},
    {"coins", "data/core/sounds/gold.ogg"},
    {"fanfare", "data/core/sounds/fanfare-short.wav"},
    {"chest", "data/core/sounds/open-chest.wav"},
    {"turn", "sounds/arrive.wav"},
    {"draw", "data/core/sounds/throw-1.wav"},
    {"shuffle", "data/core/sounds/bat-flapping.wav"},
    {"summon", "data/core/sounds/staff.ogg"},
    {"spell", "data/core/sounds/magic-missile-1.ogg"},
    {"swing", "data/core/sounds/miss-1.ogg"},
    {"hit", "data/core/sounds/fist.ogg"},
    {"boom", "data/core/sounds/explosion.ogg"},
    {"vanish", "data/core/sounds/torch-miss.ogg"},
    {"heal", "data/core/sounds/heal.wav"},
    {"poison", "data/core/sounds/poison.ogg"},
    {"sleep", "data/core/sounds/slowed.wav"},
    {"confuse", "data/core/sounds/magic-faeriefire.ogg"},
    {"weaken", "data/core/sounds/entangle.wav"},
    {"strengthen", "data/core/sounds/magic-holy-2.ogg"},
    {"cleanse", "data/core/sounds/water-blast.wav"},
    {"sacrifice", "data/core/sounds/potion.ogg"},
    {"defeat", "data/core/sounds/horn-signals/horn-1.ogg"},
});
// clang-format on

constexpr auto all_avatars =
    std::to_array<std::string_view>({"bear", "wolf", "stoat", "gryphon", "piglet", "seahorse", "dragon",
                                     "falcon", "horse", "yeti", "elf-shaman", "dwarf-explorer"});

}  // namespace

std::span<const Picture> pictures() {
  return all_pictures;
}

std::span<const Sound> sounds() {
  return all_sounds;
}

std::span<const std::string_view> avatars() {
  return all_avatars;
}

const Picture* find_picture(std::string_view id) {
  const auto found = std::ranges::find(all_pictures, id, &Picture::id);
  return found == all_pictures.end() ? nullptr : &*found;
}

}  // namespace mythtrail::art
