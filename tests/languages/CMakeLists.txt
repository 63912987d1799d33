mythtrail_tests(language_tests
  USES mythtrail_paint_cairo mythtrail_device mythtrail_imports mythtrail_languages mythtrail_posix window_support e2e_support
  RUNS mythtrail mythtrail-cli mythtrail-starter-texts)
target_compile_definitions(language_tests PRIVATE MYTHTRAIL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A program finds the catalogues beside its own folder.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests/share)
file(CREATE_LINK ../../share/locale ${PROJECT_BINARY_DIR}/tests/share/locale SYMBOLIC)
