file(GLOB schemas CONFIGURE_DEPENDS troupe/*.proto)
foreach(schema IN LISTS schemas)
  cmake_path(GET schema STEM name)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/troupe/${name})
  add_custom_command(OUTPUT ${stem}.pb.cc ${stem}.pb.h
    COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR} --cpp_out=. ${schema}
    DEPENDS ${schema})
  list(APPEND generated ${stem}.pb.cc)
endforeach()

add_library(proto STATIC ${generated})
target_include_directories(proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(proto PUBLIC protobuf::libprotobuf-lite)
troupe_reuse_precompiled(proto precompiled_messages)
add_library(troupe::proto ALIAS proto)
install(FILES ${schemas} DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe/proto/troupe)
