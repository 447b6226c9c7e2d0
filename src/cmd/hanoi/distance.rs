use anyhow::Result;
use clap::Args;

use super::{JudgeInput, PuzzleArgs, Solver};
use crate::cmd::context::{Context, Format};
use crate::cmd::{Run, cases};

/// Count the moves of a shortest solution
///
/// Move disks between pegs, one at a time, and never a larger disk onto a smaller one.
/// A position has one letter a disk, smallest disk first, that names its peg.
///
/// On standard input, a number of disks starts a judge's case: the position follows, as letters
/// (Timus 2029) or as peg numbers.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles hanoi distance BCCBABC
  puzzles hanoi distance CCA AAC --explain
  puzzles hanoi distance 15 --pegs 4
  printf '7\\nBCCBABC\\n' | puzzles hanoi distance")]
pub struct Distance {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Show what each disk adds
    #[arg(long)]
    explain: bool,
}

impl Run for Distance {
    fn run(&self, context: &mut Context) -> Result<()> {
        context.forbid_svg([("--explain", self.explain)])?;
        let mut solver = Solver::default();
        cases::answer_each(
            &JudgeInput::Positions(&self.puzzle),
            context,
            |puzzle, context| {
                let solution = solver.solve(&puzzle, context)?;
                match context.format {
                    _ if self.explain => super::explain(&solution, context),
                    Format::Raw => context.line(solution.length()),
                    Format::Json => context.line(super::summary(&solution)),
                    Format::Pretty | Format::Svg => super::show_ends(&solution, context),
                }
            },
        )
    }
}
