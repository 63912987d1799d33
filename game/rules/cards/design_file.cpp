#include "game/rules/cards/design_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"

namespace mythtrail::cards {
namespace {

constexpr int max_typed_number = 255;

template <typename Row>
std::vector<std::string_view> keys_of(std::span<const Row> rows) {
  std::vector<std::string_view> keys;
  for (const Row& row : rows) keys.push_back(row.key);
  return keys;
}

// Null if the value is absent or faulty. `own_hero` and `Own-Hero` are as good as `own hero`.
template <typename Row>
const Row* row_named(const files::Value& value, std::span<const Row> rows) {
  if (!value) return nullptr;
  std::string key = folded(value.text());
  std::ranges::replace_if(
      key, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
  const auto found = std::ranges::find(rows, key, &Row::key);
  if (found != rows.end()) return &*found;
  static_cast<void>(value.one_of(keys_of(rows)));
  return nullptr;
}

bool has_amount(const EffectRow& effect) {
  return effect.amounts.back() > 0;
}

// The first that fits: a spell is aimed if it can be, and a monster looks after itself.
Target usual_target(Ability ability, Bearer bearer, Tribe tribe) {
  for (const Target target : {Target::chosen, Target::chosen_monster, Target::itself, Target::own_hero,
                              Target::weakest_friend, Target::strongest_enemy}) {
    ability.target = target;
    if (check(ability, bearer, tribe)) return target;
  }
  return Target::chosen;
}

}  // namespace

std::vector<std::string_view> design_keys() {
  std::vector<std::string_view> keys{"tribe", "abilities"};
  for (const KeywordRow& row : keywords()) {
    if (row.keyword != Keyword::taunt) keys.push_back(row.key);
  }
  return keys;
}

std::optional<Ability> read_ability(const files::Value& item, Bearer bearer, Tribe tribe) {
  std::vector<std::string_view> keys = keys_of(ability_effects());
  keys.insert(keys.end(), {"when", "target"});
  const files::Fields fields = item.fields(keys);
  if (!item.is_map()) return std::nullopt;

  const auto is_named = [&](const EffectRow& row) { return bool(fields[row.key]); };
  if (std::ranges::count_if(ability_effects(), is_named) != 1) {
    item.fault(tr("An ability has exactly one effect. Give it one of: {}.",
                  fmt::join(keys_of(ability_effects()), ", ")));
    return std::nullopt;
  }
  const EffectRow& effect = *std::ranges::find_if(ability_effects(), is_named);
  const files::Value value = fields[effect.key];
  if (!has_amount(effect) && value.flag() == false)
    value.fault(tr("\"{}\" is this ability's effect, so it cannot be off. Write true, or remove the ability.",
                   effect.key));
  const std::optional<int> amount = has_amount(effect) ? value.integer(0, max_typed_number) : 0;

  const files::Value when = bearer == Bearer::spell ? fields["when"] : fields.required("when");
  const TriggerRow* trigger =
      !when && bearer == Bearer::spell ? &row_of(Trigger::cast) : row_named(when, triggers());
  const TargetRow* target = row_named(fields["target"], targets());
  if (!amount || trigger == nullptr || (fields["target"] && target == nullptr)) return std::nullopt;

  Ability ability{trigger->trigger, effect.effect, static_cast<std::uint8_t>(*amount)};
  ability.target = target != nullptr ? target->target : usual_target(ability, bearer, tribe);
  const Result<void> sound = check(ability, bearer, tribe);
  if (sound) return ability;
  item.fault(sound.error().message);
  return std::nullopt;
}

std::optional<Design> read_design(const files::Value& card, const files::Fields& fields) {
  Design design;
  design.attack = fields["attack"].integer(0, max_typed_number).value_or(0);
  design.life = fields["life"].integer(0, max_typed_number).value_or(0);
  design.is_monster = design.attack > 0 || design.life > 0;
  if (const TribeRow* tribe = row_named(fields["tribe"], tribes())) design.tribe = tribe->tribe;
  for (const KeywordRow& row : keywords()) {
    if (fields[row.key].flag().value_or(false)) design.keywords.insert(row.keyword);
  }
  for (const files::Value& item : fields["abilities"].items()) {
    const auto ability =
        read_ability(item, design.is_monster ? Bearer::monster : Bearer::spell, design.tribe);
    if (!ability) return std::nullopt;
    if (design.abilities.full()) {
      item.fault(tr("A monster has one ability at most, and a spell two. Remove this one."));
      return std::nullopt;
    }
    design.abilities.push_back(*ability);
  }
  const Result<void> sound = check(design);
  if (sound) return design;
  card.fault(sound.error().message);
  return std::nullopt;
}

std::vector<std::pair<std::string_view, std::string>> written(const Ability& ability) {
  std::vector<std::pair<std::string_view, std::string>> fields;
  if (ability.when != Trigger::cast) fields.emplace_back("when", row_of(ability.when).key);
  const EffectRow& effect = row_of(ability.effect);
  fields.emplace_back(effect.key, has_amount(effect) ? std::to_string(ability.amount) : "true");
  fields.emplace_back("target", row_of(ability.target).key);
  return fields;
}

}  // namespace mythtrail::cards
