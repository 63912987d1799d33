#include "game/authoring/draft/quest_writer.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "base/text.h"
#include "game/rules/cards/catalog.h"
#include "game/rules/cards/design_file.h"
#include "game/rules/cards/price.h"
#include "game/rules/quest/any_language.h"
#include "game/rules/quest/safety.h"
#include "game/rules/quest/stations/types.h"

namespace mythtrail::draft {
namespace {

using quest::QuestionKind;

// The shortest digits that read back as the same number, and never an exponent, which places do not take.
std::string digits(double number) {
  std::string shortest = fmt::format("{}", number);
  return shortest.find('e') == std::string::npos ? shortest : fmt::format("{:.25f}", number);
}

// A point alone would leave "12, 5" to be taken for one number with a decimal comma.
std::string with_point(double number) {
  const std::string text = digits(number);
  return text.find('.') == std::string::npos ? text + ".0" : text;
}

std::string spelled(const quest::Place& place) {
  if (const auto* offset = std::get_if<geo::Offset>(&place))
    return with_point(offset->east) + ", " + with_point(offset->north);
  return with_point(std::get<geo::Point>(place).lat) + ", " + with_point(std::get<geo::Point>(place).lon);
}

class QuestWriter {
 public:
  std::string write(const quest::Quest& quest) {
    const quest::Quest usual;
    out_ << YAML::BeginMap;
    field("id", quest.id);
    field("title", quest.title);
    field("difficulty", quest::name_of(quest.difficulty));
    field("language", quest.language);
    field("description", quest.description);
    field("picture", quest.picture);
    field("map", quest.map);
    flag("anywhere", quest.anywhere);
    if (quest.check_in != usual.check_in) {
      std::vector<std::string> ways(quest.check_in.size());
      std::ranges::transform(quest.check_in, ways.begin(), [](auto way) { return quest::name_of(way); });
      key("check_in").texts(ways);
    }
    if (!quest.cards.empty()) key("cards").each(quest.cards, &QuestWriter::card);
    if (!quest.reward_cards.empty()) key("reward_card").texts(quest.reward_cards);
    if (!quest.ring.empty()) key("ring").texts(quest.ring);
    safety(quest);
    feedback(quest.feedback);
    usual_feedback_ = quest.feedback;
    key("stations").each(quest.stations, &QuestWriter::station);
    out_ << YAML::EndMap;
    MT_CHECK(out_.good());
    return std::string(out_.c_str(), out_.size()) + "\n";
  }

 private:
  // yaml-cpp leaves some texts bare that its own parser then refuses, such as "Why?" inside brackets.
  void text(std::string_view value) {
    const bool is_block = value.find('\n') != std::string_view::npos && printable(value) == value &&
                          trimmed(value) == value && value.find("\uFEFF") == std::string_view::npos;
    if (is_block && !inline_) {
      out_ << YAML::Literal;
    } else if (value.find_first_of("?#:'\"") != std::string_view::npos || printable(value) != value ||
               value.starts_with("--") || value.starts_with("..")) {
      out_ << YAML::DoubleQuoted;
    }
    out_ << std::string(value);
  }

  QuestWriter& key(std::string_view name) {
    out_ << YAML::Key << std::string(name) << YAML::Value;
    return *this;
  }

  void field(std::string_view name, std::string_view value) {
    if (!value.empty()) key(name).text(value);
  }

  void flag(std::string_view name, bool on) { field(name, on ? "true" : ""); }

  void feedback(quest::Feedback when) {
    if (when != usual_feedback_)
      field("feedback", quest::feedback_names.at(static_cast<std::size_t>(when) - 1));
  }

  template <typename Thing>
  void each(const std::vector<Thing>& things, void (QuestWriter::*one)(const Thing&)) {
    out_ << YAML::BeginSeq;
    for (const Thing& thing : things) (this->*one)(thing);
    out_ << YAML::EndSeq;
  }

