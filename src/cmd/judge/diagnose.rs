//! Names the known mistake behind a failure, and runs the program further to be sure of it.

use anyhow::Result;
use puzzles::problems::{Flaw, Mistake, Problem};
use strum::VariantArray;

use super::pool::{Pool, Trial, Verdict};

/// The mistake that gives just this output.
pub fn by_output(pool: &mut Pool, problem: &dyn Problem, trial: &Trial) -> Result<Option<Mistake>> {
    for &mistake in Mistake::VARIANTS {
        // A run that crashes says nothing about this mistake.
        let agrees = |other: &Trial| match other.verdict() {
            Verdict::Accepted | Verdict::WrongAnswer => other.fits(mistake),
            _ => true,
        };
        if trial.fits(mistake)
            && (mistake.is_in_arithmetic() || pool.all(problem.small_tests(), agrees)?)
        {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}

/// The mistake that makes just this test fail, which is shrunk.
pub fn by_test(pool: &mut Pool, problem: &dyn Problem, trial: &Trial) -> Result<Option<Mistake>> {
    let mut cases = trial.test.cases();
    let is_wrong = (trial.rejection.as_ref()).is_some_and(|found| found.flaw == Flaw::Wrong);
    let mistake = match (trial.verdict(), cases.len()) {
        (Verdict::RuntimeError | Verdict::TimeLimit | Verdict::MemoryLimit, 1)
            if trial.test.has_no_disks() =>
        {
            let others = problem.small_tests().into_iter();
            cases = others.filter(|test| !test.has_no_disks()).take(1).collect();
            Mistake::RecursionAtZero
        }
        (verdict, 2..) if is_wrong || verdict == Verdict::RuntimeError => Mistake::LeftoverState,
        _ => return Ok(None),
    };
    Ok(pool
        .all(cases, |other| !other.has_failed())?
        .then_some(mistake))
}
