//! What `hanoi solve` and `frogs` share: printing a window of a solution in any format.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use puzzles::Count;
use serde_json::Value;

use super::context::{Context, Format};
use crate::console::{Destination, Output, Progress};
use crate::render::animation::Player;
use crate::render::{Figure, svg};
use crate::text::listing::{Listing, Runs};
use crate::text::notation::{Dialect, Form, LIST_OPENING, LIST_SEPARATOR, Notation};
use crate::text::template::Template;
use crate::text::{abridged, escaped, number, plural};

/// Any longer listing would fill a disk or flood a terminal.
const MAX_LINES_UNLESS_PIPED: u128 = 1 << 40;

/// A solution that is a list of moves. Its methods are asked only for moves that it has.
pub trait Playable {
    const DIALECT: &Dialect;
    type Moves: Runs;
    type Frame: Figure;

    fn length(&self) -> Count;
    fn title(&self) -> String;
    /// The JSON object, without the moves.
    fn summary(&self) -> Value;
    fn moves_after(&self, skipped: &Count) -> Self::Moves;
    /// The position after so many moves, with the last of them marked.
    fn frame(&self, moves: &Count) -> Self::Frame;
    /// Refuses a puzzle whose positions are too large to hold.
    fn ensure_positions_fit(&self) -> Result<()> {
        Ok(())
    }
    /// Gives a function that writes the position after `skipped` moves, and then each next one.
    fn position_writer(
        &self,
        form: Form,
        skipped: &Count,
    ) -> impl FnMut(&mut Output) -> io::Result<()>;
}

#[derive(Args)]
#[command(next_help_heading = "Moves")]
pub struct ListingArgs {
    /// Start with the number of moves in the whole solution
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// Leave that count line out
    #[arg(long)]
    no_header: bool,
    /// Leave out the first K moves, without walking through them; @FILE reads K from a file
    #[arg(long, value_name = "K", allow_negative_numbers = true, value_parser = move_number)]
    skip: Option<Count>,
    /// Print at most M moves
    #[arg(long, value_name = "M", allow_negative_numbers = true, value_parser = move_number)]
    take: Option<Count>,
    /// Play the solution in the terminal: space pauses, arrows step, + and - set the speed, q quits
    #[arg(long, conflicts_with_all = ["notation", "template", "header", "no_header"])]
    animate: bool,
    /// Milliseconds a move [default: 400]
    #[arg(
        long,
        value_name = "MS",
        requires = "animate",
        allow_negative_numbers = true
    )]
    #[arg(value_parser = |text: &str| number::within("the delay", text, 0..=60_000))]
    delay: Option<u64>,
}

/// The options that make no sense where no moves are listed.
pub const LISTING_OPTIONS: [&str; 8] = [
    "notation",
    "template",
    "header",
    "no_header",
    "skip",
    "take",
    "animate",
    "delay",
];

pub fn notation_parser(notations: &'static [Notation]) -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(
        notations
            .iter()
            .map(|notation| PossibleValue::new(notation.name).help(notation.help)),
    )
    .try_map(|name| {
        notations
            .iter()
            .copied()
            .find(|notation| notation.name == name)
            .ok_or("no such notation")
    })
}

/// Reads a move number, or `@FILE`: a million disks have numbers longer than an argument may be.
pub fn move_number(text: &str) -> Result<Count> {
    let Some(path) = text.strip_prefix('@') else {
        return number::count(text);
    };
    let read = || super::cases::read_word(std::fs::File::open(path)?);
    number::count(&read().map_err(|error| anyhow!("cannot read '{}': {error:#}", escaped(path)))?)
}

pub fn past_the_end(moves: &Count, length: &Count) -> Error {
    anyhow!(
        "move {} lies past the end: the solution has {}",
        abridged(moves),
        plural(length, "move")
    )
}

/// Applies the limit on long listings, and gives the progress bar for one.
pub fn begin(lines: u128, advice: &str, context: &Context) -> Result<Progress> {
    let destination = context.out.destination;
    ensure!(
        lines <= MAX_LINES_UNLESS_PIPED || destination == Destination::Pipe,
        "a listing of more than 2^40 lines goes only into a pipe: pipe it into `head`, or {advice}"
    );
    if lines > 1 << 12 {
        context.out.widen_pipe();
    }
    // Whoever reads a pipe may be writing to the same terminal as the bar would.
    Ok(if destination == Destination::File {
        Progress::new("writing")
    } else {
        Progress::hidden()
    })
}

/// [`ListingArgs`], with the puzzle's own two options on how to write a move.
pub struct Printer<'a> {
    pub args: &'a ListingArgs,
    pub notation: Option<Notation>,
    pub template: Option<&'a str>,
}

/// The moves to print.
struct Window {
    skipped: Count,
    end: Count,
    /// Saturates, as nobody will see the end.
    moves: u128,
}

