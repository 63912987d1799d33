mythtrail_tests(geogame_tests USES mythtrail_paint_cairo mythtrail_device mythtrail_paint window_support e2e_support RUNS mythtrail-cli)
target_compile_definitions(geogame_tests PRIVATE GEO_GRID="${PROJECT_SOURCE_DIR}/examples/geo-grid.yaml")
