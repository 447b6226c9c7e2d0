//! Judges an answer that is a list of moves or positions.
//!
//! The chosen text is cut into [`entries`]. The first of them are the [`sample`], which shows the
//! [`shape`] of the moves. Then each record is a [`statement`] for the [`player`], and the rest of a long
//! answer is a [`stream`] in the same shape.

mod columns;
mod cut;
mod entries;
mod lane;
mod layout;
mod lexicon;
mod likeness;
mod naming;
mod parser;
mod pattern;
mod player;
mod record;
mod sample;
mod shape;
mod statement;
mod stream;
mod strict;
mod vocabulary;

use std::cell::Cell;

use super::choose::{self, Chosen};
use super::move_game::{MoveGame, PositionReader};
use super::{Fault, Optima, Options, Report};
use crate::text::notation::NotationKind;
use crate::text::{Lines, ReadError};
use columns::Standing;
use entries::{Content, Entry};
use player::Player;
use sample::Sample;
use statement::{Reading, Statement};
use stream::Stream;

const LIST_NAME: &str = "moves";
/// How many places are tried, at either end of an answer, as the start of a solution after a draft.
const MAX_RESTARTS: usize = 4;

pub fn judge<G: MoveGame>(
    start: G,
    lines: &mut Lines,
    options: &Options,
    optima: &mut Optima,
) -> Result<Report, ReadError> {
    if options.is_strict {
        return strict::judge(start, lines, options, optima);
    }
    let head = choose::head(lines, options.tuning.head_bytes)?;
    // The last text that is looked at is usually the one that is chosen.
    let last_read = Cell::new(None);
    let chosen = choose::choose(&head, LIST_NAME, |text| {
        let sample = Sample::read(&start, text, options);
        let holds_an_answer = sample.holds_an_answer();
        last_read.set(Some((text.as_bytes().as_ptr_range(), sample)));
        holds_an_answer
    });
    let sample = last_read
        .take()
        .filter(|(place, _)| *place == chosen.text.as_bytes().as_ptr_range());
    let sample = sample
        .map_or_else(
            || Sample::read(&start, chosen.text, options),
            |(_, sample)| sample,
        )
        .starting_on(chosen.first_line);
    let (mut player, draft) = play_sample(&start, &sample, lines.is_at_end());
    let kind = kind(&sample);
    let mut remarks = Vec::from_iter(chosen.remark());
    remarks.extend(how_it_was_read(&sample, &player));
    remarks.extend(draft.map(|line| {
        format!(
            "this is the whole solution that starts on line {line}; earlier moves count as a draft"
        )
    }));

    let is_list = sample.is_list;
    let is_within_position = sample.reader.positions.is_within_position() && sample.plays_positions;
    let has_prose = !sample.entries.is_empty();
    if sample.done.is_some() || !lines.is_at_end() {
        match read_rest(sample, &chosen, &mut player, lines, options) {
            Err(binary @ ReadError::Binary(line)) => {
                player.replay.fault = Some(Fault::unreadable(Some(line), binary))
            }
            result => result?,
        }
        player.finish(is_list);
    }
    let has_begun = player.has_begun();
    let replay = &mut player.replay;
    if replay.fault.is_none() && replay.game.is_solved() {
        replay.fault = chosen.denial();
    }
    replay.counts.extend(chosen.counts);
    let is_empty_answer =
        chosen.has_empty_list || !replay.counts.is_empty() || replay.game.is_solved() && !has_prose;
    if replay.fault.is_none() && !has_begun && !is_empty_answer {
        replay.fault = Some(Fault::unreadable(None, no_moves(options)));
    } else if replay.fault.is_none() && is_within_position && replay.game.is_solved() {
        replay.fault = Some(Fault::unreadable(
            None,
            "the answer ends in the middle of a position",
        ));
    }
    remarks.extend(
        player
            .noted_line
            .map(|line| format!("line {line} was read as prose, not as a move")),
    );
    let kind = kind.or(chosen.has_empty_list.then_some(NotationKind::List));
    Ok(Report {
        remarks,
        skipped_lines: player.skipped_lines,
        ..player.replay.conclude(kind, optima)
    })
}

