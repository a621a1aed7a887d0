# Writes the definitions of this folder to OUTPUT, as C++.
file(GLOB files ${CMAKE_CURRENT_LIST_DIR}/*.xml)
set(rows "")
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  file(READ ${file} text)
  string(APPEND rows "      {\"troupe:${name}\", R\"definition(${text})definition\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"definition/library/library.h\"

const troupe::definition::Library& troupe::definition::standard_library() {
  static const Library all{
${rows}  };
  return all;
}
")
