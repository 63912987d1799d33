#include "game/authoring/imports/places/formats.h"

namespace mythtrail::imports {
namespace {

Result<> read_gpx_children(const Xml& xml, pugi::xml_node parent, PlaceList& list) {
  for (const pugi::xml_node node : parent) {
    const auto label = [&] {
      const pugi::xml_node description = child(node, "desc") ? child(node, "desc") : child(node, "cmt");
      return Label{xml.line(node), text_of(child(node, "name")), text_of(description)};
    };
    if (is_tag(node, "wpt")) {
      MT_TRY(list.add(label(), point_of(attribute(node, "lat"), attribute(node, "lon"))));
    } else if (is_tag(node, "rte")) {
      MT_TRY(list.skip_shape(label(), tr("route of {} points", children(node, "rtept").size())));
    } else if (is_tag(node, "trk")) {
      std::size_t points = 0;
      for (const pugi::xml_node segment : children(node, "trkseg"))
        points += children(segment, "trkpt").size();
      MT_TRY(list.skip_shape(label(), tr("track of {} points", points)));
    } else if (!is_tag(node, "extensions")) {
      MT_TRY(read_gpx_children(xml, node, list));
    }
  }
  return {};
}

}  // namespace

Result<> read_gpx(const Xml& xml, PlaceList& list) {
  return read_gpx_children(xml, xml.root(), list);
}

}  // namespace mythtrail::imports
