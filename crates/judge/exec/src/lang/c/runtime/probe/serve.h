/* Part of probe.c: a warm host, as host.rs describes it. Loading a program takes longer than a tiny
   game, so it is loaded once, and forked for each run before any of the solution's code has run. */

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

static void point(int descriptor, const char *name, int flags) {
    int file = open(name, flags, 0600);
    if (file < 0 || dup2(file, descriptor) < 0) _Exit(1);
    close(file);
}

/* It returns only in a process that is to run the solution. */
__attribute__((constructor(101))) static void serve(void) {
    char order_to_run;
    if (!getenv("GRIDSIM_HOST")) return;
    dprintf(STDOUT_FILENO, "ready\n");
    while (read(STDIN_FILENO, &order_to_run, 1) == 1) {
        int status = 0;
        pid_t child = fork();
        if (child == 0) {
            point(STDIN_FILENO, "gridsim:game", O_RDONLY);
            point(STDOUT_FILENO, "gridsim:stdout", O_WRONLY | O_CREAT | O_TRUNC);
            point(STDERR_FILENO, "gridsim:stderr", O_WRONLY | O_CREAT | O_TRUNC);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        dprintf(STDOUT_FILENO, "%d\n", WIFEXITED(status) ? WEXITSTATUS(status) : 1);
    }
    _Exit(0);
}
