#include "game/rules/quest/codec.h"

#include <algorithm>

#include "game/rules/cards/codec.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/entities.h"
#include "game/rules/quest/graph.h"
#include "game/rules/quest/stations/types.h"
#include "game/rules/quest/style_tags.h"
#include "proto/game/quest.pb.h"
#include "proto/game/quest_log.pb.h"

namespace mythtrail::quest {
namespace {

// Visits each text in which tags ask for styles: the Markdown, and the lines, which are choices and answers.
// `quest` may be const.
void for_each_styled_text(auto& quest, const auto& visit_markdown, const auto& visit_line) {
  const auto visit_questions = [&](auto* task) {
    if (task == nullptr) return;
    for (auto& question : task->questions) {
      for (auto* text : {&question.ask, &question.hint, &question.explain}) visit_markdown(*text);
      for (auto* texts : {&question.choices, &question.answers}) std::ranges::for_each(*texts, visit_line);
      for (auto& blank : question.blanks) std::ranges::for_each(blank, visit_line);
    }
  };
  visit_markdown(quest.description);
  for (auto& station : quest.stations) {
    visit_markdown(station.text);
    visit_markdown(station.then);
    visit_questions(std::get_if<Quiz>(&station.task));
    visit_questions(std::get_if<Survey>(&station.task));
  }
}

// Whether it has tags or entities that 0.1.0 showed as they were typed.
bool has_later_markup(const Quest& quest) {
  bool has = false;
  for_each_styled_text(
      quest, [&](const std::string& text) { has = has || has_style_tags(text) || has_later_entities(text); },
      [&](const std::string& line) { has = has || has_style_tags(line); });
  return has;
}

void show_later_markup_as_typed(Quest& quest) {
  const auto break_tags = [](std::string& text) {
    if (has_style_tags(text)) text = with_tags_broken(text);
  };
  const auto break_both = [&](std::string& text) {
    break_tags(text);
    if (has_later_entities(text)) text = with_later_entities_broken(text);
  };
  for_each_styled_text(quest, break_both, break_tags);
}

void encode_condition(const Condition& condition, pb::Quest::Condition& message) {
  message.set_kind(static_cast<pb::Quest::Condition::Kind>(condition.kind));
  message.set_station(condition.station);
  for (const Condition& part : condition.parts) encode_condition(part, *message.add_parts());
}

// Protocol Buffers' own limit on nesting bounds the recursion.
Result<Condition> decode_condition(const pb::Quest::Condition& message) {
  Condition condition;
  MT_ASSIGN(condition.kind, decode_enum(message.kind(), Condition::Kind::all, Condition::Kind::station));
  if (condition.kind == Condition::Kind::station) {
    condition.station = message.station();
    return condition;
  }
  for (const pb::Quest::Condition& part : message.parts()) {
    MT_ASSIGN(condition.parts.emplace_back(), decode_condition(part));
  }
  return condition;
}

void encode_station(const Station& station, pb::Quest::Station& message) {
  message.set_id(station.id);
  message.set_title(station.title);
  encode_condition(station.after, *message.mutable_after());
  message.set_optional(station.optional);
  encode(station.at, *message.mutable_at());
  message.set_radius(station.radius);
  message.set_picture(station.picture);
  message.set_text(station.text);
  message.set_then(station.then);
  station_type(station.task).encode(station.task, message);
}

Result<Station> decode_station(const pb::Quest::Station& message, const Quest& quest) {
  const std::span<const StationType> types = station_types();
  const auto type = std::find_if(types.begin(), types.end(), [&](const StationType& each) {
    return each.message_field == message.task_case();
  });
  if (type == types.end()) return fail(needs_newer_version());

  Station station{.id = message.id(),
                  .title = message.title(),
                  .optional = message.optional(),
                  .at = decode(message.at(), quest),
                  .radius = message.radius(),
                  .picture = message.picture(),
                  .text = message.text(),
                  .then = message.then()};
  MT_ASSIGN(station.after, decode_condition(message.after()));
  MT_ASSIGN(station.task, type->decode(message, quest));
  return station;
}

}  // namespace

Error needs_newer_version() {
  return {ErrorCode::too_new,
          tr("The quest was made with a newer Mythtrail. Update this device to play it.")};
}

void encode(const Place& place, pb::Quest::Place& message) {
  const auto* offset = std::get_if<geo::Offset>(&place);
  message.set_north(offset != nullptr ? offset->north : std::get<geo::Point>(place).lat);
  message.set_east(offset != nullptr ? offset->east : std::get<geo::Point>(place).lon);
}

Place decode(const pb::Quest::Place& message, const Quest& quest) {
  if (quest.anywhere) return geo::Offset{.east = message.east(), .north = message.north()};
  return geo::Point{.lat = message.north(), .lon = message.east()};
}

void encode(const Quest& quest, pb::Quest& message) {
  message.set_id(quest.id);
  message.set_title(quest.title);
  message.set_difficulty(static_cast<pb::Quest::Difficulty>(quest.difficulty));
  message.set_language(quest.language);
  message.set_description(quest.description);
  message.set_picture(quest.picture);
  message.set_map(quest.map);
  message.set_anywhere(quest.anywhere);
  for (const CheckIn way : quest.check_in) message.add_check_in(static_cast<pb::Quest::CheckIn>(way));
  for (const cards::Card& card : quest.cards) cards::encode(card, *message.add_cards());
  message.mutable_reward_cards()->Assign(quest.reward_cards.begin(), quest.reward_cards.end());
  message.mutable_ring()->Assign(quest.ring.begin(), quest.ring.end());
  message.set_feedback_later(quest.feedback == Feedback::later);
  if (quest.meet.at) encode(*quest.meet.at, *message.mutable_meet_at());
  if (quest.meet.time) message.set_meet_time(quest.meet.time->count());
  message.set_phone(quest.phone);
  if (quest.time_limit) message.set_minutes(quest.time_limit->count());
  message.set_start_code(quest.start_code);
  message.set_wanderers(quest.wanderers);
  message.set_has_style_tags(has_later_markup(quest));
  for (const Station& station : quest.stations) encode_station(station, *message.add_stations());
}

Result<Quest> decode(const pb::Quest& message) {
  if (static_cast<std::size_t>(message.stations_size()) > max_stations) {
    return fail(ErrorCode::limit, "The quest has over {} stations. Ask its author to split it.",
                max_stations);
  }
  Quest quest{.id = message.id(),
              .title = message.title(),
              .language = message.language(),
              .description = message.description(),
              .picture = message.picture(),
              .map = message.map(),
              .anywhere = message.anywhere(),
              .check_in = {},
              .reward_cards = {message.reward_cards().begin(), message.reward_cards().end()},
              .ring = {message.ring().begin(), message.ring().end()},
              .feedback = message.feedback_later() ? Feedback::later : Feedback::now,
              .phone = message.phone(),
              .start_code = message.start_code(),
              .wanderers = message.wanderers()};
  if (message.has_meet_at()) quest.meet.at = decode(message.meet_at(), quest);
  if (message.has_meet_time()) quest.meet.time = std::chrono::minutes(message.meet_time());
  if (message.has_minutes()) quest.time_limit = std::chrono::minutes(message.minutes());
  MT_ASSIGN(quest.difficulty, decode_enum(message.difficulty(), Difficulty::easy, Difficulty::hard));
  for (const int way : message.check_in()) {
    MT_ASSIGN(quest.check_in.emplace_back(), decode_enum(way, CheckIn::gps, CheckIn::hand));
  }
  for (const pb::Card& card : message.cards()) {
    MT_ASSIGN(quest.cards.emplace_back(), cards::decode(card));
  }
  for (const pb::Quest::Station& station : message.stations()) {
    MT_ASSIGN(quest.stations.emplace_back(), decode_station(station, quest));
  }
  if (const Report report = check(quest); !report.faults.empty()) {
    return fail(ErrorCode::invalid, "The quest is broken at {}, and its author must publish it again: {}",
                report.faults.front().path, report.faults.front().text);
  }
  if (!message.has_style_tags()) show_later_markup_as_typed(quest);
  return quest;
}

void encode(const Step& step, pb::QuestStep::AtStation& message) {
  message.set_kind(static_cast<pb::QuestStep::Kind>(step.kind));
  message.set_station(step.station);
  if (step.kind == Step::Kind::opened || step.kind == Step::Kind::found) {
    message.set_check_in(static_cast<pb::Quest::CheckIn>(step.check_in));
  }
  message.set_question(static_cast<std::uint32_t>(step.question));
  message.mutable_answer()->Assign(step.answer.begin(), step.answer.end());
  message.set_right(step.right);
  message.set_by_computer(step.by_computer);
  message.set_replayed(step.replayed);
  message.set_text(step.work.text);
  message.set_file(step.work.file);
}

Result<Step> decode(const pb::QuestStep::AtStation& message) {
  Step step{.station = message.station(),
            .question = message.question(),
            .answer = {message.answer().begin(), message.answer().end()},
            .right = message.right(),
            .by_computer = message.by_computer(),
            .replayed = message.replayed(),
            .work = {message.text(), message.file()}};
  MT_ASSIGN(step.kind, decode_enum(message.kind(), Step::Kind::opened, Step::Kind::handed_in));
  if (step.kind == Step::Kind::opened || step.kind == Step::Kind::found) {
    MT_ASSIGN(step.check_in, decode_enum(message.check_in(), CheckIn::gps, CheckIn::hand));
  }
  return step;
}

}  // namespace mythtrail::quest
