//! How arguments and lines of input name a Hanoi puzzle.

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use clap::Args;
use puzzles::hanoi::{MAX_DISKS, PEGS, Peg, Position, Puzzle};

use crate::cmd::cases::{self, CaseArgs, Input};
use crate::text::{number, plural, quoted};

#[derive(Args)]
pub struct Ends {
    /// The start; one letter stands for a whole tower [default: A]
    #[arg(long, value_name = "POS")]
    from: Option<String>,
    /// The goal; one letter stands for a whole tower [default: the last peg]
    #[arg(long, value_name = "POS")]
    to: Option<String>,
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// The number of disks, up to 1000000; or the goal; or the start, if the goal follows
    #[arg(value_name = "DISKS|TO|FROM", allow_negative_numbers = true)]
    first: Option<String>,
    /// The goal
    #[arg(value_name = "TO", allow_negative_numbers = true)]
    second: Option<String>,
    #[command(flatten)]
    ends: Ends,
    /// The number of pegs, from 3 to 26
    #[arg(long, value_name = "K", default_value = "3", allow_negative_numbers = true, value_parser = peg_count)]
    pegs: usize,
}

fn peg_count(text: &str) -> Result<usize> {
    Ok(number::within(
        "the number of pegs",
        text,
        *PEGS.start() as u64..=*PEGS.end() as u64,
    )? as usize)
}

/// The words of one case: perhaps a number of disks, and then up to two positions.
pub struct Stated {
    pub disks: Option<usize>,
    pub positions: Vec<Position>,
}

impl Stated {
    pub fn parse(words: &[String]) -> Result<Self> {
        let disks = words
            .first()
            .filter(|word| number::is_meant(word))
            .map(|word| disk_count(word))
            .transpose()?;
        let rest = &words[usize::from(disks.is_some())..];
        Ok(Self {
            disks,
            positions: rest
                .iter()
                .map(|word| position(word))
                .collect::<Result<_>>()?,
        })
    }

    /// Reads a case as judges write it: the number of disks, then the position as letters or as peg
    /// numbers, over any number of lines. A line that starts with a position is a case by itself.
    /// The position is left out if the input ends right after the number.
    pub fn read(words: &[String], more: &mut Input, pegs: usize) -> Result<Self> {
        if !number::is_meant(&words[0]) {
            return Self::parse(words);
        }
        let disks = disk_count(&words[0])?;
        let mut rest = match &words[1..] {
            [] if disks > 0 => more.next_words()?.unwrap_or_default(),
            rest => rest.to_vec(),
        };
        if !rest.first().is_some_and(|word| number::is_meant(word)) {
            return Ok(Self {
                disks: Some(disks),
                ..Self::parse(&rest)?
            });
        }
        let mut position = Vec::new();
        while !rest.is_empty() {
            for word in &rest {
                let peg = number::within(
                    format_args!("the peg of disk {}", position.len() + 1),
                    word,
                    1..=pegs as u64,
                )?;
                position.extend(Peg::from_index(peg as usize - 1));
            }
            rest = if position.len() < disks {
                more.next_words()?.unwrap_or_default()
            } else {
                Vec::new()
            };
        }
        ensure!(position.len() == disks, disagreement(disks, position.len()));
        Ok(Self {
            disks: Some(disks),
            positions: vec![position.into()],
        })
    }

    /// Refuses a judge's case that has only its first line.
    pub fn with_position(self) -> Result<Self> {
        if let Some(disks @ 1..) = self.disks.filter(|_| self.positions.is_empty()) {
            bail!(
                "{}; for a whole tower, put its peg after the count, as in '{disks} C'",
                disagreement(disks, 0)
            );
        }
        Ok(self)
    }
}

fn disagreement(stated: usize, found: usize) -> String {
    format!(
        "the count says {}, but the position has {found}",
        plural(stated, "disk")
    )
}

fn disk_count(text: &str) -> Result<usize> {
    Ok(number::within("the number of disks", text, 0..=MAX_DISKS as u64)? as usize)
}

fn position(text: &str) -> Result<Position> {
    text.parse().map_err(|error| {
        anyhow!(
            "in the position {}, {error}: use A, B, C and so on",
            quoted(text)
        )
    })
}

