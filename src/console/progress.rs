//! A progress bar that appears only on a terminal, and only once the work has taken a while.

use std::io::{IsTerminal, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use indicatif::ProgressStyle;

use super::Output;

const DELAY: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);
const STEPS: u64 = 1000;

/// Asked once, since a batch makes a [`ProgressBar`] for each of a million cases.
static IS_WATCHED: LazyLock<bool> = LazyLock::new(|| std::io::stderr().is_terminal());

pub struct ProgressBar {
    task: &'static str,
    state: State,
    /// Holds the answers from before this work.
    out: Option<Output>,
}

enum State {
    Hidden,
    NotStarted,
    Waiting(Instant),
    /// With when it was last drawn.
    Shown(indicatif::ProgressBar, Instant),
}

impl ProgressBar {
    pub fn new(task: &'static str, out: &Output) -> Self {
        Self {
            task,
            out: Some(out.clone()),
            state: if *IS_WATCHED {
                State::NotStarted
            } else {
                State::Hidden
            },
        }
    }

    pub fn hidden() -> Self {
        Self {
            task: "",
            out: None,
            state: State::Hidden,
        }
    }

    /// Reads the clock, so call it for batches of work.
    pub fn set(&mut self, done: impl Into<u128>, total: impl Into<u128>) {
        if let Some(out) = &self.out {
            // The next write reports the same failure.
            let _ = out.flush_if_stale();
        }
        match &mut self.state {
            State::NotStarted => self.state = State::Waiting(Instant::now()),
            State::Waiting(start) if start.elapsed() >= DELAY => {
                let style =
                    ProgressStyle::with_template("{msg} [{wide_bar}] {percent:>3}% {elapsed:>4}")
                        .expect("the template is valid")
                        .progress_chars("=> ");
                let bar = indicatif::ProgressBar::new(STEPS)
                    .with_style(style)
                    .with_elapsed(DELAY);
                self.state = State::Shown(bar.with_message(self.task), Instant::now());
            }
            State::Shown(bar, drawn) if drawn.elapsed() >= REDRAW => {
                *drawn = Instant::now();
                let share = done.into() as f64 / total.into() as f64;
                bar.set_position((share * STEPS as f64) as u64);
                // At the end of the line, an echoed ^C would wrap, and the bar would stay behind.
                let _ = std::io::stderr().write_all(b"\r");
            }
            State::Hidden | State::Waiting(_) | State::Shown(..) => {}
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let State::Shown(bar, _) = &self.state {
            bar.finish_and_clear();
        }
    }
}
