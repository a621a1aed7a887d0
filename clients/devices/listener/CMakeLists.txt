troupe_program(troupe-listener troupe::devices PkgConfig::PocketSphinx)
pkg_get_variable(models pocketsphinx modeldir)
target_compile_definitions(troupe-listener-core PUBLIC SPEECH_MODEL_FOLDER="${models}/en-us")
