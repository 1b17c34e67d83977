#include "lock.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* More seats would gain nothing: the driver starts its contexts mostly one by one. */
enum { MOST_SEATS = 4, GIB_FOR_A_SEAT = 16 };

static bool hold(const Job *job, const char *suffix, int mode)
{
    const char *path =
        format("/tmp/cuda-measured-%s%s.lock", field(job->machine, "address"), suffix);
    mode_t mask = umask(0);
    mknod(path, S_IFREG | 0444, 0);
    umask(mask);
    int lock = open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (lock >= 0 && flock(lock, mode) == 0)
        return true;
    if (errno != EWOULDBLOCK)
        die(path);
    close(lock);
    return false;
}

/* How many programs that measure nothing may be on the GPU at once. */
static long long seats(const Job *job)
{
    if (*field(job->machine, "cap") || *field(job->machine, "exclusive"))
        return 1;
    long long fit = (atoll(field(job->machine, "memory")) >> 30) / GIB_FOR_A_SEAT;
    return fit < MOST_SEATS ? fit : MOST_SEATS;
}

static void take_seat(const Job *job)
{
    for (int seat = 0; seat < seats(job); seat++)
        if (hold(job, format("-%d", seat), LOCK_EX | LOCK_NB))
            return;
    hold(job, format("-%lld", getpid() % seats(job)), LOCK_EX);
}

void lock_gpu(const Job *job)
{
    bool shares = job_is(job, "alone", "no") && seats(job) > 1;
    if (shares)
        take_seat(job);
    hold(job, "", shares ? LOCK_SH : LOCK_EX);
}
