/* Turns the files that a solution opens to the judge's folder: whatever is written lands in the
   working folder, and whatever else is read is the game. It builds as C and as C++. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C"
#endif
const char *gridsim_inside(const char *path, const char *mode) {
    static char inside[4096];
    const char *folder = getenv("GRIDSIM_FOLDER");
    const char *name = path;
    if (!path || !folder || !strncmp(path, "/dev/", 5) || !strcmp(path, "NUL") ||
        !strcmp(path, "CON")) {
        return path;
    }
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\') name = at + 1;
    }
    snprintf(inside, sizeof inside, "%s/run/%s", folder, name);
    if (mode[0] == 'r') {
        FILE *own = fopen(inside, "r");
        if (own) {
            fclose(own);
        } else {
            snprintf(inside, sizeof inside, "%s/game", folder);
        }
    }
    return inside;
}
