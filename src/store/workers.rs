//! Who does the store's work: two threads of its own, or whoever calls [`Workers::catch_up`].

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use web_time::Instant;

use super::folder::Folder;
use super::reader::{Job, Reader};
use super::start::Contents;
use super::writer::Writer;
use super::{Outbox, Report, locked};
use crate::formats::Record;
use crate::locale::phrase;

/// Moves that come within this time of a write share the next one.
const WRITE_INTERVAL: Duration = Duration::from_millis(80);
/// How often a disk that refuses is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

type Task = Box<dyn FnOnce(&mut Writer) + Send>;

/// Any thread can hold one, to wait for the writes when the program is about to end.
#[derive(Clone)]
pub(crate) struct Workers {
    /// Locked for good by [`Self::close`].
    tasks: Arc<Mutex<Sender<Task>>>,
    unthreaded: Option<Arc<Mutex<Parts>>>,
}

struct Parts {
    writer: Writer,
    tasks: Receiver<Task>,
    reader: Reader,
    jobs: Receiver<Job>,
    next_retry: Instant,
}

impl Workers {
    pub(super) fn start(folder: Folder, start: Contents, outbox: &Arc<Outbox>) -> Self {
        let ((task_sender, tasks), (job_sender, jobs)) = (mpsc::channel(), mpsc::channel());
        let needs_threads = folder.folder().is_some();
        let parts = Parts {
            reader: Reader::new(folder.clone(), outbox.clone()),
            writer: Writer::new(folder, start, job_sender, outbox.clone()),
            tasks,
            jobs,
            next_retry: Instant::now(),
        };
        let mut unthreaded = None;
        if !needs_threads {
            unthreaded = Some(Arc::new(Mutex::new(parts)));
        } else if let Err(error) = start_threads(parts) {
            let cause = phrase!("store-cannot-save", cause = error.to_string());
            outbox.post(Report::Saving(Some(cause)));
        }
        let tasks = Arc::new(Mutex::new(task_sender));
        Self { tasks, unthreaded }
    }

    pub(super) fn send(&self, task: impl FnOnce(&mut Writer) + Send + 'static) {
        // This fails only if the threads never started, which the player has been told.
        _ = locked(&self.tasks).send(Box::new(task));
    }

    /// Does all that has been asked, if there are no threads to do it.
    pub fn catch_up(&self) {
        if let Some(parts) = &self.unthreaded {
            let parts = &mut *locked(parts);
            let done = parts
                .tasks
                .try_iter()
                .map(|task| task(&mut parts.writer))
                .count();
            if done > 0 || (parts.writer.is_failing && Instant::now() >= parts.next_retry) {
                parts.writer.write();
                parts.next_retry = Instant::now() + RETRY_INTERVAL;
                parts.jobs.try_iter().for_each(|job| job(&mut parts.reader));
            }
        }
    }

    /// Waits until all that was saved earlier is written, and gives the games that could not be.
    /// It does not wait for History, which can take long.
    pub fn flush(&self) -> Vec<Record> {
        let tasks = locked(&self.tasks).clone();
        self.flush_through(&tasks)
    }

    /// The last thing before the process ends. A later save blocks its thread, so that no move can
    /// reach the screen and not the disk. The error holds the text of each game that is not saved.
    #[cfg(not(target_family = "wasm"))]
    pub fn close(&self) -> Result<(), crate::locale::Phrase> {
        let tasks = std::mem::ManuallyDrop::new(locked(&self.tasks));
        let games = Vec::from_iter(
            self.flush_through(&tasks)
                .iter()
                .map(crate::formats::to_text),
        );
        match games.len() {
            0 => Ok(()),
            count => Err(phrase!(
                "store-ended-unsaved",
                count = count,
                games = games.join("\n")
            )),
        }
    }

    fn flush_through(&self, tasks: &Sender<Task>) -> Vec<Record> {
        let (sender, answer) = mpsc::channel();
        _ = tasks.send(Box::new(move |writer| {
            _ = sender.send(writer.finish().games)
        }));
        self.catch_up();
        let games = answer.recv().unwrap_or_default().into_iter();
        let played = games.filter(|game| !game.summary().is_blank());
        played.map(|game| game.record).collect()
    }
}

fn start_threads(parts: Parts) -> std::io::Result<()> {
    let Parts {
        writer,
        tasks,
        mut reader,
        jobs,
        ..
    } = parts;
    let named = |name: &str| thread::Builder::new().name(name.into());
    named("store reader").spawn(move || jobs.into_iter().for_each(|job| job(&mut reader)))?;
    named("store writer")
        .spawn(move || serve(writer, &tasks))
        .map(drop)
}

fn serve(mut writer: Writer, tasks: &Receiver<Task>) {
    let mut next_write = Instant::now();
    loop {
        let task = match writer.has_unwritten() {
            true => tasks.recv_timeout(next_write.saturating_duration_since(Instant::now())),
            false => tasks.recv().map_err(RecvTimeoutError::from),
        };
        if matches!(task, Err(RecvTimeoutError::Disconnected)) {
            return;
        }
        // What queued up during a write is taken in first, but a flood cannot put off the next.
        let began = Instant::now();
        for task in task.into_iter().chain(tasks.try_iter()) {
            task(&mut writer);
            if began.elapsed() > WRITE_INTERVAL / 4 {
                break;
            }
        }
        if Instant::now() >= next_write && writer.has_unwritten() {
            writer.write();
            next_write = began
                + if writer.is_failing {
                    RETRY_INTERVAL
                } else {
                    WRITE_INTERVAL
                };
        }
    }
}