/// Plays the sample, and gives the line on which the solution starts if a draft comes before it.
fn play_sample<G: MoveGame>(
    start: &G,
    sample: &Sample<G>,
    is_text_whole: bool,
) -> (Player<G>, Option<u64>) {
    let is_whole = is_text_whole && sample.done.is_none();
    let play = |statements: &[Statement], from: usize| {
        let mut player = Player::new(start.clone(), sample.plays_positions);
        sample
            .entries
            .iter()
            .zip(statements)
            .skip(from)
            .for_each(|(entry, &statement)| feed(&mut player, entry, statement));
        if is_whole {
            player.finish(sample.is_list);
        }
        player
    };
    let main = statements(start, sample, &sample.reading);
    let mut player = play(&main, 0);

    let is_illegal =
        |player: &Player<G>| matches!(player.replay.fault, Some(Fault::IllegalMove { .. }));
    let outcome = |player: &Player<G>| {
        (
            player.replay.fault.as_ref().map(std::mem::discriminant),
            player.replay.fault.is_none() && player.replay.game.is_solved(),
        )
    };
    for (reading, standing) in &sample.others {
        if *standing == Standing::Lesser && !is_illegal(&player) {
            continue;
        }
        let other = play(&statements(start, sample, reading), 0);
        let is_in_doubt = match standing {
            Standing::Equal => outcome(&other) != outcome(&player),
            Standing::Lesser => other.replay.fault.is_none(),
        };
        if is_in_doubt
            && let (Some((line, one)), Some((_, another))) = (&player.example, &other.example)
        {
            let problem = format!(
                "the moves can be read in two ways (line {line} as {one}, or as {another}): choose one with --notation or --template"
            );
            let mut undecided = Player::new(start.clone(), false);
            undecided.replay.fault = Some(Fault::unreadable(None, problem));
            return (undecided, None);
        }
    }

    if is_whole && !sample.plays_positions && (player.replay.fault.is_some() || player.is_elided())
    {
        let restarts = restarts(&main);
        let tried = restarts
            .iter()
            .rev()
            .take(MAX_RESTARTS)
            .chain(restarts.iter().take(MAX_RESTARTS));
        let whole = tried
            .map(|&index| (play(&main, index), index))
            .find(|(player, _)| outcome(player).1 && !player.is_elided());
        if let Some((solution, index)) = whole {
            player = solution;
            return (player, Some(sample.entries[index].line));
        }
    }
    (player, None)
}

fn statements<'a, G: MoveGame>(
    start: &G,
    sample: &'a Sample<G>,
    reading: &Reading,
) -> Vec<Statement<'a>> {
    let statement = |entry: &'a Entry<G>| match &entry.content {
        Content::Record(record) => reading.statement(record, start, &sample.reader.lexicon),
        _ => Statement::Nothing,
    };
    let mut statements: Vec<Statement> = sample.entries.iter().map(statement).collect();
    // A heading that announces the very next move is not that move twice.
    for index in 1..statements.len() {
        if let (
            Statement::Move {
                written: heading, ..
            },
            Statement::Move { written, .. },
            Content::Record(first),
            Content::Record(second),
        ) = (
            statements[index - 1],
            statements[index],
            &sample.entries[index - 1].content,
            &sample.entries[index].content,
        ) && first.is_heading()
            && !second.is_heading()
            && (heading.from, heading.to) == (written.from, written.to)
            && heading.piece.zip(written.piece).is_none_or(|(a, b)| a == b)
        {
            statements[index - 1] = Statement::Nothing;
        }
    }
    statements
}

fn feed<G: MoveGame>(player: &mut Player<G>, entry: &Entry<G>, statement: Statement) {
    match &entry.content {
        Content::Record(record) => player.record(entry.line, record, statement),
        Content::Position {
            shown,
            written,
            is_introduced,
        } => player.position(entry.line, written, shown, *is_introduced),
        Content::Ellipsis => player.ellipsis(entry.line),
    }
}