impl Printer<'_> {
    /// Refuses, before any case is read, what cannot be done for any.
    pub fn validate(&self, dialect: &Dialect, context: &Context) -> Result<()> {
        context.restrict(self.notation.is_some(), "--notation", &[Format::Raw])?;
        context.restrict(self.template.is_some(), "--template", &[Format::Raw])?;
        context.restrict(self.args.header, "--header", &[Format::Raw])?;
        context.restrict(self.args.no_header, "--no-header", &[Format::Raw])?;
        context.restrict(self.args.animate, "--animate", &[Format::Pretty])?;
        let has_screen = context.out.destination == Destination::Terminal
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        ensure!(
            has_screen || !self.args.animate,
            "--animate needs a terminal: use --pretty to print every frame"
        );
        self.template.map_or(Ok(()), |text| {
            Template::parse(text, dialect.placeholders).map(drop)
        })
    }

    pub fn print<P: Playable>(&self, solution: &P, context: &mut Context) -> Result<()> {
        let window = self.window(&solution.length())?;
        if self.args.animate {
            return self.animate(solution, window, context);
        }
        if context.format == Format::Svg {
            let most = svg::MAX_FRAMES - 1;
            ensure!(
                window.moves <= most,
                "a strip of more than {most} moves is too large to be useful: choose a part with --skip and --take"
            );
        }
        let mut progress = begin(
            window.moves,
            "choose a part with --skip and --take",
            context,
        )?;
        let mut report = |done| progress.set(done, window.moves);
        let mut write = |template, separator, out: &mut Output| {
            let moves = solution.moves_after(&window.skipped);
            Listing::new(template, separator, &window.skipped).write(
                moves,
                window.moves,
                out,
                &mut report,
            )
        };
        match context.format {
            Format::Json => context.json_with_array(&solution.summary(), "moves", |context| {
                Ok(write(P::DIALECT.json_template(), ",", &mut context.out)?)
            }),
            Format::Pretty | Format::Svg => {
                solution.ensure_positions_fit()?;
                let frames = (0..=window.moves)
                    .inspect(|&done| report(done))
                    .map(|done| solution.frame(&(&window.skipped + &done.into())));
                context.show(&solution.title(), frames)
            }
            Format::Raw => {
                let notation = self.notation.unwrap_or(P::DIALECT.notations[0]);
                if matches!(notation.form, Form::Words | Form::Towers) {
                    solution.ensure_positions_fit()?;
                }
                if self.has_count_line(&notation) {
                    context.line(solution.length())?;
                }
                let out = &mut context.out;
                match (self.template, notation.form) {
                    (Some(text), _) => write(
                        Template::parse(text, P::DIALECT.placeholders)?.into_line(),
                        "",
                        out,
                    )?,
                    (None, Form::Pairs | Form::Triples | Form::Sentence) => {
                        write(P::DIALECT.template(&notation).into_line(), "", out)?
                    }
                    (None, Form::List) => {
                        out.write_all(LIST_OPENING.as_bytes())?;
                        write(P::DIALECT.template(&notation), LIST_SEPARATOR, out)?;
                        out.write_all(b"]\n")?;
                    }
                    (None, form @ (Form::Words | Form::Towers)) => {
                        let mut write_next = solution.position_writer(form, &window.skipped);
                        for done in 0..=window.moves {
                            write_next(out)?;
                            report(done);
                        }
                    }
                }
                Ok(())
            }
        }
    }

    fn has_count_line(&self, notation: &Notation) -> bool {
        let is_whole = self.args.skip.is_none() && self.args.take.is_none();
        self.args.header
            || !self.args.no_header
                && is_whole
                && self.template.is_none()
                && notation.has_count_line()
    }

    fn window(&self, length: &Count) -> Result<Window> {
        let skipped = self.args.skip.clone().unwrap_or_default();
        ensure!(skipped <= *length, past_the_end(&skipped, length));
        let end = self
            .args
            .take
            .as_ref()
            .map_or(length.clone(), |take| (&skipped + take).min(length.clone()));
        let moves = end
            .checked_sub(&skipped)
            .and_then(|moves| moves.to_u128())
            .unwrap_or(u128::MAX);
        Ok(Window {
            skipped,
            end,
            moves,
        })
    }

    fn animate(
        &self,
        solution: &impl Playable,
        window: Window,
        context: &mut Context,
    ) -> Result<()> {
        solution.ensure_positions_fit()?;
        solution.frame(&window.skipped).canvas(&context.look)?;
        context.out.flush()?;
        let delay = Duration::from_millis(self.args.delay.unwrap_or(400));
        let player = Player {
            frame: |moves: &Count| solution.frame(moves),
            frames: window.skipped..=window.end,
            delay,
        };
        let last = player.play(&context.look)?;
        // The window may have been resized meanwhile.
        context.look.columns = super::context::columns();
        if let Ok(canvas) = last.canvas(&context.look) {
            canvas.write(&context.look, &mut context.out)?;
        }
        Ok(())
    }
}
