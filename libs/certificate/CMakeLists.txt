find_package(OpenSSL REQUIRED)
troupe_library(certificate OpenSSL::Crypto)
