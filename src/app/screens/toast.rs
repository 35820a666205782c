//! The card that shows notices. It never blocks play, and needs no timer: it stays until an input
//! comes after there has been time to read it.

use std::time::Duration;

use bevy::prelude::*;

use crate::app::action::Input;
use crate::app::frame::Phase;
use crate::app::services::notice::{Notice, WithdrawNotice};
use crate::app::ui::theme::Paint;
use crate::app::ui::widgets::{
    BlocksPointer, Fill, Layer, NoticeArea, Screen, TextStyle, column, each, paragraph,
};
use crate::locale::Phrase;

const MOST_AT_ONCE: usize = 3;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ShownNotices>()
        .add_observer(dismiss_notices)
        .add_systems(
            Update,
            (collect_notices, spawn_notice_card)
                .chain()
                .in_set(Phase::Present),
        );
}

#[derive(Resource, Default)]
pub(crate) struct ShownNotices {
    pub phrases: Vec<Phrase>,
    shown_at: Duration,
}

/// It covers the screen's [`NoticeArea`], holds the card, and is despawned with the screen.
#[derive(Component)]
struct CardHolder;

fn collect_notices(
    mut notices: MessageReader<Notice>,
    mut withdrawals: MessageReader<WithdrawNotice>,
    time: Res<Time<Real>>,
    mut shown: ResMut<ShownNotices>,
) {
    if notices.is_empty() {
        return;
    }
    shown.shown_at = time.elapsed();
    let phrases = &mut shown.phrases;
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
}

fn spawn_notice_card(
    shown: Res<ShownNotices>,
    old: Query<Entity, With<CardHolder>>,
    screens: Query<(Entity, &Screen)>,
    children: Query<&Children>,
    areas: Query<&NoticeArea>,
    mut commands: Commands,
) {
    if !shown.is_changed() && !old.is_empty() {
        return;
    }
    old.iter()
        .for_each(|holder| commands.entity(holder).despawn());
    let Some((root, _)) = screens
        .iter()
        .max_by_key(|(_, screen)| screen.0)
        .filter(|_| !shown.phrases.is_empty())
    else {
        return;
    };
    let area = children
        .iter_descendants(root)
        .find_map(|node| Some((node, *areas.get(node).ok()?)));
    let (area, side) = area.unwrap_or((root, NoticeArea::Bottom));

    let holder = Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        top: px(0),
        bottom: px(0),
        ..column()
    };
    // An automatic margin gives way, so a card that is higher than its area runs on below it.
    let card = Node {
        margin: UiRect::top(if side == NoticeArea::Bottom {
            auto()
        } else {
            px(0)
        }),
        flex_grow: f32::from(side == NoticeArea::Whole),
        flex_shrink: 0.0,
        min_height: px(44),
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(14), px(6)),
        border_radius: BorderRadius::all(px(6)),
        ..column()
    };
    let letters: usize = shown
        .phrases
        .iter()
        .map(|phrase| phrase.to_string().len())
        .sum();
    let style = if letters > 90 {
        TextStyle::Caption
    } else {
        TextStyle::Body
    };
    let lines = shown
        .phrases
        .iter()
        .map(|phrase| paragraph(phrase.clone(), style, Paint::Card));
    commands.spawn((
        Name::new("Notice"),
        CardHolder,
        holder,
        Layer::Notice.index(),
        ChildOf(area),
        children![(
            card,
            BlocksPointer,
            Fill(Paint::Text),
            each(lines.collect())
        )],
    ));
}

fn dismiss_notices(input: On<Input>, time: Res<Time<Real>>, mut shown: ResMut<ShownNotices>) {
    let letters: usize = shown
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
    if letters > 0 && time.elapsed() - shown.shown_at >= needed {
        shown.phrases.clear();
    }
}
