//! The process that runs the program for a [`Runner`](super::Runner).

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};

use super::platform::Launcher;
use super::protocol::{self, Kind};
use super::record::Record;

/// The first argument of a supervisor. The limits and the command follow.
pub const FLAG: &str = "--internal-supervisor";

/// If this process was started as a supervisor, does that job, and gives its exit status.
pub fn serve_if_asked() -> Option<ExitCode> {
    let mut arguments = std::env::args_os().skip(1);
    if arguments.next()? != FLAG {
        return None;
    }
    let mut replies = BufWriter::with_capacity(1 << 16, unbuffered_stdout().ok()?);
    if let Err(error) = serve(arguments, &mut replies) {
        let _ = protocol::send(&mut replies, Kind::Failed, format!("{error:#}").as_bytes());
        return Some(ExitCode::FAILURE);
    }
    Some(ExitCode::SUCCESS)
}

fn serve(mut arguments: impl Iterator<Item = OsString>, replies: &mut impl Write) -> Result<()> {
    let limits = arguments.next().context("no limits")?;
    let limits = serde_json::from_slice(limits.as_encoded_bytes())?;
    let mut command = Command::new(arguments.next().context("no program")?);
    command.args(arguments);
    let mut launcher = Launcher::new(command)?;

    let (mut requests, mut input) = (io::stdin().lock(), Vec::new());
    while protocol::receive(&mut requests, &mut input).is_ok() {
        let mut record = Record::new(limits, replies);
        let finished = launcher.run(&input, &mut record)?;
        let execution = serde_json::to_vec(&record.finish(&finished))?;
        protocol::send(replies, Kind::Finished, &execution)?;
        replies.flush()?;
    }
    Ok(())
}

/// `io::Stdout` would split every message at its last line break.
fn unbuffered_stdout() -> io::Result<std::fs::File> {
    #[cfg(unix)]
    let owned = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let owned = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    Ok(owned?.into())
}
