//! Whether every text and control fits, in any window and any language.

use bevy::ecs::system::SystemParam;
use bevy::text::{ComputedTextBlock, TextLayoutInfo};

use super::practice::lesson;
use super::*;
use crate::app::screens::game::Readout;
use crate::app::services::Translator;
use crate::app::tiles::{Grid, Slot, live_board};
use crate::app::ui::control::BlocksPointer;
use crate::app::ui::layout::{SafeArea, SystemTextSize, placed_at};
use crate::app::ui::scroll::{Scrolling, Viewport};
use crate::app::ui::widgets::{back, column, figure, row};
use crate::app::ui::{Fill, TextStyle, views};
use crate::coach::practice::LESSONS;

/// The place in front, as it was laid out. All is in physical pixels.
#[derive(SystemParam)]
struct Screen<'w, 's> {
    front: Single<'w, 's, Entity, With<InFront>>,
    window: Single<'w, 's, &'static Window>,
    safe_area: Res<'w, SafeArea>,
    nodes: Query<'w, 's, EntityRef<'static>, With<Node>>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
}

/// Of a board, only the frame.
fn rect(node: EntityRef) -> Rect {
    let computed = node.get::<ComputedNode>().unwrap();
    let pixels = |units: Vec2| units / computed.inverse_scale_factor;
    let (min, max) = match (node.get::<Grid>(), node.get::<TextLayoutInfo>()) {
        (Some(grid), _) => (pixels(grid.frame.min), pixels(grid.frame.max)),
        // Words that do not wrap run on past their node.
        (_, Some(text)) => {
            // Its own width counts the space at the end of a line.
            let ends =
                (text.glyphs.iter()).map(|it| it.position.x + it.atlas_info.rect.width() / 2.0);
            let words = vec2(ends.fold(0.0, f32::max), pixels(text.size).y);
            (Vec2::ZERO, computed.size.max(words))
        }
        _ => (Vec2::ZERO, computed.size),
    };
    let transform = node.get::<UiGlobalTransform>().unwrap();
    let on_screen = |corner: Vec2| transform.transform_point2(corner - computed.size / 2.0);
    Rect::from_corners(on_screen(min), on_screen(max))
}

/// Both allow a pixel for rounding.
fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

fn overlap(first: EntityRef, second: EntityRef) -> bool {
    let seen = |node: EntityRef| {
        node.get::<CalculatedClip>()
            .map_or(rect(node), |it| it.clip.intersect(rect(node)))
    };
    seen(first).intersect(seen(second)).size().min_element() > 1.0
}

impl Screen<'_, '_> {
    fn all<C: Component>(&self) -> impl Iterator<Item = EntityRef<'_>> {
        let nodes = self
            .nodes
            .iter_many(self.children.iter_descendants_depth_first(*self.front));
        nodes.filter(EntityRef::contains::<C>)
    }

    fn around(&self, node: EntityRef) -> Vec<EntityRef<'_>> {
        self.nodes
            .iter_many(self.parents.iter_ancestors(node.id()))
            .collect()
    }

    /// Why the whole of a node cannot be seen, even by scrolling.
    fn why_hidden(&self, node: EntityRef) -> Option<&'static str> {
        let mut inner = rect(node);
        for outer in self.around(node) {
            let (mut room, overflow) = (rect(outer), outer.get::<Node>()?.overflow);
            if outer.contains::<Viewport>() {
                let (seen, scrolled) = (room, outer.get::<ComputedNode>()?);
                room.min.y -= scrolled.scroll_position.y;
                room.max.y = room.min.y + scrolled.content_size.y.max(seen.height());
                if !holds(room, inner) || seen.height() < 44.0 {
                    return Some("is cut");
                }
                // Scrolling brings it to anywhere in the viewport.
                (inner.min.y, inner.max.y) = (seen.min.y, seen.max.y);
            } else if !overflow.is_visible() && !holds(room, inner) {
                return Some("is cut");
            } else if outer.contains::<Fill>() && outer.id() != *self.front && !holds(room, inner) {
                return Some("leaves its box");
            } else if outer.contains::<BlocksPointer>() {
                // A notice may run on past whatever holds it.
                break;
            }
        }
        let window = Rect::from_corners(Vec2::ZERO, self.window.physical_size().as_vec2());
        (!holds(self.safe_area.0.unwrap_or(window), inner)).then_some("leaves the window")
    }

    /// Whether a node lies over a `C` that it is no part of. A notice may.
    fn covers<C: Component>(&self, node: EntityRef) -> bool {
        let around = self.around(node);
        let is_foreign = |other: &EntityRef| around.iter().all(|outer| outer.id() != other.id());
        !around.iter().any(EntityRef::contains::<BlocksPointer>)
            && self
                .all::<C>()
                .filter(is_foreign)
                .any(|other| overlap(node, other))
    }
}

