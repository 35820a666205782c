//! What reading costs. Each input gets a process of its own, so that its peak memory is its own.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::{Cost, play_in_turn};
use crate::cli::output::print;
use crate::formats::{self, Record};
use crate::locale::{Phrase, phrase};
use crate::rules::{Fours, Game, Setup, Size, Start};

pub(super) fn measure_refusals() -> Result<(), Phrase> {
    let (many, most) = (60_000, (16 << 20) - 100);
    let moves = |text: &str, count| format!("seed = 1\nmoves = \"{}\"", text.repeat(count));
    let utf_16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let open_fun =
        r#"{"finalBoard":{"pieces":[0,0,0,0]},"type":"org.andstatus.game2048:GameRecord:2"}"#;
    let inputs: [(&str, Vec<u8>); _] = [
        (
            "16 MiB of a 2048verse replay",
            format!("4x4-1_{}", "0".repeat(most)).into(),
        ),
        (
            "16 MiB of an old replay, in Latin-1",
            [&b"replay_"[..], &vec![0xe1; most]].concat(),
        ),
        (
            "an Open Fun object of 16 MiB",
            format!("{open_fun}{{\"a\": {}", "[".repeat(most)).into(),
        ),
        (
            "16 MiB of spawns",
            format!("format = 2\nseed = 1\nspawns = \"{}\"", "a".repeat(most)).into(),
        ),
        ("10,000,001 moves", moves("L", 10_000_001).into()),
        (
            "16 MiB of moves with an escape",
            moves("L", most).replacen('L', "\\n", 1).into(),
        ),
        ("16 MiB of line ends", "\r".repeat(most).into()),
        ("16 MiB of keys", "a=1\n".repeat(most / 4).into()),
        ("16 MiB of brackets", "[".repeat(most).into()),
        (
            "16 MiB of UTF-16",
            utf_16(format!("\u{feff}{}", "棋\r".repeat(most / 4))),
        ),
        ("16 MiB that is not UTF-8", vec![0xe9; most]),
        (
            "TOML nested 60,000 deep",
            format!("start = {}", "[".repeat(many)).into(),
        ),
        (
            "JSON nested 60,000 deep",
            format!("{{\"a\": {}", "[".repeat(many)).into(),
        ),
        ("a grid nested 60,000 deep", "[".repeat(many).into()),
        ("a grid of 30,000 rows", "|\n".repeat(many / 2).into()),
    ];
    print("Input that is refused")?;
    read_elsewhere("endless input", io::repeat(b'L'))?;
    (inputs.iter()).try_for_each(|(name, input)| read_elsewhere(name, &input[..]))
}

pub(super) fn measure_listed_spawns() -> Result<(), Phrase> {
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap_or(Size::CLASSIC);
    let setup = Setup::fresh(size, Fours::CLASSIC, 1);
    let played = play_in_turn(setup, 1_000_000);
    let mut listed = Game::new(Setup {
        seed: 2,
        start: Start::Position {
            board: *Game::new(setup).board(),
            score: 0,
        },
        ..setup
    });
    for turn in played.turns() {
        _ = listed.play_listed(turn.direction, turn.spawn);
    }
    print(format_args!(
        "A game of {} listed spawns on {size}",
        listed.move_count()
    ))?;
    read_elsewhere("open", formats::to_text(&Record::new(listed)).as_bytes())
}

pub(super) fn read_elsewhere(name: &str, mut input: impl Read) -> Result<(), Phrase> {
    let report = env::current_exe().and_then(|program| {
        let mut command = Command::new(program);
        command.args(["bench", "read"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        // A refusal closes the pipe before all is sent.
        child
            .stdin
            .take()
            .map(|mut pipe| io::copy(&mut input, &mut pipe));
        child.wait_with_output()
    });
    let report = report.map_err(|error| phrase!("output-failed", cause = error.to_string()))?;
    print(format_args!(
        "  {name}: {}",
        String::from_utf8_lossy(&report.stdout).trim()
    ))
}

pub(super) fn read_here() -> Result<(), Phrase> {
    let (cost, opened) = Cost::of(|| formats::read(io::stdin().lock()));
    let outcome = opened.map_or_else(|refusal| refusal.id, |_| "opened");
    let memory = peak_megabytes().map_or("unknown".into(), |peak| format!("{peak:.1} MB"));
    print(format_args!("{cost}, peak memory {memory}, {outcome}"))
}

/// Only Linux tells.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
