# For WebAssembly and Windows, the targets that find_package gives a native build. See web_libraries/.

foreach(target fmt::fmt protobuf::libprotobuf-lite tl::expected Threads::Threads)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
endforeach()
target_link_libraries(fmt::fmt INTERFACE ${MYTHTRAIL_BUILT_LIBRARIES}/lib/libfmt.a)
target_link_libraries(protobuf::libprotobuf-lite INTERFACE ${MYTHTRAIL_BUILT_LIBRARIES}/lib/libprotobuf.a)

find_program(PROTOC protoc REQUIRED)
add_executable(protobuf::protoc IMPORTED GLOBAL)
set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${PROTOC})
