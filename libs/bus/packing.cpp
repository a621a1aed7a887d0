#include "bus/packing.h"

#include <zstd.h>

#include <memory>
#include <stdexcept>

namespace troupe::bus {
namespace {

/// Most of a crowd's bytes are positions, which no level makes much smaller.
constexpr int compression_level = 1;
/// Protobuf reads no larger message.
constexpr size_t max_unpacked_bytes = size_t{2047} << 20;

}  // namespace

std::string packed(std::string_view bytes) {
  const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                   ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  // Not zeroed, so that only the part that is written takes memory.
  const size_t room = ZSTD_compressBound(bytes.size());
  const auto frame = std::make_unique_for_overwrite<char[]>(room);
  const size_t size = ZSTD_compress2(context.get(), frame.get(), room, bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::runtime_error(ZSTD_getErrorName(size));
  return {frame.get(), size};
}

std::optional<std::string> unpacked(std::string_view frame) {
  // The codes for an unknown size and for an error are larger still.
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > max_unpacked_bytes) return std::nullopt;
  std::string bytes(size, '\0');
  if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size) return std::nullopt;
  return bytes;
}

}  // namespace troupe::bus
