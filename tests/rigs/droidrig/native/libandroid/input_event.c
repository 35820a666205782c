// The events of <android/input.h>.
#include "../rig.h"

static const Sample *current_sample(const AInputEvent *event) {
    return &event->samples[event->history_size];
}

// Android does not check the index, and would read other memory.
static const Sample *past_sample(const AInputEvent *event, size_t index) {
    if (index >= (size_t)event->history_size) {
        rig_give_up("the app read past the history of a motion");
    }
    return &event->samples[index];
}

int32_t AInputEvent_getType(const AInputEvent *event) {
    return event->type;
}

int32_t AInputEvent_getSource(const AInputEvent *event) {
    return event->source;
}

int32_t AInputEvent_getDeviceId(const AInputEvent *event) {
    return event->device;
}

int32_t AKeyEvent_getAction(const AInputEvent *event) {
    return event->action;
}

int32_t AKeyEvent_getKeyCode(const AInputEvent *event) {
    return event->key_code;
}

int32_t AKeyEvent_getMetaState(const AInputEvent *event) {
    return event->meta_state;
}

int32_t AKeyEvent_getRepeatCount(const AInputEvent *) {
    return 0;
}

int64_t AKeyEvent_getEventTime(const AInputEvent *event) {
    return current_sample(event)->time;
}

int32_t AMotionEvent_getAction(const AInputEvent *event) {
    return event->action;
}

int64_t AMotionEvent_getEventTime(const AInputEvent *event) {
    return current_sample(event)->time;
}

size_t AMotionEvent_getPointerCount(const AInputEvent *event) {
    return event->pointer_count;
}

int32_t AMotionEvent_getPointerId(const AInputEvent *, size_t pointer) {
    return (int32_t)pointer;
}

float AMotionEvent_getAxisValue(const AInputEvent *event, int32_t axis, size_t pointer) {
    return current_sample(event)->axes[pointer][axis];
}

size_t AMotionEvent_getHistorySize(const AInputEvent *event) {
    return event->history_size;
}

int64_t AMotionEvent_getHistoricalEventTime(const AInputEvent *event, size_t index) {
    return past_sample(event, index)->time;
}

float AMotionEvent_getHistoricalAxisValue(const AInputEvent *event, int32_t axis, size_t pointer,
                                          size_t index) {
    return past_sample(event, index)->axes[pointer][axis];
}
