//! An address of the web page that chooses a game: `?seed=42&size=5&fours=0`.

use super::text::excerpt;
use super::{Record, options};
use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Game, Setup, Size, fresh_seed};

/// `None` unless the text is one address with one of our keys. Other keys are passed over, since
/// chats and advertisers add their own.
pub(super) fn read(text: &str) -> Option<Result<Record, Phrase>> {
    let address = Some(text.trim().trim_matches(['<', '>']))
        .filter(|address| !address.contains(char::is_whitespace))?;
    let (_, query) = address.split('#').next()?.split_once('?')?;
    let (mut size, mut fours, mut seed) = (None, None, None);
    for (key, value) in form_urlencoded::parse(query.as_bytes()) {
        let read = match &*key {
            "size" => options::size(&value).map(|value| size = Some(value)),
            "fours" => options::fours(&value).map(|value| fours = Some(value)),
            "seed" => options::seed(&value).map(|value| seed = Some(value)),
            _ => continue,
        };
        if let Err(rule) = read {
            return Some(Err(phrase!(
                "link-value",
                key = &*key,
                value = excerpt(&value),
                rule = rule
            )));
        }
    }
    (size.is_some() || fours.is_some() || seed.is_some()).then(|| {
        let setup = Setup::fresh(
            size.unwrap_or(Size::CLASSIC),
            fours.unwrap_or(Fours::CLASSIC),
            seed.unwrap_or_else(fresh_seed),
        );
        Ok(Record::new(Game::new(setup)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::{self, read_address, share_text};
    use crate::locale::Language;
    use crate::rules::testing::classic_game;

    #[test]
    fn a_link_gives_the_game_that_the_flags_would() {
        let wanted = Setup::fresh(Size::new(3, 5).unwrap(), Fours::NONE, 42);
        for link in [
            "?seed=42&size=3x5&fours=0",
            "https://example.org/2048/index.html?from=chat&fours=0%25&size=3%C3%975&seed=42\n",
        ] {
            assert_eq!(
                *formats::read(link.as_bytes()).unwrap().record.game.setup(),
                wanted
            );
        }
    }

    #[test]
    fn a_wrong_value_gets_the_sentence_of_its_flag() {
        let refusal = read_address("https://example.org/?size=11")
            .unwrap()
            .unwrap_err()
            .to_string();
        assert!(
            refusal.contains("“11”")
                && refusal.contains(&options::size("11").unwrap_err().to_string()),
            "{refusal}"
        );
    }

    #[test]
    fn an_address_opens_a_shared_game_a_new_one_or_nothing() {
        let game = classic_game(42, "LURD");
        let text = share_text(&Record::new(game.clone()), Language::ENGLISH);
        let code = text.rsplit(['\n', '#']).next().unwrap();
        let opened = read_address(&format!("https://example.org/?seed=1#{code}"))
            .unwrap()
            .unwrap();
        assert_eq!((opened.record.game, opened.is_shared), (game, true));
        assert_eq!(
            read_address(&format!("https://example.org/#{}", &code[1..])),
            Some(Err(phrase!("share-damaged")))
        );
        assert_eq!(
            read_address("https://tw48a.example.org/tw48b/?from=chat#"),
            None
        );
    }
}
