#pragma once

#include "common/input.h"
#include "frame.h"

namespace troupe::devices {

/// A YUV4MPEG2 stream, which `ffmpeg -i ANY -pix_fmt yuv420p -f yuv4mpegpipe -` writes.
class RecordedVideo : public Video {
 public:
  explicit RecordedVideo(Input input);
  [[nodiscard]] const Frame* next() override;

 private:
  Input input_;
  Frame frame_;
  double frame_seconds_ = 0;
  int frames_read_ = 0;
};

}  // namespace troupe::devices
