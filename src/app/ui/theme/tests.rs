use std::collections::BTreeSet;

use super::*;

/// Linear RGB as seen with each kind of vision (Machado, Oliveira and Fernandes, 2009, at full severity).
const VISIONS: [(&str, [[f32; 3]; 3]); 4] = [
    (
        "typical",
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    ),
    (
        "protanopia",
        [
            [0.152286, 1.052583, -0.204868],
            [0.114503, 0.786281, 0.099216],
            [-0.003882, -0.048116, 1.051998],
        ],
    ),
    (
        "deuteranopia",
        [
            [0.367322, 0.860646, -0.227968],
            [0.280085, 0.672501, 0.047413],
            [-0.011820, 0.042940, 0.968881],
        ],
    ),
    (
        "tritanopia",
        [
            [1.255528, -0.076749, -0.178779],
            [-0.078411, 0.930809, 0.147602],
            [0.004733, 0.691367, 0.3039],
        ],
    ),
];

fn themes() -> impl Iterator<Item = (&'static str, Theme)> {
    Theme::all()
        .iter()
        .map(|theme| theme.id)
        .map(|id| (id, Theme::load(id).unwrap()))
}

fn tiles() -> Vec<Tile> {
    (1..=37).filter_map(Tile::from_rank).collect()
}

/// The CIE76 difference between two colours.
fn difference(one: Color, other: Color, vision: [[f32; 3]; 3]) -> f32 {
    let seen = |colour: Color| {
        let [red, green, blue] = vision.map(|row| {
            Vec3::from(row)
                .dot(colour.to_linear().to_vec3())
                .clamp(0.0, 1.0)
        });
        Laba::from(LinearRgba::rgb(red, green, blue)).to_vec3() * 100.0
    };
    seen(one).distance(seen(other))
}

#[test]
fn the_measures_match_their_definitions() {
    assert!((contrast(Color::WHITE, Color::BLACK) - 21.0).abs() < 0.01);
    assert!((contrast(Color::WHITE, Color::srgb_u8(118, 118, 118)) - 4.54).abs() < 0.01);
    assert!((difference(Color::WHITE, Color::BLACK, VISIONS[0].1) - 100.0).abs() < 0.1);
}

#[test]
fn numbers_and_words_stand_out() {
    use Paint::{Accent, Background, Card, Muted, OnAccent, Surface, Text, Warning};
    let mut pairs = vec![(OnAccent, Accent), (Warning, Surface)];
    pairs.extend(
        [Background, Surface, Card]
            .map(|ground| [(Text, ground), (Muted, ground)])
            .concat(),
    );
    pairs.extend(
        tiles()
            .into_iter()
            .map(|tile| (Paint::OnTile(tile), Paint::Tile(tile))),
    );

    let mut faults = Vec::new();
    for (name, theme) in themes() {
        for &(ink, ground) in &pairs {
            let ratio = contrast(theme.colour(ink), theme.colour(ground));
            if ratio < 4.5 {
                faults.push(format!("{name:?}: {ink:?} on {ground:?} is {ratio:.2}:1"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn tiles_differ_from_their_neighbours_and_the_board_for_every_kind_of_vision() {
    let mut faults = Vec::new();
    for (name, theme) in themes() {
        for pair in tiles().windows(2) {
            let tile = Paint::Tile(pair[0]);
            for other in [Paint::Tile(pair[1]), Paint::Slot, Paint::Board] {
                for (vision, matrix) in VISIONS {
                    let delta = difference(theme.colour(tile), theme.colour(other), matrix);
                    if delta < 10.0 {
                        faults.push(format!(
                            "{name:?}, {vision}: {tile:?} and {other:?} differ by {delta:.1}"
                        ));
                    }
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_two_values_up_to_8192_look_alike() {
    let mut faults = Vec::new();
    for (name, theme) in themes() {
        let tiles = &tiles()[..13];
        for (index, &tile) in tiles.iter().enumerate() {
            for &other in &tiles[..index] {
                let delta = difference(
                    theme.colour(Paint::Tile(tile)),
                    theme.colour(Paint::Tile(other)),
                    VISIONS[0].1,
                );
                if delta < 10.0 {
                    faults.push(format!(
                        "{name:?}: {tile:?} and {other:?} differ by {delta:.1}"
                    ));
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// High contrast alternates light and dark, which tells neighbours apart best.
#[test]
fn tiles_up_to_1024_grow_steadily_darker_or_steadily_brighter() {
    for (name, theme) in themes().filter(|&(name, _)| name != "high-contrast") {
        let lightness = Vec::from_iter(
            tiles()[..10]
                .iter()
                .map(|&tile| theme.colour(Paint::Tile(tile)).luminance()),
        );
        assert!(
            lightness.is_sorted() || lightness.iter().rev().is_sorted(),
            "{name}"
        );
    }
}

#[test]
fn every_file_has_its_row_and_the_system_has_its_two() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/themes")).unwrap();
    let files = folder.map(|file| file.unwrap().file_name().into_string().unwrap());
    let rows = Theme::all()
        .iter()
        .map(|theme| theme.id)
        .map(|id| format!("{id}.toml"));
    assert_eq!(BTreeSet::from_iter(files), rows.collect());
    assert_eq!(
        [false, true].map(|is_dark| Theme::of_system(is_dark).name),
        ["Light", "Dark"]
    );
}
