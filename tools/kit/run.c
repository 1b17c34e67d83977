#include "run.h"

#include "compile.h"
#include "counters.h"
#include "driver.h"
#include "lock.h"
#include "scrub.h"

#include <stdlib.h>
#include <string.h>

/* A toolkit's libraries, such as cuBLAS, are often in no place that the loader searches. */
static void offer_toolkit_libraries(const Job *job)
{
    const char *folder = field(job->machine, "libraries"), *before = getenv("LD_LIBRARY_PATH");
    if (*folder)
        setenv("LD_LIBRARY_PATH", before && *before ? format("%s:%s", before, folder) : folder, 1);
}

static Verdict execute(const Job *job, const char *directory)
{
    char **inputs = field_list(job->orders, "input");
    for (char **name = inputs; *name; name++)
        copy_file(format("%s/source/%s", job->directory, *name), format("%s/%s", directory, *name));
    if (job_is(job, "kind", "gpu"))
        lock_gpu(job);
    offer_toolkit_libraries(job);
    setenv("CUDA_MEASURED_MEMORY", field(job->machine, "cap"), 1);

    bool counted = !job_is(job, "metric", "");
    char **words = job_command(job, "run");
    Outcome process = process_run((Command){.words = counted ? counters_command(words) : words,
                                            .environment = field_list(job->orders, "env"),
                                            .directory = directory,
                                            .seconds = atoi(field(job->orders, "timeout")),
                                            .terminal = true});
    for (char **name = inputs; *name; name++)
        remove_tree(format("%s/%s", directory, *name));

    if (process.stopped)
        return verdict_of("failed", format("it %s", process.stopped), process);
    if (counted) {
        Verdict verdict = counters_tabulate(job, directory, process);
        if (verdict.reason)
            return verdict;
    }
    if (job_is(job, "expect", "failure"))
        return process.status != 0
                   ? verdict_of("ran", "", process)
                   : verdict_of("failed", "it succeeded, but a failure was expected", process);
    if (process.status > 128)
        return verdict_of("failed", format("it crashed: %s", strsignal(process.status - 128)),
                          process);
    if (process.status != 0)
        return verdict_of("failed", format("it exited with status %d", process.status), process);
    return verdict_of("ran", "", process);
}

Verdict run_job(const Job *job, const char *directory)
{
    make_empty_directory(directory);
    Verdict verdict = compile_verdict(job);
    if (strcmp(verdict.outcome, "ran") == 0 && !job_is(job, "run", "")) {
        const char *reason = job_cannot_run(job);
        verdict = reason ? verdict_of("skipped", reason, NOTHING_RAN) : execute(job, directory);
        if (!reason && job_is(job, "kind", "gpu") && job_is(job, "alone", "yes"))
            verdict.warning = driver_disturbance(field(job->machine, "address"));
    }
    verdict.process.output = scrub(verdict.process.output, field_list(job->orders, "erase"));
    if (strcmp(verdict.outcome, "ran") != 0)
        return verdict;
    for (char **text = field_list(job->orders, "match"); *text; text++)
        if (!strstr(verdict.process.output.data, *text))
            return verdict_of("failed", format("its output lacks '%s'", *text), verdict.process);
    return verdict;
}
