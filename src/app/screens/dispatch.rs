//! Takes inputs from the queue, in order, and does what each means to the place in front.

use bevy::prelude::*;

use super::dialogs::help::Help;
use super::dialogs::quit::quit;
use super::place::{Context, place_at, show};
use super::settings::change;
use crate::app::action::{Action, Input, InputQueue, Queued};
use crate::app::frame::Phase;
use crate::app::gameplay::{SendGame, Transfer};
use crate::app::stack::{self, Stack};
use crate::app::ui::focus::use_controls;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dispatch_inputs.in_set(Phase::Resolve));
}

/// Any number of moves can be played in one frame. An input that works a control needs the controls
/// to be up to date, so after any action it waits for the next frame, with all that follow it.
fn dispatch_inputs(world: &mut World) {
    let mut is_view_current = true;
    while let Some(Queued { input, is_repeat }) = world.resource::<InputQueue>().peek()
        && let Some(&front) = world.resource::<Stack>().last()
        && let Some((place, cx)) = place_at(world, front)
    {
        let is_refused = is_repeat && !place.repeats(input);
        let meaning = place
            .input(input, &cx)
            .or_else(|| usual_meaning(input, &cx));
        let works_controls = meaning.is_none()
            && matches!(
                input,
                Input::Steer(_)
                    | Input::Tab(_)
                    | Input::Confirm
                    | Input::Press(_)
                    | Input::Nudge(..)
            );
        if works_controls && !is_view_current && !is_refused {
            return;
        }
        // Where the focus goes in a list, the rows have to follow.
        let may_scroll = works_controls && cx.scrolling.can_scroll();
        let mut queue = world.resource_mut::<InputQueue>();
        queue.pop();
        if is_refused {
            queue.is_repeat_refused = true;
            continue;
        }
        world.trigger(input);
        let action = meaning.or_else(|| world.run_system_cached_with(use_controls, input).ok()?);
        is_view_current &= action.is_none() && !may_scroll;
        if let Some(action) = action {
            action.perform(world);
        }
    }
}

/// What an input means in a place that gives it no meaning of its own.
fn usual_meaning(input: Input, cx: &Context) -> Option<Action> {
    Some(match input {
        Input::Back | Input::SystemBack => Action::new(stack::pop),
        Input::Pause => Action::new(stack::close_dialogs),
        Input::Help => show(Help),
        Input::Quit => Action::new(quit),
        Input::Fullscreen => change(|settings| settings.fullscreen ^= true),
        Input::Open => Transfer::Open.into(),
        Input::Paste => Transfer::Paste.into(),
        Input::Send(destination) => SendGame(cx.record()?.clone(), destination).into(),
        _ => return None,
    })
}
