//! Shares out work whose result does not depend on who does it.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex};
use std::thread;

/// More would wait for memory, and each needs a buffer of its own.
pub(super) const MOST: usize = 8;
/// Fewer blocks are done in about the time that it takes to start a thread.
const BLOCKS_PER_THREAD: usize = 1 << 10;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));

/// How many threads to use for so many blocks.
pub(super) fn count(blocks: usize, limit: Option<NonZeroUsize>) -> usize {
    match blocks / BLOCKS_PER_THREAD {
        0 | 1 => 1,
        useful => useful
            .min(limit.map_or_else(|| *CORES, NonZeroUsize::get))
            .min(MOST),
    }
}

/// Does `work` on each item, with one thread for each of the `buffers`.
pub(super) fn for_each<B: Send, T>(
    buffers: &mut [B],
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut B, T) + Sync,
) {
    let items = Mutex::new(items);
    let next = || items.lock().ok()?.next();
    let serve = |buffer: &mut B| {
        while let Some(item) = next() {
            work(buffer, item);
        }
    };
    match buffers {
        [] => unreachable!("there is at least one thread"),
        [only] => serve(only),
        [first, others @ ..] => thread::scope(|scope| {
            for buffer in others {
                // If the system starts no more threads, this one does their work.
                let _ = thread::Builder::new().spawn_scoped(scope, || serve(buffer));
            }
            serve(first);
        }),
    }
}