impl Ends {
    /// Whether the options alone fix the number of disks.
    fn fix_disks(&self) -> bool {
        [&self.from, &self.to]
            .into_iter()
            .flatten()
            .any(|text| text.chars().nth(1).is_some())
    }

    /// The start and the goal that the options give.
    pub fn parse(&self) -> Result<[Option<Position>; 2]> {
        let parse = |text: &Option<String>, option| {
            text.as_deref().map(position).transpose().context(option)
        };
        Ok([parse(&self.from, "--from")?, parse(&self.to, "--to")?])
    }
}

/// The number of disks that a count and some positions agree on, where one letter fits any number.
pub fn agreed_disks<'a>(
    count: Option<usize>,
    positions: impl Iterator<Item = &'a Position>,
) -> Result<usize> {
    let mut lengths = positions.map(Position::disks).filter(|&length| length != 1);
    let disks = count.or_else(|| lengths.next()).unwrap_or(1);
    match lengths.find(|&length| length != disks) {
        Some(length) if count.is_some() => bail!(disagreement(disks, length)),
        Some(length) => bail!("the positions differ in length: {disks} disks and {length}"),
        None => Ok(disks),
    }
}

/// Turns a single letter into a tower.
pub fn spread(position: Position, disks: usize) -> Position {
    match *position.pegs() {
        [peg] => Position::tower(disks, peg),
        _ => position,
    }
}

/// The puzzle between two ends, which default to towers on the first and the last peg.
pub fn puzzle([start, goal]: [Option<Position>; 2], disks: usize, pegs: usize) -> Result<Puzzle> {
    let last = Peg::from_index(pegs - 1).unwrap_or(Peg::C);
    let fill = |end: Option<Position>, peg| {
        end.map_or_else(|| Position::tower(disks, peg), |end| spread(end, disks))
    };
    Ok(Puzzle::new(fill(start, Peg::A), fill(goal, last), pegs)?)
}

impl PuzzleArgs {
    fn resolve(
        &self,
        Stated {
            disks,
            mut positions,
        }: Stated,
    ) -> Result<Puzzle> {
        ensure!(
            positions.len() <= 2,
            "expected DISKS, TO or FROM TO, not {} positions",
            positions.len()
        );
        let mut ends = self.ends.parse()?;
        for (end, (name, option)) in ends
            .iter_mut()
            .zip([("start", "--from"), ("goal", "--to")])
            .rev()
        {
            if let Some(position) = positions.pop() {
                ensure!(
                    end.is_none(),
                    "the {name} is given twice, as a position and by {option}: write FROM TO, or use --from and --to"
                );
                *end = Some(position);
            }
        }
        let disks = agreed_disks(disks, ends.iter().flatten())?;
        puzzle(ends, disks, self.pegs)
    }
}

impl CaseArgs for PuzzleArgs {
    type Case = Puzzle;

    fn given(&self) -> Option<Vec<String>> {
        cases::positionals([&self.first, &self.second]).or(self.ends.fix_disks().then(Vec::new))
    }

    fn parse(&self, words: &[String]) -> Result<Puzzle> {
        self.resolve(Stated::parse(words)?)
    }
}

/// [`PuzzleArgs`] whose input may be a judge's file.
pub enum JudgeInput<'a> {
    /// A number of disks always starts a case that has a position.
    Positions(&'a PuzzleArgs),
    /// At the end of the input, it may also stand alone, for a tower.
    PositionOrTower(&'a PuzzleArgs),
}

impl JudgeInput<'_> {
    fn args(&self) -> &PuzzleArgs {
        let (Self::Positions(args) | Self::PositionOrTower(args)) = self;
        args
    }
}

impl CaseArgs for JudgeInput<'_> {
    type Case = Puzzle;

    fn given(&self) -> Option<Vec<String>> {
        self.args().given()
    }

    fn parse(&self, words: &[String]) -> Result<Puzzle> {
        self.args().parse(words)
    }

    fn read(&self, words: &[String], more: &mut Input) -> Result<Puzzle> {
        let stated = Stated::read(words, more, self.args().pegs)?;
        self.args().resolve(if matches!(self, Self::Positions(_)) {
            stated.with_position()?
        } else {
            stated
        })
    }
}
