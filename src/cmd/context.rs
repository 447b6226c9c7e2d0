//! The options that every command shares, resolved once, and the ways to print an answer.

use std::fmt::Display;
use std::io::{self, Write};

use anyhow::{Result, bail, ensure};
use clap::{Args, ColorChoice, ValueEnum};
use serde_json::Value;

use crate::console::{self, Destination, Output, ProgressBar};
use crate::view::board::BoardFigure;
use crate::view::{Figure, Look, TooWide, svg};

/// Any longer listing would fill a disk or flood a terminal.
const MAX_ITEMS_UNLESS_PIPED: u128 = 1 << 40;

/// The width of pictures that go to no terminal, unless `COLUMNS` says otherwise.
const COLUMNS_OFF_SCREEN: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// What a judge expects, and nothing else
    Raw,
    /// Pictures for the terminal
    Pretty,
    /// One object a case, on one line
    Json,
    /// A figure for a worksheet or a paper
    Svg,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// How to print the answer [default: raw]
    #[arg(long, global = true, display_order = 100)]
    format: Option<Format>,
    /// Short for --format pretty
    #[arg(long, global = true, display_order = 100)]
    pretty: bool,
    /// Short for --format json
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// When to colour pictures; auto honours NO_COLOR, CLICOLOR_FORCE and pipes
    #[arg(
        long,
        global = true,
        display_order = 100,
        value_name = "WHEN",
        default_value = "auto"
    )]
    color: ColorChoice,
    /// Draw pictures without Unicode
    #[arg(long, global = true, display_order = 100)]
    ascii: bool,
}

pub struct Context {
    pub out: Output,
    pub format: Format,
    /// Whether the user chose the format.
    is_format_given: bool,
    pub look: Look,
    /// The names of the subcommands that are running.
    pub path: Vec<String>,
    pub cases_answered: u64,
}

impl Context {
    pub fn new(args: &OutputArgs, path: Vec<String>) -> Result<Self> {
        // Clap sees no conflict between options on either side of a subcommand.
        let given = [
            args.format,
            args.pretty.then_some(Format::Pretty),
            args.json.then_some(Format::Json),
        ];
        let mut given = given.into_iter().flatten();
        let format = given.next();
        ensure!(
            given.all(|other| Some(other) == format),
            "--format, --pretty and --json ask for different formats: give one"
        );
        let colour = match args.color {
            ColorChoice::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
            choice => choice == ColorChoice::Always,
        };
        Ok(Self {
            out: Output::stdout()?,
            format: format.unwrap_or(Format::Raw),
            is_format_given: format.is_some(),
            look: Look {
                colour,
                ascii: args.ascii,
                columns: columns(),
                rows: usize::MAX,
            },
            path,
            cases_answered: 0,
        })
    }

    /// Refuses `option`, if it is `given`, along with any format but the `allowed` ones.
    pub fn restrict(&self, given: bool, option: &str, allowed: &[Format]) -> Result<()> {
        if given && self.is_format_given && !allowed.contains(&self.format) {
            let allowed: Vec<String> = allowed.iter().map(Format::to_string).collect();
            bail!(
                "{option} does not go with --format {}: use {}",
                self.format,
                allowed.join(" or ")
            );
        }
        Ok(())
    }

    pub fn line(&mut self, text: impl Display) -> Result<()> {
        Ok(writeln!(self.out, "{text}")?)
    }

    /// Prints an answer that has no picture.
    pub fn fact(&mut self, raw: impl Display, sentence: impl Display, json: &Value) -> Result<()> {
        match self.format {
            Format::Raw => self.line(raw),
            Format::Pretty => self.line(sentence),
            Format::Json => self.line(json),
            Format::Svg => bail!("this answer has no figure: use --format raw, pretty or json"),
        }
    }

