/* Take turns at a GPU, with every recorder on this machine. */
#ifndef KIT_LOCK_H
#define KIT_LOCK_H

#include "job.h"

/* Waits until the job may use the GPU. The turn lasts until the recorder exits. */
void lock_gpu(const Job *job);

#endif
