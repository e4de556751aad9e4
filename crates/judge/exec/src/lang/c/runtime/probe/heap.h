/* Part of probe.c: the blocks that the solution has allocated. Only so can a pointer be followed
   safely, and the length of an array behind it be known. */

enum { BLOCK_SLOTS = 1 << 14, SLOTS_TRIED = 16 };

/* From malloc, from new, and from new[]. */
typedef enum { PLAIN_BLOCK, OBJECT_BLOCK, ARRAY_BLOCK } BlockKind;

typedef struct {
    const char *start;
    size_t size;
    BlockKind kind;
} Block;

/* A hash table. A block that finds no slot is left out, and then is not read. */
static Block blocks[BLOCK_SLOTS];

static Block *slot_near(const void *start, const void *holding) {
    for (size_t i = 0; i < SLOTS_TRIED; i++) {
        Block *slot = &blocks[((uintptr_t)start / 16 + i) % BLOCK_SLOTS];
        if (slot->start == holding) return slot;
    }
    return NULL;
}

static void *remembered(void *start, size_t size, BlockKind kind) {
    Block block = {(const char *)start, size, kind};
    Block *slot = slot_near(start, NULL);
    if (slot) *slot = block;
    return start;
}

static void forget(const void *start) {
    Block *slot = slot_near(start, start);
    if (slot) slot->start = NULL;
}

static const Block *block_around(const char *address) {
    const Block *block = slot_near(address, address);
    for (size_t i = 0; !block && i < BLOCK_SLOTS; i++) {
        uintptr_t offset = (uintptr_t)address - (uintptr_t)blocks[i].start;
        if (blocks[i].start && offset < blocks[i].size) block = &blocks[i];
    }
    return block;
}

void *gridsim_malloc(size_t size) { return remembered(malloc(size), size, PLAIN_BLOCK); }

void *gridsim_calloc(size_t count, size_t size) {
    return remembered(calloc(count, size), count * size, PLAIN_BLOCK);
}

void *gridsim_realloc(void *block, size_t size) {
    forget(block);
    return remembered(realloc(block, size), size, PLAIN_BLOCK);
}

void gridsim_free(void *block) {
    forget(block);
    free(block);
}

#ifdef __cplusplus
static void *allocated(size_t size, BlockKind kind) {
    void *block = malloc(size ? size : 1);
    if (!block) abort();
    return remembered(block, size, kind);
}

void *operator new(size_t size) { return allocated(size, OBJECT_BLOCK); }
void *operator new[](size_t size) { return allocated(size, ARRAY_BLOCK); }
void operator delete(void *block) noexcept { gridsim_free(block); }
void operator delete[](void *block) noexcept { gridsim_free(block); }
void operator delete(void *block, size_t) noexcept { gridsim_free(block); }
void operator delete[](void *block, size_t) noexcept { gridsim_free(block); }
#endif
