mythtrail_room(picture_support
  FOLDERS tests/support/pictures
  USES mythtrail_base mythtrail_paint mythtrail_paint_cairo test_support lib::gtest)
target_compile_options(picture_support PRIVATE -O0)
