//! Reads the tokens of one line or list item into a [`Record`].

use std::hash::Hasher;
use std::ops::Range;

use rustc_hash::FxHasher;

use super::lexicon::Lexicon;
use super::record::{Field, Record, Role, Value};
use super::vocabulary::{Meaning, meaning, number_named};
use crate::check::words::{Kind, Token, is_one_of, tokens};

/// Signs that are only layout.
const NEUTRAL: &str = "'\"`´‘’‚“”„«»*,|()[]{}$\\.;!:-–—#_•。，、：；（）~✓✔✅\u{fe0f}&";
const ARROWS: &str = ">→⇒⟶➔➜➡↦⇨▶►";
const CROSSES: &str = "❌✗✘";
const BACK_ARROWS: &str = "←⇐⟵";

impl Record {
    pub fn parse(text: &str, lexicon: &Lexicon) -> Self {
        let mut all = Vec::with_capacity(16);
        all.extend(tokens(text));
        let (label, body) = split_label(&all);
        let mut parser = Parser {
            record: Record {
                text: text.to_owned(),
                label,
                // Struck through, in Markdown.
                is_negated: text.ends_with("~~") && text.trim_end_matches('~').contains("~~"),
                ..Record::default()
            },
            text,
            lexicon,
            cue: None,
            frame_length: 0,
            noun_end: None,
            has_capitals: body
                .iter()
                .filter(|token| token.letter().is_some_and(char::is_uppercase))
                .count()
                >= 2,
        };
        let mut rest = body;
        while let [token, after @ ..] = rest {
            rest = &after[parser.take(token, after)..];
        }
        let Parser {
            mut record,
            frame_length,
            ..
        } = parser;
        record.frame.truncate(frame_length);
        record.update_wording();
        record
    }
}

type Label = (u64, Range<usize>);

/// Takes off `3.`, `3)`, `c)` or `Step 3`, with any bullet before it.
fn split_label<'a, 'b>(all: &'a [Token<'b>]) -> (Option<Label>, &'a [Token<'b>]) {
    let is_bullet = |token: &&Token| token.kind == Kind::Sign && "-+*•>#|(".contains(token.text);
    let bullets = all.iter().take_while(is_bullet).count();
    let label = |token: &Token| match token.kind {
        Kind::Number(number) => Some((number, token.start..token.end())),
        _ => None,
    };
    let is_apart = |mark: &Token, rest: &[Token]| {
        rest.first()
            .is_some_and(|next| next.start > mark.end() || next.kind == Kind::Word)
    };
    match &all[bullets..] {
        [word, rest @ ..] if meaning(word.text) == Meaning::Step => {
            let signs = rest
                .iter()
                .take_while(|token| "#:=".contains(token.text))
                .count();
            match &rest[signs..] {
                [number, rest @ ..] if label(number).is_some() => (label(number), rest),
                _ => (None, all),
            }
        }
        [number, mark, rest @ ..]
            if label(number).is_some() && ".)、".contains(mark.text) && is_apart(mark, rest) =>
        {
            (label(number), rest)
        }
        [letter, mark, rest @ ..]
            if bullets == 0
                && letter.letter().is_some_and(char::is_lowercase)
                && mark.text == ")" =>
        {
            (None, rest)
        }
        // A minus sign is no bullet.
        [number, ..] if bullets > 0 && all[bullets - 1].end() == number.start => {
            (None, &all[bullets - 1..])
        }
        rest => (None, rest),
    }
}

struct Parser<'a> {
    record: Record,
    text: &'a str,
    lexicon: &'a Lexicon,
    /// What the next field is, and how many unknown words had come when that was said.
    cue: Option<(Role, usize)>,
    frame_length: usize,
    /// Where the latest word such as "disk" or "peg" ends.
    noun_end: Option<usize>,
    /// Then a small letter, such as the article "a", is a word.
    has_capitals: bool,
}

