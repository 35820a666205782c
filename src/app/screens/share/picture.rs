//! The picture of a result. It is drawn in memory, and so is the same in any window.

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::canvas::{Canvas, Lettering, TextTools};
use crate::app::screens::prelude::*;
use crate::app::services::Translator;
use crate::app::services::capabilities::Pixels;
use crate::app::tiles::{Grid, logo_digits, tile_words};
use crate::app::ui::Theme;
use crate::app::ui::fonts::TEXT_FAMILY;
use crate::app::ui::words::{Content, Words};
use crate::formats::Record;
use crate::formats::names::{help_name, move_count};
use crate::locale::Language;
use crate::rules::{Board, Tile};
use crate::store::Library;

/// The shape that chats and feeds show whole.
const SIZE: Vec2 = vec2(360.0, 450.0);
const MARGIN: f32 = 40.0;

#[derive(Clone, PartialEq)]
pub(super) struct ResultPicture {
    board: Board,
    score: u64,
    name: Phrase,
    facts: Phrase,
}

/// A node that shows the picture. It holds all that the picture depends on, and so is drawn again
/// when any of that changes.
#[derive(Component, PartialEq)]
pub(crate) struct Preview {
    picture: ResultPicture,
    scale: f32,
    look: (&'static str, Language),
}

impl ResultPicture {
    pub fn of(record: &Record, library: &Library) -> Self {
        let daily = record.details.first_daily_try();
        let days = daily.map_or(0, |date| library.bests().dailies.streak_until(date));
        let streak = (days > 0).then(|| phrase!("share-streak", days = days));
        let facts = move_count(record.game.move_count()).and(help_name(record));
        Self {
            board: *record.game.board(),
            score: record.game.score(),
            name: game_name(record),
            facts: streak.into_iter().fold(facts, Phrase::and),
        }
    }

    pub fn file_name(&self) -> String {
        format!("2048-{}.png", self.score)
    }

    pub fn preview(&self, height: f32, cx: &Context) -> View {
        let look = (cx.world.resource::<Theme>().id, cx.locale().language);
        let (picture, scale) = (self.clone(), height / SIZE.y * cx.layout.pixels_per_unit);
        let shape = row(None).sized(px(height * SIZE.x / SIZE.y), px(height));
        shape.rounded(Radius::Button).rigid().with(Preview {
            picture,
            scale,
            look,
        })
    }
}

#[derive(SystemParam)]
pub(crate) struct Painter<'w> {
    text: TextTools<'w>,
    theme: Res<'w, Theme>,
    translator: Res<'w, Translator>,
}

impl Painter<'_> {
    pub(super) fn paint(&mut self, picture: &ResultPicture, scale: f32) -> Pixels {
        let mut canvas = Canvas::new(SIZE, scale, self.theme.colour(Paint::Background));
        let words = |phrase: &Phrase, style| Words::new(Content::Phrase(phrase.clone()), style);
        let line = |y| Rect::new(MARGIN, y, SIZE.x - MARGIN, y);

        for ((digit, tile), place) in logo_digits().zip(0u8..) {
            let corner = vec2(MARGIN + 30.0 * f32::from(place), 18.0);
            let content = Content::Figure(digit.into());
            let digit = Words {
                content,
                ..tile_words(Tile::TWO, 40.0)
            };
            self.tile(
                &mut canvas,
                Rect::from_corners(corner, corner + 28.0),
                tile,
                &digit,
            );
        }
        let name = Words {
            justify: Justify::Right,
            ..words(&picture.name, Strong)
        };
        self.write(
            &mut canvas,
            &name,
            Rect::new(170.0, 32.0, SIZE.x - MARGIN, 32.0),
            Paint::Muted,
        );
        let score = words(
            &phrase!("share-points", score = grouped(picture.score)),
            Display,
        );
        self.write(&mut canvas, &score, line(77.0), Paint::Text);

        let (corner, room) = (vec2(MARGIN, 108.0), Vec2::splat(SIZE.x - 2.0 * MARGIN));
        let grid = Grid::fit(picture.board.size(), room, scale);
        let placed = |rect: Rect| Rect::from_corners(rect.min + corner, rect.max + corner);
        canvas.fill(
            placed(grid.frame),
            grid.frame_radius(),
            self.theme.colour(Paint::Board),
        );
        for cell in picture.board.size().cells() {
            let rect = placed(grid.cell_rect(cell));
            match picture.board.get(cell) {
                Some(tile) => self.tile(&mut canvas, rect, tile, &tile_words(tile, grid.tile)),
                None => canvas.fill(
                    rect,
                    grid.tile * Grid::ROUNDNESS,
                    self.theme.colour(Paint::Slot),
                ),
            }
        }
        self.write(
            &mut canvas,
            &words(&picture.facts, Body),
            line(403.0),
            Paint::Muted,
        );
        if picture.score > 0 {
            self.write(
                &mut canvas,
                &words(&phrase!("share-challenge"), Heading),
                line(427.0),
                Paint::Accent,
            );
        }
        canvas.pixels
    }

    fn tile(&mut self, canvas: &mut Canvas, rect: Rect, tile: Tile, words: &Words) {
        let colour = self.theme.colour(Paint::Tile(tile));
        canvas.fill(rect, rect.width() * Grid::ROUNDNESS, colour);
        self.write(canvas, words, rect, Paint::OnTile(tile));
    }

    fn write(&mut self, canvas: &mut Canvas, words: &Words, room: Rect, paint: Paint) {
        let (text, family) = match &words.content {
            Content::Phrase(phrase) => {
                (self.translator.translate(phrase), &*self.translator.family)
            }
            Content::Figure(figure) => (self.translator.write(figure), TEXT_FAMILY),
            Content::Icon(_) | Content::LanguageName(_) => return,
        };
        let lettering = Lettering {
            family,
            size: words.size.usual,
            weight: words.weight_in(&self.translator),
            colour: self.theme.colour(paint),
            is_at_right: words.justify == Justify::Right,
        };
        canvas.write(&text, lettering, room, &mut self.text);
    }
}

pub(crate) fn draw_previews(
    previews: Query<(Entity, &Preview), Changed<Preview>>,
    mut painter: Painter,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    for (entity, preview) in &previews {
        let Pixels {
            width,
            height,
            rgba,
        } = painter.paint(&preview.picture, preview.scale);
        let size = Extent3d {
            width,
            height,
            ..default()
        };
        let (format, usage) = (TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default());
        let image = Image::new(size, TextureDimension::D2, rgba, format, usage);
        commands
            .entity(entity)
            .insert(ImageNode::new(images.add(image)));
    }
}
