//! Shows the places that are in sight, with what every one of them has: the safe area, notices, and
//! the warning that saving fails.

use std::time::Duration;

use super::daily::ask_for_pars;
use super::dialogs::installation::advise_once;
use super::history::assess_games_in_sight;
use super::place::place_at;
use super::share::draw_previews;
use crate::app::frame::Phase;
use crate::app::screens::prelude::*;
use crate::app::services::Notices;
use crate::app::stack::{self, Scene, Stack};
use crate::app::ui::Fill;
use crate::app::ui::control::BlocksPointer;
use crate::app::ui::fade_out::FadeOut;
use crate::app::ui::widgets::HoldsNotices;

/// From the bottom up.
enum Layer {
    Screen,
    Fade,
    Dialog,
    Notice,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(dismiss_notices).add_systems(
        Update,
        (
            advise_once,
            assess_games_in_sight,
            ask_for_pars,
            follow_screen,
            show_places,
            draw_previews,
        )
            .chain()
            .in_set(Phase::View),
    );
}

/// Sets the [`Scene`], and fades a new screen in. The screen is there at once, under a cover that
/// fades out, so the fade can swallow no input.
fn follow_screen(world: &mut World, mut last: Local<Option<Entity>>) {
    let screen = world
        .resource::<Stack>()
        .get(stack::screen_depth(world))
        .copied();
    let scene = screen
        .and_then(|screen| Some(place_at(world, screen)?.0.scene()))
        .unwrap_or_default();
    if scene != **world.resource::<State<Scene>>() {
        world.resource_mut::<NextState<Scene>>().set(scene);
        // Bevy changes states before `Update`, which would be a frame late.
        world.run_schedule(StateTransition);
    }
    if std::mem::replace(&mut *last, screen).is_some_and(|last| Some(last) != screen) {
        let cover = *row(None).sized(percent(100), percent(100)).node;
        let fade = FadeOut::from_opacity(0.85).lasting(150);
        let layer = GlobalZIndex(Layer::Fade as i32);
        world.spawn((cover, Fill(Paint::Background), layer, fade));
    }
}

/// A place that is covered keeps its entities, and so is found again as it was left.
fn show_places(world: &mut World) {
    let places = world.resource::<Stack>().to_vec();
    let screen = stack::screen_depth(world);
    for (depth, &entity) in places.iter().enumerate() {
        let is_in_front = depth + 1 == places.len();
        if (is_in_front || depth == screen)
            && let Some((place, cx)) = place_at(world, entity)
        {
            let is_dialog = depth > screen;
            let root = surround(place.view(&cx), &cx, is_in_front, is_dialog);
            let root = match is_dialog {
                true => root
                    .fill(Paint::Scrim)
                    .with(GlobalZIndex(Layer::Dialog as i32)),
                false => root.with(GlobalZIndex(Layer::Screen as i32)),
            };
            root.show(world, entity);
        } else if let Some(mut node) = world.get_mut::<Node>(entity)
            && node.display != bevy::ui::Display::None
        {
            node.display = bevy::ui::Display::None;
        }
    }
}

fn surround(view: View, cx: &Context, is_in_front: bool, is_dialog: bool) -> View {
    let unsaved = cx.library.is_failing().then(|| {
        let words = label(phrase!("play-unsaved"), Caption).ink(Paint::Card);
        pill(words)
            .rounded(Radius::Sharp)
            .padding(Zero, Hair)
            .fill(Paint::Warning)
    });
    let mut body = column(view)
        .share()
        .min_height(0.0)
        .align(AlignItems::Center)
        .justify(JustifyContent::Center);
    body.node.margin = UiRect::all(px(cx.layout.margin));
    if unsaved.is_some() {
        body.node.margin.top = px(4);
    }
    if is_in_front
        && let Some(card) = notice_card(cx.world.resource(), is_dialog)
        && let Some(card) = place_notice(&mut body, card)
    {
        body.children.push(card);
    }
    let mut root = column(views![unsaved, body]).gap(Zero);
    (root.node.position_type, root.node.padding) = (PositionType::Absolute, cx.layout.insets);
    let direction = match cx.locale().language.is_right_to_left() {
        true => InlineDirection::Rtl,
        false => InlineDirection::Ltr,
    };
    root.sized(percent(100), percent(100)).running(direction)
}

/// Gives the card back if no part of the view holds notices.
fn place_notice(view: &mut View, card: View) -> Option<View> {
    if view.has::<HoldsNotices>() {
        view.children.push(card);
        return None;
    }
    view.children
        .iter_mut()
        .try_fold(card, |card, child| place_notice(child, card))
}

/// It keeps to the foot of its holder, except over a dialog, whose buttons are there.
fn notice_card(notices: &Notices, is_over_dialog: bool) -> Option<View> {
    notices.shown.first()?;
    let style = if notices.letters() > 90 {
        Caption
    } else {
        Body
    };
    let line = |words: &Phrase| message(words.clone(), style).ink(Paint::Card);
    let mut card = column(notices.shown.iter().map(line))
        .fill(Paint::Text)
        .padding(Wide, Tight)
        .rounded(Radius::Small)
        .justify(JustifyContent::Center)
        .sized(percent(100), auto())
        .min_height(52.0);
    (card.node.flex_shrink, card.node.max_width) = (0.0, px(600));
    // An automatic margin gives way, so a card that is higher than its holder runs on below it.
    card.node.margin.top = if is_over_dialog { px(0) } else { auto() };
    let mut holder = column(card.marked(BlocksPointer)).align(AlignItems::Center);
    let node = &mut holder.node;
    node.position_type = PositionType::Absolute;
    [node.left, node.right, node.top, node.bottom] = [px(0); 4];
    Some(holder.with(GlobalZIndex(Layer::Notice as i32)))
}

fn dismiss_notices(input: On<Input>, time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    // Someone in full flow needs time to notice it at all. A deliberate press needs none.
    let needed = match *input {
        Input::Confirm | Input::Back | Input::SystemBack | Input::Help => 0,
        Input::Activity => 500,
        _ => 1000 + 70 * notices.letters() as u64,
    };
    if time.elapsed() - notices.latest_at >= Duration::from_millis(needed) {
        notices.shown.clear();
    }
}
