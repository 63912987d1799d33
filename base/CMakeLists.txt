mythtrail_room(mythtrail_base FOLDERS base USES fmt::fmt tl::expected lib::utf8proc)
