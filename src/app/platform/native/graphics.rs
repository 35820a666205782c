//! Chooses the graphics device. Bevy's own choice tells OpenGL nothing of the display, so that it
//! cannot draw in a window, and it gives up when the one adapter that it tries fails.

use std::sync::Arc;

use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderResources;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

use super::failure::give_up;
use crate::app::services::KeepDrawing;
use crate::locale::phrase;

/// Shaders and glyphs take a few frames to reach the screen.
const WARM_UP_FRAMES: u32 = 8;

/// Adds [`RenderPlugin`], when winit has just connected to the display.
pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    // OpenGL is not even loaded where the newer interfaces work, which saves time and memory.
    let choices =
        Backends::from_env().map_or(vec![Backends::PRIMARY, Backends::GL], |chosen| vec![chosen]);
    let devices = (choices.into_iter()).filter_map(|backends| open_device(backends, &display));
    let is_last_resort =
        |device: &RenderResources| device.2.device_type == DeviceType::Cpu && may_have_a_card();
    let Some(resources) = first_unless(devices, is_last_resort) else {
        give_up(&phrase!("start-no-adapter"));
    };
    app.add_plugins(RenderPlugin {
        render_creation: resources.into(),
        ..default()
    })
    .keep_drawing_while(|frames: Res<FrameCount>| frames.0 < WARM_UP_FRAMES);
}

/// The first that is no last resort, or else the first. No more are made than that takes.
fn first_unless<T>(
    mut items: impl Iterator<Item = T>,
    is_last_resort: impl Fn(&T) -> bool,
) -> Option<T> {
    let first = items.next()?;
    match is_last_resort(&first) {
        true => items.find(|item| !is_last_resort(item)).or(Some(first)),
        false => Some(first),
    }
}

/// An old card may have OpenGL alone, while the system offers Vulkan or Direct3D in software.
fn may_have_a_card() -> bool {
    let drivers = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    cfg!(windows)
        || drivers
            .iter()
            .any(|path| std::path::Path::new(path).exists())
}

fn open_device(backends: Backends, display: &OwnedDisplayHandle) -> Option<RenderResources> {
    let instance = Instance::new(InstanceDescriptor {
        backends,
        ..InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.clone()))
    });
    let mut adapters = block_on(instance.enumerate_adapters(backends));
    if let Some(surface) = trial_surface(&instance, display).filter(|_| backends != Backends::GL) {
        adapters.retain(|adapter| adapter.is_surface_supported(&surface));
    }
    let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let name = std::env::var("WGPU_ADAPTER_NAME")
        .unwrap_or_default()
        .to_lowercase();
    adapters.sort_by_cached_key(|adapter| {
        let info = adapter.get_info();
        (
            !info.name.to_lowercase().contains(&name),
            rank(info.device_type, power),
        )
    });
    adapters
        .into_iter()
        .find_map(|adapter| request_device(&instance, adapter))
}

/// Lower is better. By default no second graphics card is woken for sixteen squares.
fn rank(device: DeviceType, power: PowerPreference) -> u8 {
    match (device, power) {
        (DeviceType::DiscreteGpu, PowerPreference::HighPerformance) => 0,
        (DeviceType::IntegratedGpu, _) => 1,
        (DeviceType::DiscreteGpu, _) => 2,
        (DeviceType::VirtualGpu | DeviceType::Other, _) => 3,
        (DeviceType::Cpu, _) => 4,
    }
}

fn request_device(instance: &Instance, adapter: Adapter) -> Option<RenderResources> {
    let request = adapter.request_device(&wgpu::DeviceDescriptor {
        required_limits: adapter.limits(),
        memory_hints: wgpu::MemoryHints::MemoryUsage,
        ..default()
    });
    let (device, queue) = block_on(request).ok()?;
    Some(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance.clone()))),
    ))
}

/// Under X11, a second graphics card may be unable to draw on the screen. Our window does not exist
/// yet, so the root window is asked about in its place.
#[cfg(target_os = "linux")]
fn trial_surface(
    instance: &Instance,
    display: &OwnedDisplayHandle,
) -> Option<wgpu::Surface<'static>> {
    use wgpu::rwh::{HasDisplayHandle, RawDisplayHandle, XlibWindowHandle};
    use x11rb::connection::Connection;

    let display @ RawDisplayHandle::Xlib(_) = display.display_handle().ok()?.as_raw() else {
        return None;
    };
    let (connection, screen) = x11rb::connect(None).ok()?;
    let root = connection.setup().roots.get(screen)?.root;
    let target = wgpu::SurfaceTargetUnsafe::RawHandle {
        raw_display_handle: Some(display),
        raw_window_handle: XlibWindowHandle::new(root.into()).into(),
    };
    // SAFETY: the instance keeps the display open, and its root window lasts as long as it does.
    unsafe { instance.create_surface_unsafe(target) }.ok()
}

#[cfg(not(target_os = "linux"))]
fn trial_surface(_: &Instance, _: &OwnedDisplayHandle) -> Option<wgpu::Surface<'static>> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn software_is_taken_only_when_no_interface_has_a_card() {
        let choose = |names: &[&'static str]| {
            first_unless(names.iter().copied(), |name| name.contains("software"))
        };
        assert_eq!(choose(&["Vulkan", "OpenGL"]), Some("Vulkan"));
        assert_eq!(choose(&["software Vulkan", "OpenGL"]), Some("OpenGL"));
        assert_eq!(
            choose(&["software Vulkan", "software OpenGL"]),
            Some("software Vulkan")
        );
        assert_eq!(choose(&[]), None);
    }

    #[test]
    fn the_built_in_card_comes_first_unless_power_is_asked_for_and_software_last() {
        use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu};
        let order = |power| {
            let mut devices = [Cpu, DiscreteGpu, IntegratedGpu];
            devices.sort_by_key(|&device| rank(device, power));
            devices
        };
        assert_eq!(
            order(PowerPreference::LowPower),
            [IntegratedGpu, DiscreteGpu, Cpu]
        );
        assert_eq!(
            order(PowerPreference::HighPerformance),
            [DiscreteGpu, IntegratedGpu, Cpu]
        );
    }
}
