//! A control that steps through the values of a [`Choice`].

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lucide_icons::Icon;

use super::button::{TOUCH_SIZE, bar};
use super::{Control, Decoration, Fill, Type, Unfocusable, icon, label, pill, stack};
use crate::app::action::{Action, Way};
use crate::app::services::preferences::{Choice, Pace, Preferences};
use crate::app::ui::names::{mode_name, size_name};
use crate::app::ui::theme::Paint;
use crate::locale::{Language, Message as Sentence, message};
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
    pace: Res<'w, Pace>,
}

impl Steppers<'_> {
    pub fn of(&self, choice: Choice) -> impl Bundle + use<> {
        let [backward, forward] =
            [Way::Backward, Way::Forward].map(|way| Action::Adjust(choice, way));
        let value = self.value(choice);
        let name = message!(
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
                        name: message!("choice-previous", choice = choice.name())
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
                            label(choice.name(), Type::Caption, Paint::Muted),
                            Decoration
                        ),
                        (label(value, Type::Strong, Paint::Text), Decoration),
                    ],
                ),
                (end, children![icon(Icon::ChevronRight, Paint::Muted)]),
            ],
        )
    }

    fn value(&self, choice: Choice) -> Sentence {
        let settings = &self.preferences;
        let switch = |is_on| {
            if is_on {
                message!("on")
            } else {
                message!("off")
            }
        };
        match choice {
            Choice::Size => size_name(settings.size),
            Choice::Mode => mode_name(settings.fours),
            Choice::Theme => match settings.theme {
                ThemeChoice::System => message!("follow-system"),
                ThemeChoice::Light => message!("theme-light"),
                ThemeChoice::Dark => message!("theme-dark"),
                ThemeChoice::Meadow => message!("theme-meadow"),
                ThemeChoice::HighContrast => message!("theme-high-contrast"),
            },
            Choice::Language => match settings.language {
                None => message!("follow-system"),
                Some(Language::English) => message!("language-english"),
                Some(Language::Chinese) => message!("language-chinese"),
            },
            Choice::Volume if settings.volume == 0 => switch(false),
            Choice::Volume => message!("percent", value = settings.volume),
            Choice::Rumble => switch(settings.rumble),
            Choice::Animation => match settings.animation {
                AnimationSpeed::Slow => message!("animation-slow"),
                AnimationSpeed::Normal => message!("animation-normal"),
                AnimationSpeed::Fast => message!("animation-fast"),
                AnimationSpeed::Off => switch(false),
            },
            Choice::Fullscreen => switch(settings.fullscreen),
            Choice::Pace => message!("pace", moves = self.pace.0),
        }
    }
}
