//! The few words that matter. All others only tell one wording from another.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    From,
    To,
    /// As a key or in a header, it means "from".
    Source,
    /// As a key or in a header, it means "to".
    Target,
    Piece,
    Place,
    Step,
    /// Says that something moves.
    Verb,
    /// More than one piece or place, so the line is a plan and no move.
    Several,
    /// Right after a move, it makes that move an example of the notation.
    Explains,
    /// The line does not simply state a move.
    Negation,
    Filler,
    Unknown,
}

/// The value of a word from "one" to "ten".
pub fn number_named(word: &str) -> Option<u64> {
    let names = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    (1..)
        .zip(names)
        .find_map(|(number, name)| name.eq_ignore_ascii_case(word).then_some(number))
}

pub fn meaning(word: &str) -> Meaning {
    let mut buffer = [0; 16];
    let Some(lower) = buffer.get_mut(..word.len()) else {
        return Meaning::Unknown;
    };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    match str::from_utf8(lower).unwrap_or_default() {
        "from" | "off" | "von" | "из" | "leftarrow" | "gets" => Meaning::From,
        "to" | "onto" | "into" | "nach" | "rightarrow" | "longrightarrow" | "mapsto"
        | "xrightarrow" => Meaning::To,
        "source" | "src" | "origin" | "start" => Meaning::Source,
        "target" | "destination" | "dest" | "dst" | "end" => Meaning::Target,
        "disk" | "disc" | "ring" | "plate" | "frog" | "checker" | "piece" => Meaning::Piece,
        "peg" | "rod" | "pole" | "tower" | "stack" | "post" | "cell" | "position" | "square"
        | "index" => Meaning::Place,
        "step" => Meaning::Step,
        "move" | "moves" | "moving" | "moved" | "slide" | "slides" | "jump" | "jumps" | "hop"
        | "hops" | "goes" | "take" | "transfer" | "shift" => Meaning::Verb,
        "disks" | "discs" | "rings" | "frogs" | "toads" | "checkers" | "all" | "both"
        | "everything" | "them" | "steps" | "subtower" | "numbered" | "indexed" => Meaning::Several,
        "means" | "denotes" | "represents" | "indicates" => Meaning::Explains,
        "not" | "never" | "cannot" | "could" | "would" | "if" | "or" | "illegal" | "invalid"
        | "wrong" | "undo" | "skip" | "twice" | "не" | "nicht" => Meaning::Negation,
        "the" | "first" | "then" | "next" | "now" | "and" | "finally" | "last" | "lastly"
        | "back" | "we" | "so" | "okay" | "also" | "again" | "answer" | "solution" | "output"
        | "top" | "small" | "smaller" | "smallest" | "medium" | "middle" | "large" | "larger"
        | "largest" | "left" | "right" | "no" | "number" | "size" | "id" | "text" => {
            Meaning::Filler
        }
        _ => Meaning::Unknown,
    }
}
