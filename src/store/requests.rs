//! What the library cannot answer at once. Each request has its own answer, which is called from
//! any thread.

use super::{Backup, GameId, Library, Report, Saved, Summary};
use crate::formats::{self, Opened, Origin};
use crate::locale::{Phrase, phrase};

/// A game that was opened, as the library knows it.
#[derive(Clone, Debug)]
pub(crate) struct Recognised {
    pub opened: Opened,
    /// The stored game that it is a state of, with the moves of both.
    pub stored: Option<Saved>,
}

impl Library {
    /// `Ok(None)` if the game has been deleted.
    pub fn load(
        &self,
        id: GameId,
        answer: impl FnOnce(Result<Option<Saved>, Phrase>) + Send + 'static,
    ) {
        if let Some(game) = self.held(&id) {
            return answer(Ok(Some(game.clone())));
        }
        self.read(move |reader, unwritten| {
            let game = reader.load(&id, &unwritten).map_err(|fault| {
                let cause = reader.folder.in_file(super::Entry::Game(&id), fault.into());
                phrase!("store-game-not-opened", cause = cause)
            });
            if !matches!(game, Ok(Some(_))) {
                reader.outbox.post(Report::Changed);
            }
            answer(game);
        });
    }

    /// Finds out whether a game from outside is one that is here already.
    pub fn recognise(&self, opened: Opened, answer: impl FnOnce(Recognised) + Send + 'static) {
        self.read(move |reader, unwritten| {
            let stored = reader.recognise(&opened, &unwritten);
            answer(Recognised { opened, stored });
        });
    }

    /// The game to go on with. Later moves of a stored game are kept at once, and so is a shared
    /// game. Any other is stored only when it is played.
    pub fn admit(&mut self, Recognised { opened, stored }: Recognised) -> Saved {
        let mut record = opened.record;
        if let Some(stored) = stored {
            // The player may have moved in it since it was recognised.
            let has_more = |held: &&Saved| !stored.record.game.starts_with(&held.record.game);
            if let Some(held) = self.held(&stored.id).filter(has_more) {
                return held.clone();
            }
            let listed = self.history().and_then(|history| history.game(&stored.id));
            if listed.is_none_or(|listed| listed.board != *stored.record.game.board()) {
                self.keep(stored.clone());
            }
            return stored;
        }
        record.details.origin = Origin::Imported;
        let (setup, mut game) = (*record.game.setup(), Saved::new(record));
        if opened.is_shared {
            game.id = GameId::of_content(&formats::to_text(&game.record));
        }
        // The same game may have come in twice, and the other copy been admitted first.
        let figures = |it: &Summary| (it.details.origin, it.board, it.score, it.move_count);
        let (own, listed) = (figures(&game.summary()), self.history().map(|it| &it.games));
        let is_twin =
            |it: &&Summary| figures(it) == own && it.move_count > 0 && it.may_have_setup(&setup);
        if let Some(twin) = listed.into_iter().flatten().find(is_twin) {
            game.id = twin.id.clone();
            return game;
        }
        // The player has played on in the first copy, which keeps its id and its moves.
        let is_taken = self.summary(&game.id).is_some();
        if is_taken {
            game.id = game.id.variant();
        }
        if opened.is_shared && (!is_taken || game.record.game.recorded_count() > 0) {
            self.keep(game.clone());
        }
        game
    }

    /// Answers with the backup's text.
    pub fn back_up(&self, answer: impl FnOnce(Result<String, Phrase>) + Send + 'static) {
        let backup = Backup::without_games(self);
        self.read(|reader, unwritten| {
            let text = backup.into_text(&reader.folder, &unwritten);
            answer(text.map_err(|cause| phrase!("backup-not-made", cause = cause)));
        });
    }

    /// Merges a backup with what is stored, and answers with what to tell the player.
    pub fn restore(&mut self, backup: Backup, answer: impl FnOnce(Phrase) + Send + 'static) {
        self.merge_bests(&backup.bests);
        self.change_progress(|progress| progress.merge(&backup.practice));
        if let Some(theirs) = backup
            .settings()
            .filter(|_| self.settings().are_untouched())
        {
            self.change_settings(|settings| *settings = theirs.on_device_of(settings));
        }
        let has_own_game = self
            .in_progress()
            .any(|game| game.record.details.daily.is_none());
        self.read(move |reader, unwritten| {
            let outcome = backup.restore_games(reader, &unwritten);
            if !has_own_game {
                backup.offer_games_in_progress(reader);
            }
            answer(outcome);
        });
        self.refresh();
    }
}