  void texts(const std::vector<std::string>& values) {
    inline_ = true;
    out_ << YAML::Flow << YAML::BeginSeq;
    for (const std::string& value : values) text(value);
    out_ << YAML::EndSeq;
    inline_ = false;
  }

  void place(const quest::Place& at) { out_ << spelled(at); }

  void safety(const quest::Quest& quest) {
    if (quest.meet != quest::Meeting()) {
      key("meet").out_ << YAML::BeginMap;
      if (quest.meet.at) key("at").place(*quest.meet.at);
      if (quest.meet.time) field("time", quest::spell_time_of_day(*quest.meet.time));
      out_ << YAML::EndMap;
    }
    field("phone", quest.phone);
    if (quest.time_limit) field("minutes", std::to_string(quest.time_limit->count()));
    flag("start_code", quest.start_code);
    flag("wanderers", quest.wanderers);
  }

  void card(const cards::Card& written) {
    constexpr std::array special_keys{"", "sleep", "confuse", "weaken", "poison"};
    out_ << YAML::BeginMap;
    field("id", written.id);
    field("name", written.name);
    field("picture", written.picture);
    field("story", written.story);
    if (written.design) {
      design(*written.design);
    } else if (const cards::Monster* monster = written.monster()) {
      field("attack", std::to_string(monster->attack));
      field("life", std::to_string(monster->life));
      flag("taunt", monster->taunt);
      if (monster->special != cards::Special::none)
        field(special_keys.at(static_cast<std::size_t>(monster->special)), std::to_string(monster->uses));
    } else {
      const auto row = std::ranges::find(cards::spell_prices(), *written.spell(), &cards::SpellPrice::spell);
      if (row != cards::spell_prices().end()) field(row->key, row->value);
    }
    out_ << YAML::EndMap;
  }

  // Even `tribe: none` is written, since that key tells a design from a classic card.
  void design(const cards::Design& written) {
    field("tribe", cards::row_of(written.tribe).key);
    if (written.is_monster) {
      field("attack", std::to_string(written.attack));
      field("life", std::to_string(written.life));
    }
    for (const cards::Keyword keyword : written.keywords) flag(cards::row_of(keyword).key, true);
    if (written.abilities.empty()) return;
    key("abilities")
        .each(std::vector(written.abilities.begin(), written.abilities.end()), &QuestWriter::ability);
  }

  void ability(const cards::Ability& written) {
    out_ << YAML::Flow << YAML::BeginMap;
    for (const auto& [name, value] : cards::written(written)) field(name, value);
    out_ << YAML::EndMap;
  }

  void condition(const quest::Condition& after) {
    if (after.kind == quest::Condition::Kind::station) return text(after.station);
    out_ << YAML::Flow << YAML::BeginMap;
    key(after.kind == quest::Condition::Kind::all ? "all" : "any").each(after.parts, &QuestWriter::condition);
    out_ << YAML::EndMap;
  }

  void station(const quest::Station& written) {
    out_ << YAML::BeginMap;
    field("id", written.id);
    field("type", quest::type_of(written));
    field("title", written.title);
    if (written.after != quest::Condition()) key("after").condition(written.after);
    flag("optional", written.optional);
    key("at").place(written.at);
    if (written.radius != quest::default_radius) field("radius", digits(written.radius));
    field("picture", written.picture);
    field("text", written.text);
    for (const quest::Field& own : quest::station_type(written.task).fields)
      std::visit([&](const auto& kind) { task_field(kind, written.task); }, own);
    field("then", written.then);
    out_ << YAML::EndMap;
  }

  void task_field(const quest::QuestionsField& kind, const quest::Task& task) {
    key(quest::QuestionsField::key).each(kind.in(task), &QuestWriter::question);
  }

  void task_field(const quest::TargetField& kind, const quest::Task& task) {
    key(quest::TargetField::key).place(kind.in(task));
  }

  void task_field(const quest::MediumField& kind, const quest::Task& task) {
    field(quest::MediumField::key, quest::medium_names.at(static_cast<std::size_t>(kind.in(task)) - 1));
  }

