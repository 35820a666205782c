//! The real binary on a virtual screen.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

pub type Colour = [u8; 3];

/// Killed when dropped, as `kill -9` would.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Process {
    /// Waits for it to end by itself, and gives its exit code and standard error.
    pub fn outcome(mut self) -> (Option<i32>, String) {
        let status = eventually("the program to end", || self.0.try_wait().unwrap());
        (
            status.code(),
            std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap(),
        )
    }
}

/// Polls until there is an answer. The deadline only ends a test that has already failed.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn twenty48(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twenty48"));
    command
        .arg("--data-dir")
        .arg(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY");
    // Keeps the desktop's language, theme and scale out of the pixels.
    command
        .env("LC_ALL", "C")
        .env("LANGUAGE", "en")
        .env("WINIT_X11_SCALE_FACTOR", "1");
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    command
}

pub struct Screen {
    pub display: String,
    _server: Process,
}

impl Screen {
    /// Large enough for the game's first window.
    const WIDTH: usize = 600;

    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-noreset", "-screen", "0", "600x800x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is missing: scripts/test installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap())
            .read_line(&mut number)
            .unwrap();
        Self {
            display: format!(":{}", number.trim()),
            _server: Process(server),
        }
    }

    /// Starts a program on this screen.
    pub fn spawn(&self, command: &mut Command) -> Process {
        Process(
            command
                .env("DISPLAY", &self.display)
                .stderr(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }

    /// The id of the game's window.
    pub fn window(&self) -> String {
        eventually("a window titled 2048", || {
            Some(self.xdotool("search --onlyvisible --name ^2048$")).filter(|id| !id.is_empty())
        })
    }

    /// Its width and height in pixels.
    pub fn window_size(&self) -> [u32; 2] {
        let geometry = self.xdotool(&format!("getwindowgeometry {}", self.window()));
        let (width, height) = geometry
            .rsplit(' ')
            .next()
            .unwrap()
            .split_once('x')
            .unwrap();
        [width, height].map(|side| side.parse().unwrap())
    }

    pub fn open(&self, folder: &Path, arguments: &[&str]) -> Process {
        self.open_with(twenty48(folder).args(arguments))
    }

    pub fn open_with(&self, command: &mut Command) -> Process {
        let game = self.spawn(command);
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
        eventually("the first picture", || {
            self.picture().bounds_of(theme_colour("surface"))
        });
        game
    }

    pub fn xdotool(&self, words: &str) -> String {
        String::from_utf8_lossy(&self.tool("xdotool", words))
            .trim()
            .to_owned()
    }

    pub fn picture(&self) -> Picture {
        Picture(
            self.tool("import", "-silent -window root -depth 8 rgb:-")
                .as_chunks()
                .0
                .to_vec(),
        )
    }

    fn tool(&self, program: &str, words: &str) -> Vec<u8> {
        let output = Command::new(program)
            .args(words.split_whitespace())
            .env("DISPLAY", &self.display)
            .output();
        output
            .unwrap_or_else(|_| panic!("{program} is missing: scripts/test installs it"))
            .stdout
    }
}

pub struct Picture(Vec<Colour>);

fn is_near(one: Colour, other: Colour) -> bool {
    one.iter().zip(other).all(|(a, b)| a.abs_diff(b) <= 1)
}

impl Picture {
    /// The left, top, right and bottom of the runs of a colour. Lone pixels at the edges of letters do not count.
    pub fn bounds_of(&self, colour: Colour) -> Option<[usize; 4]> {
        const RUN: usize = 8;
        let runs = self
            .0
            .windows(RUN)
            .enumerate()
            .filter(|(_, run)| run.iter().all(|&pixel| is_near(pixel, colour)));
        let boxes = runs
            .map(|(index, _)| (index % Screen::WIDTH, index / Screen::WIDTH))
            .map(|(x, y)| [x, y, x + RUN, y]);
        boxes.reduce(|a, b| {
            [
                a[0].min(b[0]),
                a[1].min(b[1]),
                a[2].max(b[2]),
                a[3].max(b[3]),
            ]
        })
    }

    /// The tile values that the colours of a square board show.
    pub fn board(&self, side: usize) -> Option<Vec<Vec<u64>>> {
        let [left, top, right, bottom] = self.bounds_of(theme_colour("board"))?;
        let theme = theme();
        let tiles = theme["tiles"]
            .as_array()?
            .iter()
            .map(parse_colour)
            .zip(1..)
            .map(|(colour, rank)| (colour, 1 << rank));
        let legend: Vec<(Colour, u64)> = tiles.chain([(theme_colour("slot"), 0)]).collect();
        let value = |row: usize, column: usize| {
            // Above the number.
            let x = left + (right - left) * (2 * column + 1) / (2 * side);
            let y = top + (bottom - top) * (5 * row + 1) / (5 * side);
            let pixel = self.0[y * Screen::WIDTH + x];
            legend
                .iter()
                .find(|(colour, _)| is_near(*colour, pixel))
                .map(|&(_, value)| value)
        };
        (0..side)
            .map(|row| (0..side).map(|column| value(row, column)).collect())
            .collect()
    }
}

fn theme() -> toml::Table {
    include_str!("../../assets/themes/light.toml")
        .parse()
        .unwrap()
}

pub fn theme_colour(name: &str) -> Colour {
    parse_colour(&theme()[name])
}

fn parse_colour(hex: &toml::Value) -> Colour {
    let [_, colour @ ..] = u32::from_str_radix(&hex.as_str().unwrap()[1..], 16)
        .unwrap()
        .to_be_bytes();
    colour
}
