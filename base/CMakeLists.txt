mythtrail_room(mythtrail_base FOLDERS base USES fmt::fmt tl::expected lib::utf8proc)
target_compile_features(mythtrail_base PUBLIC cxx_std_20)
