//! Each setting's name, how its value reads, and how it steps.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::{Adjust, Setting, Step};
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::services::preferences::Preferences;
use crate::app::ui::language::Translator;
use crate::app::ui::names::{mode_name, size_name};
use crate::app::ui::theme::Theme;
use crate::app::ui::widgets::{AddScreen, Stepper, stepper};
use crate::locale::{Language, Phrase, phrase};
use crate::rules::{Fours, Size};
use crate::store::{AnimationSpeed, Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust_setting)
        .rebuild_when_changed(|speed: Res<PlaybackSpeed>| *speed);
}

/// The settings as a screen shows them.
#[derive(SystemParam)]
pub(super) struct SettingValues<'w> {
    preferences: Res<'w, Preferences>,
    speed: Res<'w, PlaybackSpeed>,
    theme: Res<'w, Theme>,
    translator: Res<'w, Translator>,
}

impl SettingValues<'_> {
    pub fn stepper(&self, setting: Setting, is_first: bool) -> impl Bundle + use<> {
        let (name, value) = self.name_and_value(setting);
        let actions = Stepper {
            backward: Adjust(setting, Step::Backward).into(),
            forward: Adjust(setting, Step::Forward).into(),
        };
        stepper(name, value, actions, is_first)
    }

    fn name_and_value(&self, setting: Setting) -> (Phrase, Phrase) {
        let settings = &self.preferences;
        let switch = |is_on| if is_on { phrase!("on") } else { phrase!("off") };
        match setting {
            Setting::Size => (phrase!("choice-size"), size_name(settings.size)),
            Setting::Mode => (phrase!("choice-mode"), mode_name(settings.fours)),
            Setting::Theme => match settings.theme.as_str() {
                Settings::SYSTEM_THEME => (phrase!("choice-theme"), phrase!("follow-system")),
                _ => (phrase!("choice-theme"), self.theme.name()),
            },
            Setting::Language => {
                let name = match settings.language.as_deref().and_then(Language::closest_to) {
                    None => phrase!("follow-system"),
                    Some(language) if language == self.translator.language => {
                        phrase!("language-name")
                    }
                    Some(language) => {
                        phrase!("language-without-font", language = language.english_name())
                    }
                };
                (phrase!("choice-language"), name)
            }
            Setting::Volume => match settings.volume {
                0 => (phrase!("choice-volume"), switch(false)),
                value => (phrase!("choice-volume"), phrase!("percent", value = value)),
            },
            Setting::Rumble => (phrase!("choice-rumble"), switch(settings.rumble)),
            Setting::Animation => {
                let speed = match settings.animation {
                    AnimationSpeed::Slow => phrase!("animation-slow"),
                    AnimationSpeed::Normal => phrase!("animation-normal"),
                    AnimationSpeed::Fast => phrase!("animation-fast"),
                    AnimationSpeed::Off => switch(false),
                };
                (phrase!("choice-animation"), speed)
            }
            Setting::Fullscreen => (phrase!("choice-fullscreen"), switch(settings.fullscreen)),
            Setting::PlaybackSpeed => (
                phrase!("choice-pace"),
                phrase!("pace", moves = self.speed.0),
            ),
        }
    }
}

fn adjust_setting(
    adjust: On<Adjust>,
    mut preferences: ResMut<Preferences>,
    mut speed: ResMut<PlaybackSpeed>,
) {
    let Adjust(setting, step) = *adjust;
    let settings = &mut preferences.0;
    match setting {
        Setting::Size => {
            let sizes: Vec<Size> = (3..=8).filter_map(|side| Size::new(side, side)).collect();
            cycle(&mut settings.size, &sizes, step);
        }
        Setting::Mode => cycle(
            &mut settings.fours,
            &[Fours::CLASSIC, Fours::NONE, Fours::HALF],
            step,
        ),
        Setting::Theme => {
            let ids = [Settings::SYSTEM_THEME].into_iter().chain(Theme::ids());
            cycle(
                &mut settings.theme,
                &Vec::from_iter(ids.map(str::to_owned)),
                step,
            );
        }
        Setting::Language => {
            let tags = Language::all().map(|language| Some(language.tag().to_owned()));
            cycle(
                &mut settings.language,
                &Vec::from_iter([None].into_iter().chain(tags)),
                step,
            );
        }
        // Volume stops at its ends: going round would jump from silence to full.
        Setting::Volume => {
            settings.volume = (settings
                .volume
                .saturating_add_signed(20 * step.sign() as i8))
            .min(100);
        }
        Setting::Rumble => settings.rumble ^= true,
        Setting::Animation => {
            use AnimationSpeed::{Fast, Normal, Off, Slow};
            cycle(&mut settings.animation, &[Slow, Normal, Fast, Off], step);
        }
        Setting::Fullscreen => settings.fullscreen ^= true,
        Setting::PlaybackSpeed => cycle(&mut *speed, &PlaybackSpeed::ALL, step),
    }
}

fn cycle<T: Clone + PartialEq>(value: &mut T, values: &[T], step: Step) {
    if let Some(next) = step.cycle(values, value) {
        *value = next;
    }
}
