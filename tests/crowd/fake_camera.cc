// Preloaded into a program, this answers its Video4Linux requests as a webcam would. The "device" is a plain
// file of YUYV frames, 640 by 480, which become the driver's buffers. After 40 frames it is unplugged.
#include <linux/videodev2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdarg>

extern "C" int ioctl(int file, unsigned long request, ...) {
  constexpr unsigned frame_bytes = 640 * 480 * 2;
  static unsigned given = 0;
  va_list rest;
  va_start(rest, request);
  void* argument = va_arg(rest, void*);
  va_end(rest);
  if (_IOC_TYPE(request) != 'V') return static_cast<int>(syscall(SYS_ioctl, file, request, argument));

  struct stat device {};
  fstat(file, &device);
  const unsigned buffers = device.st_size / frame_bytes;
  auto* buffer = static_cast<v4l2_buffer*>(argument);
  switch (static_cast<unsigned>(request)) {
    case VIDIOC_QUERYCAP:
      static_cast<v4l2_capability*>(argument)->capabilities = V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_STREAMING;
      break;
    case VIDIOC_G_FMT:
    case VIDIOC_S_FMT:
      static_cast<v4l2_format*>(argument)->fmt.pix = {640, 480, V4L2_PIX_FMT_YUYV, V4L2_FIELD_NONE};
      break;
    case VIDIOC_G_PARM:
      static_cast<v4l2_streamparm*>(argument)->parm.capture.timeperframe = {1, 30};
      break;
    case VIDIOC_G_INPUT:
      *static_cast<int*>(argument) = 0;
      break;
    case VIDIOC_REQBUFS:
      static_cast<v4l2_requestbuffers*>(argument)->count = buffers;
      break;
    case VIDIOC_QUERYBUF:
      buffer->length = frame_bytes;
      buffer->m.offset = buffer->index * frame_bytes;
      break;
    case VIDIOC_DQBUF:
      errno = ENODEV;
      if (given == 40) return -1;
      buffer->index = given % buffers;
      buffer->bytesused = frame_bytes;
      buffer->timestamp = {given / 30, given % 30 * 33'333};
      ++given;
      break;
    default:
      break;
  }
  return 0;
}
