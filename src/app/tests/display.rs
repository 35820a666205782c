use bevy::prelude::*;
use bevy::text::TextLayoutInfo;

use super::player::Player;
use crate::app::action::*;
use crate::app::gameplay::quiz::{Quiz, Stage};
use crate::app::gameplay::shared::SharedGame;
use crate::app::services::preferences::Preferences;
use crate::app::state::{Overlay, Scene};
use crate::app::tiles::{BoardNode, Value};
use crate::app::ui::layout::SafeArea;
use crate::app::ui::theme::{Paint, SystemIsDark, Theme};
use crate::app::ui::widgets::{Controls, Fill, Focus};
use crate::locale::Language;
use crate::rules::testing::{circling_game, game_from};
use crate::rules::{Fours, Game, Setup, Size};
use crate::store::AnimationSpeed;

/// Calls `check` on every screen in turn.
pub(super) fn tour(player: &mut Player, mut check: impl FnMut(&mut Player)) {
    let steps: [Action; _] = [
        StartAction::Continue.into(),
        ReplayAction::ReviewCurrentGame.into(),
        Navigation::Show(Overlay::TurningPoints).into(),
        QuizAction::Ask(Seek::TurningPoint(Step::Backward)).into(),
        QuizAction::Tell.into(),
        Navigation::Go(Scene::Practice).into(),
        OpenUnit(Unit::Lesson(5)).into(),
        Navigation::Go(Scene::History).into(),
        HistoryAction::AskToDelete(0).into(),
        Navigation::Go(Scene::Playing).into(),
        MoveAction::Undo.into(),
        Navigation::Go(Scene::Menu).into(),
        Navigation::Show(Overlay::Settings).into(),
        Navigation::Show(Overlay::GameOptions).into(),
        Navigation::Show(Overlay::DailyResult).into(),
        Navigation::Show(Overlay::SharedGame).into(),
        StartAction::Continue.into(),
        Navigation::Show(Overlay::Pause).into(),
        Navigation::Show(Overlay::Files).into(),
        Navigation::Show(Overlay::Help).into(),
        Navigation::Show(Overlay::ConfirmQuit).into(),
    ];
    player
        .app
        .insert_resource(SharedGame(player.session().record().clone()));
    for action in steps {
        check(player.act(action).settle());
    }
    player
        .act(Navigation::Go(Scene::Playing))
        .settle()
        .act(MoveAction::Redo)
        .settle();
}

pub(super) fn finished_game() -> Game {
    let size = Size::new(3, 3).unwrap();
    circling_game(Setup::fresh(size, Fours::CLASSIC, 3), usize::MAX)
}

pub(super) fn after_a_game() -> Player {
    let mut player = Player::playing(finished_game());
    let mut preferences = player.app.world_mut().resource_mut::<Preferences>();
    (preferences.animation, preferences.seen_help) = (AnimationSpeed::Off, true);
    player
}

/// Text that reaches outside the nearest painted box around it.
fn overflowing_text(
    texts: Query<
        (
            Entity,
            &Text,
            &TextLayoutInfo,
            &ComputedNode,
            &UiGlobalTransform,
        ),
        Without<CalculatedClip>,
    >,
    boxes: Query<(&ComputedNode, &UiGlobalTransform), With<Fill>>,
    parents: Query<&ChildOf>,
) -> Vec<String> {
    let rect = |node: &ComputedNode, transform: &UiGlobalTransform| {
        Rect::from_center_size(transform.translation, node.size())
    };
    let overflowing = texts
        .iter()
        .filter(|&(entity, _, layout, node, transform)| {
            let Some((outer, outer_transform)) = parents
                .iter_ancestors(entity)
                .find_map(|parent| boxes.get(parent).ok())
            else {
                return false;
            };
            let (inner, outer) = (
                rect(node, transform),
                rect(outer, outer_transform).inflate(1.0),
            );
            !outer.is_empty()
                && outer.width() > 2.0
                && (layout.glyphs.is_empty() || inner.is_empty() || outer.union(inner) != outer)
        });
    overflowing.map(|(_, text, ..)| text.0.clone()).collect()
}

