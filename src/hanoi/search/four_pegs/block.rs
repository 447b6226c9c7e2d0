//! Sets of positions that differ only in the five smallest disks, with one bit per position.
//!
//! A position is a number with two bits per disk, smallest disk lowest. Disks 1 to 3 choose a bit in
//! a word, disks 4 and 5 choose one of a block's 16 words, and the larger disks are the block's *key*.
//!
//! A disk is *free* if no smaller one is on its peg, and it can go wherever it would be free too. So
//! all moves of one small disk take three steps: keep the positions in which it is free, copy each
//! to all four pegs, and again keep those in which it is free. With disks 1 and 2 on A and B, that
//! copies disk 2 to A, B, C and D, and drops A. A move of a larger disk takes the same bits to
//! another block.

/// How many disks a block covers.
pub(super) const DISKS: u32 = 5;
pub(super) const WORDS: usize = 16;

/// Each pair of pegs. The opposite pair stands at the opposite end.
pub(super) const PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];

/// For each small disk, the positions in which it is free.
const FREE: [[u64; WORDS]; DISKS as usize] = {
    let mut free = [[0; WORDS]; DISKS as usize];
    let mut position = 0;
    while position < WORDS * 64 {
        let (mut disk, mut taken) = (0, 0);
        while disk < DISKS as usize {
            let peg = position >> (2 * disk) & 3;
            free[disk][position / 64] |= (!taken >> peg & 1) << (position % 64);
            taken |= 1 << peg;
            disk += 1;
        }
        position += 1;
    }
    free
};

/// The bits in which disk 1, 2 or 3 is on the first peg.
const ON_FIRST_PEG: [u64; 3] = [0x1111_1111_1111_1111, 0x000f_000f_000f_000f, 0xffff];

/// The words in which disks 4 and 5 are on neither peg of a pair, and the bits in which disks 1 to 3
/// are on neither.
#[inline(always)]
const fn clear_of(pair: usize) -> ([usize; 4], u64) {
    let [c, d] = PAIRS[5 - pair];
    let [first, second, third] = ON_FIRST_PEG;
    let bits = (first << c | first << d)
        & (second << (4 * c) | second << (4 * d))
        & (third << (16 * c) | third << (16 * d));
    ([c + 4 * c, d + 4 * c, c + 4 * d, d + 4 * d], bits)
}

/// Copies each position to all four pegs of the disk with this index, which is less than 3.
#[inline(always)]
fn to_all_pegs(mut bits: u64, disk: usize) -> u64 {
    let shift = 1 << (2 * disk);
    bits |= bits >> shift;
    bits = (bits | bits >> (2 * shift)) & ON_FIRST_PEG[disk];
    bits |= bits << shift;
    bits | bits << (2 * shift)
}

/// The key after the move between a pair of pegs, if one of its first `disks` disks is on either.
pub(super) const fn key_after(key: u32, pair: usize, disks: u32) -> Option<u32> {
    let [a, b] = PAIRS[pair];
    let mut disk = 0;
    while disk < disks {
        let peg = (key >> (2 * disk) & 3) as usize;
        if peg == a || peg == b {
            return Some(key ^ ((a ^ b) as u32) << (2 * disk));
        }
        disk += 1;
    }
    None
}

/// Splits a position into its key, its word and its bit.
pub(super) fn locate(position: u64) -> (u32, usize, u32) {
    let key = (position >> (2 * DISKS)) as u32;
    (key, position as usize / 64 % WORDS, position as u32 % 64)
}

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Block(pub(super) [u64; WORDS]);

/// The positions of a block in which a larger disk can move between one pair of pegs.
pub(super) type Exit = [u64; 4];

impl Block {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// Given the positions that enter from other blocks, makes this the next layer after `now` and
    /// `before`. Tells whether it holds a position.
    // By itself, this function is compiled to vector instructions.
    #[inline(never)]
    pub(super) fn advance(&mut self, now: &Self, before: &Self) -> bool {
        now.move_across_words::<3, 1, 4>(self);
        now.move_across_words::<4, 4, 1>(self);
        // These masks are the same in every word.
        let [_, [second, ..], [third, ..], ..] = FREE;
        let mut any = 0;
        for word in 0..WORDS {
            let bits = now.0[word];
            let moved = to_all_pegs(bits, 0)
                | to_all_pegs(bits & second, 1) & second
                | to_all_pegs(bits & third, 2) & third;
            self.0[word] = (self.0[word] | moved) & !(bits | before.0[word]);
            any |= self.0[word];
        }
        any != 0
    }

    /// Adds the moves of the disk with this index. Its pegs lie `OWN` words apart, and those of the
    /// other disk that chooses the word lie `OTHER` words apart.
    #[inline(always)]
    fn move_across_words<const DISK: usize, const OWN: usize, const OTHER: usize>(
        &self,
        next: &mut Self,
    ) {
        for other in 0..4 {
            let mut free = 0;
            for peg in 0..4 {
                let word = peg * OWN + other * OTHER;
                free |= self.0[word] & FREE[DISK][word];
            }
            for peg in 0..4 {
                let word = peg * OWN + other * OTHER;
                next.0[word] |= free & FREE[DISK][word];
            }
        }
    }

    #[inline(always)]
    pub(super) fn exit(&self, pair: usize) -> Exit {
        let ([a, b, c, d], bits) = clear_of(pair);
        [
            self.0[a] & bits,
            self.0[b] & bits,
            self.0[c] & bits,
            self.0[d] & bits,
        ]
    }

    /// Whether an [`exit`](Self::exit) holds a position.
    #[inline(always)]
    pub(super) fn has_exit(&self, pair: usize) -> bool {
        let [a, b, c, d] = self.exit(pair);
        a | b | c | d != 0
    }

    /// Adds the positions that left another block.
    #[inline(always)]
    pub(super) fn enter(&mut self, pair: usize, exit: Exit) {
        for (word, bits) in clear_of(pair).0.into_iter().zip(exit) {
            self.0[word] |= bits;
        }
    }

    /// A position that two blocks with this key share.
    pub(super) fn common_position(&self, other: &Self, key: u32) -> Option<u64> {
        (0..WORDS).find_map(|word| {
            let bits = self.0[word] & other.0[word];
            let bit = (bits != 0).then(|| u64::from(bits.trailing_zeros()))?;
            Some(u64::from(key) << (2 * DISKS) | (word as u64) << 6 | bit)
        })
    }
}