/// Glyph 0 is the box that a font draws for a letter that it lacks.
fn has_boxes(text: &ComputedTextBlock) -> bool {
    let has_box = |item| match item {
        parley::PositionedLayoutItem::GlyphRun(run) => run.glyphs().any(|glyph| glyph.id == 0),
        parley::PositionedLayoutItem::InlineBox(_) => false,
    };
    text.buffer().lines().any(|line| line.items().any(has_box))
}

fn overflowing_text(screen: Screen) -> Vec<String> {
    let fault = |node: EntityRef| {
        let text = node.get::<Text>().filter(|text| !text.is_empty())?;
        let why = match screen.why_hidden(node) {
            _ if node.get::<TextLayoutInfo>()?.glyphs.is_empty() => "is not drawn",
            _ if has_boxes(node.get()?) => "has a letter that no font has",
            Some(why) => why,
            None if screen.around(node).iter().any(EntityRef::contains::<Grid>) => return None,
            None if screen.covers::<Grid>(node) => "covers a board",
            None if screen.covers::<Control>(node) => "covers a control",
            None => return None,
        };
        Some(format!("“{}” {why}", text.0))
    };
    screen.all::<Text>().filter_map(fault).collect()
}

fn misplaced_controls(screen: Screen) -> Vec<String> {
    let fault = |node: EntityRef| {
        let why = match screen.why_hidden(node) {
            // A board may have a hundred cells, and the editor goes to the next by itself.
            why if node.contains::<Slot>() => why?,
            _ if rect(node).size().min_element() < 44.0 => "is too small for a finger",
            Some(why) => why,
            None if screen.all::<Grid>().any(|board| {
                overlap(node, board) && screen.around(board).iter().all(|it| it.id() != node.id())
            }) =>
            {
                "covers a board"
            }
            None => return None,
        };
        Some(format!("{} {why}", node.get::<Control>()?.id.name))
    };
    screen.all::<Control>().filter_map(fault).collect()
}

fn faults_of_tour(tour: &mut Tour, label: &str) -> Vec<String> {
    let mut faults = Vec::new();
    tour.visit(|player| faults.extend(faults_of_screen(player, label)));
    faults
}

fn faults_of_screen(player: &mut Player, label: &str) -> Vec<String> {
    let mut found = [player.run(overflowing_text), player.run(misplaced_controls)].concat();
    let scrolls = player.run(|front: Single<&Scrolling, With<InFront>>| front.can_scroll());
    let is_stage = ["Session", "Replay", "Practice", "Editor", "Why"].contains(&player.front());
    if scrolls && is_stage && player.settings().text_size.is_none() {
        found.push("it scrolls".into());
    }
    Vec::from_iter(
        found
            .iter()
            .map(|fault| format!("{label} {}: {fault}", player.front())),
    )
}

