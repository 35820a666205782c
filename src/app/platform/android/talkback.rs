//! Connects Android's screen readers to the game, through AccessKit's adapter.
//!
//! The adapter is used only on Java's main thread. It aborts the process if Java throws, which Android
//! does for an event that is sent with accessibility off. Only on that thread is there no time for it
//! to be switched off between asking and sending.

use std::ptr::null_mut;
use std::sync::{Mutex, OnceLock};

use accesskit::{ActionHandler, ActivationHandler, Role, TreeUpdate};
use accesskit_android::jni::JNIEnv as AdapterEnv;
use accesskit_android::jni::objects::JObject as AdapterObject;
use accesskit_android::{Adapter, PlatformAction, QueuedEvents};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::prelude::*;
use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::{Global, LoaderContext};
use jni::strings::JNIStr;
use jni::sys::{JNIEnv, jint, jobject};
use jni::{Env, NativeMethod, jni_sig, jni_str};
use ndk_sys::*;

use super::java::{self, call, native};
use super::mail;
use crate::app::feedback::screen_reader::talkback::{self, Reading};
use crate::app::frame::Phase;
use crate::store::locked;

// From `AccessibilityNodeInfo`.
const ACTION_FOCUS: jint = 0x1;
const ACTION_CLICK: jint = 0x10;
const ACTION_ACCESSIBILITY_FOCUS: jint = 0x40;
const ACTION_CLEAR_ACCESSIBILITY_FOCUS: jint = 0x80;
const ACTION_SCROLL_FORWARD: jint = 0x1000;
const ACTION_SCROLL_BACKWARD: jint = 0x2000;
// From `AccessibilityNodeProvider`.
const HOST_VIEW_ID: jint = -1;
// From `AccessibilityServiceInfo`.
const FEEDBACK_SPOKEN: jint = 0x1;
const FEEDBACK_BRAILLE: jint = 0x20;

/// There is one from a screen reader's first question until it is found to be off.
static ADAPTER: Mutex<Option<Adapter>> = Mutex::new(None);
static VIEW: OnceLock<Global<JObject>> = OnceLock::new();
static PROVIDER: OnceLock<Global<JObject>> = OnceLock::new();

pub(super) fn plugin(app: &mut App) {
    let is_on = |requested: Res<AccessibilityRequested>| requested.get();
    app.add_plugins(talkback::plugin)
        .init_resource::<SentTree>()
        .add_systems(
            PostUpdate,
            (send_tree, speak)
                .chain()
                .in_set(Phase::Paint)
                .run_if(is_on),
        );
}

/// Has Android ask us what is in the window.
pub(super) fn install(java: &mut Env, activity: &JObject) -> Result<()> {
    let view = java::decor_view(java, activity)?;
    // SAFETY: the function has the method's types.
    let delegate = unsafe {
        let methods = [native!(
            "getAccessibilityNodeProvider",
            "(Landroid/view/View;)Landroid/view/accessibility/AccessibilityNodeProvider;",
            get_provider
        )];
        new_object(
            java,
            activity,
            jni_str!("org.twenty48.game.ReaderDelegate"),
            &methods,
        )?
    };
    _ = VIEW.set(java.new_global_ref(&view)?);
    call!(
        java,
        &view,
        "setAccessibilityDelegate",
        "(Landroid/view/View$AccessibilityDelegate;)V",
        &*delegate
    )
    .map(drop)
}

/// An object of one of the app's own classes. The methods must have the types that they claim.
unsafe fn new_object(
    java: &mut Env,
    activity: &JObject,
    class: &JNIStr,
    methods: &[NativeMethod],
) -> Result<Global<JObject<'static>>> {
    let class = LoaderContext::FromObject(activity).load_class(java, class, true)?;
    // SAFETY: the caller vouches for them.
    unsafe { java.register_native_methods(&class, methods) }?;
    let object = java.new_object(&class, jni_sig!("()V"), &[])?;
    java.new_global_ref(object)
}

