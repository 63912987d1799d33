#include <algorithm>

#include "base/text.h"
#include "game/authoring/imports/markup.h"
#include "game/authoring/imports/places/formats.h"
#include "game/authoring/imports/zip.h"
#include "game/rules/files/faults.h"
#include "game/rules/geo/number.h"
#include "game/rules/quest/check.h"

namespace mythtrail::imports {
namespace {

std::string description_of(const Label& label, Remarks& remarks) {
  const auto without = [&](std::string_view why) {
    remarks.notes.push_back({label.line, tr("The description is left out. {}", why)});
    return std::string();
  };
  if (label.description.size() > quest::Checker::max_text)
    return without(tr("It is too long for a station."));
  if (!looks_like_html(label.description)) return markdown_of_plain(label.description);
  Result<Converted> converted = markdown_of_html(label.description);
  if (!converted) return without(converted.error().message);
  if (!converted->left_out.empty())
    remarks.notes.push_back({label.line, tr("The description comes without its pictures.")});
  return std::move(converted->markdown);
}

Result<> read_text_file(ByteView bytes, PlaceList& list) {
  MT_ASSIGN(const std::string source, tidy_source(bytes));
  const std::string_view start = trimmed(source);
  if (start.starts_with('<')) {
    MT_ASSIGN(const Xml xml, Xml::parse(source));
    if (is_tag(xml.root(), "gpx")) return read_gpx(xml, list);
    for (const std::string_view name : {"kml", "document", "folder", "placemark"}) {
      if (is_tag(xml.root(), name)) return read_kml(xml, list);
    }
    return fail_at(ErrorCode::invalid, xml.line(xml.root()),
                   "The file holds {}, and neither GPX nor KML. Export the places as one of those.",
                   files::quoted(xml.root().name()));
  }
  MT_TRY(require_utf8(source));
  const bool json = start.starts_with('{') ||
                    (start.starts_with('[') && trimmed(start.substr(1)).find_first_of("{[]") == 0);
  return json ? read_geojson(source, list) : read_place_table(source, list);
}

Result<> read_kmz(ByteView bytes, PlaceList& list) {
  if (bytes.size() > max_file_bytes)
    return fail(ErrorCode::limit, "The file is larger than {} MiB. Split it.", max_file_bytes >> 20);
  const auto is_kml = [](std::string_view name) { return folded(name).ends_with(".kml"); };
  MT_ASSIGN(const Archive archive, unzip(bytes, max_file_bytes, is_kml));
  if (archive.empty()) {
    return fail(ErrorCode::invalid,
                "This zip holds no KML file, so it is no KMZ. If it is a spreadsheet, save it as CSV.");
  }
  for (const auto& [name, content] : archive) {
    if (const Result<> read = read_text_file(content, list); !read) return fail(in_file(name, read.error()));
  }
  return {};
}

}  // namespace

Result<> PlaceList::add(const Label& label, const Result<geo::Point>& at) {
  if (!at) return skip(label, at.error().message);
  if (!geo::on_earth(*at)) {
    return skip(label, tr("Latitude {} and longitude {} are not on the Earth. Give degrees, and check that "
                          "the two are not swapped.",
                          at->lat, at->lon));
  }
  std::string name = one_line(label.name);
  if (name.size() > quest::Checker::max_line) return skip(label, tr("This name is too long. Shorten it."));
  if (name.empty()) name = tr("Point {}", places.points.size() + 1);
  places.points.push_back({std::move(name), *at, description_of(label, places), label.line});
  return count(label);
}

Result<> PlaceList::skip_shape(const Label& label, std::string_view what) {
  return skip(label, tr("This is a {}, and only single points become places.", what));
}

Result<> PlaceList::skip(const Label& label, std::string_view why) {
  const std::string name = trimmed(label.name).empty() ? "" : files::quoted(trimmed(label.name)) + ": ";
  places.skipped.push_back({label.line, name + one_line(why)});
  return count(label);
}

Result<> PlaceList::count(const Label& label) {
  label_bytes_ += label.name.size() + label.description.size();
  if (label_bytes_ > max_file_bytes) {
    return fail_at(ErrorCode::limit, label.line, "The places' texts come to more than {} MiB. Export fewer.",
                   max_file_bytes >> 20);
  }
  return check_entries(places.points.size() + places.skipped.size(), label.line);
}

Result<geo::Point> point_of(std::string_view lat, std::string_view lon) {
  const std::optional<double> north = geo::parse_number(lat);
  const std::optional<double> east = geo::parse_number(lon);
  if (north && east) return geo::Point{*north, *east};
  const std::string which = north ? tr("longitude") : tr("latitude");
  const std::string_view typed = trimmed(north ? lon : lat);
  if (typed.empty()) return fail(ErrorCode::invalid, "The {} is missing. Fill it in.", which);
  return fail(ErrorCode::invalid, "The {} {} is not a number. Write it like 47.0736.", which,
              files::quoted(typed));
}

Result<Places> read_places(ByteView bytes, std::string_view file_name) {
  PlaceList list;
  const Result<> read = is_zip(bytes) ? read_kmz(bytes, list) : read_text_file(bytes, list);
  if (!read) return fail(in_file(file_name, read.error()));
  std::ranges::stable_sort(list.places.skipped, {}, &Remark::line);
  return std::move(list.places);
}

}  // namespace mythtrail::imports
