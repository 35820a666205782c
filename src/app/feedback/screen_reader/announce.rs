//! Says what has just happened.

use std::time::Duration;

use accesskit::{Live, Node as Description, Role};
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;

use crate::app::gameplay::{BoardChange, Session};
use crate::app::services::{Notices, Translator};
use crate::app::stack::InFront;
use crate::app::tiles::ShownBoard;
use crate::app::ui::words::{Spoken, plain_words};
use crate::coach::move_name;
use crate::locale::{Phrase, phrase};
use crate::rules::{Tile, Turn};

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
    notices: Res<Notices>,
    front: Single<(Entity, Option<&Session>), With<InFront>>,
    children: Query<&Children>,
    boards: Query<&ShownBoard>,
    spoken: Query<&Text, With<Spoken>>,
    mut said: Local<Vec<String>>,
    mut last_notice_at: Local<Duration>,
    translator: Res<Translator>,
    mut announcer: Single<&mut AccessibilityNode, With<Announcer>>,
) {
    let mut phrases = match changes.read().last() {
        Some(BoardChange::Played(turn)) => outcome(turn),
        Some(BoardChange::Undone(_)) => vec![phrase!("reader-undone")],
        Some(&BoardChange::Blocked(_, direction)) => {
            vec![phrase!("reader-blocked", direction = move_name(direction))]
        }
        Some(BoardChange::Dealt(_) | BoardChange::Tried(..)) | None => Vec::new(),
    };
    let (place, session) = *front;
    if let Some(session) = session.filter(|_| !phrases.is_empty()) {
        phrases.push(phrase!("reader-score", score = session.game().score()));
    }
    let translate = |phrase: &Phrase| translator.translate(phrase);
    let nodes = || children.iter_descendants_depth_first(place);
    let arrows = boards.iter_many(nodes()).filter_map(|it| it.marks.good);
    let hints = arrows.map(|to| translate(&phrase!("reader-hint", direction = move_name(to))));
    let texts = spoken.iter_many(nodes()).map(plain_words);
    let told = notices.shown.iter().map(translate);
    let mut on_screen = Vec::from_iter(hints.chain(texts).chain(told));
    on_screen.dedup();
    // A notice that is given again is news, though it was still on screen.
    if std::mem::replace(&mut *last_notice_at, notices.latest_at) != notices.latest_at {
        let latest = notices.shown.last().map(translate);
        said.retain(|words| Some(words) != latest.as_ref());
    }
    let news = on_screen.iter().filter(|words| !said.contains(words));
    let mut speech = Vec::from_iter(phrases.iter().map(translate).chain(news.cloned())).join(" ");
    *said = on_screen;

    if !speech.is_empty() {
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
            direction = move_name(turn.direction)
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
