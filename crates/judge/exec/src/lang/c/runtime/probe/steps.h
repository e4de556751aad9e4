/* Part of probe.c: the statements that run, the values that they read, and what they change. */

/* A value that a line reads is logged only if it fits in this. */
enum { BRIEF_WIDTH = 3 };

static void log_changes(void) {
    for (int i = 0; i < order.followed_count; i++) {
        Followed *it = &order.followed[i];
        if (!it->variable || (it->last && !strcmp(it->last, text_of(it->variable)))) continue;
        text_of(it->variable);
        free(it->last);
        it->last = strcpy((char *)malloc(text.length + 1), text.bytes);
        log_line("change %s%s\n", it->name, it->last);
    }
}

int gridsim_statement(int statement) {
    if (gridsim_logs_steps) {
        log_changes();
        log_line("at %d\n", statement);
    }
    return 1;
}

gridsim_mark gridsim_call(int statement) {
    int callers = first_of_this_call;
    if (!log_file) read_order();
    calls_deep++;
    first_of_this_call = variable_count;
    if (gridsim_logs_steps) {
        log_changes();
        log_line("call %d 0\n", statement);
    }
    return callers;
}

void gridsim_back(const gridsim_mark *callers) {
    first_of_this_call = *callers;
    calls_deep--;
    if (gridsim_logs_steps) {
        log_changes();
        log_line("back\n");
    }
}

void gridsim_value(int expression, const void *at, size_t size, gridsim_writer *leaf) {
    int width = text.width;
    begin_text();
    text.width = BRIEF_WIDTH;
    if (leaf) leaf(at);
    text.width = width;
    log_line("value %d %.0f %lu%s\n", expression, size ? (double)(uintptr_t)at : 0.0,
             (unsigned long)size, text.is_cut ? " \"..." : text.bytes);
}
