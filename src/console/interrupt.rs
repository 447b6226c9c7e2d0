//! Ctrl-C ends the program with status 130: at once, unless some work has asked to finish first.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

pub const EXIT_STATUS: u8 = 130;

static ENDS_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));
static RECEIVED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error that carries an interruption up to `main`.
#[derive(Debug, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

pub fn install() -> io::Result<()> {
    flag::register_conditional_shutdown(SIGINT, EXIT_STATUS.into(), Arc::clone(&ENDS_AT_ONCE))?;
    flag::register(SIGINT, Arc::clone(&RECEIVED))?;
    Ok(())
}

/// Treats further signals as it does Ctrl-C.
pub fn also_on(signals: &[i32]) -> io::Result<()> {
    for &signal in signals {
        flag::register_conditional_default(signal, Arc::clone(&ENDS_AT_ONCE))?;
        flag::register(signal, Arc::clone(&RECEIVED))?;
    }
    Ok(())
}

/// Runs `work`, during which Ctrl-C only makes [`check`] fail.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    ENDS_AT_ONCE.store(false, SeqCst);
    let result = work();
    ENDS_AT_ONCE.store(true, SeqCst);
    result
}

pub fn check() -> Result<(), Interrupted> {
    if RECEIVED.load(SeqCst) {
        Err(Interrupted)
    } else {
        Ok(())
    }
}
