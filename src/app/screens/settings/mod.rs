//! Settings, each applied and saved as it is changed. A new one is a field of [`Settings`], and a
//! line in [`lines`].

mod languages;
mod themes;

use std::num::NonZero;

use crate::app::screens::prelude::*;
use crate::app::services::Storage;
use crate::store::{AnimationSpeed, Settings};

/// Moves a second.
const PLAYBACK_SPEEDS: [u32; 4] = [2, 5, 15, 60];

#[derive(Component, Clone)]
pub(super) struct SettingsPage;

impl Place for SettingsPage {
    fn view(&self, cx: &Context) -> View {
        let columns = 1 + usize::from(cx.layout.is_wide());
        let lines = card(grid(columns, lines(cx)).gap(Zero).grow())
            .padding(Hair, Hair)
            .grow();
        let cards = column([themes::theme_card(cx), lines]);
        let body = cx.scrolling.viewport(cards);
        page(phrase!("settings-title"), Vec::new(), body)
    }
}

fn lines(cx: &Context) -> Vec<View> {
    let toggle = |name, field: fn(&mut Settings) -> &mut bool| {
        let control = Control::new(name, change(move |settings| *field(settings) ^= true));
        switch(control, *field(&mut cx.settings.clone()))
    };
    let pace = phrase!("pace", times = playback_times(cx.settings));
    views![
        volume(cx.settings.volume),
        languages::language_line(cx),
        text_size(cx.settings.text_size),
        animation(cx.settings.animation),
        value_line(phrase!("choice-pace"), pace, step_playback_speed),
        toggle(phrase!("choice-undo-and-hints"), |it| &mut it
            .undo_and_hints),
        toggle(phrase!("choice-ask-before-help"), |it| &mut it
            .ask_before_help),
        toggle(phrase!("choice-clock"), |it| &mut it.clock),
        toggle(phrase!("choice-direction-buttons"), |it| &mut it
            .direction_buttons),
        (cx.capabilities.can_rumble).then(|| toggle(phrase!("choice-rumble"), |it| &mut it.rumble)),
        (cx.capabilities.can_go_fullscreen)
            .then(|| toggle(phrase!("choice-fullscreen"), |it| &mut it.fullscreen)),
    ]
}

/// The action of changing settings.
pub(super) fn change(edit: impl Fn(&mut Settings) + Send + Sync + 'static) -> Action {
    Action::new(move |world| world.resource_mut::<Storage>().change_settings(&edit))
}

/// The action of giving a setting the next of its `values`.
fn cycle<T>(field: fn(&mut Settings) -> &mut T, values: Vec<T>, step: Step) -> Action
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    change(move |settings| {
        if let Some(next) = step.cycle(&values, field(settings)) {
            *field(settings) = next;
        }
    })
}

/// It stops at its ends: going round would jump from silence to full.
fn volume(percent: u8) -> View {
    slider_line(
        Amount {
            name: phrase!("choice-volume"),
            value: percent.into(),
            most: 100,
            words: phrase!("percent", value = percent),
        },
        |step| {
            change(move |it| {
                it.volume = it
                    .volume
                    .saturating_add_signed(10 * step.sign() as i8)
                    .min(100)
            })
        },
        |share| change(move |it| it.volume = (share * 10.0).round() as u8 * 10),
    )
}

fn text_size(percent: Option<u16>) -> View {
    let name = percent.map_or(phrase!("follow-system"), |it| {
        phrase!("percent", value = u32::from(it))
    });
    value_line(phrase!("choice-text-size"), name, |step| {
        let sizes = [100, 125, 150, 200].map(Some);
        cycle(
            |it| &mut it.text_size,
            [None].into_iter().chain(sizes).collect(),
            step,
        )
    })
}

fn animation(speed: AnimationSpeed) -> View {
    use AnimationSpeed::{Fast, Normal, Off, Slow};
    let name: Phrase = match speed {
        Slow => phrase!("animation-slow"),
        Normal => phrase!("animation-normal"),
        Fast => phrase!("animation-fast"),
        Off => phrase!("off"),
    };
    value_line(phrase!("choice-animation"), name, |step| {
        cycle(|it| &mut it.animation, vec![Slow, Normal, Fast, Off], step)
    })
}

/// The speed of replays and autoplay, as a multiple of the usual one, such as `3` or `0.4`.
pub(super) fn playback_times(settings: &Settings) -> Argument {
    let times = settings.playback_speed.get() as f32 / Settings::USUAL_PLAYBACK_SPEED.get() as f32;
    Argument::Decimal(times.to_string())
}

pub(super) fn step_playback_speed(step: Step) -> Action {
    let speeds = PLAYBACK_SPEEDS.into_iter().filter_map(NonZero::new);
    cycle(|it| &mut it.playback_speed, speeds.collect(), step)
}
