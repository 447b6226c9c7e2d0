//! Runs the program on many tests at once, with the same result as if it ran them in order.

use std::ffi::OsString;
use std::iter::{Enumerate, Peekable};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::Result;
use puzzles::problems::{Mistake, Rejection, Test};

use crate::console::child::{Ending, Execution, Limits, Runner, Usage};
use crate::console::interrupt;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

/// One run on one test, judged.
pub struct Trial {
    pub test: Box<dyn Test>,
    pub execution: Execution,
    /// Only for a program that ends normally.
    pub rejection: Option<Rejection>,
    has_other_lines: bool,
}

impl Trial {
    fn new(test: Box<dyn Test>, execution: Execution) -> Self {
        let checked =
            (execution.ending == Ending::Exited(0)).then(|| test.check(&execution.stdout));
        Self {
            test,
            execution,
            has_other_lines: matches!(&checked, Some(Ok(accepted)) if accepted.has_other_lines),
            rejection: checked.and_then(Result::err),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self.execution.ending {
            Ending::Exited(0) if self.rejection.is_none() => Verdict::Accepted,
            Ending::Exited(0) => Verdict::WrongAnswer,
            Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
            Ending::TimeLimit => Verdict::TimeLimit,
            Ending::MemoryLimit => Verdict::MemoryLimit,
            Ending::OutputLimit => Verdict::OutputLimit,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict() != Verdict::Accepted
    }

    /// Whether the program ended normally, and printed what one with this mistake would.
    pub fn fits(&self, mistake: Mistake) -> bool {
        self.execution.ending == Ending::Exited(0)
            && self.test.fits(mistake, &self.execution.stdout)
    }
}

/// What is kept of a trial that was not the one looked for.
pub struct Passed {
    pub index: usize,
    pub usage: Usage,
    pub has_other_lines: bool,
}

pub struct Search {
    /// The tests before the one that was found, in order.
    pub passed: Vec<Passed>,
    pub found: Option<Trial>,
}

pub struct Pool<'a>(Vec<Runner<'a>>);

/// What the jobs share.
struct Shared<I: Iterator> {
    tests: Peekable<Enumerate<I>>,
    passed: Vec<Passed>,
    found: Option<Result<Trial>>,
}

impl<'a> Pool<'a> {
    pub fn new(command: &'a [OsString], limits: Limits, jobs: usize) -> Self {
        Self((0..jobs).map(|_| Runner::new(command, limits)).collect())
    }

    /// Finds the first of `tests` whose trial `is_sought`. Tests start in order, and a find cancels
    /// only those after it. `progress` hears how many are done.
    pub fn find(
        &mut self,
        tests: impl Iterator<Item = Box<dyn Test>> + Send,
        is_sought: impl Fn(&Trial) -> bool + Sync,
        mut progress: impl FnMut(usize),
    ) -> Result<Search> {
        let shared = Mutex::new(Shared {
            tests: tests.enumerate().peekable(),
            passed: Vec::new(),
            found: None,
        });
        let lock = || shared.lock().expect("no job has panicked");
        let found_at = AtomicUsize::new(usize::MAX);
        let is_wanted = |index| index < found_at.load(Relaxed) && interrupt::check().is_ok();
        let take = || lock().tests.next().filter(|(index, _)| is_wanted(*index));

        let work = |runner: &mut Runner, on_tick: &mut dyn FnMut()| {
            while let Some((index, test)) = take() {
                on_tick();
                let run = runner.start(test.input().as_bytes()).and_then(|running| {
                    // While the program runs, find the answer and make the next test.
                    test.prepare();
                    lock().tests.peek();
                    running.finish(|| {
                        on_tick();
                        is_wanted(index)
                    })
                });
                let Some(execution) = run.transpose() else {
                    return;
                };
                match execution.map(|execution| Trial::new(test, execution)) {
                    Ok(trial) if !is_sought(&trial) => lock().pass(index, &trial),
                    found => {
                        let mut shared = lock();
                        if found_at.fetch_min(index, Relaxed) > index {
                            shared.found = Some(found);
                        }
                    }
                }
            }
        };
        std::thread::scope(|scope| {
            let (own, others) = self.0.split_first_mut().expect("there is a job");
            for runner in others {
                scope.spawn(|| work(runner, &mut || {}));
            }
            work(own, &mut || {
                let done = lock().passed.len();
                progress(done);
            });
        });
        interrupt::check()?;

        let mut shared = lock();
        let mut passed = std::mem::take(&mut shared.passed);
        passed.retain(|passed| passed.index < found_at.load(Relaxed));
        passed.sort_unstable_by_key(|passed| passed.index);
        Ok(Search {
            passed,
            found: shared.found.take().transpose()?,
        })
    }

    /// Whether the trials of all these tests have some property.
    pub fn all(
        &mut self,
        tests: Vec<Box<dyn Test>>,
        holds: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<bool> {
        let search = self.find(tests.into_iter(), |trial| !holds(trial), |_| {})?;
        Ok(search.found.is_none())
    }
}

impl<I: Iterator> Shared<I> {
    fn pass(&mut self, index: usize, trial: &Trial) {
        self.passed.push(Passed {
            index,
            usage: trial.execution.usage,
            has_other_lines: trial.has_other_lines,
        });
    }
}
