//! Rounded rectangles and lines of text, drawn into memory with Bevy's own fonts.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::{FontCx, LayoutCx, ScaleCx};
use parley::{FontFamily, PositionedLayoutItem, StyleProperty};
use swash::FontRef;
use swash::scale::{Render, Source};

use crate::app::services::capabilities::Pixels;

#[derive(SystemParam)]
pub(super) struct TextTools<'w> {
    fonts: ResMut<'w, FontCx>,
    layouts: ResMut<'w, LayoutCx>,
    scalers: ResMut<'w, ScaleCx>,
}

#[derive(Clone, Copy)]
pub(super) struct Lettering<'a> {
    pub family: &'a str,
    pub size: f32,
    pub weight: FontWeight,
    pub colour: Color,
    /// Otherwise it stands in the middle of its room.
    pub is_at_right: bool,
}

/// Its methods take layout units.
pub(super) struct Canvas {
    pub pixels: Pixels,
    scale: f32,
}

impl Canvas {
    pub fn new(size: Vec2, scale: f32, ground: Color) -> Self {
        let [width, height] = (size * scale).round().as_uvec2().max(UVec2::ONE).to_array();
        let rgba = ground
            .to_srgba()
            .to_u8_array()
            .repeat((width * height) as usize);
        Self {
            pixels: Pixels {
                width,
                height,
                rgba,
            },
            scale,
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Color) {
        let (rect, radius) = (
            Rect::from_corners(rect.min * self.scale, rect.max * self.scale),
            radius * self.scale,
        );
        let (core, colour) = (rect.inflate(-radius), colour.to_srgba().to_u8_array());
        let outside = |at: i32, low: f32, high: f32| {
            (low - at as f32 - 0.5).max(at as f32 + 0.5 - high).max(0.0)
        };
        for y in rect.min.y as i32..=rect.max.y as i32 {
            for x in rect.min.x as i32..=rect.max.x as i32 {
                let distance =
                    outside(x, core.min.x, core.max.x).hypot(outside(y, core.min.y, core.max.y));
                self.blend(x, y, colour, (radius - distance + 0.5).clamp(0.0, 1.0));
            }
        }
    }

    /// One line, which shrinks if it is wider than its room.
    pub fn write(&mut self, text: &str, lettering: Lettering, room: Rect, tools: &mut TextTools) {
        let mut lay_out = |scale| {
            let mut builder = tools
                .layouts
                .ranged_builder(&mut tools.fonts, text, scale, true);
            builder.push_default(FontFamily::named(lettering.family));
            builder.push_default(StyleProperty::FontSize(lettering.size));
            builder.push_default(StyleProperty::FontWeight(lettering.weight.into()));
            let mut layout = builder.build(text);
            layout.break_all_lines(None);
            layout
        };
        let fit = (room.width() / lay_out(1.0).width()).min(1.0);
        let layout = lay_out(self.scale * fit);
        let mut corner = room.center() * self.scale - vec2(layout.width(), layout.height()) / 2.0;
        if lettering.is_at_right {
            corner.x = room.max.x * self.scale - layout.width();
        }
        let colour = lettering.colour.to_srgba().to_u8_array();
        for item in layout
            .lines()
            .flat_map(|line| line.items().collect::<Vec<_>>())
        {
            let PositionedLayoutItem::GlyphRun(glyphs) = item else {
                continue;
            };
            let (run, font) = (glyphs.run(), glyphs.run().font());
            let Some(font) = FontRef::from_index(font.data.as_ref(), font.index as usize) else {
                continue;
            };
            let scaler = tools.scalers.builder(font).size(run.font_size());
            let mut scaler = scaler.normalized_coords(run.normalized_coords()).build();
            for glyph in glyphs.positioned_glyphs() {
                let Some(mask) =
                    Render::new(&[Source::Outline]).render(&mut scaler, glyph.id as u16)
                else {
                    continue;
                };
                let (place, width) = (mask.placement, mask.placement.width as i32);
                let origin = (corner + vec2(glyph.x, glyph.y)).round().as_ivec2()
                    + ivec2(place.left, -place.top);
                for (&cover, index) in mask.data.iter().zip(0..) {
                    self.blend(
                        origin.x + index % width,
                        origin.y + index / width,
                        colour,
                        f32::from(cover) / 255.0,
                    );
                }
            }
        }
    }

    fn blend(&mut self, x: i32, y: i32, colour: [u8; 4], cover: f32) {
        let Pixels {
            width,
            height,
            rgba,
        } = &mut self.pixels;
        if (0..*width as i32).contains(&x) && (0..*height as i32).contains(&y) {
            let start = 4 * (y as usize * *width as usize + x as usize);
            for (old, new) in rgba[start..start + 3].iter_mut().zip(colour) {
                *old = f32::from(*old).lerp(new.into(), cover).round() as u8;
            }
        }
    }
}
