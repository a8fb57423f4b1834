// Goes before a copy whose jumps are read as it runs; see `Language::reads_numbers`.
#include <stdio.h>

inline int laddersNumber(int index) {
    static int numbers[20], count;
    while (count < 20 && scanf("%d", &numbers[count]) == 1) count++;
    return numbers[index];
}

// They are read before the program can pause for Enter.
static const int laddersFirstNumber = laddersNumber(0);
#line 1
