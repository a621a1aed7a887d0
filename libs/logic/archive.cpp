#include "logic/archive.h"

#include "logic/bytes.h"

namespace troupe::logic {

void Archive::varint(uint64_t& value) {
  if (!reading_) return bytes::put_varint(written_, value);
  value = bytes::take_varint(rest_);
}

size_t Archive::count(size_t size) {
  if (reading_) return bytes::take_count(rest_);
  bytes::put_varint(written_, size);
  return size;
}

void Archive::one(double& value) {
  if (!reading_) return bytes::put_real(written_, value);
  value = bytes::take_real(rest_);
}

void Archive::one(std::string& text) {
  if (!reading_) return bytes::put_text(written_, text);
  text = bytes::take_text(rest_);
}

void Archive::one(Symbol& symbol) {
  if (!reading_) return bytes::put_text(written_, symbol.name());
  symbol = Symbol(bytes::take_text(rest_));
}

void Archive::one(Term& term) {
  if (!reading_) return bytes::put_term(written_, term);
  term = bytes::take_term(rest_);
}

}  // namespace troupe::logic
