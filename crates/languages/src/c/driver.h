// Calls a function of the learner's; `Call` in check/function.rs has the protocol.
// It comes before the learner's source, and includes what the judges include.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ladders_value {
    int first;    // The number itself, or the length.
    int* list;    // The items of a list.
    int** table;  // The rows.
};

struct ladders_value ladders_values[8];

// Each row has a block of its own, so that reading past its end can be caught.
static bool ladders_read(struct ladders_value* value, int depth) {
    if (scanf("%d", &value->first) != 1) return false;
    if (depth == 0) return true;
    value->list = malloc(sizeof(int) * (size_t)value->first);
    value->table = malloc(sizeof(int*) * (size_t)value->first);
    for (int i = 0; i < value->first; i++) {
        struct ladders_value item = {0};
        ladders_read(&item, depth - 1);
        value->list[i] = item.first;
        value->table[i] = item.list;
    }
    return true;
}

// Reads the arguments of the next call, if there is one. The depths end with -1.
bool ladders_next(const int* depths) {
    for (int i = 0; depths[i] >= 0; i++) {
        if (!ladders_read(&ladders_values[i], depths[i])) return false;
    }
    return true;
}

void ladders_answer(long long answer) {
    static FILE* answers;
    if (!answers) answers = fopen(getenv("OUTPUT_PATH"), "w");
    fprintf(answers, "%lld\n", answer);
    fflush(answers);
}

#define LADDERS_RUN(call, ...) \
    while (ladders_next((const signed[]){__VA_ARGS__, -1})) ladders_answer(call);
