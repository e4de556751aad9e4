/* Logs snapshots of a C or C++ solution's variables: see "Probes" in docs/watching.md. The judge
   puts the calls of probe.h into a copy of the solution. It builds as C and as C++. */

#include "probe.h"

#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "heap.h"
#include "text.h"

enum {
    MOST_BYTES = 4 << 20,
    MOST_FOLLOWED = 16,
    MOST_LEVELS = 6,
    MOST_POINTERS_DEEP = 3,
    MOST_SITES = 4096,
    MOST_VARIABLES = 1024,
    LAPS_BETWEEN_CLOCKS = 256
};

typedef struct {
    const char *name;
    const char *at;
    gridsim_writer *leaf;
    const char *levels;
    size_t sizes[MOST_LEVELS + 1];
    int is_global;
} Variable;

typedef struct {
    char name[256];
    const Variable *variable;
    /* Its text when it was last looked at. */
    char *last;
} Followed;

typedef struct {
    /* Since the start, and since the loop was entered. */
    long laps, laps_now;
    int line;
    const char *function;
} Site;

static struct {
    int site, laps_in_a_turn, most_turns, milliseconds, first_turn, last_turn, followed_count;
    Followed followed[MOST_FOLLOWED];
} order;

static FILE *log_file;
static int is_done, has_ended, turns, pointers_deep;
static Site sites[MOST_SITES];
/* Those in scope, the outermost first. The count goes on where they no longer fit. */
static Variable variables[MOST_VARIABLES];
static int variable_count;
/* Where those of the running function begin, and those of the one that plays the turns. */
static int first_of_this_call, first_of_the_turns, calls_deep;
int gridsim_logs_steps;

static int known_variables(void) {
    return variable_count < MOST_VARIABLES ? variable_count : MOST_VARIABLES;
}

/* How many items a pointer leads to, or 0 if they may not be read. */
static size_t items_at(const char *to, size_t size, int holds_records, int *is_array) {
    const Block *block = block_around(to);
    *is_array = 0;
    if (block) {
        size_t items = (size_t)(block->start + block->size - to) / size;
        *is_array = block->kind == ARRAY_BLOCK || (block->kind == PLAIN_BLOCK && to == block->start &&
                                                   (items > 1 || !holds_records));
        return items;
    }
    for (int i = 0; i < known_variables(); i++) {
        uintptr_t offset = (uintptr_t)to - (uintptr_t)variables[i].at;
        if (offset < variables[i].sizes[0] && size <= variables[i].sizes[0] - offset) return 1;
    }
    return 0;
}

static void write_value(const Variable *shape, int level, const char *at);

static void write_array(const Variable *shape, int level, const char *at, size_t count) {
    if (!gridsim_open_list("[#]")) return;
    for (size_t i = 0; i < count && gridsim_wants_an_item(); i++) {
        write_value(shape, level, at + i * shape->sizes[level]);
    }
    gridsim_close();
}

static void write_pointed_to(const Variable *shape, int level, const char *to) {
    int is_array = 0;
    int holds_records = !shape->levels[level] && shape->sizes[level] > sizeof(int);
    size_t items = to && pointers_deep < MOST_POINTERS_DEEP
                       ? items_at(to, shape->sizes[level], holds_records, &is_array)
                       : 0;
    if (!items) {
        gridsim_word(to ? "..." : "NULL");
        return;
    }
    pointers_deep++;
    if (is_array) {
        write_array(shape, level, to, items);
    } else {
        text.is_behind_a_pointer = 1;
        write_value(shape, level, to);
        text.is_behind_a_pointer = 0;
    }
    pointers_deep--;
}

static void write_value(const Variable *shape, int level, const char *at) {
    if (!shape->levels[level]) {
        shape->leaf(at);
    } else if (shape->levels[level] == '>') {
        text.is_behind_a_pointer = 1;
        shape->leaf(at);
        text.is_behind_a_pointer = 0;
    } else if (!shape->sizes[level + 1]) {
        gridsim_nothing(at);
    } else if (shape->levels[level] == '[') {
        write_array(shape, level + 1, at, shape->sizes[level] / shape->sizes[level + 1]);
    } else {
        const char *to;
        memcpy(&to, at, sizeof to);
        write_pointed_to(shape, level + 1, to);
    }
}

static Variable described(const char *name, const void *at, gridsim_writer *leaf,
                          const char *levels, va_list sizes) {
    Variable variable = {name, (const char *)at, leaf, levels, {0}, !calls_deep};
    if (strlen(levels) > MOST_LEVELS) {
        variable.leaf = gridsim_nothing;
        variable.levels = "";
    }
    for (size_t i = 0; i <= strlen(variable.levels); i++) variable.sizes[i] = va_arg(sizes, size_t);
    return variable;
}

void gridsim_pointer(const void *to, size_t size, gridsim_writer *leaf) {
    Variable shape = {"", NULL, leaf, "", {size}, 0};
    write_pointed_to(&shape, 0, (const char *)to);
}

void gridsim_field(const char *name, const void *at, gridsim_writer *leaf, const char *levels,
                   ...) {
    va_list sizes;
    va_start(sizes, levels);
    Variable field = described(name, at, leaf, levels, sizes);
    va_end(sizes);
    gridsim_word(name);
    write_value(&field, 0, field.at);
}

