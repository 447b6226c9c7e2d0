//! Ctrl-C kills the program, so that a shell's loop stops too: at once, unless some work has asked to
//! finish first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};

use signal_hook::consts::{self, SIGINT};
use signal_hook::flag;

/// What a shell reports for a program that Ctrl-C has killed.
pub const EXIT_STATUS: u8 = 130;

static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error that carries an interruption up to `main`.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Runs `work`, during which Ctrl-C only makes [`check`] fail.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    static INSTALLED: Once = Once::new();
    // Without the handler, Ctrl-C still ends the program.
    INSTALLED.call_once(|| drop(catch(SIGINT)));
    let before = ENDS_AT_ONCE.swap(false, SeqCst);
    let result = work();
    ENDS_AT_ONCE.store(before, SeqCst);
    result
}

/// Makes [`deferred`] treat a request to end, and a closed terminal, as it does Ctrl-C.
pub fn catch_termination() -> io::Result<()> {
    #[cfg(unix)]
    [consts::SIGHUP, consts::SIGQUIT]
        .into_iter()
        .try_for_each(catch)?;
    catch(consts::SIGTERM)
}

pub fn check() -> Result<(), Interrupted> {
    if RECEIVED.load(SeqCst) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}

/// Dies as if Ctrl-C had not been caught. It returns only where there are no signals.
pub fn die() {
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
}

fn catch(signal: i32) -> io::Result<()> {
    if !is_ignored(signal) {
        flag::register_conditional_default(signal, Arc::clone(&ENDS_AT_ONCE))?;
        flag::register(signal, Arc::clone(&RECEIVED))?;
    }
    Ok(())
}

/// Whether the caller, such as `nohup` or a script's `&`, has shut this signal out. Only Linux tells
/// that without unsafe code.
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok())
        .is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}
