//! A way through every screen and dialog, for the tests that must hold on all of them.

use super::daily::daily;
use super::practice::lesson;
use super::*;
use crate::app::gameplay::PlayGame;
use crate::app::input::Device;
use crate::app::services::Installation;
use crate::rules::Tile;

pub struct Tour {
    pub player: Player,
    storage: Memory,
    finished: Saved,
    daily: Saved,
}

impl Tour {
    /// The player has done today's daily, and has two games in progress.
    pub fn new() -> Self {
        let storage = Memory::default();
        let launch = Launch {
            backend: storage.clone(),
            opened: None,
        };
        let mut player = Player::start(launch, tempfile::tempdir().unwrap().into(), |_| ());
        player
            .on_day(1)
            .set(|it| it.animation = AnimationSpeed::Off)
            .set(player::has_seen_everything);
        let mut helped = Record::new(classic_game(2, "LURDLURD"));
        helped.details.assisted = true;
        let daily = Saved::new(timed(daily(1, usize::MAX)));
        player.act(PlayGame::chosen(daily.clone())).settle();
        player.frames_until(|player| player.shows("simulated players"));
        for record in [Record::new(classic_game(1, "LURD")), helped] {
            player.play(record);
        }
        player.app.insert_resource(Installation {
            is_offline: true,
            has_home_screen: true,
            ..default()
        });
        let finished = Saved::new(timed(Record::new(finished_game(3))));
        Self {
            player,
            storage,
            finished,
            daily,
        }
    }

    /// From now until the end of the next visit, saving fails.
    pub fn fill_storage(&mut self) {
        self.storage.set_full(true);
        self.player
            .act(PlayGame::chosen(self.finished.clone()))
            .settle();
    }

    pub fn visit(&mut self, mut check: impl FnMut(&mut Player)) {
        let mut stop = |player: &mut Player, path: &str, place: &str| {
            assert_eq!(player.settle().choose(path).front(), place);
            check(player);
        };
        let player = self.player.menu();
        assert!(player.control("menu-other-game").is_some());
        for (path, place) in [
            ("", "Menu"),
            ("offline-ready", "Keeping"),
            ("done options-title", "GameOptions"),
            ("done settings-title", "SettingsPage"),
            ("choice-language", "Languages"),
            ("back back transfer-open", "OpenGame"),
            ("close calendar-title", "Calendar"),
            ("back editor-title", "Editor"),
            ("editor-key#10 editor-larger", "Editor"),
            ("editor-setup", "BoardSetup"),
            ("editor-clear back daily-card", "DailyResult"),
            ("done practice-title", "PracticeList"),
            (lesson(5), "Practice"),
            ("back back history-title", "HistoryPage"),
        ] {
            stop(player, path, place);
        }
        player.choose("progress-title").frames_until(|player| {
            player
                .control("done")
                .or(player.control("progress-lesson"))
                .is_some()
        });
        for (path, place) in [
            ("", "ProgressPage"),
            ("back", "HistoryPage"),
            ("delete", "ConfirmDelete"),
            ("delete-keep back menu-continue", "Session"),
            ("play-pause", "Pause"),
            ("files-title", "Files"),
            ("back pause-help", "Help"),
        ] {
            stop(player, path, place);
        }
        player.choose("help-done pause-resume play-hint");
        stop(
            player.frames_until(|player| player.marks().good.is_some()),
            "",
            "Session",
        );
        let set_extras = |player: &mut Player, is_on| {
            player.set(|it| (it.clock, it.direction_buttons) = (is_on, is_on));
        };
        set_extras(player, true);
        stop(player, "", "Session");
        set_extras(player, false);
        let device = *player.resource::<Device>();
        *player.remote(".").settle().resource_mut() = device;
        stop(player, "", "Tools");
        player.input(Input::Back).settle();
        let theirs = Record::new(classic_game(42, "LURDLURD"));
        stop(player.receive_shared(&theirs), "", "SharedGame");
        stop(player.receive(&to_text(&theirs)), "", "OpenedGame");

        stop(
            player.act(PlayGame::chosen(self.daily.clone())),
            "",
            "Session",
        );
        player.act(PlayGame::chosen(self.finished.clone()));
        player.frames_until(|player| player.session().review().is_some());
        for (path, place) in [
            ("", "Session"),
            ("details-title", "GameDetails"),
            ("done transfer-share", "Share"),
            ("close undo", "Consent"),
            ("consent-decline over-review", "Replay"),
            ("more", "More"),
            ("review-list", "TurningPoints"),
            ("review-entry", "Replay"),
            ("timeline-main", "Replay"),
            ("timeline-main", "Why"),
        ] {
            stop(player, path, place);
        }

        // Each of these changes brings a notice, which a later input dismisses.
        self.fill_storage();
        stop(
            self.player.wait(60_000).input(Input::Quit),
            "",
            "ConfirmQuit",
        );
        self.storage.set_full(false);
        self.player.settle().wait(60_000).choose("quit-stay");
    }
}

fn timed(mut record: Record) -> Record {
    for rank in 7..10 {
        let time = std::time::Duration::from_millis(7777 << rank);
        record
            .details
            .times
            .note_split(Tile::from_rank(rank).unwrap(), time);
    }
    record
}
