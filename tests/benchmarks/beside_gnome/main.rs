//! Measures the game beside GNOME 2048. `scripts/benchmark` sets the stage and runs this.

mod desktop;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use desktop::{Hands, Running, Screen, xdotool};

const CIRCLE: [&str; 4] = ["Left", "Down", "Right", "Up"];
const STARTS: usize = 21;
const KEYS: usize = 40;

struct Stage {
    game: PathBuf,
    scratch: PathBuf,
    screen: Screen,
}

impl Stage {
    fn ours(&self, folder: &str, arguments: &[&str]) -> Command {
        // A new player's cue moves by itself, and would be taken for the answer to a key.
        let settings = self.scratch.join(folder).join("settings.json");
        if !settings.exists() {
            _ = std::fs::create_dir_all(self.scratch.join(folder));
            _ = std::fs::write(settings, r#"{"format": 1, "seen_help": true}"#);
        }
        let mut command = Command::new(&self.game);
        command
            .arg("--data-dir")
            .arg(self.scratch.join(folder))
            .args(arguments);
        command
    }

    fn gnome(&self) -> Command {
        let mut command = Command::new("/usr/games/gnome-2048");
        command
            .env("XDG_DATA_HOME", self.scratch.join("gnome"))
            .env("GSETTINGS_BACKEND", "memory");
        command
    }
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [game, scratch, parts @ ..] = &arguments[..] else {
        eprintln!("This benchmark needs a virtual screen: run scripts/benchmark.");
        return Ok(());
    };
    let screen = Screen(Path::new(scratch).join("Xvfb_screen0"));
    let stage = Stage {
        game: game.into(),
        scratch: scratch.into(),
        screen,
    };

    println!(
        "Binary: {:.1} MB",
        std::fs::metadata(game)?.len() as f64 / 1e6
    );
    let all: [(&str, fn(&Stage) -> io::Result<()>); 4] = [
        ("start", start),
        ("keys", keys),
        ("rest", rest),
        ("soak", soak),
    ];
    for (name, measure) in all {
        if parts.is_empty() || parts.iter().any(|part| part == name) {
            measure(&stage)?;
        }
    }
    Ok(())
}

fn median_milliseconds(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times
        .get(times.len() / 2)
        .map_or(f64::NAN, |time| time.as_secs_f64() * 1e3)
}

fn compare(measure: &str, unit: &str, ours: f64, other: f64) {
    println!(
        "{measure}: {ours:.1} {unit} against {other:.1} {unit}, {:.2}×",
        ours / other
    );
}

/// The programs take turns, so that a busy moment falls on all alike.
fn start(stage: &Stage) -> io::Result<()> {
    let mut commands = [
        stage.ours("empty", &[]),
        stage.gnome(),
        stage.ours("full", &[]),
    ];
    let mut times = [const { Vec::new() }; 3];
    for round in 0..=STARTS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let (_game, time) = Running::start(command, &stage.screen)?;
            // The first round fills the file and shader caches.
            times.extend((round > 0).then_some(time));
            sleep(Duration::from_millis(400));
        }
    }
    let [ours, gnome, with_history] = times.map(median_milliseconds);
    compare(
        "Start to first picture, beside GNOME 2048",
        "ms",
        ours,
        gnome,
    );
    compare(
        "Start with 10,000 games, beside none",
        "ms",
        with_history,
        ours,
    );
    Ok(())
}

fn keys(stage: &Stage) -> io::Result<()> {
    let play = |mut command: Command| -> io::Result<(f64, f64)> {
        let (game, _) = Running::start(&mut command, &stage.screen)?;
        game.take_screen()?;
        let (mut hands, mut before, mut times) = (Hands::new()?, Vec::new(), Vec::new());
        for key in CIRCLE.iter().cycle().take(KEYS) {
            sleep(Duration::from_millis(900));
            stage.screen.pixels(&mut before)?;
            let pressed_at = Instant::now();
            hands.send(&format!("key --delay 0 {key}"))?;
            let changed_at = stage
                .screen
                .wait(Duration::from_millis(500), |pixels| pixels != before)?;
            times.extend(changed_at.map(|changed_at| changed_at - pressed_at));
        }
        Ok((median_milliseconds(times), game.resident_megabytes()?))
    };
    let (ours, gnome) = (
        play(stage.ours("keys", &["--seed", "1"]))?,
        play(stage.gnome())?,
    );
    compare(
        "Key to first changed pixel, beside GNOME 2048",
        "ms",
        ours.0,
        gnome.0,
    );
    compare("Resident memory, beside GNOME 2048", "MB", ours.1, gnome.1);
    Ok(())
}

