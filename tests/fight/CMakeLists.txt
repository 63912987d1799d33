mythtrail_tests(fight_tests USES mythtrail_rules mythtrail_posix)
if(MYTHTRAIL_SANITIZE STREQUAL thread)
  # ThreadSanitizer brings an operator new, as does the test that counts allocations.
  target_link_options(fight_tests PRIVATE LINKER:--allow-multiple-definition)
endif()
