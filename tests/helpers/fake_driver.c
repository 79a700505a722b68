/* Answers the questions that are put to libcuda.so.1 before any work, as FAKE_* variables say. */
#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/mman.h>
#endif

static int setting(const char *name) { return getenv(name) ? atoi(getenv(name)) : 0; }

/* The real one reserves address space too, and is out of memory if it cannot. */
int cuInit(unsigned flags) {
#ifndef _WIN32
    if (mmap(NULL, 16UL << 30, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0) == MAP_FAILED) return 2;
#endif
    return setting("FAKE_STATUS");
}

int cuDriverGetVersion(int *version) { *version = setting("FAKE_CUDA"); return 0; }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int index) { *device = index; return 0; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "Fake GPU"); return 0; }

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    *value = attribute == 75 ? setting("FAKE_CAPABILITY") / 10 : setting("FAKE_CAPABILITY") % 10;
    return 0;
}

int cuGetErrorName(int status, const char **name) {
    if (status == 34) return status; /* a toolkit's stub answers every call so */
    *name = status == 2     ? "CUDA_ERROR_OUT_OF_MEMORY"
            : status == 100 ? "CUDA_ERROR_NO_DEVICE"
                            : "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH";
    return 0;
}
