//! Who does a store's work: two threads of its own, or whoever calls [`Workers::catch_up`].

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use super::game_files::GameFiles;
use super::reader::{Job, Reader};
use super::writer::{Request, Writer};
use super::{Outbox, Restored};

#[derive(Clone)]
pub(super) struct Workers {
    requests: Sender<Request>,
    unthreaded: Option<Arc<Mutex<Parts>>>,
}

struct Parts {
    writer: Writer,
    requests: Receiver<Request>,
    reader: Reader,
    jobs: Receiver<Job>,
}

impl Workers {
    /// After an error, requests go nowhere.
    pub fn start(
        files: GameFiles,
        restored: &Restored,
        outbox: &Arc<Outbox>,
    ) -> (Self, io::Result<()>) {
        let ((request_sender, requests), (job_sender, jobs)) = (mpsc::channel(), mpsc::channel());
        let needs_threads = files.folder.can_wait();
        let reader = Reader::new(files.folder.clone(), outbox.clone());
        let writer = Writer::new(files, restored, job_sender, outbox.clone());
        let parts = Parts {
            writer,
            requests,
            reader,
            jobs,
        };
        let (unthreaded, started) = match needs_threads {
            true => (None, start_threads(parts)),
            false => (Some(Arc::new(Mutex::new(parts))), Ok(())),
        };
        (
            Self {
                requests: request_sender,
                unthreaded,
            },
            started,
        )
    }

    pub fn send(&self, request: Request) {
        // This fails only if the threads never started, which the player has been told.
        self.requests.send(request).ok();
    }

    /// Sends a request, and waits for its answer.
    pub fn ask<T>(&self, request: impl FnOnce(Sender<T>) -> Request) -> Option<T> {
        let (sender, answer) = mpsc::channel();
        self.send(request(sender));
        self.catch_up();
        answer.recv().ok()
    }

    pub fn catch_up(&self) {
        if let Some(Ok(mut parts)) = self.unthreaded.as_deref().map(Mutex::lock) {
            let Parts {
                writer,
                requests,
                reader,
                jobs,
            } = &mut *parts;
            writer.catch_up(requests);
            jobs.try_iter().for_each(|job| reader.work(job));
        }
    }
}

fn start_threads(
    Parts {
        writer,
        requests,
        mut reader,
        jobs,
    }: Parts,
) -> io::Result<()> {
    let named = |name: &str| thread::Builder::new().name(name.into());
    named("store reader").spawn(move || jobs.into_iter().for_each(|job| reader.work(job)))?;
    named("store writer")
        .spawn(move || writer.serve(&requests))
        .map(drop)
}
