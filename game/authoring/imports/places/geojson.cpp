#include <nlohmann/json.hpp>

#include <sstream>

#include "base/text.h"
#include "game/authoring/imports/places/formats.h"
#include "game/rules/files/faults.h"

namespace mythtrail::imports {
namespace {

// A JSON value that knows its line, which nlohmann's own do not.
struct JsonNode {
  int line = 0;
  bool is_list = false;
  std::string key;   // In lower case.
  std::string text;  // Of a string, or of a number as it was typed.
  std::vector<JsonNode> items;

  // An empty node if there is none.
  const JsonNode& operator[](std::string_view name) const {
    static const JsonNode none;
    const auto found = std::ranges::find(items, name, &JsonNode::key);
    return found == items.end() ? none : *found;
  }
};

class JsonBuilder final : public nlohmann::json::json_sax_t {
 public:
  explicit JsonBuilder(std::string_view source) : stream_(std::string(source)), lines_(source) {}

  Result<JsonNode> parse() {
    if (!nlohmann::json::sax_parse(stream_, this)) return fail(error_);
    return std::move(open_.front().items.front());
  }

  bool null() override { return add(""); }
  bool boolean(bool /*value*/) override { return add(""); }
  bool binary(binary_t& /*value*/) override { return add(""); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& typed) override { return add(typed); }
  bool string(string_t& value) override { return add(value); }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    key_ = folded(name);
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::detail::exception& /*error*/) override {
    return stop(fail_at(ErrorCode::invalid, lines_.at(static_cast<std::ptrdiff_t>(position) - 1),
                        "The JSON is broken or cut off here. Check its commas, quotes and brackets."));
  }

 private:
  int line() { return lines_.at(std::streamoff(stream_.tellg()) - 1); }

  bool stop(const tl::unexpected<Error>& failure) {
    error_ = failure.value();
    return false;
  }

  bool add(std::string text) {
    if (++count_ > max_parts)
      return stop(
          fail_at(ErrorCode::limit, line(), "The file has more than {} values. Split it.", max_parts));
    open_.back().items.push_back({.line = line(), .key = std::exchange(key_, {}), .text = std::move(text)});
    return true;
  }

  bool open(bool is_list) {
    if (std::ssize(open_) > max_depth) {
      return stop(fail_at(ErrorCode::limit, line(),
                          "Brackets are nested more than {} deep here. Export the file again.", max_depth));
    }
    if (!add("")) return false;
    open_.push_back({.is_list = is_list});
    return true;
  }

  bool close() {
    JsonNode closed = std::move(open_.back());
    open_.pop_back();
    open_.back().items.back().is_list = closed.is_list;
    open_.back().items.back().items = std::move(closed.items);
    return true;
  }

  std::istringstream stream_;
  LineIndex lines_;
  std::vector<JsonNode> open_ = std::vector<JsonNode>(1);
  std::string key_;
  std::size_t count_ = 0;
  Error error_;
};

std::string first_text(const JsonNode& properties, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (!properties[key].text.empty()) return properties[key].text;
  }
  return "";
}

Result<geo::Point> json_point(const JsonNode& position) {
  if (position.items.size() < 2 || position.items.size() > 4 || !position.is_list)
    return fail(ErrorCode::invalid, "This point has no [longitude, latitude]. Give it both.");
  return point_of(position.items[1].text, position.items[0].text);
}

Result<> read_json_geometry(const JsonNode& geometry, const Label& label, PlaceList& list) {
  const std::string type = folded(geometry["type"].text);
  const JsonNode& coordinates = geometry["coordinates"];
  if (type == "point") return list.add(label, json_point(coordinates));
  if (type.ends_with("linestring")) return list.skip_shape(label, tr("line"));
  if (type.ends_with("polygon")) return list.skip_shape(label, tr("shape"));
  if (type == "multipoint" && !coordinates.items.empty()) {
    for (const JsonNode& position : coordinates.items) MT_TRY(list.add(label, json_point(position)));
  } else if (type == "geometrycollection" && !geometry["geometries"].items.empty()) {
    for (const JsonNode& part : geometry["geometries"].items) MT_TRY(read_json_geometry(part, label, list));
  } else {
    return list.skip(label, tr("This has no GeoJSON geometry. Give it one of the type Point."));
  }
  return {};
}

Result<> read_json_object(const JsonNode& node, PlaceList& list) {
  // Older GeoJSON may name another system, whose numbers could pass for degrees.
  if (const JsonNode& system = node["crs"]["properties"]["name"];
      !system.text.empty() && !system.text.ends_with("CRS84") && !system.text.ends_with(":4326")) {
    return fail_at(ErrorCode::invalid, system.line,
                   "The coordinates are in the system {}. Export them as WGS 84 (EPSG:4326).",
                   files::quoted(system.text));
  }
  if (node.is_list || node["features"].is_list) {
    for (const JsonNode& item : node.is_list ? node.items : node["features"].items)
      MT_TRY(read_json_object(item, list));
    return {};
  }
  const JsonNode& properties = node["properties"];
  const Label label{node.line, first_text(properties, {"name", "title", "label"}),
                    first_text(properties, {"description", "desc"})};
  return read_json_geometry(node["geometry"].items.empty() ? node : node["geometry"], label, list);
}

}  // namespace

Result<> read_geojson(std::string_view source, PlaceList& list) {
  MT_ASSIGN(const JsonNode root, JsonBuilder(source).parse());
  if (!root.is_list && root["type"].text.empty() && !root["features"].is_list) {
    return fail_at(ErrorCode::invalid, root.line,
                   "This JSON has no \"type\", so it is not GeoJSON. Export the places as GeoJSON.");
  }
  return read_json_object(root, list);
}

}  // namespace mythtrail::imports
