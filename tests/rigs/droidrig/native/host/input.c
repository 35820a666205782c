// Turns a command into an input event.
#include "host.h"

#include <stdlib.h>
#include <string.h>

static AInputEvent *new_event(int type) {
    AInputEvent *event = rig_allocate(sizeof *event);
    event->type = type;
    event->action = next_number();
    event->source = next_number();
    event->device = next_number();
    return event;
}

// key ACTION SOURCE DEVICE CODE META_STATE TIME
void send_key(void) {
    AInputEvent *event = new_event(KEY_EVENT);
    event->key_code = next_number();
    event->meta_state = next_number();
    event->samples[0].time = atoll(next_word());
    rig_enqueue(input_queue(), event);
}

// motion ACTION SOURCE DEVICE (@TIME (pointer AXIS=VALUE...)...)...
void send_motion(void) {
    AInputEvent *event = new_event(MOTION_EVENT);
    int sample = -1;
    int pointer = -1;
    for (const char *word = next_word(); word; word = next_word()) {
        if (*word == '@' && sample + 1 < MAX_SAMPLES) {
            event->samples[++sample].time = atoll(word + 1);
            pointer = -1;
        } else if (strcmp(word, "pointer") == 0 && pointer + 1 < MAX_POINTERS) {
            pointer++;
        } else if (strchr(word, '=') && sample >= 0 && pointer >= 0) {
            event->samples[sample].axes[pointer][atoi(word)] = strtof(strchr(word, '=') + 1, NULL);
        } else {
            rig_give_up("a motion is malformed, or too long");
        }
    }
    event->history_size = sample;
    event->pointer_count = pointer + 1;
    rig_enqueue(input_queue(), event);
}
