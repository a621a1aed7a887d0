find_package(TinyGLTF REQUIRED)
troupe_library(models troupe::base)
target_link_libraries(models PRIVATE pugixml::pugixml TinyGLTF::TinyGLTF)
