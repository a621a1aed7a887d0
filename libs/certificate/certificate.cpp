#include "certificate/certificate.h"

#include <fcntl.h>
#include <openssl/pem.h>
#include <openssl/rand.h>
#include <openssl/x509v3.h>
#include <unistd.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace troupe::certificate {
namespace {

/// The longest life that every phone accepts.
constexpr long lifetime_seconds = 825L * 24 * 60 * 60;

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

void require(bool done, const std::string& what) {
  if (!done) throw std::runtime_error("cannot " + what);
}

void extend(X509* certificate, int kind, const std::string& value) {
  const Owned<X509_EXTENSION> extension{X509V3_EXT_conf_nid(nullptr, nullptr, kind, value.c_str()),
                                        X509_EXTENSION_free};
  require(extension && X509_add_ext(certificate, extension.get(), -1) == 1,
          "put " + value + " in a certificate");
}

Owned<X509> self_signed(EVP_PKEY* key) {
  Owned<X509> certificate{X509_new(), X509_free};
  X509* raw = certificate.get();
  std::array<unsigned char, 8> serial{};
  require(raw != nullptr && RAND_bytes(serial.data(), serial.size()) == 1, "make a certificate");
  serial[0] = 1;  // A serial number is positive, with no leading zero.
  ASN1_STRING_set(X509_get_serialNumber(raw), serial.data(), serial.size());
  X509_set_version(raw, X509_VERSION_3);
  X509_gmtime_adj(X509_getm_notBefore(raw), 0);
  X509_gmtime_adj(X509_getm_notAfter(raw), lifetime_seconds);
  X509_set_pubkey(raw, key);

  const std::basic_string<unsigned char> subject{'T', 'r', 'o', 'u', 'p', 'e'};
  X509_NAME* name = X509_get_subject_name(raw);
  X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, subject.c_str(), -1, -1, 0);
  X509_set_issuer_name(raw, name);
  const std::string machine = machine_name();
  extend(raw, NID_subject_alt_name,
         "DNS:" + machine + ",DNS:" + machine + ".local,DNS:localhost,IP:127.0.0.1,IP:::1");
  extend(raw, NID_ext_key_usage, "serverAuth");
  require(X509_sign(raw, key, EVP_sha256()) > 0, "sign a certificate");
  return certificate;
}

/// The file is made anew, so that it never keeps the wider rights of an older one.
Owned<BIO> create(const std::filesystem::path& path, mode_t rights) {
  std::error_code absent;
  std::filesystem::remove(path, absent);
  const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, rights);
  require(file >= 0, "write " + path.string());
  return {BIO_new_fd(file, BIO_CLOSE), BIO_free_all};
}

}  // namespace

void write_self_signed(const std::filesystem::path& folder) {
  const Owned<EVP_PKEY> key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free};
  require(key != nullptr, "make a key");
  const auto certificate = self_signed(key.get());
  std::filesystem::create_directories(folder);
  require(PEM_write_bio_PrivateKey(create(folder / key_file, 0600).get(), key.get(), nullptr,
                                   nullptr, 0, nullptr, nullptr) == 1,
          "write " + (folder / key_file).string());
  require(PEM_write_bio_X509(create(folder / certificate_file, 0644).get(), certificate.get()) == 1,
          "write " + (folder / certificate_file).string());
}

std::string machine_name() {
  std::array<char, 256> name{};
  return ::gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "localhost";
}

}  // namespace troupe::certificate
