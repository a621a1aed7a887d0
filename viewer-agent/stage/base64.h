#pragma once

#include <openssl/evp.h>

#include <iterator>
#include <span>
#include <string>
#include <vector>

namespace troupe::stage {

/// The bytes of a string or an array, as text.
template <typename Contiguous>
std::string base64(const Contiguous& values) {
  const auto bytes = std::as_bytes(std::span{std::data(values), std::size(values)});
  std::vector<unsigned char> text((bytes.size() + 2) / 3 * 4 + 1);
  const auto* first = static_cast<const unsigned char*>(static_cast<const void*>(bytes.data()));
  const int length = EVP_EncodeBlock(text.data(), first, static_cast<int>(bytes.size()));
  return {text.begin(), text.begin() + length};
}

}  // namespace troupe::stage
