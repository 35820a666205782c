//! The real program, as a script meets it.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");
const GAME: &str = "seed = 42\nmoves = \"LURD\"\n";

fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
    command
        .args(arguments)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(arguments: &[&str], mut input: impl Read) -> Output {
    let mut child = command(arguments).spawn().unwrap();
    // A refusal may close the pipe before all is sent.
    io::copy(&mut input, &mut child.stdin.take().unwrap()).ok();
    child.wait_with_output().unwrap()
}

fn printed(arguments: &[&str], input: &str) -> String {
    let output = run(arguments, input.as_bytes());
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stdout).unwrap()
}

fn shown(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&printed(&[arguments, &["--json"]].concat(), input)).unwrap()
}

fn assert_refused(output: Output, cause: &str) {
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(matches!(output.status.code(), Some(1 | 2)), "{output:?}");
    assert!(
        output.stdout.is_empty() && error.contains(cause),
        "{output:?}"
    );
}

fn text(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn help_and_version_are_results() {
    let help = printed(&["--help"], "");
    for word in ["show", "--seed", "--size", "--fours", "--data-dir"] {
        assert!(help.contains(word), "{help}");
    }
    assert_eq!(
        printed(&["--version"], ""),
        format!("twenty48 {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[test]
fn show_reads_a_file_standard_input_or_the_current_game() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("any name.txt");
    fs::write(&file, GAME).unwrap();
    let expected = json!({
        "board": [[0, 0, 0, 0], [0, 0, 0, 2], [0, 0, 0, 0], [2, 0, 4, 4]],
        "score": 8, "moves": 4, "won": false, "over": false, "splits": {},
    });
    assert_eq!(shown(&["show", text(&file)], ""), expected);
    assert_eq!(shown(&["show", "-"], GAME), expected);
    assert_eq!(shown(&["show", "--data-dir", FIXTURE], ""), expected);
    assert_eq!(shown(&["--data-dir", FIXTURE, "show"], ""), expected);
}

#[test]
fn show_gives_the_splits_in_seconds() {
    let game = "start = [[256, 0], [0, 2]]\nsplits = { 256 = 80, 128 = 41.3 }";
    let splits = json!({"128": 41.3, "256": 80.0});
    assert_eq!(shown(&["show", "-"], game)["splits"], splits);
    for wrong in ["{ 100 = 1 }", "{ 128 = -1 }", "{ 128 = nan }", "[1]"] {
        let game = format!("seed = 1\nsplits = {wrong}");
        assert_refused(
            run(&["show", "-"], game.as_bytes()),
            "“splits” must be written like",
        );
    }
}

#[test]
fn what_show_prints_reads_back_as_a_grid() {
    let readable = printed(&["show", "-"], "2 2\n128 0\n0 4\n1024");
    assert_eq!(
        readable,
        "128    .\n  .    4\n\nScore: 1024\nMoves: 0\nState: won, and in play\n"
    );
    assert_eq!(
        shown(&["show", "-"], &readable)["board"],
        json!([[128, 0], [0, 4]])
    );
}

#[test]
fn every_command_that_reads_a_game_reads_what_share_prints_its_code_and_its_link() {
    let file = "seed = 42\nmoves = \"LURD\"";
    let message = printed(&["share", "-"], file);
    let code = message.lines().last().unwrap();
    for text in [&message, code, &format!("https://example.org/2048/#{code}")] {
        for command in ["show", "hint", "review", "puzzles", "share"] {
            assert_eq!(
                printed(&[command, "-"], text),
                printed(&[command, "-"], file)
            );
        }
    }
    assert_refused(
        run(&["show", "-"], &code.as_bytes()[..30]),
        "cut off or changed",
    );
}

#[test]
fn a_game_can_be_won_and_over() {
    let game = shown(&["show", "-"], "8 4 / 4 2");
    assert_eq!([&game["won"], &game["over"]], [true, true]);
}

#[test]
fn a_warning_stays_out_of_the_result() {
    let output = run(&["show", "-", "--json"], &b"seed = 1\ncolour = 2"[..]);
    assert!(output.status.success());
    assert!(serde_json::from_slice::<Value>(&output.stdout).is_ok());
    assert!(String::from_utf8_lossy(&output.stderr).contains("“colour” is unknown"));
}

#[test]
fn bad_flags_and_files_are_refused_before_any_window_opens() {
    for (arguments, cause) in [
        (&["--size", "11"][..], "2 to 10"),
        (&["--size", "4x"], "RxC"),
        (&["--seed", "-1"], "0 to 4294967295"),
        (&["--seed", "4294967296"], "0 to 4294967295"),
        (&["--fours", "101"], "0 to 100"),
        (&["game.2048", "--seed", "1"], "cannot be used with"),
        (&["--size", "5", "show"], "subcommand comes first"),
        (&["absent.2048"], "absent.2048: It cannot be read"),
        (&["show", FIXTURE], "cannot be read"),
        (&["show", "bell\u{7}"], "bell\\u{7}"),
        (&["show", "-"], "empty"),
    ] {
        assert_refused(run(arguments, io::empty()), cause);
    }
}

#[test]
fn endless_input_is_refused() {
    assert_refused(run(&["show", "-"], io::repeat(b'2')), "16 MiB");
}

#[test]
fn show_changes_nothing_in_the_data_folder() {
    let folder = TempDir::new().unwrap();
    let show = || run(&["show", "--data-dir", text(folder.path())], io::empty());
    assert_refused(show(), "no current game");

    let (pointer, games) = (
        folder.path().join("current.json"),
        folder.path().join("games"),
    );
    fs::write(&pointer, "{\"game\": \"cu").unwrap();
    assert_refused(show(), "damaged");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    fs::write(&pointer, r#"{"game": "cut"}"#).unwrap();
    fs::create_dir(&games).unwrap();
    fs::write(games.join("cut.2048"), "format = 1\nseed = 4").unwrap();
    assert_refused(show(), "cut off");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = command(&["show", "-"]).spawn().unwrap();
    drop(child.stdout.take());
    io::copy(&mut GAME.as_bytes(), &mut child.stdin.take().unwrap()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}
