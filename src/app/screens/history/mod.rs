//! The figures of one set of the player's games, and then every game.

mod delete;
mod entry;
mod figures;
mod progress;
mod trend;

use std::cmp::Reverse;
use std::sync::{Arc, Mutex};

use crate::app::gameplay::assessments::Assessments;
use crate::app::gameplay::{LoadGame, Purpose, StartGame, Transfer};
use crate::app::screens::prelude::*;
use crate::app::services::{Demand, Jobs, Notice, Storage};
use crate::app::stack::InFront;
use crate::rules::{Board, Size};
use crate::store::{Figures, GameSet, History, Library, Summary, locked};
use progress::{ProgressPage, progress_entry};

pub(super) fn assess_games_in_sight(
    front: Single<(Option<&HistoryPage>, Option<&ProgressPage>), With<InFront>>,
    mut assessments: ResMut<Assessments>,
    storage: Res<Storage>,
    jobs: Jobs,
) {
    let listed = |page: &HistoryPage| {
        let listing = page.listing(storage.history()?, &storage);
        Some((listing.figures.as_ref()?.0, Demand::Unasked))
    };
    let wanted = (front.0.and_then(listed)).or(front.1.map(|page| (page.0, Demand::Asked)));
    assessments.pursue(wanted, &storage, &jobs);
}

#[derive(Component, Clone, Default)]
pub(super) struct HistoryPage {
    choice: Choice,
    /// Working out a listing takes a pass over every game, which is too slow for each frame of a
    /// scroll. This is the last one, with the library's revision and the choice that it is for.
    cache: Arc<Mutex<Option<((u64, Choice), Arc<Listing>)>>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Choice {
    set: Option<GameSet>,
    /// Only the games that the figures describe are listed, the best first.
    shows_best: bool,
}

struct Listing {
    sets: Vec<GameSet>,
    /// `None` if no game counts in any set.
    figures: Option<(GameSet, Figures)>,
    /// For each row, which of History's games it shows.
    rows: Vec<usize>,
}

impl Listing {
    /// The chosen set stays while it has a game, and is otherwise that of the latest game that counts.
    fn new(history: &History, choice: Choice) -> Self {
        let (games, sets) = (&history.games, history.sets());
        let set = choice
            .set
            .filter(|set| sets.contains(set))
            .or(games.iter().find_map(Summary::set));
        let mut rows = Vec::from_iter(0..games.len());
        if choice.shows_best && set.is_some() {
            rows.retain(|&index| games[index].set() == set);
            rows.sort_by_key(|&index| Reverse(games[index].score));
        }
        Self {
            sets,
            figures: set.map(|set| (set, history.figures(set))),
            rows,
        }
    }
}

impl HistoryPage {
    fn listing(&self, history: &History, library: &Library) -> Arc<Listing> {
        let (mut cache, key) = (locked(&self.cache), (library.revision(), self.choice));
        cache.take_if(|(old, _)| *old != key);
        cache
            .get_or_insert_with(|| (key, Listing::new(history, self.choice).into()))
            .1
            .clone()
    }

    fn choose(&self, set: Option<GameSet>, shows_best: bool) -> Action {
        let (choice, cache) = (Choice { set, shows_best }, Arc::clone(&self.cache));
        show(Self { choice, cache })
    }

    /// The figures stand beside the list in a wide window, and otherwise scroll with it.
    fn games(&self, history: &History, is_wide: bool, cx: &Context) -> View {
        let listing = self.listing(history, cx.library);
        let Choice { set, shows_best } = self.choice;
        let mut figures = listing.figures.as_ref().map(|(set, figures)| {
            let step = |step: Step| self.choose(step.cycle(&listing.sets, set), shows_best);
            figures::figures_card(*set, figures, (listing.sets.len() > 1).then_some(step))
        });
        let progress = (listing.figures.as_ref()).map(|&(set, _)| progress_entry(set, cx));
        let times = (listing.figures.as_ref()).and_then(|&(set, _)| figures::best_times(set, cx));
        let tab = |words, is_best| {
            let control = Control::new(words, self.choose(set, is_best));
            segment(control, ReadAs::Tab, shows_best == is_best)
        };
        let tabs = match figures {
            Some(_) => side_by_side([
                tab(phrase!("history-latest"), false),
                tab(phrase!("history-best"), true),
            ])
            .with(ReadAs::Tabs),
            None => centred(phrase!("figures-none"), Body).muted(),
        };
        let game_in = |row: usize| &history.games[listing.rows[row]];
        let entry = |row, takes_focus| entry::entry(row, game_in(row), takes_focus, cx);
        let (count, pitch) = (listing.rows.len(), entry::height(cx.layout) + Usual.units());
        let rows = cx.scrolling.rows(count, pitch, cx.layout, entry);
        let beside = figures.take_if(|_| is_wide).map(View::share);
        let list = cx
            .scrolling
            .viewport(column(views![figures, times, progress, tabs, rows]))
            .share();
        row(views![beside, list])
            .gap(Wide)
            .align(AlignItems::Stretch)
            .share()
            .min_height(0.0)
    }
}

impl Place for HistoryPage {
    fn view(&self, cx: &Context) -> View {
        let is_wide =
            cx.layout.is_landscape() && cx.layout.text_room().cmpge(vec2(600.0, 334.0)).all();
        let history = cx.library.history();
        let has_games = history.is_some_and(|history| !history.games.is_empty());
        let body = match history {
            None => column(None),
            Some(history) if has_games => self.games(history, is_wide, cx),
            Some(_) => cx.scrolling.viewport(invitation(cx)),
        };
        let back_up = cx.can_use_file_dialogs().then_some(Transfer::BackUp);
        let back_up = Control::optional(phrase!("backup-short"), back_up).with_id("backup");
        let buttons = views![has_games.then(|| chip(back_up, Icon::Archive, Plain))];
        let page = page(phrase!("history-title"), buttons, body);
        if is_wide && has_games {
            page.style(|node| node.max_width = px(900))
        } else {
            page
        }
    }

    fn input(&self, input: Input, cx: &Context) -> Option<Action> {
        let (Input::Send(destination), history) = (input, cx.library.history()?) else {
            return None;
        };
        let row = cx
            .focus
            .current
            .filter(|id| entry::CONTROLS.contains(&id.name));
        let game = row.and_then(|id| {
            history
                .games
                .get(*self.listing(history, cx.library).rows.get(id.index)?)
        });
        Some(match game {
            Some(game) => LoadGame(game.id.clone(), Purpose::Send(destination)).into(),
            None => Notice(phrase!("history-choose-first")).into(),
        })
    }

    fn repeats(&self, input: Input) -> bool {
        matches!(input, Input::Scroll(_) | Input::Steer(_))
    }
}

/// What stands in the place of an empty list.
fn invitation(cx: &Context) -> View {
    let play = Control::new(
        phrase!("menu-play"),
        StartGame::New(cx.settings.size, cx.settings.fours),
    )
    .first();
    let parts = [
        thumbnail(
            Board::empty(Size::CLASSIC),
            if cx.layout.is_short() { 64.0 } else { 132.0 },
        ),
        centred(phrase!("history-empty"), Body).style(|node| node.max_width = px(280)),
        button(play, Icon::Play, Primary).style(|node| node.width = px(280)),
    ];
    stack(parts).gap(Wide).grow()
}
