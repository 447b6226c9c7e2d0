//! Writes new numbers over the old ones in a text, with one or two stores for each.

/// Only this many digits at the end of a number are written anew: they fill a machine word.
pub const DIGITS: usize = 8;
const MODULUS: u64 = 10_u64.pow(DIGITS as u32);

/// The characters of 000 to 999, in the last three bytes of a little-endian word.
const LAST_THREE: [u64; 1000] = {
    let mut table = [0; 1000];
    let mut number = 0;
    while number < 1000 {
        table[number] = characters(number as u64) >> 40 << 40;
        number += 1;
    }
    table
};

/// The last [`DIGITS`] digits of `number`, as a little-endian word of characters.
pub const fn characters(mut number: u64) -> u64 {
    let (mut word, mut done) = (0, 0);
    while done < DIGITS {
        word = (word << 8) | (b'0' as u64 + number % 10);
        number /= 10;
        done += 1;
    }
    word
}

/// Numbers of one length that differ only in their last [`DIGITS`] digits, such as 100 to 999.
/// Any of them can be written over any other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Band {
    /// The first number past it.
    end: u64,
}

impl Band {
    pub fn of(number: u64) -> Self {
        let size = 10_u64.pow(width(number));
        Self {
            end: number - number % size + size,
        }
    }

    pub fn contains(self, larger: u64) -> bool {
        larger < self.end
    }
}

/// How many digits of `number` are written anew.
fn width(number: u64) -> u32 {
    number.clamp(1, MODULUS - 1).ilog10() + 1
}

/// The places in a text where numbers stand that are each a little more than one base.
#[derive(Default)]
pub struct Blanks {
    blanks: Vec<Blank>,
    largest_excess: u32,
}

#[derive(Clone, Copy)]
struct Blank {
    /// Where the number ends in the text.
    end: u32,
    /// The number, less the base.
    excess: u32,
}

impl Blanks {
    /// A run is short, so both values are small.
    #[inline]
    pub fn push(&mut self, end: usize, excess: u64) {
        let (end, excess) = (end as u32, excess as u32);
        self.blanks.push(Blank { end, excess });
        self.largest_excess = self.largest_excess.max(excess);
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.blanks[..])
    }

    /// Whether with this base every number lies in the base's [`Band`].
    pub fn can_take(&self, base: u64) -> bool {
        Band::of(base).contains(base + u64::from(self.largest_excess))
    }

    /// Writes the numbers for `base`. They, and those in `text`, must lie in its [`Band`].
    pub fn fill(&self, text: &mut [u8], base: u64, words: &mut Vec<u64>) {
        words.clear();
        let (mut next, last) = (base, base + u64::from(self.largest_excess));
        while next <= last {
            let start = next % 1000;
            let count = (1000 - start).min(last - next + 1);
            let first_five = characters(next) << 24 >> 24;
            let endings = &LAST_THREE[start as usize..][..count as usize];
            words.extend(endings.iter().map(|ending| first_five | ending));
            next += count;
        }
        // A copy of a constant length needs no call.
        match width(base) {
            1 => self.copy::<1>(words, text),
            2 => self.copy::<2>(words, text),
            3 => self.copy::<3>(words, text),
            4 => self.copy::<4>(words, text),
            5 => self.copy::<5>(words, text),
            6 => self.copy::<6>(words, text),
            7 => self.copy::<7>(words, text),
            _ => self.copy::<DIGITS>(words, text),
        }
    }

    fn copy<const WIDTH: usize>(&self, words: &[u64], text: &mut [u8]) {
        for &Blank { end, excess } in &self.blanks {
            let word = words[excess as usize].to_le_bytes();
            let old = text[..end as usize].last_chunk_mut::<WIDTH>();
            *old.expect("a number ends there") = *word.last_chunk().expect("it fits a word");
        }
    }
}
