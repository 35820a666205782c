//! Says what has just happened.

use crate::app::gameplay::board_change::BoardChange;
use crate::app::gameplay::hint::Hint;
use crate::app::gameplay::session::Session;
use crate::app::services::notice::Notice;
use crate::app::state::CurrentScreen;
use crate::app::ui::language::Translator;
use crate::app::ui::names::direction_name;
use crate::app::ui::widgets::{Localized, Spoken};
use crate::locale::{Phrase, phrase};
use crate::rules::{Tile, Turn};
use accesskit::{Live, Node as Description, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

/// A screen reader speaks whatever this node is renamed to.
#[derive(Component)]
pub(super) struct Announcer;

pub(super) fn spawn_announcer(mut commands: Commands) {
    let mut status = Description::new(Role::Status);
    status.set_live(Live::Polite);
    commands.spawn((Announcer, AccessibilityNode(status)));
}

pub(super) fn announce(
    mut changes: MessageReader<BoardChange>,
    mut notices: MessageReader<Notice>,
    spoken: Query<&Localized, With<Spoken>>,
    mut said: Local<Vec<Phrase>>,
    hint: Res<Hint>,
    session: Res<Session>,
    screen: CurrentScreen,
    translator: Res<Translator>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let mut phrases = match changes.read().last() {
        Some(BoardChange::Played(turn)) => outcome(turn),
        Some(BoardChange::Undone(_)) => vec![phrase!("reader-undone")],
        Some(&BoardChange::Blocked(direction)) => vec![phrase!(
            "reader-blocked",
            direction = direction_name(direction)
        )],
        Some(BoardChange::Dealt(_) | BoardChange::Replaced(_) | BoardChange::Tried(..)) | None => {
            Vec::new()
        }
    };
    if !phrases.is_empty() && screen.scene().shows_current_game() {
        phrases.push(phrase!("reader-score", score = session.game().score()));
    }
    if let Some(best) = hint.advice().filter(|_| hint.is_changed()) {
        phrases.push(phrase!(
            "reader-hint",
            direction = direction_name(best.direction)
        ));
    }
    let on_screen: Vec<Phrase> = spoken.iter().map(|words| words.0.clone()).collect();
    phrases.extend(
        on_screen
            .iter()
            .filter(|words| !said.contains(words))
            .cloned(),
    );
    *said = on_screen;
    phrases.extend(notices.read().map(|notice| notice.0.clone()));

    if !phrases.is_empty() {
        let mut speech = phrases
            .iter()
            .map(|phrase| translator.translate(phrase))
            .collect::<Vec<_>>()
            .join(" ");
        // Only a change is spoken, so the same words twice must differ.
        if announcer.label() == Some(&speech) {
            speech.push(' ');
        }
        // VoiceOver reads the value, and the others the label.
        announcer.set_value(speech.as_str());
        announcer.set_label(speech);
    }
}

fn outcome(turn: &Turn) -> Vec<Phrase> {
    let spawn = turn.spawn;
    let merged = |tile: Tile| phrase!("reader-merged", tile = tile.value(), points = turn.points);
    let parts = [
        Some(phrase!(
            "reader-moved",
            direction = direction_name(turn.direction)
        )),
        turn.biggest_merge().map(merged),
        Some(phrase!(
            "reader-spawn",
            tile = spawn.tile.value(),
            row = spawn.cell.row + 1,
            column = spawn.cell.column + 1
        )),
    ];
    parts.into_iter().flatten().collect()
}