/// Tours the screens with a sound device that takes samples as fast as they come,
/// so that a stream left open would cost a whole core.
fn rest(stage: &Stage) -> io::Result<()> {
    let (sound, last_move) = (
        stage.scratch.join("alsa.conf"),
        stage.scratch.join("last-move.txt"),
    );
    std::fs::write(&sound, "pcm.!default { type null }")?;
    std::fs::write(
        &last_move,
        "0 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128",
    )?;
    let mut command = stage.ours("full", &[]);
    let (game, _) = Running::start(
        command.arg(last_move).env("ALSA_CONFIG_PATH", sound),
        &stage.screen,
    )?;
    game.take_screen()?;

    for (screen, keys) in [
        ("Playing", "Right"),
        ("Pause", "Escape"),
        ("How to play", "F1"),
        ("GameOver", "Escape Escape Left"),
        ("Timeline", "shift+Tab shift+Tab Return"),
        ("Menu", "Escape Escape"),
        (
            "History",
            "shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return",
        ),
        ("Settings", "Escape Tab Tab Tab Return"),
        (
            "Practice",
            "Escape shift+Tab shift+Tab shift+Tab shift+Tab Return",
        ),
        ("Exercise", "Return Right"),
    ] {
        xdotool(&format!("key --delay 300 {keys}"))?;
        sleep(Duration::from_secs(4));
        println!(
            "At rest, {screen}: {:.2}% of a core",
            100.0 * game.processor_share(Duration::from_secs(5))?
        );
    }
    Ok(())
}

/// Plays, pauses, asks for hints and watches a replay, in the built-in font and in a large installed one.
fn soak(stage: &Stage) -> io::Result<()> {
    for language in ["en", "zh-CN"] {
        let folder = format!("soak-{language}");
        std::fs::create_dir(stage.scratch.join(&folder))?;
        let settings =
            format!(r#"{{"format": 1, "language": "{language}", "ask_before_help": false}}"#);
        std::fs::write(stage.scratch.join(&folder).join("settings.json"), settings)?;
        let mut command = stage.ours(&folder, &["--seed", "1", "--size", "8"]);
        let (game, _) = Running::start(&mut command, &stage.screen)?;
        game.take_screen()?;

        let moves =
            |count: usize| format!("key --delay 8 --repeat {} {}", count / 4, CIRCLE.join(" "));
        let hints = format!("key --delay 200 --repeat 8 t {}", CIRCLE.join(" t "));
        // Menu, History and the game in it. Then its start, and the Play button.
        let replay = "key --delay 300 Escape shift+Tab Return \
            shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab Return sleep 1 key Return sleep 3 \
            key --delay 300 Home shift+Tab shift+Tab shift+Tab Return sleep 30";
        for (what, keys) in [
            ("1,000 moves on 8×8", moves(1000).as_str()),
            ("10,000 moves", &moves(9000)),
            ("30 pauses", "key --delay 300 --repeat 60 Escape"),
            ("32 hints", &hints),
            ("30 s of replay", replay),
            ("30 s more", "sleep 30"),
        ] {
            xdotool(keys)?;
            sleep(Duration::from_secs(1));
            let megabytes = game.resident_megabytes()?;
            println!("Resident memory in {language}, after {what}: {megabytes:.1} MB");
        }

        // The keys count buttons, so a changed screen can send them elsewhere.
        let mut before = Vec::new();
        stage.screen.pixels(&mut before)?;
        (stage.screen)
            .wait(Duration::from_secs(5), |pixels| pixels != before)?
            .ok_or(io::Error::other("the keys did not start a replay"))?;
    }
    Ok(())
}