#[test]
fn every_screen_fits_every_window_with_buttons_that_a_finger_can_hit() {
    let (mut tour, mut faults) = (Tour::new(), Vec::new());
    for (width, height) in [
        (480, 320),
        (360, 640),
        (390, 844),
        (844, 390),
        (600, 600),
        (1000, 476),
        (1280, 800),
        (3840, 2160),
    ] {
        tour.player.resize(width, height);
        faults.extend(faults_of_tour(&mut tour, &format!("{width}×{height}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_in_every_language(width: u32, height: u32) -> Vec<String> {
    let (mut tour, mut faults) = (Tour::new(), Vec::new());
    for language in Language::all() {
        tour.player
            .set(|it| it.language = Some(language.tag().into()))
            .resize(width, height);
        assert_eq!(tour.player.resource::<Translator>().language, language);
        faults.extend(faults_of_tour(&mut tour, language.tag()));
    }
    faults
}

#[test]
fn every_screen_fits_the_smallest_phone_in_every_language() {
    let faults = faults_in_every_language(320, 480);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_fits_the_smallest_phone_on_its_side_in_every_language() {
    let mut faults = faults_in_every_language(480, 320);
    // Words that are longer than the English may scroll beside the board, which stays in sight.
    // The Chinese is shorter, and so must not.
    faults.retain(|fault| fault.starts_with("zh-CN") || !fault.ends_with("it scrolls"));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_lesson_fits_the_smallest_phone_in_every_language() {
    let (mut player, mut faults) = (Player::at_menu(), Vec::new());
    player.choose("practice-title").resize(320, 480);
    for (index, unit) in LESSONS.iter().enumerate() {
        player.choose(lesson(index));
        for language in Language::all() {
            player
                .set(|it| it.language = Some(language.tag().into()))
                .settle();
            faults.extend(faults_of_screen(
                &mut player,
                &format!("{} {}", language.tag(), unit.id),
            ));
        }
        player.choose("back");
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_longest_words_hold_at_twice_the_size() {
    let (mut tour, mut faults) = (Tour::new(), Vec::new());
    for tag in ["de", "ru", "ar"] {
        (tour
            .player
            .set(|it| (it.language, it.text_size) = (Some(tag.into()), Some(200))))
        .resize(320, 480);
        faults.extend(faults_of_tour(&mut tour, tag));
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_holds_text_of_twice_the_size() {
    let (mut tour, mut faults) = (Tour::new(), Vec::new());
    for (text_size, width, height) in [
        (200, 320, 480),
        (200, 480, 320),
        (200, 390, 844),
        (200, 1280, 800),
        (125, 320, 480),
        (150, 844, 390),
    ] {
        (tour.player.set(|it| it.text_size = Some(text_size))).resize(width, height);
        faults.extend(faults_of_tour(
            &mut tour,
            &format!("{text_size}% {width}×{height}"),
        ));
    }
    faults.dedup();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_board_scrolls_on_a_usual_phone_with_somewhat_larger_text() {
    let (mut tour, mut faults) = (Tour::new(), Vec::new());
    // Android's first two steps up.
    for (percent, width, height) in [(115, 360, 720), (130, 390, 800)] {
        (tour.player.app).insert_resource(SystemTextSize(Some(percent)));
        tour.player.resize(width, height);
        faults.extend(faults_of_tour(&mut tour, &format!("{percent}%")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_screen_keeps_clear_of_notches_and_bars() {
    let mut tour = Tour::new();
    tour.player
        .app
        .insert_resource(SafeArea(Some(Rect::new(40.0, 90.0, 480.0, 620.0))));
    assert_eq!(faults_of_tour(&mut tour, "notched"), [""; 0]);
}

#[test]
fn each_way_for_a_text_not_to_fit_is_reported() {
    #[derive(Component, Clone)]
    struct Faulty;
    impl Place for Faulty {
        fn view(&self, cx: &Context) -> View {
            let at = |x: f32, y: f32, side: f32| {
                View::new(placed_at(Rect::new(x, y, x + side, y + side)))
            };
            let text = |words| figure(words, TextStyle::Body);
            let long_list = column([
                row(None).min_height(900.0),
                text("Scrolled to"),
                text("Too wide for its viewport"),
            ]);
            column(views![
                at(0.0, 0.0, 20.0).fill(Paint::Card).holding(text("Boxed")),
                at(0.0, 30.0, 20.0)
                    .style(|node| node.overflow = Overflow::clip())
                    .holding(text("Clipped")),
                at(450.0, 0.0, 20.0).holding(text("Aside")),
                at(0.0, 690.0, 20.0).holding(text("Below")),
                at(100.0, 0.0, 90.0)
                    .align(AlignItems::Stretch)
                    .holding(live_board(board("0 0 / 0 2"), default())),
                at(110.0, 10.0, 20.0).holding(text("On")),
                at(200.0, 0.0, 50.0)
                    .control(back(phrase!("back")))
                    .holding(text("Own")),
                at(210.0, 20.0, 20.0).holding(text("Over")),
                at(0.0, 400.0, 100.0).holding(text("ᚠ")),
                at(0.0, 200.0, 100.0).holding(cx.scrolling.viewport(long_list)),
            ])
            .style(|node| (node.width, node.height) = (percent(100), percent(100)))
        }
    }
    let expected = [
        "“Boxed” leaves its box",
        "“Clipped” is cut",
        "“Aside” leaves the window",
        "“Below” leaves the window",
        "“On” covers a board",
        "“Over” covers a control",
        "“ᚠ” has a letter that no font has",
        "“Too wide for its viewport” is cut",
    ];
    assert_eq!(
        Player::at_menu()
            .act(show(Faulty))
            .settle()
            .run(overflowing_text),
        expected
    );
}

#[test]
fn long_numbers_fit_the_smallest_tiles_and_can_be_read() {
    let rows = "16384 131072 2048 1073741824 0 0 0 0".to_owned() + &" / 0 0 0 0 0 0 0 0".repeat(7);
    let mut player = Player::playing(game_from(&rows));
    player.resize(320, 480);
    let board = player.board();
    let mut labels = player.run(
        move |children: Query<&Children>, texts: Query<(&Text, &TextFont)>| {
            let is_legible =
                |(_, font): &(_, &TextFont)| font.font_size.eval(Vec2::ZERO, 0.0) >= 9.0;
            let on_board = texts.iter_many(children.iter_descendants(board));
            Vec::from_iter(on_board.filter(is_legible).map(|(text, _)| text.0.clone()))
        },
    );
    labels.sort();
    assert_eq!(labels, ["128K", "16K", "1G", "2048"]);
    assert_eq!(player.run(overflowing_text), [""; 0]);
}

#[test]
fn a_long_notice_covers_neither_the_score_nor_the_board() {
    let mut player = Player::playing_on_a_disk_that_refuses(classic_game(42, "LURD"));
    for (width, height) in [(360, 640), (390, 844), (844, 390), (1280, 800)] {
        player.resize(width, height);
        let covered = player.run(|screen: Screen| {
            let card = screen.all::<BlocksPointer>().next().unwrap();
            [screen.all::<Readout>().next(), screen.all::<Grid>().next()]
                .map(|it| overlap(card, it.unwrap()))
        });
        assert_eq!(
            (covered, player.run(overflowing_text)),
            ([false; 2], vec![]),
            "{width}×{height}"
        );
    }
}
