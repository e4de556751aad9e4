/* The one function that -fsanitize=bounds needs of its library, with the same message. It builds as
   C and as C++. */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *file;
    unsigned line, column;
    /* Two 16-bit codes, then its name. */
    const char *array_type;
} Access;

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds_abort(void *data, void *index) {
    const Access *access = (const Access *)data;
    fprintf(stderr, "%s:%u:%u: runtime error: index %d out of bounds for type %s\n", access->file,
            access->line, access->column, (int)(intptr_t)index, access->array_type + 4);
    fflush(stderr);
    _Exit(1);
}
