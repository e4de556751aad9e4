/* Put before a C or C++ solution that is watched. It includes nothing, so that no name can clash,
   and its macros use no word that a solution is likely to define. */

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ gridsim_size;
typedef int gridsim_mark;
typedef const void *gridsim_address;
typedef void gridsim_writer(gridsim_address value);

/* Makes a variable known. `levels` has `[` for each array and `*` for each pointer on the way to
   what `leaf` writes, or is `>` for the object of `this`. The sizes of the variable and of what
   each level leads to follow. */
gridsim_mark gridsim_keep(const char *name, gridsim_address at, gridsim_writer *leaf,
                          const char *levels, ...);
void gridsim_drop(const gridsim_mark *kept);

gridsim_mark gridsim_enter(int site, int line, const char *function);
void gridsim_lap(int site);
void gridsim_leave(const gridsim_mark *site);

gridsim_mark gridsim_call(int statement);
void gridsim_back(const gridsim_mark *callers);
int gridsim_statement(int statement);
/* `size` is 0 for what has no lasting address. With no `leaf`, only its place is logged. */
void gridsim_value(int expression, gridsim_address at, gridsim_size size, gridsim_writer *leaf);
extern int gridsim_logs_steps;

/* What writers are made of. */
void gridsim_number(long long number);
void gridsim_word(const char *word);
void gridsim_pointer(gridsim_address to, gridsim_size size, gridsim_writer *leaf);
/* Each of these three returns 0 if there is no room, and then nothing is to be closed. */
int gridsim_open_list(const char *spelling);
int gridsim_open_map(void);
int gridsim_open_record(void);
int gridsim_wants_an_item(void);
void gridsim_close(void);
/* Writes a name and a value, which is described as for gridsim_keep. */
void gridsim_field(const char *name, gridsim_address at, gridsim_writer *leaf, const char *levels,
                   ...);

void *gridsim_malloc(gridsim_size size);
void *gridsim_calloc(gridsim_size count, gridsim_size size);
void *gridsim_realloc(void *block, gridsim_size size);
void gridsim_free(void *block);

gridsim_writer gridsim_bool, gridsim_char, gridsim_short, gridsim_int, gridsim_long,
    gridsim_long_long, gridsim_nothing;

#ifdef __cplusplus
}
#else
typedef _Bool gridsim_a_bool;
typedef char gridsim_a_char;
typedef signed char gridsim_a_signed_char;
typedef unsigned char gridsim_a_byte;
typedef short gridsim_a_short;
typedef unsigned gridsim_an_unsigned;
typedef long gridsim_a_long;
typedef long long gridsim_a_long_long;

#define GRIDSIM_WRITER(value)                                                                     \
    _Generic((value), gridsim_a_bool: gridsim_bool, gridsim_a_char: gridsim_char,                 \
        gridsim_a_signed_char: gridsim_char, gridsim_a_byte: gridsim_char,                        \
        gridsim_a_short: gridsim_short, gridsim_mark: gridsim_int,                                \
        gridsim_an_unsigned: gridsim_int, gridsim_a_long: gridsim_long,                           \
        gridsim_a_long_long: gridsim_long_long, default: gridsim_nothing)

/* It is still an lvalue, of the same type. */
#define GRIDSIM_LOGGED(number, it, leaf, ...)                                                     \
    (*({                                                                                          \
        __auto_type it = &(__VA_ARGS__);                                                          \
        if (gridsim_logs_steps) gridsim_value(number, (gridsim_address)it, sizeof *it, leaf);     \
        it;                                                                                       \
    }))
#define GRIDSIM_PLACE(number, ...) GRIDSIM_LOGGED(number, gridsim_it##number, 0, __VA_ARGS__)
#define GRIDSIM_VALUE(number, ...)                                                                \
    GRIDSIM_LOGGED(number, gridsim_it##number, GRIDSIM_WRITER(*gridsim_it##number), __VA_ARGS__)
#endif

#define GRIDSIM_UNTIL(end) __attribute__((cleanup(end), unused)) gridsim_mark
#define GRIDSIM_AT_START __attribute__((constructor)) static void
