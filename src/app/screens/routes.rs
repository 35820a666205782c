//! Where each thing that gameplay reports leads.

use bevy::prelude::*;

use super::daily::DailyResult;
use super::dialogs::consent::Consent;
use super::dialogs::opened_game::OpenedGame;
use super::dialogs::shared_game::SharedGame;
use super::menu::Menu;
use super::place::{Place, open};
use super::share::Share;
use crate::app::gameplay::practice::UnitEnded;
use crate::app::gameplay::reports::ReadyToShare;
use crate::app::gameplay::{
    AssistNeedsConsent, DailyIsDone, GameOpened, GameShared, PlayGame, Replay, ReplayGame, Session,
};
use crate::app::services::Jobs;
use crate::app::stack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |world: &mut World| open(world, Menu))
        .add_observer(play_game)
        .add_observer(replay_game)
        .add_observer(|_: On<UnitEnded>, mut commands: Commands| commands.queue(stack::pop))
        .add_observer(|it: On<DailyIsDone>, commands: Commands| {
            lead_to(DailyResult(it.0), commands)
        })
        .add_observer(|it: On<ReadyToShare>, commands: Commands| {
            lead_to(Share(it.0.clone()), commands)
        })
        .add_observer(|it: On<GameOpened>, commands: Commands| {
            lead_to(OpenedGame(it.0.clone()), commands)
        })
        .add_observer(|it: On<GameShared>, commands: Commands| {
            lead_to(SharedGame(it.0.clone(), it.1.clone()), commands)
        })
        .add_observer(|it: On<AssistNeedsConsent>, commands: Commands| {
            lead_to(Consent(it.0), commands)
        });
}

/// It takes the place of any dialogs, so Back returns to the screen under them.
fn lead_to(place: impl Place + Component, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        stack::close_dialogs(world);
        open(world, place);
    });
}

/// A game always lies directly on the menu.
fn play_game(play: On<PlayGame>, playing: Query<&Session>, mut commands: Commands) {
    let (PlayGame(game, reason), is_playing) = (play.clone(), !playing.is_empty());
    commands.queue(move |world: &mut World| {
        if !is_playing {
            stack::return_to_menu(world);
        }
        open(world, Session::new(game, reason));
    });
}

fn replay_game(game: On<ReplayGame>, jobs: Jobs, commands: Commands) {
    let (ReplayGame::AtEnd(record) | ReplayGame::FromStart(record) | ReplayGame::Before(record, _)) =
        &*game;
    let mut replay = Replay::at_end(record.clone(), &jobs);
    match *game {
        ReplayGame::AtEnd(_) => {}
        ReplayGame::FromStart(_) => replay.play(),
        ReplayGame::Before(_, number) => replay.wind_to(number),
    }
    lead_to(replay, commands);
}
