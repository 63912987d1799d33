#include "game/authoring/osm/reader.h"

#include <osmium/area/geom_assembler.hpp>
#include <osmium/builder/osm_object_builder.hpp>
#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>

#include <fstream>

namespace mythtrail::osm {
namespace {

// Downloads are often called just "map" or "export", so the first bytes decide.
const char* format_of(std::string_view start) {
  if (start.starts_with("\x1F\x8B")) return "osm.gz";
  if (start.starts_with("BZh")) return "osm.bz2";
  return start.find("OSMHeader") != std::string_view::npos ? "pbf" : "osm";
}

class Teller {
 public:
  explicit Teller(const Visitor& visitor) : visitor_(visitor) {}

  bool tell(const osmium::OSMObject& object) {
    if (!object.visible()) return true;
    tags_.clear();
    ids_.clear();
    for (const osmium::Tag& tag : object.tags()) tags_.push_back({tag.key(), tag.value()});
    if (object.type() == osmium::item_type::node) {
      const osmium::Location at = static_cast<const osmium::Node&>(object).location();
      return !at.valid() || visitor_.node(object.id(), at.lat(), at.lon(), tags_);
    }
    if (object.type() == osmium::item_type::way) {
      for (const auto& node : static_cast<const osmium::Way&>(object).nodes()) ids_.push_back(node.ref());
      return visitor_.way(object.id(), ids_, tags_);
    }
    for (const auto& member : static_cast<const osmium::Relation&>(object).members()) {
      if (member.type() == osmium::item_type::way) ids_.push_back(member.ref());
    }
    return visitor_.relation(ids_, tags_);
  }

 private:
  const Visitor& visitor_;
  std::vector<Tag> tags_;
  std::vector<Id> ids_;
};

std::optional<Bounds> read_objects(const osmium::io::File& file, const Visitor& visitor) {
  auto wanted = osmium::osm_entity_bits::nothing;
  if (visitor.node) wanted |= osmium::osm_entity_bits::node;
  if (visitor.way) wanted |= osmium::osm_entity_bits::way;
  if (visitor.relation) wanted |= osmium::osm_entity_bits::relation;
  // The default pool lives until the program ends, and a forked child would inherit it without its threads.
  osmium::thread::Pool pool(2);
  osmium::io::Reader reader(file, wanted, osmium::io::read_meta::no, pool);
  const osmium::Box box = reader.header().joined_boxes();
  Teller teller(visitor);
  while (const osmium::memory::Buffer buffer = reader.read()) {
    for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>()) {
      if (!teller.tell(object)) return std::nullopt;
    }
  }
  reader.close();
  if (!box.valid()) return std::nullopt;
  return Bounds{box.bottom_left().lon(), box.bottom_left().lat(), box.top_right().lon(),
                box.top_right().lat()};
}

}  // namespace

Result<std::optional<Bounds>> read(const std::filesystem::path& file, const Visitor& visitor) {
  std::string start(16, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  try {
    // libosmium would take some relative names for web addresses.
    return read_objects(osmium::io::File(std::filesystem::absolute(file).string(), format_of(start)),
                        visitor);
  } catch (const std::exception& cause) {
    return fail(ErrorCode::invalid,
                "{} is not a whole OpenStreetMap file ({}). Download it again, as .osm.pbf or .osm.",
                file.string(), cause.what());
  }
}

std::vector<Outline> assemble(const std::vector<Outline>& ways) {
  constexpr std::size_t first_bytes = 1024;
  osmium::memory::Buffer members(first_bytes);
  osmium::memory::Buffer relation(first_bytes);
  {
    osmium::builder::RelationBuilder whole(relation);
    osmium::builder::RelationMemberListBuilder list(whole);
    Id id = 0;
    for (const Outline& way : ways) {
      list.add_member(osmium::item_type::way, ++id, "");
      {
        osmium::builder::WayBuilder member(members);
        member.set_id(id);
        osmium::builder::WayNodeListBuilder nodes(member);
        for (const auto& [x, y] : way) nodes.add_node_ref(Id{x} << 32 | y, osmium::Location(x, y));
      }
      members.commit();
    }
  }
  relation.commit();

  const osmium::area::AssemblerConfig config;
  osmium::memory::Buffer area(first_bytes);
  std::vector<Outline> rings;
  if (!osmium::area::GeomAssembler(config)(relation.get<osmium::Relation>(0), members, area)) return rings;
  const auto keep = [&](const osmium::NodeRefList& ring) {
    Outline& outline = rings.emplace_back();
    for (const osmium::NodeRef& node : ring) outline.emplace_back(node.x(), node.y());
  };
  for (const auto& ring : area.get<osmium::Area>(0).subitems<osmium::OuterRing>()) keep(ring);
  for (const auto& ring : area.get<osmium::Area>(0).subitems<osmium::InnerRing>()) keep(ring);
  return rings;
}

}  // namespace mythtrail::osm
