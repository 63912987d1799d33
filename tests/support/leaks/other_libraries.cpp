// What LeakSanitizer passes over: only other libraries' memory, each with its reason. It is linked into
// whatever paints, since the confined tapper could not read a file of suppressions.
#include <cairo.h>
#include <sanitizer/lsan_interface.h>

extern "C" {

// LLVM 16 sometimes misjudges the thread-local storage of a library that was loaded late, and then crashes.
const char* __lsan_default_options() {
  return "print_suppressions=0:intercept_tls_get_addr=0";
}

// Fontconfig links its patterns by offsets, not pointers, so its caches look lost.
const char* __lsan_default_suppressions() {
  return "leak:libfontconfig.so";
}

// Mesa's driver keeps memory in globals, which looks lost once the driver is unloaded. So nothing ever is.
int dlclose(void* /*library*/) noexcept {
  return 0;
}

void __real_cairo_surface_finish(cairo_surface_t* surface);

// Cairo 1.16 loses 768 bytes for each Chinese font that it embeds in a PDF. To name the library would hide
// our own surfaces too.
void __wrap_cairo_surface_finish(cairo_surface_t* surface) {
  const __lsan::ScopedDisabler not_ours;
  __real_cairo_surface_finish(surface);
}

}  // extern "C"