#[test]
fn every_screen_fits_every_window_with_buttons_that_a_finger_can_hit() {
    let mut player = after_a_game();
    let mut faults = Vec::new();
    // Words fit or not in the smallest windows, so the others are tried in one language.
    let smallest =
        Language::all().flat_map(|language| [(language, 320, 480), (language, 480, 320)]);
    let others = [
        (360, 640),
        (390, 844),
        (844, 390),
        (600, 600),
        (1000, 476),
        (1280, 800),
        (3840, 2160),
    ];
    let others = others.map(|(width, height)| (Language::ENGLISH, width, height));
    for (language, width, height) in smallest.chain(others) {
        player
            .app
            .world_mut()
            .resource_mut::<Preferences>()
            .language = Some(language.tag().into());
        player.resize(width, height);
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        tour(&mut player, |player| {
            let screen = player.screen();
            let board = player.run(
                |board: Single<(&ComputedNode, &UiGlobalTransform), With<BoardNode>>| {
                    Rect::from_center_size(board.1.translation, board.0.size())
                },
            );
            for (action, rect) in player.controls() {
                let scrolls = screen == (Scene::History, Overlay::None);
                let covers_board = screen.1 == Overlay::None && !rect.intersect(board).is_empty();
                if rect.size().min_element() < 44.0
                    || covers_board
                    || (window.union(rect) != window && !scrolls)
                {
                    faults.push(format!(
                        "{width}×{height} {screen:?}: {action:?} at {rect:?}"
                    ));
                }
            }
            faults.extend(
                player
                    .run(overflowing_text)
                    .iter()
                    .map(|text| format!("{width}×{height} {screen:?}: {text}")),
            );
        });
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_d_pad_reaches_every_control_and_its_focus_can_be_seen() {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let mut player = after_a_game();
    for (width, height) in [(360, 640), (640, 360)] {
        player.press(GamepadButton::LeftThumb).resize(width, height);
        tour(&mut player, |player| {
            // In play the D-pad moves tiles, and each button has a pad button of its own.
            let is_asked = player.resource::<Quiz>().stage == Stage::Asking;
            if is_asked
                || matches!(
                    player.screen(),
                    (Scene::Playing | Scene::Exercise, Overlay::None)
                )
            {
                return;
            }
            let mut reached = vec![player.resource::<Focus>().clone()];
            let mut next = 0;
            while let Some(from) = reached.get(next).cloned() {
                let is_stepper = |player: &mut Player| {
                    let overlay = player.screen().1;
                    // There Left and Right step through the game.
                    player.screen() == (Scene::Timeline, Overlay::None)
                        || player.run(move |focus: Res<Focus>, controls: Controls| {
                            focus
                                .current(overlay, &controls)
                                .is_some_and(|found| found.stepper.is_some())
                        })
                };
                for button in [DPadUp, DPadDown, DPadLeft, DPadRight] {
                    player.app.insert_resource(from.clone());
                    if matches!(button, DPadUp | DPadDown) || !is_stepper(player) {
                        player.press(button).frame();
                        reached.extend(
                            Some(player.resource::<Focus>().clone())
                                .filter(|focus| !reached.contains(focus)),
                        );
                    }
                }
                next += 1;
            }
            player.frame();
            let focusable = player.run(|controls: Controls| controls.focusable().count());
            assert_eq!(
                reached.len(),
                focusable,
                "{width}×{height} {:?}",
                player.screen()
            );
            let rings = player.run(|outlines: Query<&Outline>| {
                outlines
                    .iter()
                    .filter(|ring| ring.color.alpha() == 1.0)
                    .count()
            });
            assert_eq!(rings, 1, "{:?}", player.screen());
        });
    }
}

#[test]
fn every_screen_comes_to_rest() {
    let mut player = after_a_game();
    player
        .app
        .world_mut()
        .resource_mut::<Preferences>()
        .animation = AnimationSpeed::Normal;
    tour(&mut player, |player| {
        assert!((0..3).all(|_| !player.frame()), "{:?}", player.screen())
    });
}

#[test]
fn long_numbers_fit_the_smallest_tiles_and_can_be_read() {
    let rows = "16384 131072 2048 1073741824 0 0 0 0".to_owned() + &" / 0 0 0 0 0 0 0 0".repeat(7);
    let mut player = Player::playing(game_from(&rows));
    player.resize(320, 480);
    let mut labels = player.run(
        |board: Single<Entity, With<BoardNode>>,
         children: Query<&Children>,
         texts: Query<&Text>| {
            let on_board = texts.iter_many(children.iter_descendants(*board));
            on_board.map(|text| text.0.clone()).collect::<Vec<_>>()
        },
    );
    labels.sort();
    assert_eq!(labels, ["128K", "16K", "1G", "2048"]);
    assert_eq!(player.run(overflowing_text), [""; 0]);
    let smallest = player.run(
        |tiles: Query<Entity, With<Value>>, children: Query<&Children>, fonts: Query<&TextFont>| {
            let parts = tiles
                .iter()
                .flat_map(|tile| children.iter_descendants(tile));
            let sizes = fonts
                .iter_many(parts)
                .map(|font| font.font_size.eval(Vec2::ZERO, 0.0));
            sizes.reduce(f32::min).unwrap()
        },
    );
    assert!(smallest >= 9.0, "{smallest}");
}

#[test]
fn controls_keep_clear_of_notches_and_bars() {
    let mut player = after_a_game();
    let safe = Rect::new(40.0, 90.0, 480.0, 620.0);
    player.app.insert_resource(SafeArea(Some(safe)));
    tour(&mut player, |player| {
        for (action, rect) in player.controls() {
            assert_eq!(safe.union(rect), safe, "{action:?}");
        }
    });
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let background = |id| Theme::load(id).unwrap().colour(Paint::Background);
    let mut player = Player::at_menu();
    player.app.insert_resource(SystemIsDark(true));
    assert_eq!(
        player.settle().resource::<ClearColor>().0,
        background("dark")
    );
    player
        .tap(Navigation::Show(Overlay::Settings))
        .tap(Choose::Theme("light"));
    assert_eq!(player.resource::<ClearColor>().0, background("light"));
}
