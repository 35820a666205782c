//! How each setting reads, and how it changes.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::action::{Adjust, Choose, Setting, Step};
use crate::app::gameplay::playback::PlaybackSpeed;
use crate::app::services::preferences::Preferences;
use crate::app::ui::language::Translator;
use crate::app::ui::widgets::{AddScreen, Stepper};
use crate::locale::{Language, Phrase, phrase};
use crate::store::AnimationSpeed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust_setting)
        .add_observer(choose_setting)
        .rebuild_when_changed(|speed: Res<PlaybackSpeed>| *speed);
}

/// The settings as a screen shows them.
#[derive(SystemParam)]
pub(super) struct SettingValues<'w> {
    pub preferences: Res<'w, Preferences>,
    speed: Res<'w, PlaybackSpeed>,
    translator: Res<'w, Translator>,
}

impl SettingValues<'_> {
    /// Its name, its value, and how to step it.
    pub fn of(&self, setting: Setting) -> (Phrase, Phrase, Stepper) {
        let settings = &self.preferences;
        let switch = |is_on| if is_on { phrase!("on") } else { phrase!("off") };
        let (name, value) = match setting {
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
            Setting::Volume => (
                phrase!("choice-volume"),
                phrase!("percent", value = settings.volume),
            ),
            Setting::Animation => {
                let speed = match settings.animation {
                    AnimationSpeed::Slow => phrase!("animation-slow"),
                    AnimationSpeed::Normal => phrase!("animation-normal"),
                    AnimationSpeed::Fast => phrase!("animation-fast"),
                    AnimationSpeed::Off => switch(false),
                };
                (phrase!("choice-animation"), speed)
            }
            Setting::PlaybackSpeed => (
                phrase!("choice-pace"),
                phrase!("pace", times = self.speed.times()),
            ),
            Setting::UndoAndHints => (
                phrase!("choice-undo-and-hints"),
                switch(settings.undo_and_hints),
            ),
            Setting::Rumble => (phrase!("choice-rumble"), switch(settings.rumble)),
            Setting::Fullscreen => (phrase!("choice-fullscreen"), switch(settings.fullscreen)),
        };
        let [backward, forward] =
            [Step::Backward, Step::Forward].map(|step| Adjust(setting, step).into());
        (name, value, Stepper { backward, forward })
    }
}

fn choose_setting(choice: On<Choose>, mut preferences: ResMut<Preferences>) {
    let mut settings = preferences.0.clone();
    match *choice {
        Choose::Size(size) => settings.size = size,
        Choose::Mode(fours) => settings.fours = fours,
        Choose::Theme(id) => id.clone_into(&mut settings.theme),
        Choose::Volume(volume) => settings.volume = volume,
    }
    // A drag chooses the same value many times.
    if settings != preferences.0 {
        preferences.0 = settings;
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
                .saturating_add_signed(10 * step.sign() as i8))
            .min(100)
        }
        Setting::Animation => {
            use AnimationSpeed::{Fast, Normal, Off, Slow};
            cycle(&mut settings.animation, &[Slow, Normal, Fast, Off], step);
        }
        Setting::PlaybackSpeed => cycle(&mut *speed, &PlaybackSpeed::ALL, step),
        Setting::UndoAndHints => settings.undo_and_hints ^= true,
        Setting::Rumble => settings.rumble ^= true,
        Setting::Fullscreen => settings.fullscreen ^= true,
    }
}

fn cycle<T: Clone + PartialEq>(value: &mut T, values: &[T], step: Step) {
    if let Some(next) = step.cycle(values, value) {
        *value = next;
    }
}
