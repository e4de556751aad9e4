/* Stands between a solution and the functions that open or change a file. Whatever it writes, renames
   or deletes is in the working folder, and whatever else it reads is the game. */

#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef const char *Path;
/* What a call needs at its path. One that changes something old gets a stand-in for it. */
typedef enum { READ, NEW, OLD_FILE, OLD_FOLDER } Use;
enum { SIZE = 4096 };

static const char *const DEVICES[] = {"/dev/null", "/dev/std", "/dev/fd/", "/dev/tty", "\\\\.\\", 0};
static const char *const SYSTEM[] = {"/dev/", "/proc/", "/sys/", "/usr/", "/etc/", "/System/", 0};

static int is_under(Path path, const char *const *starts) {
    while (*starts && strncmp(path, *starts, strlen(*starts))) starts++;
    return *starts != NULL;
}

static Path inside(char *own, Path path, Use use);
#define IN(path, use) inside((char[SIZE]){0}, path, use)
#define BY_MODE(mode) (mode[0] != 'r' ? NEW : mode[1] && (mode[1] == '+' || mode[2] == '+') ? OLD_FILE : READ)
#define BY_FLAGS(flags) ((flags & O_CREAT) ? NEW : (flags & (O_WRONLY | O_RDWR | O_TRUNC)) ? OLD_FILE : READ)

/* TURN puts a function of ours in place of the library's, in the way that each linker allows. */
#if defined _WIN32 || defined __CYGWIN__
#define REAL(name) __real_##name
#define TURN(type, name, parameters, ...)                                                          \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters { return __VA_ARGS__; }                                          \
    void *__wrap___imp_##name = __wrap_##name;
#elif defined __APPLE__
#define REAL(name) name
#define TURN(type, name, parameters, ...)                                                          \
    static type our_##name parameters { return __VA_ARGS__; }                                      \
    __attribute__((used, section("__DATA,__interpose"))) void *pair_##name[] = {our_##name, name};
#else
#include <dlfcn.h>
#define REAL(name) ((__typeof__(&our_##name))dlsym(RTLD_NEXT, #name))
#define TURN(type, name, parameters, ...)                                                          \
    type our_##name parameters __asm__(#name);                                                     \
    type our_##name parameters { return __VA_ARGS__; }
#endif

TURN(FILE *, fopen, (Path p, Path mode), REAL(fopen)(IN(p, BY_MODE(mode)), mode))
TURN(FILE *, freopen, (Path p, Path mode, FILE *f), REAL(freopen)(IN(p, BY_MODE(mode)), mode, f))
TURN(int, open, (Path p, int flags, ...), REAL(open)(IN(p, BY_FLAGS(flags)), flags, 0600))
TURN(int, creat, (Path p, int mode), REAL(creat)(IN(p, NEW), mode))
TURN(int, remove, (Path p), REAL(remove)(IN(p, OLD_FILE)))
TURN(int, unlink, (Path p), REAL(unlink)(IN(p, OLD_FILE)))
TURN(int, rmdir, (Path p), REAL(rmdir)(IN(p, OLD_FOLDER)))
TURN(int, rename, (Path a, Path b), REAL(rename)(IN(a, OLD_FILE), IN(b, NEW)))
TURN(int, chmod, (Path p, int mode), REAL(chmod)(IN(p, OLD_FILE), mode | 0600))
TURN(int, chdir, (Path p), !p)

#ifdef _WIN32
#include "inside_windows.h"
#else
#define BY_KIND(flags) ((flags & AT_REMOVEDIR) ? OLD_FOLDER : OLD_FILE)
/* A program cannot see a folder's stand-in, and may make it again. */
TURN(int, mkdir, (Path p, int mode), REAL(mkdir)(IN(p, NEW), mode) && !access(p, F_OK) ? -1 : 0)
TURN(int, truncate, (Path p, off_t size), REAL(truncate)(IN(p, OLD_FILE), size))
TURN(int, link, (Path a, Path b), REAL(link)(IN(a, OLD_FILE), IN(b, NEW)))
TURN(int, symlink, (Path a, Path b), REAL(symlink)(IN(a, OLD_FILE), IN(b, NEW)))
TURN(FILE *, tmpfile, (void), fopen("tmpfile", "w+b"))
TURN(int, unlinkat, (int at, Path p, int flags), REAL(unlinkat)(at, IN(p, BY_KIND(flags)), flags))
TURN(int, renameat, (int at, Path a, int to, Path b),
     REAL(renameat)(at, IN(a, OLD_FILE), to, IN(b, NEW)))
TURN(int, fchmodat, (int at, Path p, int mode, int flags),
     REAL(fchmodat)(at, IN(p, OLD_FILE), mode | 0600, flags))
TURN(int, openat, (int at, Path p, int flags, ...),
     REAL(openat)(at, (flags & O_DIRECTORY) ? p : IN(p, BY_FLAGS(flags)), flags, 0600))
#endif

#ifdef __GLIBC__
TURN(FILE *, fopen64, (Path p, Path mode), fopen(p, mode))
TURN(FILE *, freopen64, (Path p, Path mode, FILE *f), freopen(p, mode, f))
TURN(int, open64, (Path p, int flags, ...), open(p, flags))
TURN(int, __open_2, (Path p, int flags), open(p, flags))
#endif

static void copy_the_game(Path to) {
    FILE *game = REAL(fopen)(IN("gridsim:game", READ), "rb");
    FILE *copy = game ? REAL(fopen)(to, "wb") : NULL;
    for (int byte; copy && (byte = getc(game)) != EOF;) putc(byte, copy);
    if (copy) fclose(copy);
    if (game) fclose(game);
}

/* The judge's own files are called `gridsim:NAME`. */
static Path inside(char *own, Path path, Use use) {
    Path folder = getenv("GRIDSIM_FOLDER"), name = path;
    if (!path || !folder || !strcasecmp(path, "NUL") || !strcasecmp(path, "CON")) return path;
    if (is_under(path, DEVICES) || (use == READ && is_under(path, SYSTEM))) return path;
    if (!strncmp(path, "gridsim:", 8)) return snprintf(own, SIZE, "%s/%s", folder, path + 8), own;

    for (Path at = path; *at; at++) {
        if (strchr("/\\:", *at) && at[1]) name = at + 1;
    }
    snprintf(own, SIZE, "%s/run/%s", folder, name);
    /* Not every system takes a name that is not UTF-8. */
    for (char *at = own + strlen(folder); *at; at++) {
        if (*at & 0x80) *at = (char)('a' + (*at & 0x7F) % 26);
    }
    if (use == NEW || !access(own, F_OK)) return own;
    if (use == READ) return inside(own, "gridsim:game", READ);
    if (use == OLD_FILE) copy_the_game(own);
    if (use == OLD_FOLDER) mkdir(own, 0700);
    return own;
}