impl Parser<'_> {
    /// Gives how many of the tokens `after` it has taken too.
    fn take(&mut self, token: &Token, after: &[Token]) -> usize {
        let touches = |index: usize| {
            after.get(index).filter(|next| {
                next.start
                    == if index == 0 {
                        token.end()
                    } else {
                        after[index - 1].end()
                    }
            })
        };
        if let Some((name, length)) = self.lexicon.name_at(token, self.text) {
            let end = token.start + length;
            let taken = after.iter().take_while(|next| next.start < end).count();
            if !self.is_only_a_word(token, &after[taken..]) {
                self.push(Value::Name(name), token.start..end);
                return taken;
            }
        }
        match token.kind {
            // A decimal fraction is no place.
            Kind::Number(_)
                if touches(0).is_some_and(|dot| dot.text == ".")
                    && touches(1).is_some_and(|next| matches!(next.kind, Kind::Number(_))) =>
            {
                if self.is_after_noun(token) {
                    self.push(Value::Number(u64::MAX), token.start..after[1].end());
                } else {
                    self.unknown("0.0");
                }
                return 2;
            }
            Kind::Number(number) => self.number(number, token, after),
            Kind::Sign => self.sign(token, touches(0)),
            // The prefix of `T1`, but not the first place of `A1C`.
            Kind::Word
                if token.letter().is_some()
                    && self.lexicon.lettered_places > 0
                    && touches(0).is_some_and(|next| matches!(next.kind, Kind::Number(_)))
                    && touches(1).is_none_or(|next| next.kind != Kind::Word)
                    && !self.text[..token.start].ends_with(|c: char| c.is_ascii_digit()) =>
            {
                self.add_to_frame(token.text);
                if token.text.eq_ignore_ascii_case("d") {
                    self.cue = Some((Role::Piece, self.record.unknown));
                }
            }
            Kind::Word => self.word(token, after),
        }
        0
    }

    /// Whether a name is a key, as in `"source": 1`, or describes a value, as in `from source A`.
    fn is_only_a_word(&self, token: &Token, after: &[Token]) -> bool {
        let is_between =
            |next: &&Token| "\"':=_(".contains(next.text) || meaning(next.text) == Meaning::Place;
        let between = after.iter().take_while(is_between).count();
        let is_bracketed = after[..between].iter().any(|sign| sign.text == "(");
        let has_value = after.get(between).is_some_and(|next| {
            matches!(next.kind, Kind::Number(_)) && !is_bracketed
                || next.letter().is_some_and(char::is_uppercase)
        });
        let is_key = after[..between].iter().any(|sign| ":=".contains(sign.text))
            && after.get(between).is_some_and(|next| next.text != ">")
            && matches!(meaning(token.text), Meaning::Source | Meaning::Target);
        let describes_piece = after
            .first()
            .is_some_and(|next| meaning(next.text) == Meaning::Piece);
        self.lexicon.lettered_places > 0
            && (is_key
                || describes_piece
                || has_value && matches!(self.cue, Some((Role::From | Role::To, _))))
    }

    fn number(&mut self, mut number: u64, token: &Token, after: &[Token]) {
        let before = &self.text[..token.start];
        let next = after.first().map_or("", |next| next.text);
        if let Some(before_minus) = before.strip_suffix(['-', '−'])
            && !before_minus.ends_with(|c: char| !" [(,".contains(c))
            && next != "-"
        {
            // Nothing has a negative number. In `1 -3`, though, the sign is a dash.
            number = if self.record.fields.is_empty()
                || !before_minus.ends_with(|c: char| c == ' ' && !before_minus.ends_with(", "))
            {
                u64::MAX
            } else {
                number
            };
        }
        if self.record.fields.is_empty() && self.cue.is_none() && self.record.unknown == 0 {
            // `3:` and `| 3 |` number the step if they count up, which one record cannot show.
            if next == ":"
                || next == "|"
                    && after
                        .iter()
                        .filter(|token| token.kind != Kind::Sign)
                        .count()
                        >= 2
                || self.record.has_verb && ".)".contains(next) && !next.is_empty()
            {
                self.cue = Some((Role::Step, 0));
            }
            self.record.has_several |= number > 1 && next.eq_ignore_ascii_case("moves");
        }
        if meaning(next) == Meaning::Verb
            && next.ends_with('s')
            && [" in ", " takes ", " needs ", " requires "]
                .iter()
                .any(|word| before.ends_with(word))
        {
            // "A -> C in 7 moves" sums up many.
            self.record.make_plan();
        }
        self.push(Value::Number(number), token.start..token.end());
    }

    fn sign(&mut self, token: &Token, touching: Option<&Token>) {
        let next = touching.map_or("", |next| next.text);
        if matches!(token.text, "," | "[" | "]" | "\"" | ":" | "-" | ".") {
            // The commonest layout, which is not worth looking up.
            return;
        }
        self.record.is_negated |= CROSSES.contains(token.text);
        let has_field = !self.record.fields.is_empty();
        if ARROWS.contains(token.text) && has_field {
            self.say(Role::To);
            self.add_to_frame(">");
        } else if BACK_ARROWS.contains(token.text)
            || token.text == "<" && (next == "-" || next == "=")
        {
            self.say(Role::From);
            self.add_to_frame("<");
        } else if !NEUTRAL.contains(token.text)
            && !(token.text == "="
                && (self.cue.is_some() || next == "=" || next == ">" || self.record.has_verb))
        {
            self.unknown(token.text);
        }
    }

    fn word(&mut self, token: &Token, after: &[Token]) {
        let next = after.first().map_or("", |next| next.text);
        if let Some(letter) = token
            .letter()
            .filter(|letter| !self.has_capitals || letter.is_uppercase())
        {
            return self.push(Value::Letter(letter), token.start..token.end());
        }
        if let [from, to] = *token.text.as_bytes()
            && !self.has_capitals
            && (from.is_ascii_uppercase() && to.is_ascii_uppercase()
                || self.text.trim() == token.text)
            && [from, to].iter().all(|letter| {
                letter.is_ascii_alphabetic()
                    && u64::from(letter.to_ascii_uppercase() - b'A') < self.lexicon.lettered_places
            })
            && meaning(token.text) == Meaning::Unknown
        {
            self.push(Value::Letter(from.into()), token.start..token.start + 1);
            return self.push(Value::Letter(to.into()), token.start + 1..token.end());
        }
        if self.is_after_noun(token)
            && let Some(number) = number_named(token.text)
        {
            return self.push(Value::Number(number), token.start..token.end());
        }
        self.record.words += 1;
        let has_number = after
            .iter()
            .skip(1)
            .take(2)
            .any(|next| matches!(next.kind, Kind::Number(_)))
            && after.get(1).is_some_and(|next| next.kind != Kind::Word);
        if let Some(&(_, piece)) = self
            .lexicon
            .sizes
            .iter()
            .find(|(size, _)| size.eq_ignore_ascii_case(token.text))
            && meaning(next) == Meaning::Piece
            && !has_number
        {
            self.say(Role::Piece);
            return self.push(Value::Number(piece), token.start..token.end());
        }
        let is_key = || after.iter().take(4).any(|sign| ":=".contains(sign.text));
        let meant = meaning(token.text);
        if matches!(meant, Meaning::Piece | Meaning::Place) {
            self.noun_end = Some(token.end());
        }
        self.record.names_ends |= !self.record.has_verb
            && (meant == Meaning::Target && is_key() || meant == Meaning::To && next == ":");
        match meant {
            Meaning::From => self.say(Role::From),
            Meaning::To => self.say(Role::To),
            Meaning::Source if is_key() => self.say(Role::From),
            Meaning::Target if is_key() => self.say(Role::To),
            Meaning::Piece => self.say(Role::Piece),
            Meaning::Step => self.say(Role::Step),
            Meaning::Verb => {
                // "Moves 1 to 3" are steps, not places.
                self.record.has_several |= self.record.words == 1
                    && self.record.fields.is_empty()
                    && token.text.eq_ignore_ascii_case("moves")
                    && after.get(1).is_some_and(|word| word.text == "to")
                    && next.starts_with(|c: char| c.is_ascii_digit());
                (self.cue, self.record.has_verb) = (None, true);
            }
            Meaning::Explains => {
                if self.record.fields.len() >= 2 && self.frame_length == self.record.frame.len() {
                    self.record.is_legend = true;
                    self.record.make_plan();
                }
                return self.unknown(token.text);
            }
            Meaning::Several => {
                self.record.has_several = true;
                self.say(Role::Piece);
            }
            // "Move the tower from A" is a plan, and "from tower A" a move.
            Meaning::Place if meaning(next) == Meaning::From || next == "of" || next == "(" => {
                self.record.has_several |= is_one_of(token.text, &["tower", "stack"])
            }
            Meaning::Negation => self.record.is_negated = true,
            _ if token.text.ends_with('n')
                && "'’".contains(next)
                && after.get(1).is_some_and(|ending| ending.text == "t") =>
            {
                self.record.is_negated = true
            }
            Meaning::Unknown if self.lexicon.name_at(token, self.text).is_none() => {
                return self.unknown(token.text);
            }
            _ => {}
        }
        self.add_to_frame(token.text);
    }

    fn is_after_noun(&self, token: &Token) -> bool {
        self.noun_end
            .is_some_and(|end| end + 1 == token.start && self.text[end..].starts_with(' '))
    }

    fn say(&mut self, role: Role) {
        self.cue = Some((role, self.record.unknown));
    }

    fn unknown(&mut self, text: &str) {
        self.record.unknown += 1;
        self.add_to_frame(text);
    }

    fn add_to_frame(&mut self, text: &str) {
        let mut hasher = FxHasher::default();
        text.bytes()
            .for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        self.record.frame.push(hasher.finish());
    }

    fn push(&mut self, value: Value, span: Range<usize>) {
        let record = &mut self.record;
        // "From" reaches over a noun, as in "off stake 1". "Disk" is said only of the number beside it.
        let cue = self.cue.take().filter(|&(role, unknown)| match role {
            Role::From | Role::To => record.unknown <= unknown + 2,
            Role::Piece | Role::Step => record.unknown == unknown && value.number().is_some(),
        });
        record.fields.push(Field {
            value,
            cue: cue.map(|(role, _)| role),
            span,
            unknown_before: record.unknown,
            is_after_several: record.has_several,
        });
        self.frame_length = record.frame.len();
    }
}
