/* Answers the questions that are put to libcuda.so.1 before any work, as FAKE_* variables say. */
#include <stdio.h>
#include <stdlib.h>

static int setting(const char *name) { return getenv(name) ? atoi(getenv(name)) : 0; }

int cuInit(unsigned flags) { return setting("FAKE_STATUS"); }
int cuDriverGetVersion(int *version) { *version = setting("FAKE_CUDA"); return 0; }
int cuDeviceGetCount(int *count) { *count = 1; return 0; }
int cuDeviceGet(int *device, int index) { *device = index; return 0; }
int cuDeviceGetName(char *name, int size, int device) { snprintf(name, size, "Fake GPU"); return 0; }

int cuDeviceGetAttribute(int *value, int attribute, int device) {
    *value = attribute == 75 ? setting("FAKE_CAPABILITY") / 10 : setting("FAKE_CAPABILITY") % 10;
    return 0;
}

int cuGetErrorName(int status, const char **name) {
    *name = status == 34    ? "CUDA_ERROR_STUB_LIBRARY"
            : status == 100 ? "CUDA_ERROR_NO_DEVICE"
                            : "CUDA_ERROR_SYSTEM_DRIVER_MISMATCH";
    return 0;
}