gridsim_mark gridsim_keep(const char *name, const void *at, gridsim_writer *leaf,
                          const char *levels, ...) {
    va_list sizes;
    va_start(sizes, levels);
    if (variable_count < MOST_VARIABLES) {
        variables[variable_count] = described(name, at, leaf, levels, sizes);
    }
    va_end(sizes);
    return variable_count++;
}

void gridsim_drop(const gridsim_mark *kept) {
    variable_count = *kept;
    for (int i = 0; i < order.followed_count; i++) {
        Followed *it = &order.followed[i];
        if (it->variable && it->variable - variables >= *kept) it->variable = NULL;
    }
}

static const char *text_of(const Variable *variable) {
    begin_text();
    write_value(variable, 0, variable->at);
    return text.bytes;
}

static void stop_logging(void) {
    if (!is_done) fputs("more\n", log_file);
    is_done = 1;
    gridsim_logs_steps = 0;
}

static void log_line(const char *format, ...) {
    static long bytes;
    va_list arguments;
    va_start(arguments, format);
    if (!is_done) bytes += vfprintf(log_file, format, arguments);
    va_end(arguments);
    if (bytes > MOST_BYTES) stop_logging();
}

static void read_order(void);
#include "steps.h"

/* A name of a higher rank hides one of a lower. The callers' are out of the turn's sight. */
enum { RANKS = 3 };
static int rank_of(int place) { return variables[place].is_global ? 1 : place < first_of_the_turns ? 0 : 2; }

static void snapshot(const char *heading) {
    log_line("%s\n", heading);
    for (int rank = 0; rank < RANKS && !order.first_turn; rank++) {
        for (int i = 0; i < known_variables(); i++) {
            if (rank_of(i) == rank) log_line("var %s%s\n", variables[i].name, text_of(&variables[i]));
        }
    }
    /* The solution may crash at any moment. */
    fflush(log_file);
}

static const Variable *variable_named(const char *name) {
    int best = -1;
    for (int i = 0; i < known_variables(); i++) {
        if (!strcmp(variables[i].name, name) && (best < 0 || rank_of(i) >= rank_of(best))) best = i;
    }
    return best < 0 ? NULL : &variables[best];
}

static void end(void) {
    if (turns && !has_ended && !is_done) {
        log_changes();
        snapshot("end");
    }
    has_ended = 1;
}

/* Its last steps lead to the crash. */
static void crash(int signal_number) {
    fflush(log_file);
    _Exit(signal_number);
}

static void begin_turn(void) {
    /* So late that it runs before the solution's globals are destroyed. */
    if (!turns) atexit(end);
    if (++turns > order.most_turns) stop_logging();
    if (is_done) return;
    has_ended = 0;
    first_of_the_turns = first_of_this_call;
    snapshot("turn");
    gridsim_logs_steps = order.first_turn && order.first_turn <= turns;
    for (int i = 0; turns == order.last_turn && i < order.followed_count; i++) {
        order.followed[i].variable = variable_named(order.followed[i].name);
    }
}

static void give_up(void) {
    const Site *longest = sites;
    for (int i = 0; i < MOST_SITES; i++) {
        if (sites[i].function && sites[i].laps_now > longest->laps_now) longest = &sites[i];
    }
    if (longest->function) fprintf(log_file, "stuck %d %s\n", longest->line, longest->function);
    fflush(log_file);
    _Exit(1);
}

#ifdef __linux__
#include "serve.h"
#endif

static FILE *open_ours(const char *name, const char *mode) {
    FILE *file = fopen(name, mode);
    if (!file) _Exit(1);
    return file;
}

static void read_order(void) {
    FILE *file = open_ours("gridsim:order", "r");
    if (fscanf(file, "%d %d %d %d %d %d %d", &order.site, &order.laps_in_a_turn, &order.most_turns,
               &text.width, &order.milliseconds, &order.first_turn, &order.last_turn) != 7) {
        _Exit(1);
    }
    while (order.followed_count < MOST_FOLLOWED &&
           fscanf(file, "%255s", order.followed[order.followed_count].name) == 1) {
        order.followed_count++;
    }
    fclose(file);
    log_file = open_ours("gridsim:log", "wb");
    gridsim_logs_steps = order.first_turn > 0;
    if (gridsim_logs_steps) {
        signal(SIGSEGV, crash);
        signal(SIGABRT, crash);
        signal(SIGFPE, crash);
    }
}

gridsim_mark gridsim_enter(int site, int line, const char *function) {
    Site *entered = &sites[site % MOST_SITES];
    entered->laps_now = 0;
    entered->line = line;
    entered->function = function;
    return site;
}

void gridsim_lap(int site) {
    static unsigned laps;
    Site *lapped = &sites[site % MOST_SITES];
    lapped->laps_now++;
    if (site == order.site) {
        if (lapped->laps++ % order.laps_in_a_turn == 0) begin_turn();
    } else if (!order.site && ++lapped->laps <= order.most_turns) {
        fprintf(log_file, "lap %d\n", site);
    }
    if (++laps % LAPS_BETWEEN_CLOCKS == 0 && clock() * 1000.0 / CLOCKS_PER_SEC > order.milliseconds) {
        give_up();
    }
}

void gridsim_leave(const gridsim_mark *site) {
    sites[*site % MOST_SITES].function = NULL;
    if (*site == order.site) end();
}
