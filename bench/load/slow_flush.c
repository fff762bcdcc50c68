/* Preloaded into a server, this makes each flush take as long as a laptop's. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <unistd.h>

static int slowly(const char *name, int file) {
  int (*flush)(int) = dlsym(RTLD_NEXT, name);
  usleep(FLUSH_MS * 1000);
  return flush(file);
}

int fsync(int file) { return slowly("fsync", file); }
int fdatasync(int file) { return slowly("fdatasync", file); }
