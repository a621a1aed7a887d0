#include "common/wave.h"

#include <algorithm>
#include <limits>

namespace troupe::devices {
namespace {

constexpr uint32_t largest_header_chunk = 16 << 20;
/// A program that writes to a pipe cannot know the length, and states one of about this or more.
constexpr uint32_t unknown_length = 0x7fff0000;
constexpr uint32_t plain_pcm = 1;
constexpr uint32_t extensible = 0xfffe;

uint32_t little_endian(std::string_view bytes, size_t offset, size_t width) {
  uint32_t value = 0;
  for (size_t index = width; index-- > 0;)
    value = value << 8 | static_cast<uint8_t>(bytes[offset + index]);
  return value;
}

void append_little_endian(std::string& bytes, size_t value, size_t width) {
  for (size_t index = 0; index < width; ++index) bytes += static_cast<char>(value >> (8 * index));
}

}  // namespace

WaveReader::WaveReader(Input& input) : input_(input) {
  const std::string riff = input.read(12);
  if (riff.empty()) input.reject("no sound came from it");
  if (!riff.starts_with("RIFF") || !riff.ends_with("WAVE")) input.reject("this is not a WAV file");
  while (true) {
    const std::string chunk = input.read(8);
    if (chunk.size() < 8) input.reject("the WAV file ends before its sound begins");
    const uint32_t size = little_endian(chunk, 4, 4);
    if (chunk.starts_with("data")) {
      if (rate_ == 0) input.reject("the WAV file does not state its format");
      bytes_left_ = size >= unknown_length ? std::numeric_limits<uint64_t>::max() : size;
      return;
    }
    if (size > largest_header_chunk) input.reject("the WAV file's header is over 16 MB");
    const std::string content = input.read(size + size % 2);
    if (chunk.starts_with("fmt ")) read_format(content);
  }
}

void WaveReader::read_format(const std::string& chunk) {
  const uint32_t coding = chunk.size() < 16 ? 0 : little_endian(chunk, 0, 2);
  if ((coding != plain_pcm && coding != extensible) || little_endian(chunk, 14, 2) != 16) {
    input_.reject("the WAV file must be 16-bit PCM");
  }
  channels_ = little_endian(chunk, 2, 2);
  const uint32_t rate = little_endian(chunk, 4, 4);
  if (channels_ < 1 || channels_ > 8) input_.reject("the WAV file must have 1 to 8 channels");
  if (rate < 16'000 || rate > 96'000) {
    input_.reject("the WAV file must have 16,000 to 96,000 samples a second, not " +
                  std::to_string(rate));
  }
  rate_ = static_cast<int>(rate);
}

std::vector<int16_t> WaveReader::read(size_t count) {
  const size_t stride = 2 * channels_;
  const std::string bytes = input_.read(std::min<uint64_t>(count * stride, bytes_left_));
  bytes_left_ -= bytes.size();
  std::vector<int16_t> samples(bytes.size() / stride);
  for (size_t index = 0; index < samples.size(); ++index) {
    int sum = 0;
    for (size_t channel = 0; channel < channels_; ++channel) {
      sum += static_cast<int16_t>(little_endian(bytes, index * stride + 2 * channel, 2));
    }
    samples[index] = static_cast<int16_t>(sum / static_cast<int>(channels_));
  }
  return samples;
}

std::string wave_file(std::span<const int16_t> samples, int rate) {
  const auto per_second = static_cast<size_t>(rate);
  std::string bytes = "RIFF";
  append_little_endian(bytes, 36 + samples.size_bytes(), 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, 16, 4);  // The size of this chunk.
  append_little_endian(bytes, plain_pcm, 2);
  append_little_endian(bytes, 1, 2);  // Channels.
  append_little_endian(bytes, per_second, 4);
  append_little_endian(bytes, 2 * per_second, 4);  // Bytes a second.
  append_little_endian(bytes, 2, 2);               // Bytes a sample.
  append_little_endian(bytes, 16, 2);              // Bits a sample.
  bytes += "data";
  append_little_endian(bytes, samples.size_bytes(), 4);
  for (const int16_t sample : samples)
    append_little_endian(bytes, static_cast<uint16_t>(sample), 2);
  return bytes;
}

}  // namespace troupe::devices
