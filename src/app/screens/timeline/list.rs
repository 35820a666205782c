//! The dialog that lists a game's turning points.

use bevy::prelude::*;
use lucide_icons::Icon;

use crate::app::action::{Navigation, QuizAction, Seek};
use crate::app::gameplay::replay::Replay;
use crate::app::state::{NextScreen, Overlay};
use crate::app::ui::layout::Layout;
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::Emphasis::{Plain, Primary};
use crate::app::ui::widgets::{
    AddScreen, Control, ControlId, TextStyle, button, dialog, paragraph,
};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Overlay::TurningPoints, spawn_list)
        .add_observer(|_: On<QuizAction>, mut next: NextScreen| next.show(Overlay::None));
}

fn spawn_list(layout: Res<Layout>, replay: Option<Res<Replay>>, mut commands: Commands) {
    let Some(review) = replay.as_ref().and_then(|replay| replay.review()).cloned() else {
        return;
    };
    let items = SpawnWith(move |items: &mut ChildSpawner| {
        for (row, point) in review.told().into_iter().enumerate() {
            let words = phrase!(
                "review-entry",
                number = point.number,
                role = review.role(point)
            );
            let control = Control::new(words, QuizAction::Ask(Seek::Before(point.number)));
            let emphasis = if Some(point.number) == review.cause {
                Primary
            } else {
                Plain
            };
            items.spawn(button(
                control
                    .with_id(ControlId::new("review-entry").in_row(row))
                    .first(),
                Icon::Flag,
                emphasis,
            ));
        }
        items.spawn(paragraph(
            review.luck_sentence(),
            TextStyle::Caption,
            Paint::Text,
        ));
        items.spawn(button(
            Control::new(phrase!("done"), Navigation::Back).first(),
            Icon::Check,
            Plain,
        ));
    });
    commands.spawn(dialog(
        &layout,
        phrase!("review-list"),
        Children::spawn(items),
    ));
}
