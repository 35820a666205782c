//! `hint`, `review`, `puzzles` and `autoplay`, as a script meets them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

/// A folder to run the program in.
struct Desk(TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn run(&self, line: &str) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
        command.current_dir(&self.0).args(line.split(' '));
        command.output().unwrap()
    }

    fn text(&self, line: &str) -> String {
        let Output {
            status,
            stdout,
            stderr,
        } = self.run(line);
        assert_eq!(
            (status.code(), &*String::from_utf8_lossy(&stderr)),
            (Some(0), "")
        );
        String::from_utf8(stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.text(&format!("{line} --json"))).unwrap()
    }
}

#[test]
fn hint_lists_the_legal_moves_best_first() {
    let desk = Desk::with(&[("grid", "8 8 2\n64 128 4\n16 32 256")]);
    let hint = desk.json("hint grid");
    let [best, other] = &hint["moves"].as_array().unwrap()[..] else {
        panic!("{hint}")
    };
    assert_eq!(
        [&hint["best"], &best["move"], &other["move"]],
        ["left", "left", "right"]
    );
    assert!(best["value"].as_f64() > other["value"].as_f64());
    assert!(
        desk.text("hint grid --effort quick")
            .contains("Best move: left\n")
    );
}

#[test]
fn hint_does_not_see_the_seed() {
    let game = |seed| format!("seed = {seed}\nstart = [[2, 0, 0], [4, 0, 0], [32, 16, 2]]");
    let desk = Desk::with(&[("one", &game(1)), ("two", &game(2))]);
    assert_eq!(desk.json("hint one"), desk.json("hint two"));
}

#[test]
fn hint_says_when_the_game_is_over() {
    let desk = Desk::with(&[("grid", "2 4\n4 2")]);
    assert_eq!(
        desk.json("hint grid"),
        json!({"best": null, "moves": [], "advice": null})
    );
    assert!(desk.text("hint grid").contains("The game is over"));
}

#[test]
fn review_names_the_move_that_lost() {
    let game = "seed = 1\nstart = [[8, 8, 2], [64, 32, 4], [128, 16, 8]]\nmoves = \"R\"";
    let desk = Desk::with(&[("game", game)]);
    let reason = "Right is sure to end the game. After Left, no new tile can end the game.";
    let line = |direction, column| json!([{"move": direction, "spawn": {"row": 0, "column": column, "tile": 2}}]);
    let lines = json!({"played": line("right", 0), "best": line("left", 2)});
    let point = json!({"number": 1, "played": "right", "best": "left", "reason": reason, "kind": "risked-end", "lines": lines});
    let review = desk.json("review game");
    assert_eq!(
        [
            &review["turning_points"],
            &review["cause"],
            &review["luck"],
            &review["summary"],
            &review["skill"]
        ],
        [
            &json!([point]),
            &json!(1),
            &json!(0.0),
            &json!("The last move lost the game."),
            &Value::Null
        ]
    );
    let text = desk.text("review game");
    assert!(
        text.contains("Move 1: you played right, and left was better."),
        "{text}"
    );
    assert!(
        text.contains(reason) && text.contains("128   16    8"),
        "{text}"
    );
}

#[test]
fn a_position_has_nothing_to_review_and_no_puzzles() {
    let desk = Desk::with(&[("grid", "2 4\n0 2")]);
    assert!(desk.text("review grid").contains("nothing to review"));
    assert_eq!(desk.json("review grid")["cause"], Value::Null);
    assert_eq!(desk.json("puzzles grid"), json!({"puzzles": []}));
}

#[test]
fn a_puzzle_of_the_course_that_is_got_wrong_is_a_miss() {
    let desk = Desk::with(&[]);
    let mut puzzle = desk.json("puzzles --course")["puzzles"][0].clone();
    let missed = ["left", "right", "up", "down"]
        .into_iter()
        .filter(|&direction| puzzle["solution"] != direction)
        .find_map(|direction| {
            let game = format!(
                "seed = 1\nstart = {}\nmoves = \"{}\"",
                puzzle["board"],
                &direction[..1]
            );
            fs::write(desk.0.path().join("game"), game).unwrap();
            desk.run("show game")
                .status
                .success()
                .then(|| desk.json("puzzles game"))
        });
    puzzle["number"] = json!(1);
    assert_eq!(missed, Some(json!({"puzzles": [puzzle]})));
}

