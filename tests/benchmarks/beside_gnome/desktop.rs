//! A virtual screen, and a game running on it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Xvfb keeps its screen in a file, so looking costs neither game anything.
pub struct Screen(pub PathBuf);

impl Screen {
    pub fn pixels(&self, into: &mut Vec<u8>) -> io::Result<()> {
        into.clear();
        File::open(&self.0)?.read_to_end(into).map(drop)
    }

    /// When the screen first passed `test`, if it did so in time.
    pub fn wait(
        &self,
        patience: Duration,
        test: impl Fn(&[u8]) -> bool,
    ) -> io::Result<Option<Instant>> {
        let (began, mut pixels) = (Instant::now(), Vec::new());
        while began.elapsed() < patience {
            self.pixels(&mut pixels)?;
            let seen_at = Instant::now();
            if test(&pixels) {
                return Ok(Some(seen_at));
            }
            sleep(Duration::from_micros(700));
        }
        Ok(None)
    }
}

/// A blank or half-made window has a few colours. Smoothed letters bring many.
pub fn has_picture(pixels: &[u8]) -> bool {
    const HEADER: usize = 4096;
    let sample = pixels[HEADER..].chunks_exact(4).step_by(23);
    let mut colours = HashSet::new();
    let mut last: &[u8] = &[];
    sample
        .filter(|&pixel| std::mem::replace(&mut last, pixel) != pixel)
        .any(|pixel| colours.insert(pixel) && colours.len() > 24)
}

/// One `xdotool` for the whole run, so that starting it is not measured.
pub struct Hands(Child);

impl Hands {
    pub fn new() -> io::Result<Self> {
        Command::new("xdotool")
            .arg("-")
            .stdin(Stdio::piped())
            .spawn()
            .map(Self)
    }

    pub fn send(&mut self, command: &str) -> io::Result<()> {
        let input = self.0.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        input.write_all(format!("{command}\n").as_bytes())
    }
}

pub fn xdotool(words: &str) -> io::Result<()> {
    Command::new("xdotool")
        .args(words.split_whitespace())
        .status()
        .map(drop)
}

pub struct Running(Child);

impl Running {
    /// Starts a game, and says how long its first picture took.
    pub fn start(command: &mut Command, screen: &Screen) -> io::Result<(Self, Duration)> {
        let patience = Duration::from_secs(30);
        screen.wait(patience, |pixels| !has_picture(pixels))?;
        let began = Instant::now();
        let game = Self(
            command
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()?,
        );
        let shown_at = screen
            .wait(patience, has_picture)?
            .ok_or(io::Error::other(format!("{command:?} showed nothing")))?;
        Ok((game, shown_at - began))
    }

    /// Gives it the keyboard and the whole screen.
    pub fn take_screen(&self) -> io::Result<()> {
        xdotool("search --onlyvisible --name 2048 windowmove 0 0 windowsize 600 700 windowfocus")?;
        sleep(Duration::from_secs(2));
        Ok(())
    }

    pub fn resident_megabytes(&self) -> io::Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        Ok(first_number(line.unwrap_or_default())? * 1024.0 / 1e6)
    }

    /// The share of a core that all its threads use over `period`.
    pub fn processor_share(&self, period: Duration) -> io::Result<f64> {
        let nanoseconds = || -> io::Result<f64> {
            let threads = fs::read_dir(format!("/proc/{}/task", self.0.id()))?;
            threads
                .map(|thread| first_number(&fs::read_to_string(thread?.path().join("schedstat"))?))
                .sum()
        };
        let before = nanoseconds()?;
        sleep(period);
        Ok((nanoseconds()? - before) / period.as_nanos() as f64)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn first_number(text: &str) -> io::Result<f64> {
    text.split_whitespace()
        .next()
        .unwrap_or_default()
        .parse()
        .map_err(io::Error::other)
}
