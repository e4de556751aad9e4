/* Part of probe.c: the text of one value, cut to the width that was ordered. */

enum { MOST_DEPTH = 8, TEXT_BYTES = 1 << 18, ROOM_TO_CLOSE = 1 << 14 };

typedef struct {
    const char *bracket;
    /* How many items it has and may have, and the count of numbers from which it stops early. */
    int items, most_items, most_numbers;
    int is_in_a_list;
} Group;

static struct {
    char bytes[TEXT_BYTES];
    size_t length;
    int width, numbers, depth, is_behind_a_pointer, is_cut;
    Group open[MOST_DEPTH + 1];
} text;

static void begin_text(void) {
    text.length = 0;
    text.numbers = text.is_cut = 0;
    text.bytes[0] = 0;
}

static void append(const char *piece) {
    size_t length = strlen(piece);
    if (text.length + length >= TEXT_BYTES) return;
    memcpy(text.bytes + text.length, piece, length + 1);
    text.length += length;
}

void gridsim_number(long long number) {
    char digits[24] = {' ', (char)('0' + number % 10)};
    /* Nearly all are one digit, and printf would be most of the time. */
    if (number < 0 || number > 9) snprintf(digits, sizeof digits, " %lld", number);
    append(digits);
    text.numbers++;
}

void gridsim_word(const char *word) {
    append(" \"");
    append(word);
    text.numbers++;
}

static int open_group(const char *opening, const char *spelling, const char *closing,
                      int most_items, int most_numbers) {
    if (text.depth == MOST_DEPTH || text.length > TEXT_BYTES - ROOM_TO_CLOSE) {
        gridsim_word("...");
        return 0;
    }
    Group group = {closing, 0, most_items, most_numbers,
                   most_items > 0 || text.open[text.depth].is_in_a_list};
    text.open[++text.depth] = group;
    text.is_behind_a_pointer = 0;
    append(opening);
    append(spelling);
    return 1;
}

int gridsim_open_list(const char *spelling) {
    int area = text.width * text.width;
    int most_items = text.open[text.depth].is_in_a_list ? text.width : area;
    return open_group(" ( ", spelling, " )", most_items, text.numbers + area);
}

int gridsim_open_map(void) {
    return open_group(" { ", "[#]", " }", text.width * text.width, TEXT_BYTES);
}

int gridsim_open_record(void) {
    return open_group(" { ", text.is_behind_a_pointer ? "->#" : ".#", " }", 0, 0);
}

int gridsim_wants_an_item(void) {
    Group *group = &text.open[text.depth];
    int place = group->items++;
    int is_wanted = place < group->most_items && text.length <= TEXT_BYTES - ROOM_TO_CLOSE &&
                    (place < text.width || text.numbers < group->most_numbers);
    text.is_cut |= !is_wanted;
    return is_wanted;
}

void gridsim_close(void) { append(text.open[text.depth--].bracket); }

void gridsim_bool(const void *at) { gridsim_word(*(const char *)at ? "true" : "false"); }
void gridsim_char(const void *at) { gridsim_number(*(const signed char *)at); }
void gridsim_short(const void *at) { gridsim_number(*(const short *)at); }
void gridsim_int(const void *at) { gridsim_number(*(const int *)at); }
void gridsim_long(const void *at) { gridsim_number(*(const long *)at); }
void gridsim_long_long(const void *at) { gridsim_number(*(const long long *)at); }

void gridsim_nothing(const void *at) {
    (void)at;
    gridsim_word("...");
}
