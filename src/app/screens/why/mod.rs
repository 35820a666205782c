//! What follows from a worse move and from a better one, played out on two boards. Where there is
//! no room for both, they take turns.

mod line;
pub(super) mod playback;

pub(crate) use playback::Why;

use crate::app::action::Step::{Backward, Forward};
use crate::app::screens::prelude::*;
use crate::coach::move_name;
use crate::rules::Direction::{Down, Left, Right, Up};
use playback::{Side, WhyAction, take_turns};

const SIDES: [Side; 2] = [Side::Worse, Side::Better];

impl Place for Why {
    fn view(&self, cx: &Context) -> View {
        match take_turns(cx.layout) {
            true => self.in_turn(cx),
            false => self.side_by_side(cx.layout),
        }
    }

    fn input(&self, input: Input, _: &Context) -> Option<Action> {
        Some(match input {
            Input::Undo | Input::Steer(Left) | Input::Swipe(Right) => {
                WhyAction::Step(Backward).into()
            }
            Input::Redo | Input::Steer(Right) | Input::Swipe(Left) => {
                WhyAction::Step(Forward).into()
            }
            Input::Steer(Up) => tab(Backward),
            Input::Steer(Down) => tab(Forward),
            _ => return None,
        })
    }
}

impl Why {
    fn side_by_side(&self, layout: &Layout) -> View {
        let size = self.comparison.start.size();
        let width = ((layout.size.x - 24.0) / 2.0).min(420.0);
        let height = width * size.rows() as f32 / size.columns() as f32;
        let style = if layout.is_short() { Caption } else { Body };
        let claim = |side| card(self.claim(side, style)).justify(JustifyContent::Center);
        let board = |side| self.board(side).style(|node| node.min_height = px(0));
        let parts = views![
            SIDES.map(|side| claim(side).padding(Wide, layout.if_tall(Wide, Tight))),
            SIDES.map(board),
            SIDES.map(|side| self.caption(side)),
        ];
        let mut lines = grid(2, parts).share().min_height(0.0);
        lines.node.grid_template_rows = vec![
            GridTrack::auto(),
            GridTrack::minmax(
                MinTrackSizingFunction::Px(0.0),
                MaxTrackSizingFunction::Px(height),
            ),
            GridTrack::auto(),
        ];
        (lines.node.column_gap, lines.node.align_content) = (px(24), AlignContent::Center);
        page(phrase!("why-title"), vec![self.transport(layout)], lines)
            .style(|node| node.max_width = px(2.0 * width + 24.0))
    }

    fn in_turn(&self, cx: &Context) -> View {
        let layout = cx.layout;
        let tab = |side| {
            let direction = move_name(self.line(side).first);
            let control = Control::new(
                phrase!("why-line", direction = direction),
                WhyAction::Show(side),
            );
            segment(
                control.in_row(side as usize),
                ReadAs::Tab,
                side == self.side,
            )
        };
        let back = icon_button(back(phrase!("back")), Icon::ArrowLeft, Plain);
        let tabs = side_by_side(SIDES.map(tab)).with(ReadAs::Tabs).share();
        let claim = |side| match side == self.side {
            true => Some(self.claim(side, Body)),
            false => layout.is_tall().then(|| self.claim(side, Body).muted()),
        };
        let claim = card(SIDES.into_iter().filter_map(claim))
            .grow()
            .padding(Wide, Hair)
            .justify(JustifyContent::Center);
        let buttons = self.transport(layout).justify(JustifyContent::Center);
        let stage = Stage {
            head: vec![row([back, tabs]), claim],
            board: self.board(self.side),
            foot: vec![self.caption(self.side).grow(), buttons],
            size: self.comparison.start.size(),
            kept: layout.if_tall((170.0, 130.0), (120.0, 92.0)),
            least_width: 232.0,
        };
        stage.view(layout, cx.scrolling)
    }

    fn transport(&self, layout: &Layout) -> View {
        let (words, symbol) = match self.is_playing {
            true => (phrase!("play-pause"), Icon::Pause),
            false if self.is_at_end(layout) => (phrase!("why-again"), Icon::RotateCcw),
            false => (phrase!("timeline-play"), Icon::Play),
        };
        let play = Control::new(words, WhyAction::TogglePlay).with_id("why-play");
        let step = |words, step| Control::new(words, WhyAction::Step(step));
        row([
            icon_button(
                step(phrase!("timeline-back"), Backward),
                Icon::ChevronLeft,
                Plain,
            ),
            icon_button(play.first(), symbol, Primary),
            icon_button(
                step(phrase!("timeline-forward"), Forward),
                Icon::ChevronRight,
                Plain,
            ),
        ])
        .unmirrored()
    }
}
