//! The ways between screens.

use std::collections::HashSet;

use lucide_icons::Icon;

use super::*;
use crate::app::action::Input::{Back, Help, Pause};
use crate::app::services::capabilities::Leaving;
use crate::app::ui::widgets::{Emphasis, button, page};

#[test]
fn only_the_first_run_card_gives_way_to_a_move() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player
        .choose("play-pause pause-help")
        .arrows("LURD")
        .settle();
    assert_eq!((player.front(), player.game().move_count()), ("Help", 4));
}

#[test]
fn back_leads_through_each_place_to_where_the_focus_was() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    let focus = player
        .choose("play-pause settings-title")
        .arrows("DD")
        .settle()
        .focus();
    assert_eq!(player.input(Help).input(Help).settle().front(), "Help");
    assert_eq!(player.escape().settle().front(), "SettingsPage");
    assert_eq!(player.focus(), focus);
    assert_eq!(player.escape().settle().front(), "Pause");
    assert_eq!(player.escape().settle().front(), "Session");
}

#[test]
fn dialogs_that_were_closed_together_are_not_returned_to() {
    let mut player = Player::playing(classic_game(42, "LURD"));
    player.input(Back).input(Help).input(Pause).input(Help);
    assert_eq!(player.escape().settle().front(), "Session");
}

#[test]
fn a_new_screen_needs_no_registration() {
    #[derive(Component, Clone)]
    struct Counter(usize);
    impl Place for Counter {
        fn view(&self, _: &Context) -> View {
            let more = Control::new(phrase!("exercise-next"), show(Self(self.0 + 1))).first();
            let title = phrase!("practice-due", count = self.0);
            page(
                title,
                Vec::new(),
                button(more, Icon::Plus, Emphasis::Primary),
            )
        }
    }
    let mut player = Player::at_menu();
    player
        .act(show(Counter(0)))
        .settle()
        .tap("exercise-next")
        .enter()
        .settle();
    assert!(player.says("2 to solve"));
    assert_eq!(player.escape().settle().places(), ["Menu"]);
}

#[test]
fn every_screen_comes_to_rest_and_no_two_of_its_controls_share_an_id() {
    let mut tour = Tour::new();
    tour.player.set(|it| it.animation = default());
    tour.visit(|player| {
        assert!((0..3).all(|_| !player.frame()), "{}", player.front());
        let ids = player
            .run(|controls: Controls| Vec::from_iter(controls.iter().map(|it| it.control.id)));
        assert_eq!(HashSet::<_>::from_iter(&ids).len(), ids.len(), "{ids:?}");
    });
}

#[test]
fn screens_offer_only_what_the_platform_can_do() {
    let mut player = Player::at_menu();
    for (leaving, can) in [(Leaving::Quit, true), (Leaving::ToBackground(|| ()), false)] {
        let mut it = player.resource_mut::<Capabilities>();
        (it.leaving, it.can_rumble, it.can_go_fullscreen) = (leaving, can, can);
        let can_quit = player.menu().control("menu-quit").is_some();
        player.choose("settings-title");
        assert_eq!(
            [
                can_quit,
                player.says("Vibration"),
                player.says("Full screen")
            ],
            [can; 3]
        );
    }
}

#[test]
fn pause_has_eight_controls() {
    assert_eq!(
        Player::playing(classic_game(42, "LU"))
            .choose("play-pause")
            .controls()
            .len(),
        8
    );
}
