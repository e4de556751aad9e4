/* Part of inside.c: the functions that only Windows has. */

typedef const wchar_t *Wide;

/* A path that has been turned is all ASCII. */
static Wide inside_wide(wchar_t *own, Wide path, Use use) {
    char narrow[SIZE] = {0};
    for (int i = 0; path && path[i] && i < SIZE - 1; i++) {
        narrow[i] = (char)(path[i] < 0x80 ? path[i] : 'a' + path[i] % 26);
    }
    Path turned = IN(narrow, use);
    for (int i = 0; turned[i]; i++) own[i] = turned[i];
    return path ? own : path;
}
#define WIDE(path, use) inside_wide((wchar_t[SIZE]){0}, path, use)

TURN(int, mkdir, (Path p), REAL(mkdir)(IN(p, NEW)))
#define mkdir(path, mode) mkdir(path)
TURN(int, _mkdir, (Path p), mkdir(p, 0))
TURN(int, _rmdir, (Path p), rmdir(p))
TURN(int, _unlink, (Path p), unlink(p))
TURN(int, _chdir, (Path p), !p)
TURN(int, _wchdir, (Wide p), !p)
TURN(int, _creat, (Path p, int mode), creat(p, mode))
TURN(int, _open, (Path p, int flags, ...), open(p, flags))
TURN(int, _sopen, (Path p, int flags, ...), open(p, flags))
TURN(FILE *, _fsopen, (Path p, Path mode), fopen(p, mode))
TURN(int, fopen_s, (FILE **to, Path p, Path mode), !(*to = fopen(p, mode)))
TURN(int, freopen_s, (FILE **to, Path p, Path mode, FILE *f), !(*to = freopen(p, mode, f)))
TURN(FILE *, _wfopen, (Wide p, Wide mode), REAL(_wfopen)(WIDE(p, BY_MODE(mode)), mode))
TURN(FILE *, _wfreopen, (Wide p, Wide m, FILE *f), REAL(_wfreopen)(WIDE(p, BY_MODE(m)), m, f))
TURN(int, _wopen, (Wide p, int flags, ...), REAL(_wopen)(WIDE(p, BY_FLAGS(flags)), flags, 0600))
TURN(int, _wremove, (Wide p), REAL(_wremove)(WIDE(p, OLD_FILE)))
TURN(int, _wunlink, (Wide p), __wrap__wremove(p))
TURN(int, _wrename, (Wide a, Wide b), REAL(_wrename)(WIDE(a, OLD_FILE), WIDE(b, NEW)))
TURN(int, _wmkdir, (Wide p), REAL(_wmkdir)(WIDE(p, NEW)) && !_waccess(p, F_OK) ? -1 : 0)
TURN(int, _wrmdir, (Wide p), REAL(_wrmdir)(WIDE(p, OLD_FOLDER)))
TURN(int, _wchmod, (Wide p, int mode), REAL(_wchmod)(WIDE(p, OLD_FILE), mode | 0600))

/* <filesystem> calls the system itself. With 32 bits these have names that cannot be wrapped. */
#ifdef _WIN64
enum { WRITING = 0x50010006, OPEN_EXISTING = 3, TRUNCATE_EXISTING = 5 };
#define BY_WAY(access, way)                                                                        \
    (way == OPEN_EXISTING ? ((access & WRITING) ? OLD_FILE : READ) : way == TRUNCATE_EXISTING ? OLD_FILE : NEW)
#define TURN_BOTH(end, Text, AT)                                                                   \
    TURN(void *, CreateFile##end, (Text p, int access, int s, void *a, int way, int f, void *t),   \
         REAL(CreateFile##end)(AT(p, BY_WAY(access, way)), access, s, a, way, f, t))               \
    TURN(int, DeleteFile##end, (Text p), REAL(DeleteFile##end)(AT(p, OLD_FILE)))                   \
    TURN(int, RemoveDirectory##end, (Text p), REAL(RemoveDirectory##end)(AT(p, OLD_FOLDER)))       \
    TURN(int, MoveFile##end, (Text a, Text b), REAL(MoveFile##end)(AT(a, OLD_FILE), AT(b, NEW)))   \
    TURN(int, MoveFileEx##end, (Text a, Text b, int f),                                            \
         REAL(MoveFileEx##end)(AT(a, OLD_FILE), AT(b, NEW), f))                                    \
    TURN(int, CreateHardLink##end, (Text a, Text b, void *s),                                      \
         REAL(CreateHardLink##end)(AT(a, NEW), AT(b, OLD_FILE), s))                                \
    TURN(int, CopyFile##end, (Text a, Text b, int f),                                              \
         REAL(CopyFile##end)(AT(a, READ), AT(b, NEW), f))
TURN_BOTH(A, Path, IN)
TURN_BOTH(W, Wide, WIDE)
#endif
