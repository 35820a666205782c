//! What the coach has to say about the move in view.

use crate::app::gameplay::Replay;
use crate::app::gameplay::quiz::{Quiz, Stage};
use crate::app::screens::prelude::*;
use crate::coach::{Answer, Grade, Review, TurningPoint, Verdict, move_name};

type Line = (Phrase, TextStyle, Paint);

pub(super) fn verdict_card(replay: &Replay, layout: &Layout) -> View {
    let game = replay.game();
    let line = |(words, style, paint): Line| {
        // Beside a low board there is no room for four lines of the usual size.
        let is_cramped = layout.is_short() && layout.is_landscape() && style == Body;
        paragraph(words, if is_cramped { Caption } else { style })
            .ink(paint)
            .spoken()
    };
    let lines = match (replay.review(), replay.turning_point()) {
        (_, None) if let Some(advice) = replay.hint.advice(game) => {
            vec![news(
                arrow(advice.direction),
                advice.reason.clone(),
                advice.remark(),
            )]
        }
        _ if replay.analysis.waits_for_coach() || replay.hint.waits_for_coach(game) => {
            vec![paragraph(phrase!("coach-loading"), Body)]
        }
        (None, _) => {
            let percent = (replay.analysis.progress() * 100.0) as u8;
            vec![paragraph(
                phrase!("review-progress", percent = percent),
                Body,
            )]
        }
        _ if game.recorded_count() == 0 => {
            vec![line((phrase!("review-nothing"), Body, Paint::Text))]
        }
        _ if let Some(verdict) = replay.verdict() => {
            commentary(verdict).into_iter().map(line).collect()
        }
        // It is not spoken, since the verdict follows at once.
        (_, None) if let Some(played) = replay.next_move() => {
            let words = phrase!("verdict-unjudged", played = move_name(played));
            vec![paragraph(words, Body)]
        }
        (Some(review), None) => {
            let is_small = layout.size.x < 400.0 && !layout.is_tall();
            summary(review)
                .into_iter()
                .take(if is_small { 2 } else { 3 })
                .map(line)
                .collect()
        }
        (Some(review), Some(point)) => question_or_answer(review, point, &replay.quiz)
            .into_iter()
            .map(line)
            .collect(),
    };
    card(lines)
        .grow()
        .justify(JustifyContent::Center)
        .padding(Wide, Hair)
        .gap(layout.if_tall(Tight, Hair))
}

fn commentary(verdict: &Verdict) -> Vec<Line> {
    let lead = match verdict.grade {
        Grade::Mistake => (verdict.sentence(), Strong, Paint::Warning),
        _ => (verdict.sentence(), Body, Paint::Text),
    };
    let gist = (verdict.why.iter()).map(|why| (why.gist(), Body, Paint::Text));
    [lead].into_iter().chain(gist).collect()
}

fn summary(review: &Review) -> Vec<Line> {
    let lead = (review.cause_sentence())
        .unwrap_or_else(|| phrase!("review-count", points = review.turning_points.len()));
    let remarks = [
        review.habit_sentence(),
        review.done_well.clone(),
        Some(review.luck_sentence()),
    ];
    let remarks = remarks
        .into_iter()
        .flatten()
        .take(2)
        .map(|words| (words, Body, Paint::Text));
    [(lead, Strong, Paint::Text)]
        .into_iter()
        .chain(remarks)
        .collect()
}

fn question_or_answer(review: &Review, point: &TurningPoint, quiz: &Quiz) -> Vec<Line> {
    let heading = (review.heading(point), Strong, Paint::Warning);
    let (played, best) = (move_name(point.played), move_name(point.best));
    let judged = quiz
        .tried
        .map(|tried| (move_name(tried), point.answer(tried)));
    let (first, second) = match (quiz.stage, judged) {
        (Stage::Closed, _) => (heading, phrase!("review-played", direction = played)),
        (Stage::Asking, Some((tried, Answer::Poor))) => (
            (
                phrase!("review-no-better", direction = tried),
                Strong,
                Paint::Warning,
            ),
            phrase!("review-try-another"),
        ),
        (Stage::Asking, Some((tried, _))) => (
            (
                phrase!("review-same", direction = tried),
                Strong,
                Paint::Warning,
            ),
            phrase!("review-try-another"),
        ),
        (Stage::Asking, None) => (heading, phrase!("review-ask", direction = played)),
        (Stage::Told, judged) => {
            let words = match judged {
                Some((tried, Answer::Good)) => {
                    phrase!("review-good", direction = tried, best = best)
                }
                Some(_) => phrase!("review-found", best = best),
                None => phrase!("review-better", best = best),
            };
            ((words, Strong, Paint::Accent), point.why.gist())
        }
    };
    vec![first, (second, Body, Paint::Text)]
}
