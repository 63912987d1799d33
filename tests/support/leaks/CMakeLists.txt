add_library(other_libraries_leaks OBJECT)
mythtrail_compile(other_libraries_leaks ${CMAKE_CURRENT_SOURCE_DIR}/other_libraries.cpp)
target_link_libraries(other_libraries_leaks PRIVATE lib::cairo)
target_link_options(other_libraries_leaks INTERFACE LINKER:--wrap=cairo_surface_finish)

if(MYTHTRAIL_SANITIZE MATCHES address)
  target_link_libraries(mythtrail_paint_cairo INTERFACE other_libraries_leaks $<TARGET_OBJECTS:other_libraries_leaks>)
endif()
