//! The page around the game: what its script hands over, and the way from its events to the ECS.

use std::cell::{OnceCell, RefCell};
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use bevy::prelude::*;
use bevy::render::render_phase::ViewSortedRenderPhases;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::ui_render::TransparentUi;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::HtmlElement;
use web_sys::js_sys::{Promise, Reflect, Uint8Array};

use crate::app::frame::Phase;
use crate::app::input::DeviceSystems;
use crate::app::services::{KeepDrawing, Waker};

/// This many frames with their shaders ready make a whole picture.
const WARM_UP_FRAMES: u8 = 3;

#[wasm_bindgen]
extern "C" {
    /// `packaging/web/page/scripts/loader.js` makes it.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method, getter)]
    fn fonts(page: &Page) -> Vec<Uint8Array>;
    /// Gives the bytes of a file of the coach's. A large one waits until someone has asked for it.
    #[wasm_bindgen(method)]
    pub(super) fn download(page: &Page, file: &str, is_asked: bool) -> Promise;
    /// Gives the bytes of a language's messages, and then those of its fonts.
    #[wasm_bindgen(method, js_name = fetchLanguage)]
    pub(super) fn fetch_language(page: &Page, tag: &str) -> Promise;
    /// The first picture is on the canvas.
    #[wasm_bindgen(method)]
    fn shown(page: &Page);
    #[wasm_bindgen(method)]
    pub(super) fn crashed(page: &Page, cause: &str);
    #[wasm_bindgen(method, js_name = graphicsFailed)]
    pub(super) fn graphics_failed(page: &Page, cause: &str);
    #[wasm_bindgen(method, js_name = shareText)]
    pub(super) fn share_text(page: &Page, text: &str) -> Promise;
    #[wasm_bindgen(method, js_name = saveText)]
    pub(super) fn save_text(page: &Page, name: &str, text: &str) -> Promise;
    #[wasm_bindgen(method, js_name = canSharePictures)]
    pub(super) fn can_share_pictures(page: &Page) -> bool;
    #[wasm_bindgen(method, js_name = sendPicture)]
    pub(super) fn send_picture(
        page: &Page,
        way: &str,
        name: &str,
        width: u32,
        rgba: &[u8],
    ) -> Promise;
    /// The size of text that the player has chosen in the browser, in percent.
    #[wasm_bindgen(method, js_name = textSize)]
    pub(super) fn text_size(page: &Page) -> u16;
    #[wasm_bindgen(method, js_name = keepAwake)]
    pub(super) fn keep_awake(page: &Page, is_wanted: bool);
}

type Change = Box<dyn FnOnce(&mut World)>;

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
    static WAKER: OnceCell<Waker> = const { OnceCell::new() };
    static QUEUED: RefCell<Vec<Change>> = const { RefCell::new(Vec::new()) };
}

static FRAMES_DRAWN: AtomicU8 = AtomicU8::new(0);

static COVER_HOLDS: AtomicU8 = AtomicU8::new(0);

/// While one of these lives, the loading screen stays.
pub(super) struct CoverHold;

impl CoverHold {
    pub fn new() -> Self {
        COVER_HOLDS.fetch_add(1, Relaxed);
        Self
    }
}

impl Drop for CoverHold {
    fn drop(&mut self) {
        COVER_HOLDS.fetch_sub(1, Relaxed);
    }
}

impl Page {
    /// Comes before all else.
    pub fn adopt(self) {
        PAGE.with(|page| _ = page.set(self));
    }
}

pub(super) fn page() -> Page {
    PAGE.with(|page| page.get().cloned())
        .expect("`start` adopts the page first")
}

pub(super) fn plugin(app: &mut App) {
    WAKER.with(|waker| _ = waker.set(app.world().resource::<Waker>().clone()));
    // The play clock and the gamepads follow the focus, which takes a frame.
    for change in ["focus", "blur"] {
        listen_for_focus(change, || in_next_frame(|_| ()));
    }

    app.add_systems(
        Update,
        run_queued.before(DeviceSystems).in_set(Phase::Input),
    )
    .add_systems(
        Last,
        (|| page().shown()).run_if(
            is_shown
                .and_then(|| COVER_HOLDS.load(Relaxed) == 0)
                .and_then(run_once),
        ),
    )
    .keep_drawing_while(|| FRAMES_DRAWN.load(Relaxed) <= WARM_UP_FRAMES);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, count_frame.in_set(RenderSystems::Prepare));
    }
}

pub(super) fn is_shown() -> bool {
    FRAMES_DRAWN.load(Relaxed) >= WARM_UP_FRAMES
}

fn count_frame(phases: Res<ViewSortedRenderPhases<TransparentUi>>, pipelines: Res<PipelineCache>) {
    let mut items = phases
        .values()
        .flat_map(|phase| phase.items.values())
        .peekable();
    if items.peek().is_some()
        && items.all(|item| pipelines.get_render_pipeline(item.pipeline).is_some())
    {
        FRAMES_DRAWN.store(FRAMES_DRAWN.load(Relaxed).saturating_add(1), Relaxed);
    }
}

pub(super) fn fonts() -> Vec<Vec<u8>> {
    page().fonts().iter().map(Uint8Array::to_vec).collect()
}

/// Has `change` done at the start of the next frame, and asks for that frame. It is for what the
/// page says about its devices, which has to come before the inputs. All else goes to the `Inbox`.
pub(super) fn in_next_frame(change: impl FnOnce(&mut World) + 'static) {
    QUEUED.with_borrow_mut(|queued| queued.push(Box::new(change)));
    WAKER.with(|waker| waker.get().map(Waker::wake));
}

fn run_queued(world: &mut World) {
    for change in QUEUED.take() {
        change(world);
        world.flush();
    }
}

pub(super) fn window() -> web_sys::Window {
    web_sys::window().expect("the game runs in a page")
}

pub(super) fn document() -> web_sys::Document {
    window().document().expect("a page has a document")
}

/// One of those in `index.html`.
pub(super) fn element(selector: &str) -> HtmlElement {
    let found = document().query_selector(selector).ok().flatten();
    found
        .expect("the page is built with the game")
        .unchecked_into()
}

/// An iPhone and an iPad also say that they run it.
pub(super) fn is_apple() -> bool {
    (window().navigator().user_agent()).is_ok_and(|agent| agent.contains("Mac OS"))
}

pub(super) fn matches(media_query: &str) -> bool {
    window()
        .match_media(media_query)
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

/// A property that not every browser has. Calling one that is missing would end the program.
pub(super) fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into())
        .ok()
        .filter(|value| !value.is_null_or_undefined())
}

/// Hears an event anywhere in the page, before its target does, for as long as the page lives.
pub(super) fn listen<E: JsCast>(name: &'static str, mut hear: impl FnMut(&E) + 'static) {
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    EventListener::new_with_options(&window(), name, options, move |event| {
        hear(event.unchecked_ref())
    })
    .forget();
}

/// Hears the whole page gain or lose the focus, and not the elements in it.
pub(super) fn listen_for_focus(name: &'static str, mut hear: impl FnMut() + 'static) {
    EventListener::new(&window(), name, move |_| hear()).forget();
}
