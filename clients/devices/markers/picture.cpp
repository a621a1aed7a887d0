#include "picture.h"

// jpeglib.h uses FILE and size_t without declaring them.
#include <cstdio>
// clang-format off
#include <jpeglib.h>
// clang-format on

#include <sstream>

namespace troupe::devices {
namespace {

constexpr int jpeg_quality = 75;
constexpr uint8_t no_colour = 128;

void interleave_row(const Frame& frame, size_t row, std::vector<uint8_t>& pixels) {
  const size_t colour_row = row * frame.chroma_height / frame.height * frame.chroma_width;
  const int coarseness = frame.chroma_width < frame.width ? 1 : 0;
  for (size_t column = 0; column < static_cast<size_t>(frame.width); ++column) {
    const size_t colour = colour_row + (column >> coarseness);
    pixels[3 * column] = frame.luma[row * frame.width + column];
    pixels[3 * column + 1] = frame.blue.empty() ? no_colour : frame.blue[colour];
    pixels[3 * column + 2] = frame.red.empty() ? no_colour : frame.red[colour];
  }
}

std::string jpeg_of(const Frame& frame) {
  jpeg_error_mgr errors{};
  jpeg_compress_struct encoder{};
  encoder.err = jpeg_std_error(&errors);
  jpeg_create_compress(&encoder);
  unsigned char* bytes = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&encoder, &bytes, &size);
  encoder.image_width = frame.width;
  encoder.image_height = frame.height;
  encoder.input_components = 3;
  encoder.in_color_space = JCS_YCbCr;
  jpeg_set_defaults(&encoder);
  jpeg_set_quality(&encoder, jpeg_quality, TRUE);

  jpeg_start_compress(&encoder, TRUE);
  std::vector<uint8_t> pixels(size_t{3} * frame.width);
  JSAMPROW row = pixels.data();
  while (encoder.next_scanline < encoder.image_height) {
    interleave_row(frame, encoder.next_scanline, pixels);
    jpeg_write_scanlines(&encoder, &row, 1);
  }
  jpeg_finish_compress(&encoder);
  jpeg_destroy_compress(&encoder);
  std::string jpeg(bytes, bytes + size);
  std::free(bytes);
  return jpeg;
}

}  // namespace

std::string picture_of(const Frame& frame, const Viewpoint& viewpoint, double focal_length) {
  std::ostringstream header;
  header << "troupe-camera 1 " << focal_length;
  for (const Vec3 each : {viewpoint.eye, viewpoint.ahead, viewpoint.down}) {
    header << ' ' << each.x << ' ' << each.y << ' ' << each.z;
  }
  return header.str() + '\n' + jpeg_of(frame);
}

}  // namespace troupe::devices
