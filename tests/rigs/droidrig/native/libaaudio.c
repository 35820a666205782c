// <aaudio/AAudio.h>: an output that asks for samples in real time, and reports any sound in them.
#include "rig.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    OK = 0,
    ERROR_INVALID_STATE = -895,
    UNSPECIFIED = 0,
    CALLBACK_CONTINUE = 0,
    FORMAT_FLOAT = 2,
    STATE_OPEN = 2,
    STATE_STARTED = 4,
    STATE_CLOSING = 11,
    BURST_FRAMES = 960,
};

typedef struct Stream Stream;
typedef int32_t (*DataCallback)(Stream *stream, void *data, void *samples, int32_t frames);

typedef struct {
    DataCallback fill;
    void *data;
    int32_t channels;
    int32_t rate;
    int32_t format;
    int32_t callback_frames;
} Builder;

struct Stream {
    Builder setup;
    atomic_int state;
    atomic_llong frames_written;
    pthread_t thread;
};

static float peak_of(const void *samples, int count, int format) {
    float peak = 0;
    for (int index = 0; index < count; index++) {
        float sample = format == FORMAT_FLOAT ? ((const float *)samples)[index]
                                              : (float)((const int16_t *)samples)[index] / 32768;
        peak = fmaxf(peak, fabsf(sample));
    }
    return peak;
}

static void *play(void *argument) {
    Stream *stream = argument;
    const Builder *setup = &stream->setup;
    // By this name the rig knows not to wait for the thread to rest.
    pthread_setname_np(pthread_self(), "aaudio");
    int frames = setup->callback_frames;
    int count = frames * setup->channels;
    void *samples = rig_allocate(count * sizeof(float));
    while (stream->state == STATE_STARTED &&
           setup->fill(stream, setup->data, samples, frames) == CALLBACK_CONTINUE) {
        float peak = peak_of(samples, count, setup->format);
        if (peak > 0) {
            rig_report("sound %f", peak);
        }
        stream->frames_written += frames;
        usleep(1000000LL * frames / setup->rate);
    }
    free(samples);
    return NULL;
}

int32_t AAudio_createStreamBuilder(Builder **builder) {
    *builder = rig_allocate(sizeof **builder);
    return OK;
}

int32_t AAudioStreamBuilder_delete(Builder *builder) {
    free(builder);
    return OK;
}

void AAudioStreamBuilder_setChannelCount(Builder *builder, int32_t channels) {
    builder->channels = channels;
}

void AAudioStreamBuilder_setSampleRate(Builder *builder, int32_t rate) {
    builder->rate = rate;
}

void AAudioStreamBuilder_setFormat(Builder *builder, int32_t format) {
    builder->format = format;
}

void AAudioStreamBuilder_setFramesPerDataCallback(Builder *builder, int32_t frames) {
    builder->callback_frames = frames;
}

void AAudioStreamBuilder_setDataCallback(Builder *builder, DataCallback fill, void *data) {
    builder->fill = fill;
    builder->data = data;
}

void AAudioStreamBuilder_setBufferCapacityInFrames(Builder *, int32_t) {}

void AAudioStreamBuilder_setDeviceId(Builder *, int32_t) {}

void AAudioStreamBuilder_setDirection(Builder *, int32_t) {}

void AAudioStreamBuilder_setErrorCallback(Builder *, void *, void *) {}

static int32_t or_default(int32_t value, int32_t default_value) {
    return value == UNSPECIFIED ? default_value : value;
}

int32_t AAudioStreamBuilder_openStream(const Builder *builder, Stream **opened) {
    Stream *stream = rig_allocate(sizeof *stream);
    stream->setup = (Builder){
        .fill = builder->fill,
        .data = builder->data,
        .channels = or_default(builder->channels, 2),
        .rate = or_default(builder->rate, 48000),
        .format = or_default(builder->format, FORMAT_FLOAT),
        .callback_frames = or_default(builder->callback_frames, BURST_FRAMES),
    };
    stream->state = STATE_OPEN;
    *opened = stream;
    rig_report("stream opened");
    return OK;
}

int32_t AAudioStream_requestStart(Stream *stream) {
    if (atomic_exchange(&stream->state, STATE_STARTED) != STATE_STARTED) {
        pthread_create(&stream->thread, NULL, play, stream);
    }
    return OK;
}

int32_t AAudioStream_waitForStateChange(Stream *stream, int32_t, int32_t *state, int64_t) {
    if (state) {
        *state = stream->state;
    }
    return OK;
}

int32_t AAudioStream_close(Stream *stream) {
    if (atomic_exchange(&stream->state, STATE_CLOSING) == STATE_STARTED) {
        pthread_join(stream->thread, NULL);
    }
    free(stream);
    rig_report("stream closed");
    return OK;
}

int32_t AAudioStream_getBufferCapacityInFrames(Stream *) {
    return 4 * BURST_FRAMES;
}

int32_t AAudioStream_getBufferSizeInFrames(Stream *) {
    return 2 * BURST_FRAMES;
}

int32_t AAudioStream_setBufferSizeInFrames(Stream *stream, int32_t) {
    return AAudioStream_getBufferSizeInFrames(stream);
}

int32_t AAudioStream_getFramesPerBurst(Stream *) {
    return BURST_FRAMES;
}

int64_t AAudioStream_getFramesWritten(Stream *stream) {
    return stream->frames_written;
}

int32_t AAudioStream_getXRunCount(Stream *) {
    return 0;
}

// As for a stream that has only just started.
int32_t AAudioStream_getTimestamp(Stream *, int, int64_t *, int64_t *) {
    return ERROR_INVALID_STATE;
}
