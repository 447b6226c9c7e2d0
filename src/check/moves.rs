//! Judges a list of moves as a stream, and works out its notation on the way.

use super::exact::ExactLines;
use super::fault::StatedCount;
use super::list::{Lists, Opening};
use super::move_game::MoveGame;
use super::reading::{Reading, Style};
use super::replay::Replay;
use super::{Fault, Report};
use super::{Finding, Optima, Options, Verdict, strict};
use crate::check::phrase::{Meaning, Phrase};
use crate::text::notation::NotationKind;
use crate::text::{Line, Lines, ReadError};

pub fn judge<G: MoveGame>(
    start: G,
    lines: &mut Lines,
    options: &Options,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    if options.is_strict {
        let notation = options.notation.unwrap_or(G::NOTATIONS.all[0]);
        return strict::judge(start, lines, &notation, optima);
    }
    let mut answer = Answer::new(start, options.notation.map(|notation| notation.kind));
    let ending = answer.read(lines);
    let has_fault = answer
        .readings
        .iter()
        .any(|reading| reading.form.is_some() && reading.replay.fault.is_some());
    match ending {
        Ok(()) => Ok(answer.conclude(lines.number(), optima)),
        // What follows a fault is read only in case a list comes that replaces it.
        Err(ReadError::Endless { .. }) if has_fault => Ok(answer.conclude(lines.number(), optima)),
        Err(binary @ ReadError::Binary(line)) => {
            let so_far = answer.conclude(line, optima);
            Ok(Report {
                finding: Finding::Fault(Fault::unreadable(Some(line), binary)),
                ..so_far
            })
        }
        Err(error) => Err(error),
    }
}

struct Answer<G> {
    start: G,
    named: Option<NotationKind>,
    readings: Vec<Reading<G>>,
    lists: Lists<G>,
    has_prose: bool,
    /// The moves since the latest break in the text, with their first line, while they are legal from
    /// the start. What came before may have been a plan or a draft.
    last_block: Option<(u64, Reading<G>)>,
    is_after_break: bool,
}

impl<G: MoveGame> Answer<G> {
    fn new(start: G, named: Option<NotationKind>) -> Self {
        let has =
            |form| named.is_none_or(|named| named == form) && G::NOTATIONS.of_kind(form).is_some();
        let styles = [
            (
                Style::Moves(named),
                [
                    NotationKind::Pairs,
                    NotationKind::Triples,
                    NotationKind::Sentence,
                ]
                .into_iter()
                .any(has),
            ),
            (Style::Numbered, has(NotationKind::Pairs)),
            (
                Style::Pictures(NotationKind::Words),
                has(NotationKind::Words),
            ),
            (
                Style::Pictures(NotationKind::Towers),
                has(NotationKind::Towers),
            ),
            (Style::CountedTowers, has(NotationKind::Towers)),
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
            last_block: None,
            is_after_break: false,
        }
    }

    fn read(&mut self, lines: &mut Lines) -> Result<(), ReadError> {
        let reads_lists = self.named.is_none_or(|form| form == NotationKind::List);
        let exact: Vec<_> = G::NOTATIONS
            .all
            .iter()
            .filter_map(|notation| ExactLines::of(notation, G::NOTATIONS))
            .collect();
        let (mut count, mut most_moves) = (None, 0);
        while let Some(line) = lines.next_line()? {
            let phrase = if reads_lists && self.lists.feed(line.number, line.text, count.clone()) {
                Phrase::prose(line.text)
            } else {
                Phrase::read(line.text, G::ATOMS)
            };
            match phrase.meaning {
                Meaning::Blank => {}
                Meaning::Count => count = Some(StatedCount::new(phrase.body, line.number)),
                _ => (count, self.has_prose) = (None, true),
            }
            self.feed_last_block(line, &phrase);
            self.readings
                .iter_mut()
                .for_each(|reading| reading.feed(line.number, &phrase));

            let mut alive = self
                .readings
                .iter_mut()
                .filter(|reading| reading.ruled_out.is_none());
            if let (Some(only), None, false) = (
                alive.next(),
                alive.next(),
                self.lists.is_open() || self.last_block.is_some(),
            ) && let Some(exact) = exact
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

    fn feed_last_block(&mut self, line: Line, phrase: &Phrase) {
        let has_begun = self
            .readings
            .first()
            .is_some_and(|reading| reading.form.is_some());
        if !matches!(phrase.meaning, Meaning::Moves(..)) {
            let is_words = matches!(phrase.meaning, Meaning::Prose | Meaning::Mention)
                || line.text.starts_with(['`', '<']);
            self.is_after_break |= has_begun && is_words;
        } else if std::mem::take(&mut self.is_after_break)
            || has_begun && line.text.starts_with('<')
        {
            self.last_block = Some((
                line.number,
                Reading::new(Style::Moves(self.named), self.start.clone()),
            ));
        }
        if let Some((_, block)) = &mut self.last_block {
            block.feed(line.number, phrase);
        }
        self.last_block
            .take_if(|(_, block)| block.replay.fault.is_some());
    }

    fn conclude(mut self, last_line: u64, optima: &mut Optima) -> Report {
        let name = |form: Option<NotationKind>| {
            form.and_then(|form| G::NOTATIONS.of_kind(form))
                .map(|notation| notation.name)
        };
        let has_lines = self.readings.iter().any(|reading| reading.form.is_some());
        if let Some(list) = self
            .lists
            .finish()
            .filter(|list| list.opening == Opening::Named || !has_lines)
        {
            let report = list.replay.conclude(Some(NotationKind::List), optima);
            let is_one_of_several = list.is_one_of_several || has_lines;
            return report.remarking(
                is_one_of_several
                    .then(|| format!("this is the list that starts on line {}", list.first_line)),
            );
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
        let mut reading = readings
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
            let mut replay = Replay::new(self.start);
            replay.fault = Some(Fault::unreadable(None, reason));
            return replay.conclude(None, optima);
        }

        if let Some((line, block)) = self
            .last_block
            .filter(|(_, block)| reading.replay.fault.is_some() && block.replay.game.is_solved())
        {
            let report = block.replay.conclude(block.form, optima);
            return report.remarking(Some(format!("this is the whole solution that starts on line {line}; earlier moves count as a draft")));
        }

        let is_silent = !has_lines && reading.replay.count.is_none();
        if reading.replay.fault.is_none()
            && is_silent
            && (self.has_prose || !self.start.is_solved())
        {
            let wanted =
                name(self.named).map_or("any known".to_owned(), |name| format!("the {name}"));
            reading.replay.fault = Some(Fault::unreadable(
                None,
                format!("the answer has no moves in {wanted} notation"),
            ));
        }
        let report = reading.replay.conclude(reading.form, optima);
        let skipped = reading
            .skipped
            .filter(|_| matches!(report.verdict(), Verdict::Illegal | Verdict::Unfinished));
        report.remarking(
            reading
                .mention
                .or(skipped)
                .map(|line| format!("line {line} was read as prose, not as a move")),
        )
    }
}
