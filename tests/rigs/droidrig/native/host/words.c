// Splits a command into words.
#include "host.h"

#include <stdlib.h>
#include <string.h>

static char *rest;

const char *first_word(char *line) {
    return strtok_r(line, " \n", &rest);
}

const char *next_word(void) {
    return strtok_r(NULL, " \n", &rest);
}

const char *other_words(void) {
    return strtok_r(NULL, "\n", &rest);
}

int next_number(void) {
    const char *word = next_word();
    if (!word) {
        rig_give_up("a command lacks a number");
    }
    return atoi(word);
}
