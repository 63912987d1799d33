mythtrail_tests(links_tests USES mythtrail_base e2e_support RUNS mythtrail-bench)
mythtrail_compile(links_tests ${PROJECT_SOURCE_DIR}/tools/bench/links/wiring.cpp)
