# The files in scenarios/ are tests too; ../scenarios adds them.
add_test(NAME Drama.commands COMMAND /usr/bin/python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/commands_test.py)
set_tests_properties(Drama.commands PROPERTIES TIMEOUT 900
  ENVIRONMENT "TROUPE_PROGRAM=${TROUPE_PROGRAM};PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/../manual")
