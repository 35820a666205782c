// The desktop's Vulkan, with Android's surfaces in the place of Xlib's.
#include "rig.h"

#define VK_USE_PLATFORM_XLIB_KHR
#define VK_NO_PROTOTYPES
#include <dlfcn.h>
#include <string.h>
#include <vulkan/vulkan.h>

#define ANDROID_SURFACE "VK_KHR_android_surface"
#define REAL(name) ((PFN_##name)dlsym(loader, #name))

typedef struct {
    VkStructureType sType;
    const void *pNext;
    VkFlags flags;
    ANativeWindow *window;
} VkAndroidSurfaceCreateInfoKHR;

static void *loader;
// The newest surface, which is taken to be the one drawn on.
static VkSurfaceKHR surface;
static ANativeWindow *window;
static VkExtent2D extent;

__attribute__((constructor)) static void load(void) {
    loader = dlopen("libvulkan.so.1", RTLD_NOW);
    if (!loader) {
        rig_give_up(dlerror());
    }
}

static VkResult list_extensions(const char *layer, uint32_t *count, VkExtensionProperties *list) {
    VkResult result = REAL(vkEnumerateInstanceExtensionProperties)(layer, count, list);
    for (uint32_t index = 0; list && index < *count; index++) {
        if (strcmp(list[index].extensionName, VK_KHR_XLIB_SURFACE_EXTENSION_NAME) == 0) {
            memcpy(list[index].extensionName, ANDROID_SURFACE, sizeof ANDROID_SURFACE);
        }
    }
    return result;
}

static VkResult create_instance(const VkInstanceCreateInfo *asked, const void *allocator,
                                VkInstance *instance) {
    VkInstanceCreateInfo info = *asked;
    const char *names[info.enabledExtensionCount + 1];
    for (uint32_t index = 0; index < info.enabledExtensionCount; index++) {
        const char *name = asked->ppEnabledExtensionNames[index];
        bool is_surface = strcmp(name, ANDROID_SURFACE) == 0;
        names[index] = is_surface ? VK_KHR_XLIB_SURFACE_EXTENSION_NAME : name;
    }
    info.ppEnabledExtensionNames = names;
    return REAL(vkCreateInstance)(&info, allocator, instance);
}

// A phone without a Vulkan driver still has the library, which then lists no device.
static VkResult list_devices(VkInstance instance, uint32_t *count, VkPhysicalDevice *devices) {
    if (!rig_property_is("rig.graphics", "vulkan")) {
        *count = 0;
        return VK_SUCCESS;
    }
    return REAL(vkEnumeratePhysicalDevices)(instance, count, devices);
}

static VkResult create_surface(VkInstance instance, const VkAndroidSurfaceCreateInfoKHR *asked,
                               const void *allocator, VkSurfaceKHR *created) {
    if (atomic_exchange(&asked->window->is_connected, true)) {
        return VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
    }
    window = asked->window;
    VkXlibSurfaceCreateInfoKHR info = {
        .sType = VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR,
        .dpy = window->display,
        .window = window->id,
    };
    VkResult result = REAL(vkCreateXlibSurfaceKHR)(instance, &info, allocator, created);
    surface = *created;
    return result;
}

static void destroy_surface(VkInstance instance, VkSurfaceKHR old, const void *allocator) {
    if (old && old == surface) {
        window->is_connected = false;
        surface = VK_NULL_HANDLE;
    }
    REAL(vkDestroySurfaceKHR)(instance, old, allocator);
}

static VkResult create_swapchain(VkDevice device, const VkSwapchainCreateInfoKHR *info,
                                 const void *allocator, VkSwapchainKHR *swapchain) {
    if (window->is_abandoned) {
        return VK_ERROR_SURFACE_LOST_KHR;
    }
    extent = info->imageExtent;
    return REAL(vkCreateSwapchainKHR)(device, info, allocator, swapchain);
}

static VkResult present(VkQueue queue, const VkPresentInfoKHR *info) {
    VkResult result = REAL(vkQueuePresentKHR)(queue, info);
    if (window->is_abandoned) {
        return VK_ERROR_SURFACE_LOST_KHR;
    }
    rig_report("frame %ux%u Vulkan", extent.width, extent.height);
    return result;
}

static PFN_vkVoidFunction device_function(VkDevice device, const char *name);

static PFN_vkVoidFunction replacement(const char *name) {
    static const struct {
        const char *name;
        void *function;
    } replacements[] = {
        {"vkEnumerateInstanceExtensionProperties", list_extensions},
        {"vkCreateInstance", create_instance},
        {"vkEnumeratePhysicalDevices", list_devices},
        {"vkCreateAndroidSurfaceKHR", create_surface},
        {"vkDestroySurfaceKHR", destroy_surface},
        {"vkCreateSwapchainKHR", create_swapchain},
        {"vkQueuePresentKHR", present},
        {"vkGetDeviceProcAddr", device_function},
    };
    for (size_t index = 0; index < sizeof replacements / sizeof *replacements; index++) {
        if (strcmp(name, replacements[index].name) == 0) {
            return replacements[index].function;
        }
    }
    return NULL;
}

static PFN_vkVoidFunction device_function(VkDevice device, const char *name) {
    PFN_vkVoidFunction ours = replacement(name);
    return ours ? ours : REAL(vkGetDeviceProcAddr)(device, name);
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
    PFN_vkVoidFunction ours = replacement(name);
    return ours ? ours : REAL(vkGetInstanceProcAddr)(instance, name);
}
