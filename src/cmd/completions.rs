//! `puzzles completions`

use std::io::Write;

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::context::{Context, Format};
use super::{Cli, Run};

/// Print a shell's completion script
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles completions bash > puzzles.bash
  puzzles completions zsh > _puzzles")]
pub struct Completions {
    /// The shell to complete for
    shell: Shell,
}

impl Run for Completions {
    fn run(&self, context: &mut Context) -> Result<()> {
        context.restrict(true, "completions", &[Format::Raw])?;
        // The generator panics if it cannot write, so it gets a buffer.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "puzzles", &mut script);
        Ok(context.out.write_all(&script)?)
    }
}
