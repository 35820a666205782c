//! A control that steps through the values of a [`Setting`].

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lucide_icons::Icon;

use super::button::{TOUCH_SIZE, bar};
use super::{Control, Decoration, Fill, TextStyle, Unfocusable, icon, label, pill, stack};
use crate::app::action::{Action, Step};
use crate::app::services::preferences::{PlaybackSpeed, Preferences, Setting};
use crate::app::ui::names::{mode_name, size_name};
use crate::app::ui::theme::Paint;
use crate::locale::{Language, Phrase, phrase};
use crate::store::{AnimationSpeed, ThemeChoice};

/// What left and right do while this control has the focus.
#[derive(Component)]
pub(crate) struct Stepper {
    pub backward: Action,
    pub forward: Action,
}

#[derive(SystemParam)]
pub(crate) struct Steppers<'w> {
    preferences: Res<'w, Preferences>,
    pace: Res<'w, PlaybackSpeed>,
}

impl Steppers<'_> {
    pub fn of(&self, choice: Setting) -> impl Bundle + use<> {
        let [backward, forward] =
            [Step::Backward, Step::Forward].map(|step| Action::Adjust(choice, step));
        let value = self.value(choice);
        let name = phrase!(
            "choice-and-value",
            choice = choice.name(),
            value = value.clone()
        );
        let end = Node {
            width: px(TOUCH_SIZE),
            height: percent(100),
            flex_shrink: 0.0,
            ..pill()
        };
        (
            Control {
                action: forward,
                name,
            },
            Stepper { backward, forward },
            Node {
                column_gap: px(0),
                ..bar()
            },
            Fill(Paint::Surface),
            children![
                (
                    Control {
                        action: backward,
                        name: phrase!("choice-previous", choice = choice.name())
                    },
                    Unfocusable,
                    end.clone(),
                    Fill(Paint::Surface),
                    children![icon(Icon::ChevronLeft, Paint::Muted)],
                ),
                (
                    stack(),
                    children![
                        (
                            label(choice.name(), TextStyle::Caption, Paint::Muted),
                            Decoration
                        ),
                        (label(value, TextStyle::Strong, Paint::Text), Decoration),
                    ],
                ),
                (end, children![icon(Icon::ChevronRight, Paint::Muted)]),
            ],
        )
    }

    fn value(&self, choice: Setting) -> Phrase {
        let settings = &self.preferences;
        let switch = |is_on| {
            if is_on { phrase!("on") } else { phrase!("off") }
        };
        match choice {
            Setting::Size => size_name(settings.size),
            Setting::Mode => mode_name(settings.fours),
            Setting::Theme => match settings.theme {
                ThemeChoice::System => phrase!("follow-system"),
                ThemeChoice::Light => phrase!("theme-light"),
                ThemeChoice::Dark => phrase!("theme-dark"),
                ThemeChoice::Meadow => phrase!("theme-meadow"),
                ThemeChoice::HighContrast => phrase!("theme-high-contrast"),
            },
            Setting::Language => match settings.language {
                None => phrase!("follow-system"),
                Some(Language::English) => phrase!("language-english"),
                Some(Language::Chinese) => phrase!("language-chinese"),
            },
            Setting::Volume if settings.volume == 0 => switch(false),
            Setting::Volume => phrase!("percent", value = settings.volume),
            Setting::Rumble => switch(settings.rumble),
            Setting::Animation => match settings.animation {
                AnimationSpeed::Slow => phrase!("animation-slow"),
                AnimationSpeed::Normal => phrase!("animation-normal"),
                AnimationSpeed::Fast => phrase!("animation-fast"),
                AnimationSpeed::Off => switch(false),
            },
            Setting::Fullscreen => switch(settings.fullscreen),
            Setting::PlaybackSpeed => phrase!("pace", moves = self.pace.0),
        }
    }
}
