//! Plays the real binary under Xvfb, by real key presses and mouse drags.

#![cfg(all(target_os = "linux", feature = "window"))]

mod desktop;
mod screen;

use std::path::Path;

use screen::{Screen, eventually, theme_colour, twenty48};
use serde_json::{Value, json};

fn show(folder: &Path, file: Option<&Path>) -> Option<Value> {
    let output = twenty48(folder)
        .args(["show", "--json"])
        .args(file)
        .output()
        .unwrap();
    let mut shown: Value = serde_json::from_slice(&output.stdout).ok()?;
    // They differ from run to run.
    shown.as_object_mut()?.remove("splits");
    Some(shown)
}

/// Seed 5 on 8×8, after `count` moves round the compass, by the rules alone.
fn by_the_rules(folder: &Path, count: usize) -> Value {
    let moves: String = "LURD".chars().cycle().take(count).collect();
    let file = folder.join("expected.txt");
    std::fs::write(
        &file,
        format!("rows = 8\ncolumns = 8\nseed = 5\nmoves = \"{moves}\""),
    )
    .unwrap();
    show(folder, Some(&file)).unwrap()
}

fn wait_for_board(screen: &Screen, board: &Value) {
    let side = board.as_array().unwrap().len();
    eventually(&format!("{board} on screen"), || {
        screen
            .picture()
            .board(side)
            .filter(|seen| json!(seen) == *board)
    });
}

#[test]
fn keys_and_a_drag_put_the_right_pixels_on_screen() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let _game = screen.open(folder.path(), &["--seed", "42"]);
    wait_for_board(
        &screen,
        &json!([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 2]]),
    );

    screen.xdotool("key Left w l");
    screen.xdotool("mousemove 240 300 mousedown 1 mousemove 244 312 mousemove 250 420 mouseup 1");
    wait_for_board(
        &screen,
        &json!([[0, 0, 0, 0], [0, 0, 0, 2], [0, 0, 0, 0], [2, 0, 4, 4]]),
    );
}

#[test]
fn a_signal_loses_no_move_that_was_shown() {
    for signal in ["TERM", "INT", "HUP"] {
        let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
        let folder = folder.path();
        let game = screen.open(folder, &["--seed", "5", "--size", "8"]);
        // Another copy's lock holds up each write for a second, so these moves are only in memory.
        let lock = std::fs::File::create(folder.join("lock")).unwrap();
        lock.lock().unwrap();
        screen.xdotool("key Left Up Right Down");
        let expected = by_the_rules(folder, 4);
        wait_for_board(&screen, &expected["board"]);

        let kill = format!("kill -{signal} {}", game.0.id());
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap();
        assert_eq!(game.outcome().0, None, "it ends by the signal");
        assert_eq!(show(folder, None), Some(expected));
    }
}

#[test]
fn a_burst_of_keys_is_exact_and_a_kill_loses_no_saved_move() {
    let (screen, folder) = (Screen::start(), tempfile::tempdir().unwrap());
    let folder = folder.path();
    let burst = format!("key --delay 2 {}", "Left Up Right Down ".repeat(50));

    let game = screen.open(folder, &["--seed", "5", "--size", "8"]);
    screen.xdotool(&burst);
    let expected = by_the_rules(folder, 200);
    eventually("all 200 moves", || {
        show(folder, None).filter(|saved| *saved == expected)
    });

    screen.xdotool(&burst);
    drop(game);
    let saved = show(folder, None).unwrap();
    let count = saved["moves"].as_u64().unwrap() as usize;
    assert!((200..=400).contains(&count));
    assert_eq!(saved, by_the_rules(folder, count));

    let _game = screen.open(folder, &[]);
    // The pointer would tint the button that it rests on.
    screen.xdotool("mousemove 0 0");
    eventually("the menu", || {
        screen.picture().bounds_of(theme_colour("accent"))
    });
    screen.xdotool("key Return");
    wait_for_board(&screen, &saved["board"]);
}

#[test]
fn a_window_without_the_focus_shows_what_another_plays() {
    let (screens, folder) = (
        [(); 2].map(|()| Screen::start()),
        tempfile::tempdir().unwrap(),
    );
    let ([first, second], folder) = (&screens, folder.path());
    let _first = first.open(folder, &["--seed", "5", "--size", "8"]);
    first.xdotool("key Left");
    let expected = by_the_rules(folder, 1);
    eventually("the move to be saved", || {
        show(folder, None).filter(|saved| *saved == expected)
    });
    let root = first.xdotool("search --maxdepth 0 --name ^");
    first.xdotool(&format!("windowfocus {root}"));

    let _second = second.open(folder, &[]);
    second.xdotool("key Return");
    wait_for_board(second, &expected["board"]);
    second.xdotool("key Up Right");
    wait_for_board(first, &by_the_rules(folder, 3)["board"]);
}
