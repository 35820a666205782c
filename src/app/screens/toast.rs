//! The card that shows notices. It never blocks play, and needs no timer: it stays until an input
//! comes after there has been time to read it.

use std::time::Duration;

use bevy::prelude::*;

use super::scores::score_height;
use crate::app::action::Input;
use crate::app::frame::Phase;
use crate::app::services::notice::{Notice, WithdrawNotice};
use crate::app::state::Scene;
use crate::app::tiles::ShownBoard;
use crate::app::ui::layout::{GAP, Layout, placed_at};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{BlocksPointer, Fill, Layer, TextStyle, each, paragraph};
use crate::locale::Phrase;

const MOST_AT_ONCE: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.add_observer(dismiss_notice).add_systems(
        Update,
        (spawn_notice, place_notice).chain().in_set(Phase::Present),
    );
}

#[derive(Component)]
pub(crate) struct NoticeCard {
    pub phrases: Vec<Phrase>,
    shown_at: Duration,
}

fn spawn_notice(
    mut notices: MessageReader<Notice>,
    mut withdrawals: MessageReader<WithdrawNotice>,
    old: Option<Single<(Entity, &NoticeCard)>>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if notices.is_empty() {
        return;
    }
    let mut phrases = Vec::new();
    if let Some((entity, card)) = old.as_deref() {
        phrases.clone_from(&card.phrases);
        commands.entity(*entity).despawn();
    }
    for Notice(phrase) in notices.read() {
        phrases.retain(|earlier| earlier != phrase);
        phrases.push(phrase.clone());
    }
    // Of two that come in one frame, the later one stays.
    for WithdrawNotice(outdated) in withdrawals.read() {
        if phrases.last() != Some(outdated) {
            phrases.retain(|phrase| phrase != outdated);
        }
    }
    phrases.drain(..phrases.len().saturating_sub(MOST_AT_ONCE));

    let line = |phrase: &Phrase| paragraph(phrase.clone(), TextStyle::Body, Paint::Card);
    let lines: Vec<_> = phrases.iter().map(line).collect();
    let card = NoticeCard {
        phrases,
        shown_at: time.elapsed(),
    };
    commands.spawn((
        Name::new("Notice"),
        card,
        BlocksPointer,
        Node::default(),
        Fill(Paint::Text),
        Layer::Notice.index(),
        each(lines),
    ));
}

/// Beside a board it takes the place of the top of the panel, so that play can go on.
fn place_notice(
    layout: Res<Layout>,
    scene: Res<State<Scene>>,
    shown: Res<ShownBoard>,
    mut card: Single<&mut Node, With<NoticeCard>>,
) {
    let room = if scene.shows_board() {
        layout.around_board(**scene, shown.size()).panel
    } else {
        layout.page()
    };
    let height = if scene.shows_current_game() {
        score_height(&layout)
    } else {
        44.0
    };
    card.set_if_neq(Node {
        height: auto(),
        min_height: px(height),
        padding: UiRect::axes(px(16), px(10)),
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        row_gap: px(GAP),
        border_radius: BorderRadius::all(px(12)),
        ..placed_at(room)
    });
}

fn dismiss_notice(
    input: On<Input>,
    card: Single<(Entity, &NoticeCard)>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let (entity, card) = *card;
    let letters: usize = card
        .phrases
        .iter()
        .map(|phrase| phrase.to_string().len())
        .sum();
    // Someone in full flow needs time to notice it at all. A deliberate press needs none.
    let needed = match *input {
        Input::Confirm | Input::Back | Input::SystemBack | Input::Help => Duration::ZERO,
        Input::Activity => Duration::from_millis(500),
        _ => Duration::from_millis(1000 + 70 * letters as u64),
    };
    if time.elapsed() - card.shown_at >= needed {
        commands.entity(entity).try_despawn();
    }
}