#[test]
fn hint_answers_each_line_before_it_reads_the_next() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
    command.args(["hint", "--lines", "--effort", "quick", "--fours", "50"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut questions, answers) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let mut answers = BufReader::new(answers).lines();
    let mut ask = |line: &[u8]| -> Value {
        questions.write_all(&[line, b"\n"].concat()).unwrap();
        serde_json::from_str(&answers.next().unwrap().unwrap()).unwrap()
    };
    assert_eq!(
        ask(b"2 4 / 0 0")["advice"]["reason"],
        "Down is the only move"
    );
    for wrong in [&b"2 3 / 0 0"[..], b"", b"\xff\xfe\x00", &[b'2'; 100_000]] {
        assert!(ask(wrong)["error"].is_string());
    }
    assert_eq!(ask(b"2 4 / 4 2\r")["advice"], Value::Null);
    drop(questions);
    assert!(child.wait().unwrap().success());
}

#[test]
fn autoplay_writes_games_that_replay_to_its_scores() {
    let desk = Desk::with(&[]);
    let line = "autoplay --games 3 --seed 5 --size 2x3 --fours 50 --effort quick";
    let summary = desk.json(&format!("{line} --out games"));
    let games = [5, 6, 7].map(|seed| {
        let path = format!("games/2x3-fours50-quick-seed{seed}.2048");
        let text = fs::read_to_string(desk.0.path().join(&path)).unwrap();
        assert!(text.contains("assisted = true") && text.contains(&format!("seed = {seed}")));
        desk.json(&format!("show {path}"))
    });
    assert!(games.iter().all(|game| game["over"] == true));
    let mut scores = games.each_ref().map(|game| game["score"].as_u64().unwrap());
    scores.sort_unstable();
    let wins = games.iter().filter(|game| game["won"] == true).count();

    let number = |value: &Value| value.as_f64().unwrap();
    assert_eq!(summary["games"], 3);
    assert!(
        (3.0 * number(&summary["mean_score"]) - scores.iter().sum::<u64>() as f64).abs() < 1e-9
    );
    assert_eq!(summary["median_score"], scores[1] as f64);
    assert_eq!(summary["reached"]["32"], wins as f64 / 3.0);
    assert!(number(&summary["ms_per_move"]) >= 0.0);
    assert!(
        desk.text(line)
            .contains(&format!("Median score: {}\n", scores[1]))
    );
}

#[test]
fn autoplay_stops_at_the_move_limit() {
    let desk = Desk::with(&[]);
    desk.text("autoplay --size 10 --max-moves 30 --effort quick --seed 4294967295 --out .");
    let game = desk.json("show 10x10-fours10-quick-seed4294967295.2048");
    assert_eq!(game["moves"], 30);
}

#[test]
fn autoplay_overwrites_no_different_game() {
    let desk = Desk::with(&[]);
    for length in [9, 5, 9] {
        desk.text(&format!("autoplay --size 5 --max-moves {length} --out D"));
    }
    let moves =
        |end| desk.json(&format!("show D/5x5-fours10-normal-seed0{end}.2048"))["moves"].clone();
    assert_eq!([moves(""), moves("-2")], [9, 5]);
    assert_eq!(fs::read_dir(desk.0.path().join("D")).unwrap().count(), 2);
}

#[test]
fn what_cannot_be_done_is_refused_with_its_cause() {
    let desk = Desk::with(&[("taken", "")]);
    for (line, cause) in [
        ("autoplay --games 0", "--games"),
        ("autoplay --seed 4294967295 --games 2", "past the last seed"),
        ("autoplay --max-moves 10000001", "10000000"),
        ("autoplay --effort wild", "quick, normal, deep"),
        ("autoplay --out taken", "taken: It cannot be written"),
        ("hint missing", "missing"),
        ("review taken", "It is empty"),
    ] {
        let output = desk.run(line);
        let is_named = String::from_utf8_lossy(&output.stderr).contains(cause);
        assert!(is_named && !output.status.success(), "{line}: {output:?}");
    }
}
