// What authors write and send: quests as YAML, as a pack and as they are stored, Markdown, cards and layouts.
#include <cmath>

#include "base/text.h"
#include "game/authoring/draft/dead_ends.h"
#include "game/authoring/draft/estimate.h"
#include "game/authoring/draft/layout.h"
#include "game/authoring/draft/quest_writer.h"
#include "game/authoring/imports/quest_pack.h"
#include "game/rules/cards/card_file.h"
#include "game/rules/cards/codec.h"
#include "game/rules/cards/wording.h"
#include "game/rules/quest/check.h"
#include "game/rules/quest/codec.h"
#include "game/rules/quest/graph.h"
#include "game/rules/quest/markdown.h"
#include "game/rules/quest/style_tags.h"
#include "game/side/geogame/layout_file.h"
#include "proto/game/cards.pb.h"
#include "proto/game/quest.pb.h"
#include "tests/fuzz/files/sample_quests.h"
#include "tests/fuzz/targets.h"

namespace mythtrail::fuzz {
namespace {

Result<Bytes> any_file(const std::string& name) {
  return name;
}

// A quest that passed its check is stored without loss, and has an open station until it is finished.
void check_quest_laws(const quest::Quest& quest) {
  pb::Quest stored;
  quest::encode(quest, stored);
  MT_CHECK(stored.ParseFromString(stored.SerializeAsString()) && sure(quest::decode(stored)) == quest);
  MT_CHECK(std::isfinite(quest::walk_metres(quest)));

  const quest::Graph graph(quest);
  const std::vector<std::size_t> never = draft::never_open(quest);
  quest::Run run = quest::new_run(quest, 1);
  while (graph.ending(run) == nullptr) {
    const std::vector<const quest::Station*> open = graph.open(run);
    MT_CHECK(!open.empty());
    const quest::Station& next = *open[run.done.size() % open.size()];
    MT_CHECK(std::ranges::count(never, &next - quest.stations.data()) == 0);
    quest::record(quest, run, {.kind = quest::Step::Kind::released, .station = next.id});
    MT_CHECK(run.at(next.id).done);
  }
}

// The editor opens it, draws it, and saves what it can open again.
void check_draft_laws(const quest::Quest& draft) {
  MT_CHECK(draft::lay_out(draft).nodes.size() >= draft.stations.size());
  MT_CHECK(draft::estimate(draft).value_or(draft::Estimate()).minutes >= 0);
  const quest::Quest again = sure(quest::read_unfinished_quest(draft::write_quest_file(draft), "saved.yaml"));
  MT_CHECK(again.stations.size() == draft.stations.size());
}

bool read_quest(ByteView yaml) {
  const auto file = quest::read_quest_file(yaml, "quest.yaml", any_file);
  if (!accepted(file)) return false;
  check_quest_laws(file->quest);
  return true;
}

bool read_draft(ByteView yaml) {
  const auto draft = quest::read_unfinished_quest(yaml, "quest.yaml");
  if (accepted(draft)) check_draft_laws(*draft);
  return draft.has_value();
}

bool read_stored_quest(ByteView bytes) {
  pb::Quest stored;
  if (!stored.ParseFromString(Bytes(bytes))) return false;
  const auto quest = quest::decode(stored);
  if (accepted(quest)) check_quest_laws(*quest);
  return quest.has_value();
}

bool read_pack(ByteView zip) {
  const auto pack = imports::unpack_quest(zip);
  if (!accepted(pack)) return false;
  for (const auto& [name, content] : pack->files) {
    const std::string path = "/" + name + "/";
    MT_CHECK(!name.starts_with('/') && path.find("/../") == std::string::npos);
  }
  const auto beside = [&](const std::string& name) -> Result<Bytes> { return pack->files.at(name); };
  const Bytes again = sure(imports::pack_quest(pack->files.at(pack->file_name), pack->file_name, beside));
  MT_CHECK(sure(imports::unpack_quest(again)).file.quest == pack->file.quest);
  return true;
}

// Gets past a zip's checksums: form feeds part the files, and the first line of each is its name.
bool read_folder(ByteView text) {
  imports::Archive files;
  for (std::size_t at = 0, end = 0; at < text.size(); at = end + 1) {
    end = std::min(text.find('\f', at), text.size());
    const auto [name, content] = split_name(text.substr(at, end - at));
    files.emplace(name, content);
  }
  if (files.empty()) return false;
  const auto zip = imports::zip(files);
  return accepted(zip) && read_pack(*zip);
}

bool read_markdown(ByteView text) {
  const std::vector<quest::Block> blocks = quest::parse_markdown(text);
  for (const quest::Block& block : blocks) {
    for (const quest::Span& span : block.spans) {
      const std::string link = folded(span.link.substr(0, 8));
      MT_CHECK(link.empty() || link.starts_with("http://") || link.starts_with("https://"));
    }
  }
  MT_CHECK(!is_utf8(text) || is_utf8(quest::plain_text(blocks)));
  const std::string line = quest::styled_line(text);
  MT_CHECK(line.empty() || typeset::stretches_of(line).back().end == line.size());
  MT_CHECK(!is_utf8(text) || (is_utf8(typeset::plain(line)) && is_utf8(typeset::spoken(line))));
  return !blocks.empty();
}

bool read_card_list(ByteView yaml) {
  const auto file = cards::read_card_file(yaml, "cards.yaml");
  if (!accepted(file)) return false;
  for (const cards::Card& card : file->cards) {
    pb::Card stored;
    cards::encode(card, stored);
    MT_CHECK(sure(cards::decode(stored)) == card && !cards::explanation(card, cards::Rules::classic).empty());
  }
  return true;
}

bool read_layout(ByteView yaml) {
  const auto file = geogame::read_layout_file(yaml, "layout.yaml");
  if (!accepted(file)) return false;
  sure(geogame::check(file->layout, file->layout.places.size()));
  MT_CHECK(file->range.count() >= 1 && file->range.count() <= geogame::most_sweep_rows);
  return true;
}

bool read_authors_file(ByteView input) {
  const auto [name, file] = split_name(input);
  return (name == "quest" && read_quest(file)) || (name == "draft" && read_draft(file)) ||
         (name == "stored" && read_stored_quest(file)) || (name == "pack" && read_pack(file)) ||
         (name == "folder" && read_folder(file)) || (name == "markdown" && read_markdown(file)) ||
         (name == "cards" && read_card_list(file)) || (name == "layout" && read_layout(file));
}

std::vector<Bytes> quest_seeds() {
  std::vector<Bytes> seeds{
      named("pack", sure(imports::pack_quest(sample_quests[0], "quest.yaml", any_file))),
      named("folder", fmt::format("mill/quest.yaml\n{}\fmill/a.png\nPNG\fmill/a.map\nMAP", sample_quests[0])),
      named("markdown",
            "# A *mill*\n\n> **Look** &amp; `see`&#x41;\n\n3. [here](https://example.org)\n"
            "   - ![A wheel](a.png) <b>x</b>  \n\n```\ncode\n```\n---\n<http://example.org> ___\n\n"
            "H<sub>2</sub>O <u>a *b* <s>&uuml;</s></u> \\<sup>x</sup> 10⁻³ ³⁄₁₇"),
      named("cards",
            "cards:\n- &a {id: rat, name: Rat, attack: 2, life: 3, taunt: yes, sleep: 2}\n"
            "- {id: zap, name: Zap, story: Ow., picture: spark, damage: 2}\n"),
      named("layout",
            "game: tic-tac-toe\nplaces: [[0,0],[4,0],[8,0],[0,4],[4,4],[8,4],[0,8],[4,8],[8,8]]\n"
            "start: [-2, -2]\nspeeds: {x: 1.1, o: 1}\nsync: {from: 0, to: 12, step: 0.1}\n"),
  };
  for (const std::string_view yaml : sample_quests) {
    pb::Quest stored;
    quest::encode(sure(quest::read_quest_file(yaml, "quest.yaml", any_file)).quest, stored);
    seeds.insert(seeds.end(),
                 {named("quest", yaml), named("draft", yaml), named("stored", stored.SerializeAsString())});
  }
  return seeds;
}

}  // namespace

Target quests_target() {
  return {"quests", read_authors_file, quest_seeds,
          [](ByteView input) { return input.starts_with("stored\n"); }};
}

}  // namespace mythtrail::fuzz
