//! One line or list item, as the values in it and the frame of words around them.
//!
//! `3. Carry hoop 1 off stake A onto stake C!` has the label 3, the fields 1, A and C, and the frame
//! "carry hoop _ off stake _ onto stake _".

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rustc_hash::FxHasher;

use super::vocabulary::{Meaning, meaning, number_named};
use crate::check::words::{Kind, Token, tokens};

/// Signs that are only layout.
const NEUTRAL: &str = "'\"`´‘’‚“”„«»*,|()[]{}$\\.;!:-–—#_•。，、：；（）~✓✔✅\u{fe0f}&";
const ARROWS: &str = ">→⇒⟶➔➜➡↦⇨▶►";
const CROSSES: &str = "❌✗✘";
const BACK_ARROWS: &str = "←⇐⟵";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    Number(u64),
    Letter(char),
    /// An index into the names of the [`Lexicon`].
    Name(usize),
}

impl Value {
    pub fn is_like(self, other: Value) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }

    pub fn number(self) -> Option<u64> {
        match self {
            Value::Number(number) => Some(number),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    Step,
    Piece,
    From,
    To,
}

#[derive(Clone)]
pub struct Field {
    pub value: Value,
    /// What the words or signs before it say that it is.
    pub cue: Option<Role>,
    pub span: Range<usize>,
    /// How many unknown words and signs stand before it in the record.
    pub unknown_before: usize,
    /// Whether a word for several pieces does.
    pub is_after_several: bool,
}

/// What one answer's words can name.
pub struct Lexicon {
    /// The words that can be names, unless the user has given others. Both are in lower case.
    pub usual_names: &'static [&'static str],
    pub given_names: Vec<String>,
    /// Words such as "largest", with the piece that they mean before "disk".
    pub sizes: Vec<(&'static str, u64)>,
    /// How many places have letters, so that `AC` is two of them.
    pub lettered_places: u64,
}

impl Lexicon {
    pub fn name(&self, index: usize) -> &str {
        self.given_names
            .get(index)
            .map_or_else(|| self.usual_names[index], String::as_str)
    }

    /// The longest name that starts with `token`, and its length. A given name may take several tokens.
    fn name_at(&self, token: &Token, text: &str) -> Option<(usize, usize)> {
        if self.given_names.is_empty() {
            let is_same = |name: &&str| {
                name.len() == token.text.len() && name.eq_ignore_ascii_case(token.text)
            };
            let index = (token.kind == Kind::Word && token.text.len() > 2)
                .then(|| self.usual_names.iter().position(is_same))??;
            return Some((index, token.text.len()));
        }
        let starts_here = |name: &str| {
            text[token.start..]
                .split_at_checked(name.len())
                .is_some_and(|(start, after)| {
                    (start.eq_ignore_ascii_case(name)
                        || !start.is_ascii() && start.to_lowercase() == name)
                        && (name.len() == token.text.len()
                            || name.len() > token.text.len()
                                && !after.starts_with(char::is_alphanumeric))
                })
        };
        let found = self
            .given_names
            .iter()
            .enumerate()
            .filter(|(_, name)| starts_here(name));
        found
            .map(|(index, name)| (index, name.len()))
            .max_by_key(|&(_, length)| length)
    }
}

#[derive(Clone, Default)]
pub struct Record {
    pub text: String,
    /// The number in `3.` or `Step 3:`.
    pub label: Option<(u64, Range<usize>)>,
    pub fields: Vec<Field>,
    /// Hashes of the words and of the signs that are not layout, up to the last field.
    pub frame: Vec<u64>,
    /// Equal for records that are worded alike.
    pub wording: u64,
    /// How many words it has, and how many words and signs are unknown.
    pub words: usize,
    pub unknown: usize,
    pub has_verb: bool,
    pub has_several: bool,
    pub is_negated: bool,
    /// Whether it has a key such as `target:` and no verb, as the statement of a task does.
    pub names_ends: bool,
}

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

    pub fn update_wording(&mut self) {
        let mut hasher = FxHasher::default();
        self.frame.hash(&mut hasher);
        for field in &self.fields {
            (std::mem::discriminant(&field.value), field.cue).hash(&mut hasher);
        }
        self.wording = hasher.finish();
    }

    /// Whether it holds nothing but values and layout.
    pub fn is_bare(&self) -> bool {
        self.words == 0 && self.frame.is_empty()
    }

    /// Whether it introduces what follows.
    pub fn is_heading(&self) -> bool {
        let text = self.text.trim();
        let is_bold =
            text.len() > 4 && text.starts_with("**") && text.ends_with("**") && self.words > 0;
        is_bold || text.starts_with("##") || text.trim_end_matches('*').ends_with(':')
    }

    /// Whether it tells to do something, as "Move it back" does.
    pub fn is_command(&self) -> bool {
        let body = &self.text[self.label.as_ref().map_or(0, |label| label.1.end)..];
        tokens(body)
            .find(|token| token.kind == Kind::Word && meaning(token.text) != Meaning::Filler)
            .is_some_and(|word| {
                ["move", "put", "undo", "repeat", "reverse", "swap"]
                    .iter()
                    .any(|verb| verb.eq_ignore_ascii_case(word.text))
            })
    }

    /// Whether it ends inside brackets that it opened.
    pub fn is_cut_off(&self) -> bool {
        let first = self.fields.first().map_or(0, |field| field.span.start);
        let (before, rest) = self.text.split_at(first);
        before.trim_end().ends_with(['[', '('])
            && !rest.contains([']', ')'])
            && !rest.trim_end().ends_with(',')
    }

    /// The fields that words or an arrow mark as from and to.
    pub fn cued_pair(&self) -> Option<(usize, usize)> {
        cued_pair(&self.fields)
    }
}

pub fn cued_pair(fields: &[Field]) -> Option<(usize, usize)> {
    let all = 0..fields.len();
    let has = |index: usize, cue, like: usize| {
        index != like && fields[index].cue == cue && fields[index].value.is_like(fields[like].value)
    };
    let by_to = all
        .clone()
        .filter(|&to| fields[to].cue == Some(Role::To))
        .find_map(|to| {
            let from = (0..to).rfind(|&from| has(from, Some(Role::From), to));
            let from =
                from.or_else(|| (to..fields.len()).find(|&from| has(from, Some(Role::From), to)));
            Some((
                from.or_else(|| (0..to).rfind(|&from| has(from, None, to)))?,
                to,
            ))
        });
    by_to.or_else(|| {
        let from = all
            .clone()
            .rfind(|&from| fields[from].cue == Some(Role::From))?;
        let to = (from..fields.len()).find(|&to| has(to, None, from));
        Some((
            from,
            to.or_else(|| (0..from).rfind(|&to| has(to, None, from)))?,
        ))
    })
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
            Meaning::Verb => (self.cue, self.record.has_verb) = (None, true),
            Meaning::Several => {
                self.record.has_several = true;
                self.say(Role::Piece);
            }
            // "Move the tower from A" is a plan, and "from tower A" a move.
            Meaning::Place if meaning(next) == Meaning::From || next == "of" => {
                self.record.has_several |= token.text.eq_ignore_ascii_case("tower")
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
