//! The languages to choose from, each in its own script.

use super::change;
use crate::app::screens::prelude::*;
use crate::app::stack::pop;
use crate::app::ui::language::AwaitedLanguage;
use crate::locale::Language;

#[derive(Component, Clone)]
struct Languages;

/// `None` follows the system.
fn chosen(cx: &Context) -> Option<Language> {
    Language::closest_to(cx.settings.language.as_deref()?)
}

pub(super) fn language_line(cx: &Context) -> View {
    let name = match chosen(cx) {
        None => phrase!("follow-system"),
        Some(language) if language == cx.locale().language => Phrase::verbatim(language.name()),
        Some(language) if cx.world.resource::<AwaitedLanguage>().0.is_some() => {
            Phrase::verbatim(format!("{}…", language.english_name()))
        }
        Some(language) => phrase!("language-without-font", language = language.english_name()),
    };
    list_line(phrase!("choice-language"), name, show(Languages))
}

impl Place for Languages {
    fn view(&self, cx: &Context) -> View {
        let chosen = chosen(cx);
        let line = |(index, language): (usize, Option<Language>)| {
            let name = language.map(|it| Phrase::verbatim(it.name()));
            let name = name.unwrap_or(phrase!("follow-system"));
            let words = language.map_or_else(
                || paragraph(name.clone(), Strong),
                |it| language_name(it, Strong),
            );
            let choose = change(move |it| it.language = language.map(|it| it.tag().into()));
            let control = Control::new(name, Action::new(pop).then(choose)).with_id("language");
            let is_chosen = language == chosen;
            let tick = is_chosen.then(|| icon(Icon::Check).ink(Paint::Accent));
            (pill(views![words.share(), tick])
                .gap(Hair)
                .padding(Usual, Hair)
                .min_height(TOUCH_SIZE))
            .fill(Paint::Surface)
            .raised(control.in_row(index).first_if(is_chosen))
            .checked(ReadAs::Choice, is_chosen)
        };
        let languages = [None].into_iter().chain(Language::all().map(Some));
        let columns = (cx.layout.text_room().x / 140.0).clamp(1.0, 3.0) as usize;
        let list = grid(columns, languages.enumerate().map(line))
            .with(ReadAs::Choices(phrase!("choice-language")));
        page(
            phrase!("choice-language"),
            Vec::new(),
            cx.scrolling.viewport(list),
        )
    }
}
