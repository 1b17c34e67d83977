#include "solitude.h"

#include "text.h"

/* Words that a program is bound to have if it reads a clock or the free memory by itself. EGL is
   among them because drawing beside other contexts can stall a GPU. */
#define OBSERVES "clock|chrono|ElapsedTime|timer|where_|trace_|MemGetInfo|nvidia-smi|EGL"

/* Any other hint of a measurement, such as the timing harness. A false alarm costs only time. */
#define HINTS "(?i:(?<!run)tim(e|ing))|budget_"

static bool pages_mention(const Program *program, const GRegex *words)
{
    EACH (const Source, source, program->sources)
        if (source->page && matches(words, source->bare))
            return true;
    return false;
}

Solitude solitude_of(const Program *program)
{
    if (program->run->len == 0 || block_option(program->block, "listing"))
        return ALONE_NOWHERE;
    const char *tool = program->run->pdata[0];
    if (same(tool, "ncu"))
        return ALONE_ON_GPU;
    /* A sanitizer spoils the harness's times anyway, and a wrong answer is never timed. */
    bool only_judged = same(tool, "compute-sanitizer") ||
                       (program->stand_in && block_option(program->block, "expect"));
    return pages_mention(program, only_judged ? PATTERN(OBSERVES) : PATTERN(OBSERVES "|" HINTS))
               ? ALONE_ON_MACHINE
               : ALONE_NOWHERE;
}
