//! Judges a list of moves as a stream, and works out its notation on the way.

use super::exact::ExactLines;
use super::game::{Game, Replay};
use super::list::{Lists, Opening};
use super::reading::{Reading, Style};
use super::report::{Report, StatedCount, Verdict};
use super::{Manner, Optima, Strictness, strict};
use crate::text::lines::{Lines, ReadError};
use crate::text::notation::Form;
use crate::text::phrase::{Meaning, Phrase};

pub fn judge<G: Game>(
    start: G,
    lines: &mut Lines,
    manner: Manner,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    if manner.strictness == Strictness::Strict {
        let notation = manner.notation.unwrap_or(G::DIALECT.notations[0]);
        return strict::judge(start, lines, &notation, optima);
    }
    let mut answer = Answer::new(start, manner.notation.map(|notation| notation.form));
    match answer.read(lines) {
        // What follows a fault is read only in case a list comes that replaces it.
        Err(ReadError::Endless { .. })
            if answer
                .readings
                .iter()
                .any(|reading| reading.form.is_some() && reading.replay.fault.is_some()) => {}
        result => result?,
    }
    Ok(answer.conclude(lines.number(), optima))
}

struct Answer<G> {
    start: G,
    named: Option<Form>,
    readings: Vec<Reading<G>>,
    lists: Lists<G>,
    has_prose: bool,
}

impl<G: Game> Answer<G> {
    fn new(start: G, named: Option<Form>) -> Self {
        let has =
            |form| named.is_none_or(|named| named == form) && G::DIALECT.notation(form).is_some();
        let styles = [
            (
                Style::Moves(named),
                [Form::Pairs, Form::Triples, Form::Sentence]
                    .into_iter()
                    .any(has),
            ),
            (Style::Numbered, has(Form::Pairs)),
            (Style::Pictures(Form::Words), has(Form::Words)),
            (Style::Pictures(Form::Towers), has(Form::Towers)),
            (Style::CountedTowers, has(Form::Towers)),
        ];
        let readings = styles
            .into_iter()
            .filter(|&(_, applies)| applies)
            .map(|(style, _)| Reading::new(style, start.clone()))
            .collect();
        Self {
            lists: Lists::new(start.clone()),
            start,
            named,
            readings,
            has_prose: false,
        }
    }

    fn read(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let reads_lists = self.named.is_none_or(|form| form == Form::List);
        let exact: Vec<_> = G::DIALECT
            .notations
            .iter()
            .filter_map(|notation| ExactLines::of(notation, G::DIALECT))
            .collect();
        let (mut count, mut most_moves) = (None, 0);
        while let Some(line) = lines.next()? {
            let phrase = if reads_lists && self.lists.feed(line.number, line.text, count.clone()) {
                Phrase {
                    label: None,
                    body: "",
                    meaning: Meaning::Prose,
                }
            } else {
                Phrase::read(line.text, G::DIALECT)
            };
            match phrase.meaning {
                Meaning::Blank => {}
                Meaning::Count => count = Some(StatedCount::new(phrase.body, line.number)),
                _ => (count, self.has_prose) = (None, true),
            }
            self.readings
                .iter_mut()
                .for_each(|reading| reading.feed(line.number, &phrase));

            let mut alive = self
                .readings
                .iter_mut()
                .filter(|reading| reading.ruled_out.is_none());
            if let (Some(only), None, false) = (alive.next(), alive.next(), self.lists.is_open())
                && let Some(exact) = exact
                    .iter()
                    .find(|exact| Some(exact.form) == only.steady_form())
            {
                exact.play(&mut only.replay, lines);
            }
            let moves = self
                .readings
                .iter()
                .map(|reading| reading.replay.moves)
                .fold(self.lists.moves(), u64::max);
            if moves > most_moves {
                most_moves = moves;
                lines.mark_useful();
            }
        }
        Ok(())
    }

    fn conclude(mut self, last_line: u64, optima: &mut Optima) -> Report {
        let name = |form: Option<Form>| {
            form.and_then(|form| G::DIALECT.notation(form))
                .map(|notation| notation.name)
        };
        let has_lines = self.readings.iter().any(|reading| reading.form.is_some());
        if let Some(list) = self
            .lists
            .finish()
            .filter(|list| list.opening == Opening::Named || !has_lines)
        {
            return list
                .replay
                .conclude(optima)
                .with("notation", name(Some(Form::List)));
        }

        self.readings
            .iter_mut()
            .for_each(|reading| reading.finish(last_line));
        // Those that have read a move come first, and among them those that got furthest.
        let rank = |reading: &Reading<G>| {
            (
                reading.form.is_some(),
                reading.ruled_out.unwrap_or(u64::MAX),
            )
        };
        if has_lines {
            self.readings
                .sort_by_key(|reading| std::cmp::Reverse(rank(reading)));
        }
        let mut readings = self.readings.into_iter();
        let reading = readings
            .next()
            .unwrap_or_else(|| Reading::new(Style::Moves(None), self.start.clone()));
        let is_rival = |other: &Reading<G>| {
            rank(other) == (true, u64::MAX) && other.outcome() != reading.outcome()
        };
        if let Some(rival) = readings.find(is_rival) {
            let [one, other] =
                [reading.form, rival.form].map(|form| name(form).unwrap_or_default());
            let reason = format!(
                "the answer reads differently as {one} and as {other}: choose one with --notation"
            );
            return Replay::new(self.start)
                .conclude_with(Some(Report::new(Verdict::Malformed, reason)), optima);
        }

        let mut rejection = reading.replay.rejection();
        let is_silent = !has_lines && reading.replay.count.is_none();
        if rejection.is_none() && is_silent && (self.has_prose || !self.start.is_solved()) {
            let wanted =
                name(self.named).map_or("any known".to_owned(), |name| format!("the {name}"));
            rejection = Some(Report::new(
                Verdict::Malformed,
                format!("the answer has no moves in {wanted} notation"),
            ));
        }
        let mut report = reading
            .replay
            .conclude_with(rejection, optima)
            .with("notation", name(reading.form));
        if let Some(line) = reading
            .skipped
            .filter(|_| matches!(report.verdict, Verdict::Illegal | Verdict::Unfinished))
        {
            report.reason += &format!(" (line {line} was read as prose, not as a move)");
        }
        report
    }
}
