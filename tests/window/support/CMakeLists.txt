mythtrail_room(window_support FOLDERS tests/window/support USES mythtrail_base test_support lib::gtest)
target_compile_options(window_support PRIVATE -O0)
add_dependencies(window_support mythtrail-offscreen)
