// <android/configuration.h>, and an asset manager that is only the way to it.
#include "../rig.h"

#include <stdlib.h>
#include <string.h>

enum {
    UI_MODE_NIGHT_NO = 1,
    UI_MODE_NIGHT_YES = 2,
    UI_MODE_TYPE_NORMAL = 1,
    UI_MODE_TYPE_TELEVISION = 4,
};

AConfiguration rig_configuration;

void *AAssetManager_fromJava(void *, void *) {
    return &rig_configuration;
}

AConfiguration *AConfiguration_new(void) {
    return rig_allocate(sizeof(AConfiguration));
}

void AConfiguration_delete(AConfiguration *configuration) {
    free(configuration);
}

void AConfiguration_copy(AConfiguration *to, const AConfiguration *from) {
    *to = *from;
}

void AConfiguration_fromAssetManager(AConfiguration *to, const AConfiguration *assets) {
    *to = *assets;
}

void AConfiguration_getLanguage(const AConfiguration *configuration, char *code) {
    memcpy(code, configuration->language, sizeof configuration->language);
}

void AConfiguration_getCountry(const AConfiguration *configuration, char *code) {
    memcpy(code, configuration->country, sizeof configuration->country);
}

int32_t AConfiguration_getDensity(const AConfiguration *configuration) {
    return configuration->density;
}

int32_t AConfiguration_getUiModeNight(const AConfiguration *configuration) {
    return configuration->is_night ? UI_MODE_NIGHT_YES : UI_MODE_NIGHT_NO;
}

int32_t AConfiguration_getUiModeType(const AConfiguration *configuration) {
    return configuration->is_television ? UI_MODE_TYPE_TELEVISION : UI_MODE_TYPE_NORMAL;
}
