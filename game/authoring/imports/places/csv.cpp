#include "base/text.h"
#include "game/authoring/imports/places/formats.h"
#include "game/authoring/imports/table.h"
#include "game/rules/geo/number.h"

namespace mythtrail::imports {
namespace {

struct PlaceColumns {
  explicit PlaceColumns(Header& header)
      : both(header.claim({"lat lon", "lat lng", "lat long", "latitude longitude", "latlon", "latlng"})),
        lat(header.claim({"latitude", "lat", "breitengrad", "breite", "latitud", "latitudine", "y"})),
        lon(header.claim({"longitude", "lon", "lng", "long", "längengrad", "laengengrad", "länge", "laenge",
                          "longitud", "longitudine", "x"})) {
    if (!both && !(lat && lon)) {
      both = header.claim({"wkt", "coordinates", "coords", "koordinaten", "coordonnées", "coordenadas", "gps",
                           "geometry", "position", "at", "location"});
    }
    text = header.claim({"description", "desc", "text", "beschreibung", "descripción", "notes", "comment"});
    name = header.claim({"name", "title", "station", "place", "waypoint", "label", "titel", "bezeichnung",
                         "ort", "nom", "nombre", "nome", "naam", "location", "site", "point", "id"});
  }

  // A title can have a word like "position", but hardly both of the others.
  [[nodiscard]] int sureness() const { return lat && lon ? 2 : both ? 1 : 0; }

  std::optional<std::size_t> both, lat, lon, text, name;
};

// Numbers, or else degrees and minutes.
Result<geo::Point> point_in_cells(std::string_view lat, std::string_view lon) {
  Result<geo::Point> numbers = point_of(lat, lon);
  if (numbers || lat.empty() || lon.empty()) return numbers;
  Result<geo::Point> angles = geo::parse_point(fmt::format("{}; {}", lat, lon));
  return angles ? angles : numbers;
}

// Map programs write "POINT (longitude latitude)" and the like.
Result<> add_from_cell(std::string_view typed, const Label& label, PlaceList& list) {
  if (typed.empty()) return list.skip(label, "The coordinates are missing. Fill them in.");
  const std::string text = folded(typed);
  std::string_view rest = text;
  const std::string_view type = take_until(rest, '(');
  if (type.find("linestring") != std::string_view::npos) return list.skip_shape(label, tr("line"));
  if (type.find("polygon") != std::string_view::npos) return list.skip_shape(label, tr("shape"));
  if (type.starts_with("point")) {
    rest = trimmed(take_until(rest, ')'));
    const std::string_view lon = take_until(rest, ' ');
    return list.add(label, point_of(take_until(rest, ' '), lon));
  }
  if (geo::parse_number(typed)) return list.skip(label, "This is one number. Give latitude and longitude.");
  return list.add(label, geo::parse_point(typed));
}

}  // namespace

Result<> read_place_table(std::string_view source, PlaceList& list) {
  const auto judge = [](Header header) { return PlaceColumns(header).sureness(); };
  MT_ASSIGN(std::optional<Table> table, read_table(source, judge, list.places));
  if (!table) {
    return fail_at(ErrorCode::invalid, 1,
                   "This is not GPX, KML or GeoJSON, and no header says which columns hold latitude and "
                   "longitude. Add a first row like: name,lat,lon");
  }
  const PlaceColumns columns(table->header);
  MT_TRY(table->header.settle(list.places));
  for (const Row& row : table->rows) {
    const Label label{row.line, std::string(cell(row, columns.name)), std::string(cell(row, columns.text))};
    MT_TRY(columns.lat && columns.lon
               ? list.add(label, point_in_cells(cell(row, columns.lat), cell(row, columns.lon)))
               : add_from_cell(cell(row, columns.both), label, list));
  }
  return {};
}

}  // namespace mythtrail::imports
