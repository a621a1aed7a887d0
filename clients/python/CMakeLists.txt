# The package as it is installed, in build/python: its modules, and the generated messages.
set(package ${PROJECT_BINARY_DIR}/python/troupe)
file(GLOB modules CONFIGURE_DEPENDS troupe/*.py troupe/py.typed)
list(FILTER modules EXCLUDE REGEX "_pb2\\.py$")
file(GLOB schemas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proto/troupe/*.proto)

add_custom_command(OUTPUT ${package}/__init__.py
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${package}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
  COMMAND protobuf::protoc -I ${PROJECT_SOURCE_DIR}/proto
    --python_out=${PROJECT_BINARY_DIR}/python --pyi_out=${PROJECT_BINARY_DIR}/python ${schemas}
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  DEPENDS ${modules} ${schemas}
  COMMENT "Assembling the Python package")
add_custom_target(python ALL DEPENDS ${package}/__init__.py)
add_dependencies(programs python)

set(TROUPE_PYTHON_DIR lib/python3/dist-packages CACHE STRING
  "Where the Python package is installed, under the prefix")
install(DIRECTORY ${package} DESTINATION ${TROUPE_PYTHON_DIR} PATTERN __pycache__ EXCLUDE)
install(DIRECTORY examples/ DESTINATION share/troupe/examples/python
  PATTERN __pycache__ EXCLUDE)