/// Other services, such as a password manager, also switch accessibility on.
fn is_reader_on(java: &mut Env, activity: &JObject) -> Result<bool> {
    let manager = java::service(java, activity, "accessibility")?;
    let view = java::decor_view(java, activity)?;
    if !call!(java, &manager, "isEnabled", "()Z")?.z()?
        || !call!(java, &view, "isAttachedToWindow", "()Z")?.z()?
    {
        return Ok(false);
    }
    // This asks no other process, but is false on a television.
    if call!(java, &manager, "isTouchExplorationEnabled", "()Z")?.z()? {
        return Ok(true);
    }
    let readers = call!(
        java,
        &manager,
        "getEnabledAccessibilityServiceList",
        "(I)Ljava/util/List;",
        FEEDBACK_SPOKEN | FEEDBACK_BRAILLE
    )?
    .l()?;
    Ok(!call!(java, &readers, "isEmpty", "()Z")?.z()?)
}

/// Whether a screen reader is on. If one has gone off, all work for it stops.
fn is_heard() -> bool {
    let is_on = java::attempt(is_reader_on) == Some(true);
    if !is_on && locked(&ADAPTER).take().is_some() {
        mail::post(|world| set_listening(world, false));
    }
    is_on
}

fn set_listening(world: &mut World, is_on: bool) {
    world.resource::<AccessibilityRequested>().set(is_on);
    world.insert_resource(Reading::default());
    world.insert_resource(SentTree::default());
}

extern "system" fn get_provider(_: *mut JNIEnv, _: jobject, _: jobject) -> jobject {
    if !is_heard() {
        return null_mut();
    }
    if PROVIDER.get().is_none() {
        // SAFETY: each function has its method's types.
        java::attempt(|java, activity| unsafe {
            let methods = [
                native!(
                    "createAccessibilityNodeInfo",
                    "(I)Landroid/view/accessibility/AccessibilityNodeInfo;",
                    describe_node
                ),
                native!(
                    "findFocus",
                    "(I)Landroid/view/accessibility/AccessibilityNodeInfo;",
                    find_focus
                ),
                native!("performAction", "(IILandroid/os/Bundle;)Z", perform_action),
            ];
            let class = jni_str!("org.twenty48.game.ReaderProvider");
            new_object(java, activity, class, &methods).map(|provider| _ = PROVIDER.set(provider))
        });
    }
    PROVIDER
        .get()
        .map_or(null_mut(), |provider| provider.as_raw())
}

/// The adapter's way to the game.
struct Game;

impl ActivationHandler for Game {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        mail::post(|world| set_listening(world, true));
        None
    }
}

impl ActionHandler for Game {
    fn do_action(&mut self, request: accesskit::ActionRequest) {
        mail::post(|world| _ = world.write_message(ActionRequest(request)));
    }
}

/// The adapter has its own version of the `jni` crate. `java` must be this thread's.
fn with_view<'local, T>(
    java: *mut JNIEnv,
    work: impl FnOnce(&mut AdapterEnv<'local>, &AdapterObject) -> T,
) -> Option<T> {
    // SAFETY: Java has passed the one to this thread, and the other is a global reference.
    let (mut java, view) = unsafe {
        (
            AdapterEnv::from_raw(java.cast()).ok()?,
            AdapterObject::from_raw(VIEW.get()?.as_raw().cast()),
        )
    };
    Some(work(&mut java, &view))
}

extern "system" fn describe_node(java: *mut JNIEnv, _: jobject, node: jint) -> jobject {
    let info = with_view(java, |java, view| {
        (locked(&ADAPTER).get_or_insert_default())
            .create_accessibility_node_info(&mut Game, java, view, node)
    });
    let info: jobject = info.map_or(null_mut(), |info| info.into_raw().cast());
    // The adapter makes the window focusable while nothing else has the focus. TalkBack would then
    // read all its texts and cells as one.
    if node == HOST_VIEW_ID {
        java::attempt(|java, _| {
            // SAFETY: it is a reference of this call's.
            let info = unsafe { java::adopt(java, info) }?;
            call!(java, &info, "setFocusable", "(Z)V", false).map(drop)
        });
    }
    info
}