  void task_field(const quest::NumberField& kind, const quest::Task& task) {
    field(kind.key, std::to_string(kind.in(task)));
  }

  void task_field(const quest::EnemyField& kind, const quest::Task& task) {
    const quest::Fight& fight = kind.in(task);
    key(quest::EnemyField::key).out_ << YAML::BeginMap;
    field("name", fight.enemy);
    field("level", quest::name_of(fight.level));
    field("picture", fight.picture);
    const auto& decks = cards::enemy_decks();
    const auto known = std::ranges::find_if(decks, [&](auto& each) { return each.deck.cards == fight.deck; });
    if (known != decks.end()) {
      field("deck", known->id);
    } else if (!fight.deck.empty()) {
      std::vector<std::string> ids(fight.deck.size());
      std::ranges::transform(fight.deck, ids.begin(), &cards::Card::id);
      key("deck").texts(ids);
    }
    field("hero", fight.hero);
    if (fight.trick) key("trick").trick(*fight.trick);
    out_ << YAML::EndMap;
  }

  void trick(const fight::NamedPerk& written) {
    out_ << YAML::BeginMap;
    field("name", written.name);
    if (written.perks.stars > 0) field("stars", std::to_string(written.perks.stars));
    if (written.perks.cards > 0) field("cards", std::to_string(written.perks.cards));
    if (!written.perks.abilities.empty()) key("ability").ability(written.perks.abilities[0]);
    out_ << YAML::EndMap;
  }

  void task_field(const quest::SideGameField& /*kind*/, const quest::Task& task) {
    const auto& game = std::get<quest::GameTask>(task);
    for (const quest::GameTask::Option& option : game.options)
      field(option.key, std::to_string(option.value));
    if (!game.spots.empty()) key("spots").each(game.spots, &QuestWriter::place);
  }

  void question(const quest::Question& written) {
    out_ << YAML::BeginMap;
    field("ask", written.ask);
    switch (written.kind) {
      case QuestionKind::one_choice:
        key("choices").texts(written.choices);
        if (!written.answers.empty()) field("answer", written.answers.front());
        break;
      case QuestionKind::many_choices:
        key("choices").texts(written.choices);
        [[fallthrough]];
      case QuestionKind::typed:
        key("answer").texts(written.answers);
        break;
      case QuestionKind::blanks:
        key("blanks").each(written.blanks, &QuestWriter::texts);
        break;
      case QuestionKind::order:
        key("order").texts(written.answers);
        break;
      case QuestionKind::matching:
        key("match").out_ << YAML::BeginSeq;
        for (std::size_t pair = 0; pair < written.choices.size(); ++pair)
          texts({written.choices[pair], written.answers.at(pair)});
        out_ << YAML::EndSeq;
        break;
      case QuestionKind::open:
        field("reply", "open");
        break;
      case QuestionKind::opinion:
        field("reply", "choice");
        key("choices").texts(written.choices);
        break;
      case QuestionKind::smileys:
      case QuestionKind::free_text:
        field("reply", written.kind == QuestionKind::smileys ? "smileys" : "text");
        break;
    }
    if (written.tolerance != 0) field("tolerance", quest::in_any_language(digits(written.tolerance)));
    flag("estimate", written.estimate);
    if (written.points != quest::default_points) field("points", std::to_string(written.points));
    if (written.tries > 0) field("tries", std::to_string(written.tries));
    if (!written.shuffle) field("shuffle", "false");
    if (quest::has_key(written)) feedback(written.feedback);
    field("hint", written.hint);
    field("explain", written.explain);
    out_ << YAML::EndMap;
  }

  YAML::Emitter out_;
  quest::Feedback usual_feedback_ = quest::Feedback::now;
  bool inline_ = false;  // Inside brackets, where a text cannot be a block of lines.
};

}  // namespace

std::string write_quest_file(const quest::Quest& quest) {
  return QuestWriter().write(quest);
}

}  // namespace mythtrail::draft
