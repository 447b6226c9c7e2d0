//! `puzzles judge run`

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context as _, Result};
use clap::{Args, ValueHint};
use puzzles::problems::{Problem, Tests};
use puzzles::text::{number, quoted};

use super::pool::{Passed, Pool};
use super::report::{Failure, Report};
use super::{ProblemArg, SuiteArgs, diagnose, pairs, shrink};
use crate::cmd::context::Context;
use crate::cmd::{Execute, Exit};
use crate::console::child::Limits;
use crate::console::interrupt;

const MAX_JOBS: u64 = 256;
const MAX_MEGABYTES: u64 = 1 << 20;
const MAX_SECONDS: f64 = 3600.0;

/// Test a program, and show the smallest input on which it fails
///
/// COMMAND runs once for each test, with no shell, under the problem's limits. The verdict is
/// accepted, wrong-answer, time-limit, memory-limit, output-limit or runtime-error. The exit status
/// is 0 if it is accepted, 1 if not, and 2 if COMMAND cannot be started.
///
/// This is not a sandbox: the program can do whatever you can.
#[derive(Args)]
#[command(after_help = "Examples:
  puzzles judge run timus-1693 -- puzzles loyd
  puzzles judge run cses-2165 --jobs 1 --time-limit 2 --save failures -- puzzles hanoi solve
  puzzles judge run uva-10795 --count 20 --json -- puzzles judge solve uva-10795")]
pub struct Run {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    suite: SuiteArgs,
    /// How many tests run at once; the result is the same [default: one for each processor]
    #[arg(long, value_name = "J", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number::within("the number of jobs", text, 1..=MAX_JOBS))]
    jobs: Option<u64>,
    /// The time for one test, computing or asleep [default: the judge's, or 1]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The resident memory for one test [default: the judge's, or 256]
    #[arg(long, value_name = "MB", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number::within("the memory limit", text, 1..=MAX_MEGABYTES))]
    memory_limit: Option<u64>,
    /// Write the failing case into DIR, as a .in and a .out file
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    save: Option<PathBuf>,
    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_hint = ValueHint::CommandName)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration> {
    let is_valid = |seconds: &f64| (0.001..=MAX_SECONDS).contains(seconds);
    let seconds = text.parse().ok().filter(is_valid).with_context(|| {
        format!(
            "expected seconds from 0.001 to {MAX_SECONDS}, such as 2 or 0.5, not {}",
            quoted(text)
        )
    })?;
    Ok(Duration::from_secs_f64(seconds))
}

impl Execute for Run {
    fn execute(&self, context: &mut Context) -> Result<()> {
        let (problem, jobs) = (self.problem.problem, self.jobs());
        let limits = self.limits(problem, jobs);
        let suite = self.suite.suite(problem);
        interrupt::catch_termination()?;
        // The pool is dropped in here, which waits until the program's processes are gone.
        let (passed, failure) = interrupt::deferred(|| {
            let mut pool = Pool::new(&self.command, limits, jobs);
            let total = suite.origins.len();
            examine(&mut pool, problem, suite.tests, total, limits.time, context)
        })?;
        interrupt::check()?;

        let saved = (self.save.as_ref().zip(failure.as_ref()))
            .map(|(folder, failure)| pairs::save(folder, failure.shrunk.trial.test.as_ref()));
        let report = Report {
            problem: problem.about().name,
            limits,
            origins: &suite.origins,
            passed: &passed,
        };
        let Some(failure) = failure else {
            return report.print_success(context);
        };
        let path = saved.as_ref().and_then(|saved| saved.as_deref().ok());
        let printed = report.print_failure(failure, path, context);
        saved.transpose()?;
        // A closed pipe must not turn a rejection into a success.
        printed.or_else(|error| match error.downcast_ref::<std::io::Error>() {
            Some(cause) if cause.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
            _ => Err(error),
        })?;
        Err(Exit::REJECTED.into())
    }
}

impl Run {
    fn jobs(&self) -> usize {
        let processors = || std::thread::available_parallelism().map_or(1, |n| n.get() as u64);
        self.jobs.unwrap_or_else(processors).min(MAX_JOBS) as usize
    }

    fn limits(&self, problem: &dyn Problem, jobs: usize) -> Limits {
        let own = problem.about().limits;
        let time = self.time_limit.unwrap_or(own.time_or_default());
        Limits {
            time,
            // Far more than a busy machine needs.
            elapsed: time.max(Duration::from_secs(1)) * 20 * jobs as u32,
            memory: self.memory_limit.unwrap_or(own.megabytes_or_default()) << 20,
            output: own.output_megabytes << 20,
        }
    }
}

/// Runs the tests up to the first failure, and then shrinks and explains that.
fn examine(
    pool: &mut Pool,
    problem: &dyn Problem,
    tests: Tests,
    total: usize,
    time_limit: Duration,
    context: &Context,
) -> Result<(Vec<Passed>, Option<Failure>)> {
    let mut bar = context.progress("testing");
    let progress = move |done: usize| bar.set(done as u64, total as u64);
    let search = pool.find(tests, |trial| trial.has_failed(), progress)?;
    let Some(first) = search.found else {
        return Ok((search.passed, None));
    };
    let mut mistake = diagnose::by_output(pool, problem, &first)?;
    let shrunk = shrink::shrink(
        pool,
        first,
        mistake,
        time_limit,
        context.progress("shrinking"),
    )?;
    if shrunk.is_simpler && mistake.is_none_or(|mistake| mistake.is_in_arithmetic()) {
        mistake = diagnose::by_output(pool, problem, &shrunk.trial)?;
    }
    // A test that passes case by case points to that, whatever number came out.
    let mistake = diagnose::by_test(pool, problem, &shrunk.trial)?.or(mistake);
    Ok((search.passed, Some(Failure { shrunk, mistake })))
}
