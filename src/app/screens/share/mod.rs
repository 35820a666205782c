//! Sharing a game: as a message with its code, or as a picture.

mod canvas;
mod picture;

use self::picture::{Painter, ResultPicture};
use crate::app::gameplay::SendGame;
use crate::app::gameplay::transfer::SendPicture;
use crate::app::screens::prelude::*;
use crate::app::ui::words::Picture;
use crate::formats::Record;

pub(super) use picture::draw_previews;

/// Pixels in a unit of the picture that is sent, which makes it 1080×1350.
const SENT_SCALE: f32 = 3.0;

#[derive(Component, Clone)]
#[require(Dialog)]
pub(crate) struct Share(pub Record);

impl Place for Share {
    fn view(&self, cx: &Context) -> View {
        let picture = ResultPicture::of(&self.0, cx.library);
        let send = |destination| {
            let picture = picture.clone();
            after_closing(Action::new(move |world| {
                _ = world.run_system_cached_with(send_picture, (picture.clone(), destination));
            }))
        };
        let message = after_closing(SendGame(self.0.clone(), Destination::Friend));
        let message = Control::new(phrase!("share-text"), message).first();
        let pictures = &cx.capabilities.pictures;
        let (words, symbol, destination) = match pictures.share {
            Some(_) => (phrase!("share-picture"), Icon::Image, Destination::Friend),
            None => (
                phrase!("share-copy-picture"),
                Icon::Copy,
                Destination::Clipboard,
            ),
        };
        let can_pass_on = pictures.share.or(pictures.copy).is_some();
        let pass_on = Control::new(words, send(destination)).with_id("share-picture");
        let save = cx.can_use_file_dialogs().then(|| send(Destination::File));
        let save = Control::optional(phrase!("share-save-picture"), save);
        let buttons = column([
            button(message, Icon::MessageCircle, Primary),
            side_by_side(views![
                can_pass_on.then(|| chip(pass_on, symbol, Plain)),
                chip(save, Icon::Download, Plain)
            ]),
            button(back(phrase!("close")), Icon::X, Plain),
        ]);
        let room = cx.layout.size.y - cx.layout.if_landscape(110.0, 280.0);
        let height = room.clamp(120.0, cx.layout.if_tall(300.0, 220.0)).floor();
        let preview = picture
            .preview(height, cx)
            .with(Picture(phrase!("share-picture-about")));
        cx.picture_dialog(phrase!("transfer-share"), pill(preview), buttons)
    }
}

fn send_picture(
    In((picture, destination)): In<(ResultPicture, Destination)>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let pixels = painter.paint(&picture, SENT_SCALE);
    commands.trigger(SendPicture(pixels, picture.file_name(), destination));
}
