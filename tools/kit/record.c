/* The recorder: the only thing that compiles and runs the course's programs. The kit's Makefile
   calls it to probe the machine, to compile a job, to run one into results/NAME/, and to sum up. */
#include "bytes.h"
#include "compile.h"
#include "driver.h"
#include "probe.h"
#include "run.h"
#include "store.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

static int probe(const char *use_gpu, const char *arch, const char *memory)
{
    size_t cap = bytes_from_text(memory);
    if (*memory && cap == 0) {
        fprintf(stderr, "MEMORY is '%s', not a size such as 2G\n", memory);
        return 2;
    }
    if (*arch && !matches(arch, "^(sm|compute)_[0-9]{2,3}$")) {
        fprintf(stderr, "ARCH is '%s', not an architecture such as sm_80 or compute_75\n", arch);
        return 2;
    }
    write_string("machine.txt", format("%s%s%s", probe_machine(*use_gpu), field_line("arch", arch),
                                       cap ? format("cap: %zu\n", cap) : ""));
    return 0;
}

static double seconds_since(struct timespec start)
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)(now.tv_sec - start.tv_sec) + (double)(now.tv_nsec - start.tv_nsec) / 1e9;
}

/* Each run adds a byte to the file `finished`. The file `started` is as old as the work. */
static void print_progress(const char *line, int total)
{
    struct stat started;
    FILE *finished = fopen("finished", "a");
    if (!finished || fputc('.', finished) == EOF || fflush(finished) != 0 ||
        stat("started", &started) != 0)
        die("finished");
    long done = ftell(finished);
    fclose(finished);
    double left = seconds_since(started.st_mtim) / (double)done * (double)(total - done);
    if (line)
        printf("[%ld/%d] %s%s\n", done, total, line,
               done >= 5 && left >= 10 ? format(", about %.0f s to go", left) : "");
}

/* A launcher may put each run on another node and another GPU than the probe saw. Asked in a
   process of its own, the driver leaves nothing open here that would speed up the program's start.
 */
static void probe_again(Job *job)
{
    Outcome here = process_run(
        (Command){.words = (char *[]){"./record", "gpu", NULL}, .directory = ".", .seconds = 60});
    job->machine.text = format("%s%s", here.output.data, job->machine.text);
}

static int run(Job job, int total, bool is_launched)
{
    if (is_launched && job_is(&job, "kind", "gpu"))
        probe_again(&job);
    const char *line = NULL, *work = format("%s/work", job.directory);
    if (!store_has_run(&job)) {
        struct timespec start;
        timespec_get(&start, TIME_UTC);
        const char *outcome = store_run(&job, run_job(&job, work), work);
        remove_tree(work);
        if (strcmp(outcome, "skipped") != 0)
            line = format("%s %s (%.1f s)", job.name, outcome, seconds_since(start));
    }
    print_progress(line, total);
    return 0;
}

static int summarise(char **names)
{
    int all = 0, ran = 0, failed = 0;
    for (; *names; names++, all++) {
        Fields result = fields_read(format("results/%s/run.txt", *names));
        const char *outcome = field(result, "outcome");
        ran += strcmp(outcome, "ran") == 0;
        failed += strcmp(outcome, "failed") == 0;
        if (*field(result, "reason"))
            printf("%s %s: %s\n", *names, outcome, field(result, "reason"));
        if (*field(result, "warning"))
            printf("%s may be timed wrongly: %s\n", *names, field(result, "warning"));
    }
    printf(
        "%d ran, %d skipped, %d failed. Take results.tar.gz to the course: make import FROM=...\n",
        ran, all - ran - failed, failed);
    return failed > 0;
}

int main(int argc, char **argv)
{
    if (argc == 5 && strcmp(argv[1], "probe") == 0)
        return probe(argv[2], argv[3], argv[4]);
    if (argc >= 2 && strcmp(argv[1], "summary") == 0)
        return summarise(argv + 2);
    if (argc == 3 && strcmp(argv[1], "compile") == 0) {
        Job job = job_open(argv[2]);
        compile_job(&job);
        return 0;
    }
    if (argc >= 4 && strcmp(argv[1], "run") == 0)
        return run(job_open(argv[2]), atoi(argv[3]), argc > 4);
    if (argc == 2 && strcmp(argv[1], "gpu") == 0)
        return fputs(driver_describe_gpu(), stdout) < 0;
    fputs("Run make: it calls the recorder.\n", stderr);
    return 2;
}
