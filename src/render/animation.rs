//! Plays a solution in the terminal.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use owo_colors::Style;
use puzzles::Count;

use super::{Canvas, Figure, Look};
use crate::console::interrupt::{self, Interrupted};
use crate::text::abridged;

const SLOWEST: Duration = Duration::from_secs(60);
/// How long a signal may go unnoticed.
const POLL: Duration = Duration::from_millis(50);
const KEYS: &str = "space pause   left/right step   +/- speed   q quit";
/// A blank line, the counter and the keys.
const STATUS_LINES: usize = 3;

/// Holds the terminal, and gives it back when dropped, so on an error or a panic too.
struct Screen;

impl Screen {
    fn enter() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let screen = Self;
        execute!(io::stdout(), terminal::EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Writes over the last frame in one go. Clearing it first would flicker.
    fn show(&self, canvas: &Canvas, look: &Look) -> io::Result<()> {
        let mut frame = Vec::new();
        queue!(frame, terminal::BeginSynchronizedUpdate)?;
        for (y, line) in (0..).zip(canvas.lines(look)) {
            queue!(
                frame,
                cursor::MoveTo(0, y),
                crossterm::style::Print(line),
                Clear(ClearType::UntilNewLine)
            )?;
        }
        queue!(
            frame,
            Clear(ClearType::FromCursorDown),
            terminal::EndSynchronizedUpdate
        )?;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&frame)?;
        stdout.flush()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), cursor::Show, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}

pub struct Player<F> {
    /// The figure after so many moves.
    pub frame: F,
    pub frames: RangeInclusive<Count>,
    pub delay: Duration,
}

enum Action {
    Advance,
    Redraw,
    Key(KeyCode),
}

impl<T: Figure, F: Fn(&Count) -> T> Player<F> {
    /// Plays to the end or until the viewer quits, and gives the last frame shown.
    pub fn play(mut self, look: &Look) -> Result<T> {
        #[cfg(unix)]
        interrupt::also_on(&[signal_hook::consts::SIGHUP, signal_hook::consts::SIGQUIT])?;
        interrupt::also_on(&[signal_hook::consts::SIGTERM])?;
        let last = interrupt::deferred(|| self.run(&Screen::enter()?, look))?;
        Ok((self.frame)(&last))
    }

    fn run(&mut self, screen: &Screen, look: &Look) -> Result<Count> {
        let one = Count::from(1_u64);
        let (mut at, mut paused) = (self.frames.start().clone(), false);
        let (events, mut shown_since) = (Events::listen(), Instant::now());
        loop {
            screen.show(&self.canvas(&at, paused, look), look)?;
            let (before, at_end) = (at.clone(), at == *self.frames.end());
            match events.next_action((!paused).then(|| shown_since + self.delay))? {
                Action::Advance if at_end => return Ok(at),
                Action::Advance => at = &at + &one,
                Action::Redraw => {}
                Action::Key(KeyCode::Char('q' | 'Q') | KeyCode::Esc) => return Ok(at),
                Action::Key(KeyCode::Char(' ' | 'p')) => paused = !paused,
                Action::Key(KeyCode::Right | KeyCode::Char('l')) => {
                    (at, paused) = (&at + &one, true)
                }
                Action::Key(KeyCode::Left | KeyCode::Char('h')) => {
                    (at, paused) = (at.checked_sub(&one).unwrap_or_default(), true);
                }
                Action::Key(KeyCode::Up | KeyCode::Char('+' | '=')) => self.delay /= 2,
                Action::Key(KeyCode::Down | KeyCode::Char('-')) => {
                    self.delay = (self.delay * 2).clamp(Duration::from_millis(1), SLOWEST);
                }
                Action::Key(_) => {}
            }
            at = at.clamp(self.frames.start().clone(), self.frames.end().clone());
            if at != before {
                shown_since = Instant::now();
            }
        }
    }

    /// The frame and its status lines, for the size that the terminal has now.
    fn canvas(&self, at: &Count, paused: bool, look: &Look) -> Canvas {
        let size = terminal::size()
            .ok()
            .filter(|&(columns, rows)| columns > 1 && rows > 0);
        let (columns, rows) = size.unwrap_or((80, 24));
        // With the cursor on the last column, clearing the rest of the line would erase that too.
        let (columns, rows) = (usize::from(columns) - 1, usize::from(rows));
        let look = Look {
            columns,
            rows: rows.saturating_sub(STATUS_LINES),
            ..*look
        };
        let picture = (self.frame)(at)
            .canvas(&look)
            .ok()
            .filter(|canvas| canvas.height() <= look.rows);
        let mut canvas =
            picture.unwrap_or_else(|| Canvas::captioned("The window is too small.", &look));
        let pace = if paused {
            "paused".to_owned()
        } else {
            format!("{} ms a move", self.delay.as_millis())
        };
        canvas.add_line("", Style::new());
        canvas.add_line(
            &format!(
                "move {}/{}   {pace}",
                abridged(at),
                abridged(self.frames.end())
            ),
            Style::new(),
        );
        canvas.add_line(KEYS, Style::new().dimmed());
        canvas.crop(columns, rows);
        canvas
    }
}

/// Keys and resizes, read on a thread of their own: once the terminal has hung up, `event::poll`
/// never returns, and the signal that says so would go unnoticed.
struct Events {
    receiver: Receiver<io::Result<Event>>,
    /// The thread ends when this is dropped.
    _wanted: Arc<()>,
}

impl Events {
    fn listen() -> Self {
        let ((sender, receiver), wanted) = (mpsc::channel(), Arc::new(()));
        let watch = Arc::downgrade(&wanted);
        std::thread::spawn(move || {
            while watch.strong_count() > 0 {
                let event =
                    event::poll(POLL).and_then(|is_ready| is_ready.then(event::read).transpose());
                if let Some(event) = event.transpose() {
                    let _ = sender.send(event);
                }
            }
        });
        Self {
            receiver,
            _wanted: wanted,
        }
    }

    /// Waits for a key, a resize or the time for the next move.
    fn next_action(&self, due: Option<Instant>) -> Result<Action> {
        loop {
            interrupt::check()?;
            let left = due.map_or(POLL, |due| due.saturating_duration_since(Instant::now()));
            let Ok(event) = self.receiver.recv_timeout(left.min(POLL)) else {
                if left.is_zero() {
                    return Ok(Action::Advance);
                }
                continue;
            };
            return match event? {
                // In raw mode, Ctrl-C is a key like any other.
                Event::Key(KeyEvent {
                    code: KeyCode::Char('c'),
                    modifiers: KeyModifiers::CONTROL,
                    ..
                }) => Err(Interrupted.into()),
                Event::Key(key) if key.kind != KeyEventKind::Release => Ok(Action::Key(key.code)),
                _ => Ok(Action::Redraw),
            };
        }
    }
}
