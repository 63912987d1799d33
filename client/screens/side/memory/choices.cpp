#include "client/screens/side/memory/choices.h"

#include "base/words.h"
#include "game/content/art/manifest.h"
#include "game/device/cards/collection.h"
#include "game/device/memory/sitting.h"
#include "game/device/settings.h"

namespace mythtrail::screens {
namespace {

using device::Setting;

constexpr std::array stored_numbers{
    std::pair{&MemoryChoices::company, Setting<int>{"memory-company"}},
    std::pair{&MemoryChoices::level, Setting<int>{"memory-level"}},
    std::pair{&MemoryChoices::together, Setting<int>{"memory-together"}},
    std::pair{&MemoryChoices::fairness, Setting<int>{"memory-fairness"}},
    std::pair{&MemoryChoices::rounds, Setting<int>{"memory-rounds", 1}},
    std::pair{&MemoryChoices::source, Setting<int>{"memory-pictures"}},
};
const std::array stored_texts{
    std::pair{&MemoryChoices::friend_name, Setting<std::string>{"memory-friend"}},
    std::pair{&MemoryChoices::photo_folder, Setting<std::string>{"memory-photos"}},
};

// The files are as a quest's author made them.
Result<memory::Pictures> pictures_of_cards(device::Device& device) {
  device::Collection collection(device);
  MT_ASSIGN(const std::vector<device::OwnedCard> cards, collection.cards());
  memory::Pictures pictures;
  for (const device::OwnedCard& owned : cards) {
    if (art::find_picture(owned.card.picture) != nullptr) {
      pictures.push_back({.art = owned.card.picture});
      continue;
    }
    MT_ASSIGN(std::optional<Bytes> file, collection.picture(owned.key));
    if (file) pictures.push_back({.file = std::move(*file)});
  }
  return pictures;
}

paint::Pending<Photos> ten_of(memory::Pictures all, std::size_t most_bytes, Rng rng) {
  rng.shuffle(all);
  const std::size_t count = all.size();
  auto make = [all = std::move(all), most_bytes](std::size_t index) {
    const memory::Picture& picture = all[index];
    return picture.art.empty() ? card_sized(picture.file, most_bytes)
                               : paint::answered<memory::Picture>(picture);
  };
  return paint::then<Photos>(
      first_ten(count, std::move(make), [](std::size_t, const Error&) {}), [](memory::Pictures chosen) {
        if (chosen.size() == memory::pair_count) return paint::answered<Photos>(Photos{std::move(chosen)});
        return paint::answered<Photos>(
            fail(ErrorCode::invalid,
                 "Memory needs {} different pictures, and your cards have {}. Choose other pictures.",
                 memory::pair_count, chosen.size()));
      });
}

}  // namespace

Result<MemoryChoices> MemoryChoices::load(device::Device& device) {
  MemoryChoices choices;
  for (const auto& [member, setting] : stored_numbers) {
    MT_ASSIGN(choices.*member, device::Settings(device).get(setting));
  }
  for (const auto& [member, setting] : stored_texts) {
    MT_ASSIGN(choices.*member, device::Settings(device).get(setting));
  }
  return choices;
}

Result<> MemoryChoices::store(device::Device& device) const {
  MT_ASSIGN(const MemoryChoices before, load(device));
  const auto store_changed = [&](const auto& stored) -> Result<> {
    for (const auto& [member, setting] : stored) {
      if (this->*member != before.*member) MT_TRY(device::Settings(device).set(setting, this->*member));
    }
    return {};
  };
  MT_TRY(store_changed(stored_numbers));
  return store_changed(stored_texts);
}

memory::Terms MemoryChoices::terms() const {
  if (company == computer) return {false, rounds, memory::Fairness::easy};
  return {together != 0, rounds, static_cast<memory::Fairness>(fairness)};
}

Result<PictureJob> picture_job(device::Device& device, const ports::Files& files, ports::ClipFiles* converter,
                               const MemoryChoices& choices, std::uint64_t seed) {
  const std::size_t most_bytes =
      choices.company == MemoryChoices::friend_away ? device::largest_sent_picture : largest_photo_file;
  if (choices.source == MemoryChoices::own_photos)
    return read_photos(files, choices.photo_folder, most_bytes, Rng(seed), converter);
  Rng rng(seed);
  MT_ASSIGN(memory::Pictures all, choices.source == MemoryChoices::own_cards
                                      ? pictures_of_cards(device)
                                      : draw_pictures(static_cast<memory::PictureSet>(choices.source), rng));
  return ten_of(std::move(all), most_bytes, rng);
}

}  // namespace mythtrail::screens