extern "system" fn find_focus(java: *mut JNIEnv, _: jobject, kind: jint) -> jobject {
    let info = with_view(java, |java, view| {
        (locked(&ADAPTER).get_or_insert_default()).find_focus(&mut Game, java, view, kind)
    });
    info.map_or(null_mut(), |info| info.into_raw().cast())
}

extern "system" fn perform_action(
    java: *mut JNIEnv,
    _: jobject,
    node: jint,
    action: jint,
    _: jobject,
) -> bool {
    let perform = |action| {
        let action = with_view(java, |java, _| {
            PlatformAction::from_java(java, action, &AdapterObject::null())
        });
        tell(java, |adapter| {
            adapter.perform_action(&mut Game, node, &action??)
        })
    };
    match action {
        // The adapter keeps this focus to itself, so the game is also told of the other kind.
        ACTION_ACCESSIBILITY_FOCUS => perform(action) && perform(ACTION_FOCUS),
        ACTION_FOCUS
        | ACTION_CLICK
        | ACTION_CLEAR_ACCESSIBILITY_FOCUS
        | ACTION_SCROLL_FORWARD
        | ACTION_SCROLL_BACKWARD => perform(action),
        _ => false,
    }
}

/// Changes the adapter, sends Android the events that come of it, and says whether there were any.
fn tell(java: *mut JNIEnv, change: impl FnOnce(&mut Adapter) -> Option<QueuedEvents>) -> bool {
    // Android asks for nodes as it takes the events, so the lock must be free by then.
    let events = is_heard()
        .then(|| change(locked(&ADAPTER).as_mut()?))
        .flatten();
    events
        .and_then(|events| with_view(java, |java, view| events.raise(java, view)))
        .is_some()
}

/// Takes an event if it is a finger exploring the screen, and says whether it was. It must be live.
pub(super) unsafe fn take_hover(event: *const AInputEvent) -> bool {
    const HOVERS: [u32; 3] = [
        AMOTION_EVENT_ACTION_HOVER_ENTER,
        AMOTION_EVENT_ACTION_HOVER_MOVE,
        AMOTION_EVENT_ACTION_HOVER_EXIT,
    ];
    // SAFETY: its type is checked before it is read as a motion.
    let (action, [x, y]) = unsafe {
        if AInputEvent_getType(event).cast_unsigned() != AINPUT_EVENT_TYPE_MOTION
            || !HOVERS.contains(&AMotionEvent_getAction(event).cast_unsigned())
            || locked(&ADAPTER).is_none()
        {
            return false;
        }
        let axes = [AMOTION_EVENT_AXIS_X, AMOTION_EVENT_AXIS_Y];
        (
            AMotionEvent_getAction(event),
            axes.map(|axis| AMotionEvent_getAxisValue(event, axis.cast_signed(), 0)),
        )
    };
    tell_later(move |adapter| adapter.on_hover_event(&mut Game, action, x, y));
    true
}

fn tell_later(change: impl FnOnce(&mut Adapter) -> Option<QueuedEvents> + Send + 'static) {
    java::later(|java, _| {
        tell(java.get_raw(), change);
        Ok(())
    });
}

#[derive(Resource, Default)]
struct SentTree(Option<TreeUpdate>);

fn send_tree(reading: Res<Reading>, mut sent: ResMut<SentTree>) {
    let tree = reading.tree();
    if sent.0.as_ref() != Some(&tree) {
        sent.0 = Some(tree.clone());
        tell_later(|adapter| adapter.update_if_active(|| tree));
    }
}

/// The adapter does not tell Android which node has changed, so a live region would stay silent.
fn speak(nodes: Query<&AccessibilityNode, (Changed<AccessibilityNode>, Without<Node>)>) {
    let announcer = nodes.iter().find(|node| node.role() == Role::Status);
    if let Some(words) = announcer.and_then(|node| node.label().map(str::to_owned)) {
        java::later(|java, activity| {
            let (view, words) = (java::decor_view(java, activity)?, java.new_string(words)?);
            call!(
                java,
                &view,
                "announceForAccessibility",
                "(Ljava/lang/CharSequence;)V",
                &words
            )
            .map(drop)
        });
    }
}