    /// With `--pretty`, draws a picture beside an answer that stands without it. So one that does not
    /// fit is no error.
    pub fn illustrate(&mut self, draw: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if self.format != Format::Pretty {
            return Ok(());
        }
        draw(self).or_else(|error| match error.downcast::<TooWide>() {
            Ok(too_wide) => self.note(too_wide),
            Err(error) => Err(error),
        })
    }

    /// Refuses SVG along with any of these options that is given.
    pub fn forbid_svg<const N: usize>(&self, options: [(&str, bool); N]) -> Result<()> {
        let others = [Format::Raw, Format::Pretty, Format::Json];
        options
            .into_iter()
            .try_for_each(|(option, given)| self.restrict(given, option, &others))
    }

    /// Prints the reasoning for a case that `json` sums up.
    pub fn explanation(&mut self, text: &str, mut json: Value) -> Result<()> {
        if self.format == Format::Raw && self.cases_answered > 0 {
            self.line("")?;
        }
        json["explanation"] = text.into();
        self.fact(text, text, &json)
    }

    /// Prints a JSON object whose last member is a long array, which `items` writes.
    pub fn json_with_array(
        &mut self,
        head: &Value,
        key: &str,
        items: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let head = head.to_string();
        write!(
            self.out,
            "{},\"{key}\":[",
            head.strip_suffix('}').unwrap_or(&head)
        )?;
        items(self)?;
        self.line("]}")
    }

    /// Draws figures: under each other in the terminal, or as one SVG document.
    pub fn show(
        &mut self,
        title: &str,
        figures: impl IntoIterator<Item = impl Figure>,
    ) -> Result<()> {
        if self.format == Format::Svg {
            let drawings = figures
                .into_iter()
                .map(|figure| figure.drawing())
                .collect::<Result<_>>()?;
            return Ok(svg::write_page(title, drawings, &mut self.out)?);
        }
        for (index, figure) in figures.into_iter().enumerate() {
            let canvas = figure.canvas(&self.look)?;
            if index > 0 && canvas.height() > 1 {
                self.line("")?;
            }
            canvas.write(&self.look, &mut self.out)?;
        }
        Ok(())
    }

    /// Applies the limit on long listings, and gives the progress bar for one of so many items.
    pub fn begin_listing(&self, items: u128, advice: &str) -> Result<ProgressBar> {
        let destination = self.out.destination;
        ensure!(
            items <= MAX_ITEMS_UNLESS_PIPED || destination == Destination::Pipe,
            "a listing of more than 2^40 items goes only into a pipe: pipe it into `head`, or {advice}"
        );
        if items > 1 << 12 {
            self.out.widen_pipe();
        }
        // Whoever reads a pipe may be writing to the same terminal as the bar would.
        Ok(if destination == Destination::File {
            ProgressBar::new("writing")
        } else {
            ProgressBar::hidden()
        })
    }

    /// Refuses a board that is too large to draw, before any work goes into it.
    pub fn ensure_board_fits(&self, width: usize, cells: u128) -> Result<()> {
        match self.format {
            Format::Pretty => BoardFigure::ensure_fits(width, &self.look),
            Format::Svg => crate::view::board::ensure_svg_fits(cells),
            Format::Raw | Format::Json => Ok(()),
        }
    }

    /// Writes to standard error, after the output so far.
    pub fn note(&mut self, message: impl Display) -> Result<()> {
        self.out.flush()?;
        console::tell(format_args!("note: {message}"));
        Ok(())
    }
}

impl Display for Format {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.to_possible_value()
            .map_or(Ok(()), |value| f.write_str(value.get_name()))
    }
}

/// How wide a picture may be just now.
pub fn columns() -> usize {
    let on_screen = terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0);
    let asked = std::env::var("COLUMNS")
        .ok()
        .and_then(|columns| columns.parse::<u16>().ok());
    asked
        .filter(|&columns| columns > 0)
        .or(on_screen)
        .map_or(COLUMNS_OFF_SCREEN, usize::from)
}