/// The moves that come after other moves and then prose, and whose numbering does not go on.
fn restarts(statements: &[Statement]) -> Vec<usize> {
    let (mut restarts, mut has_moves, mut has_prose) = (Vec::new(), false, false);
    for (index, statement) in statements.iter().enumerate() {
        match *statement {
            Statement::Move { label, .. } => {
                if has_prose && label.is_none_or(|label| label <= 1) {
                    restarts.push(index);
                }
                (has_moves, has_prose) = (true, false);
            }
            Statement::Prose | Statement::Denial | Statement::Mention { is_cued: false, .. } => {
                has_prose = has_moves
            }
            _ => {}
        }
    }
    restarts
}

fn read_rest<G: MoveGame>(
    sample: Sample<G>,
    chosen: &Chosen,
    player: &mut Player<G>,
    lines: &mut Lines,
    options: &Options,
) -> Result<(), ReadError> {
    let has_shape = sample.moves > 0 || sample.plays_positions;
    let Sample {
        reader,
        reading,
        done,
        labels_are_steps,
        ..
    } = sample;
    let mut stream = Stream {
        reader,
        reading: &reading,
        player,
        labels_are_steps,
        options,
        lane: lane::Lane::default(),
    };
    if let Some((done, mut pieces)) = done.filter(|_| has_shape) {
        for (number, line) in layout::lines(chosen.text, chosen.first_line).skip(done) {
            stream.read_line(number, &line, std::mem::take(&mut pieces));
        }
    }
    if chosen.is_open && has_shape {
        stream.read_tail(lines)?;
    } else if let Some(fault) = choose::marker_in_rest(lines, LIST_NAME)? {
        stream.player.replay.fault = Some(fault);
    }
    stream.finish(lines.number());
    Ok(())
}

/// The solver's notation that the answer is most like.
fn kind<G: MoveGame>(sample: &Sample<G>) -> Option<NotationKind> {
    if sample.plays_positions {
        let is_word = |entry: &Entry<G>| matches!(&entry.content, Content::Position { written, .. } if !written.contains(|c: char| c.is_ascii_digit()));
        let has_towers = G::NOTATIONS.of_kind(NotationKind::Towers).is_some();
        return Some(if !has_towers || sample.entries.iter().any(is_word) {
            NotationKind::Words
        } else {
            NotationKind::Towers
        });
    }
    let (example, columns) = sample.reading.shape.example.as_ref()?;
    Some(if sample.is_list {
        NotationKind::List
    } else {
        shape::kind_of(example, *columns)
    })
}

/// Shows on one move how a shape was read, unless it is one that the solver writes.
fn how_it_was_read<G: MoveGame>(sample: &Sample<G>, player: &Player<G>) -> Option<String> {
    let ((example, columns), (line, step)) = (
        sample.reading.shape.example.as_ref()?,
        player.example.as_ref()?,
    );
    let (from, to) = columns.from.zip(columns.to).unwrap_or((1, 0));
    let is_usual_order = from < to && to + 1 == example.fields.len() && columns.step.is_none();
    let is_usual_name = example.fields[to].value.number().is_some()
        && sample.reading.naming.first_place == u64::from(!sample.is_list)
        || sample.reading.naming.has_plain_letters(&player.replay.game)
            && matches!(example.fields[to].value, record::Value::Letter(_));
    (example.unknown > 0
        || !is_usual_order
        || !is_usual_name
        || sample.reading.naming.piece_offset > 0)
        .then(|| format!("the first move, on line {line}, was read as {step}"))
}

fn no_moves(options: &Options) -> String {
    match (&options.template, options.notation) {
        (Some(_), _) => "no line of the answer matches the template".to_owned(),
        (_, Some(notation)) => format!("the answer has no moves in the {} notation", notation.name),
        _ => "the answer has no moves that can be read; if it has a form of its own, give --template, or for pegs with other names, --peg-names".to_owned(),
    }
}
