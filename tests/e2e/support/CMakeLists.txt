mythtrail_room(e2e_support FOLDERS tests/e2e/support USES mythtrail_base mythtrail_sync test_support lib::gtest lib::json)
target_compile_options(e2e_support PRIVATE -O0)
