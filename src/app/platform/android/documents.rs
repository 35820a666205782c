//! Reads and writes a file that another app provides, by its `content:` address.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::BorrowedFd;

use jni::Env;
use jni::errors::Error;
use jni::objects::JObject;

use super::java::{self, call};
use super::mail;
use crate::app::gameplay::arrival::arrive;
use crate::app::platform::native::run_on_thread;
use crate::formats::unreadable;
use crate::locale::{Phrase, phrase};
use crate::store::Incoming;

/// Opens it in the game. Its app may have to download it first.
pub(super) fn open_later(address: String) {
    run_on_thread(Box::new(|| {
        Box::pin(async move {
            let incoming = read(&address);
            mail::post(|world| arrive(world, incoming));
        })
    }));
}

pub(super) fn read(address: &str) -> Result<Incoming, Phrase> {
    with_file(address, "r", Incoming::read).map_err(unreadable)?
}

pub(super) fn write(address: &str, bytes: &[u8]) -> Result<(), Phrase> {
    // Not every app has the mode "wt", which would empty a file that is being replaced.
    let written = with_file(address, "w", |mut file| {
        file.write_all(bytes)?;
        // It may be a pipe.
        let facts = file.metadata()?;
        if facts.is_file() {
            // Some apps' files cannot be cut, even to their own length.
            if facts.len() > bytes.len() as u64 {
                file.set_len(bytes.len() as u64)?;
            }
            file.sync_all()?;
        }
        Ok(())
    });
    (written.flatten()).map_err(|error| phrase!("file-unwritable", cause = error.to_string()))
}

pub(super) fn uri<'local>(java: &mut Env<'local>, address: &str) -> Result<JObject<'local>, Error> {
    let address = java.new_string(address)?;
    call!(java, static "android/net/Uri", "parse", "(Ljava/lang/String;)Landroid/net/Uri;", &address)?.l()
}

/// Java closes the file afterwards, which tells its app that it is whole.
fn with_file<T>(address: &str, mode: &str, work: impl FnOnce(File) -> T) -> io::Result<T> {
    let done = java::here(|java, activity| {
        let (uri, mode) = (uri(java, address)?, java.new_string(mode)?);
        let resolver = call!(
            java,
            activity,
            "getContentResolver",
            "()Landroid/content/ContentResolver;"
        )?
        .l()?;
        let opened = call!(
            java,
            &resolver,
            "openFileDescriptor",
            "(Landroid/net/Uri;Ljava/lang/String;)Landroid/os/ParcelFileDescriptor;",
            &uri,
            &mode
        )?
        .l()?;
        // Android gives null if the other app has crashed.
        if opened.is_null() {
            return Ok(Err(io::ErrorKind::ConnectionAborted.into()));
        }
        let number = call!(java, &opened, "getFd", "()I")?.i()?;
        // SAFETY: it stays open until `close` below.
        let copy = unsafe { BorrowedFd::borrow_raw(number) }.try_clone_to_owned();
        let done = copy.map(|copy| work(copy.into()));
        call!(java, &opened, "close", "()V")?;
        Ok(done)
    });
    done.unwrap_or_else(|error| {
        Err(match error {
            Error::CaughtJavaException { name, .. } if name.ends_with("SecurityException") => {
                io::ErrorKind::PermissionDenied.into()
            }
            Error::CaughtJavaException { msg, .. } => io::Error::other(msg),
            error => io::Error::other(error.to_string()),
        })
    })
}
