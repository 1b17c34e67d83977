/* A driver that only names a GPU, the one in MOCK_GPU, so that the tests can follow recordings
   into sets. It runs no kernel: the tests' "GPU programs" are shell scripts. */
#include <stdio.h>
#include <stdlib.h>

enum { NO_DEVICE = 100, COMPUTE_MODE = 20, CC_MAJOR = 75 };

static int is_set(const char *name)
{
    return getenv(name) != NULL;
}

int cuInit(unsigned flags)
{
    const char *name = getenv("MOCK_GPU");
    return name && *name && flags == 0 ? 0 : NO_DEVICE;
}

int cuDeviceGetName(char *name, int size, int device)
{
    snprintf(name, (size_t)size, "%s", getenv("MOCK_GPU"));
    return device;
}

int cuDeviceGetPCIBusId(char *address, int size, int device)
{
    const char *chosen = getenv("CUDA_VISIBLE_DEVICES");
    snprintf(address, (size_t)size, "mock%s", chosen ? chosen : "");
    return device;
}

int cuDeviceTotalMem_v2(size_t *bytes, int device)
{
    *bytes = (size_t)(is_set("MOCK_LARGE") ? 80 : 8) << 30;
    return device;
}

int cuDriverGetVersion(int *version)
{
    *version = is_set("MOCK_OLD") ? 11000 : 99000;
    return 0;
}

int cuDeviceGetAttribute(int *value, int attribute, int device)
{
    *value = attribute == CC_MAJOR ? 8 : attribute == COMPUTE_MODE && is_set("MOCK_EXCLUSIVE");
    return device;
}

/* The same file serves as the management library. */
int nvmlInit_v2(void)
{
    return 0;
}

int nvmlDeviceGetHandleByPciBusId_v2(const char *address, const void **device)
{
    *device = address;
    return 0;
}

int nvmlSystemGetDriverVersion(char *version, unsigned size)
{
    snprintf(version, size, "999.1");
    return 0;
}

int nvmlDeviceGetMaxPcieLinkGeneration(const void *device, unsigned *generation)
{
    *generation = 4;
    return !device;
}

int nvmlDeviceGetMaxPcieLinkWidth(const void *device, unsigned *lanes)
{
    *lanes = 16;
    return !device;
}

int nvmlDeviceGetComputeRunningProcesses_v3(const void *device, unsigned *count, const void *list)
{
    *count = is_set("MOCK_BUSY");
    return !device || list;
}

int nvmlDeviceGetCurrentClocksThrottleReasons(const void *device, unsigned long long *reasons)
{
    *reasons = is_set("MOCK_HOT") ? 0x20 : 0x4;
    return !device;
}
