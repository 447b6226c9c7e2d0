//! Loyd's rules a second time, sharing no code with the library.

use std::collections::HashSet;

/// The row and column of a cell, and whether it is black.
pub type Square = (i32, i32, bool);

/// Counts the pieces of a rectangle of letters, or says why it is no cutting.
pub fn count_pieces(rows: &[String], flip: bool, plain: bool) -> Result<usize, String> {
    let width = rows.first().map_or(0, String::len);
    if width == 0 || rows.iter().any(|row| row.len() != width) {
        return Err("the rows do not form a rectangle".into());
    }
    if !rows.concat().bytes().all(|b| b.is_ascii_lowercase()) {
        return Err("a cell holds no lower-case letter".into());
    }
    let mut letters: Vec<Vec<Option<u8>>> = rows
        .iter()
        .map(|row| row.bytes().map(Some).collect())
        .collect();
    let mut seen = HashSet::new();
    for row in 0..rows.len() {
        for column in 0..width {
            let Some(letter) = letters[row][column] else {
                continue;
            };
            let piece = take_piece(&mut letters, letter, (row as i32, column as i32));
            if !seen.insert(normal_form(&piece, flip, plain)) {
                return Err(format!(
                    "the piece at row {}, column {} repeats another",
                    row + 1,
                    column + 1
                ));
            }
        }
    }
    Ok(seen.len())
}

fn take_piece(letters: &mut [Vec<Option<u8>>], letter: u8, start: (i32, i32)) -> Vec<(i32, i32)> {
    let mut piece = Vec::new();
    let mut stack = vec![start];
    while let Some((r, c)) = stack.pop() {
        let cell = letters
            .get_mut(r as usize)
            .and_then(|row| row.get_mut(c as usize));
        if cell.is_some_and(|cell| cell.take_if(|found| *found == letter).is_some()) {
            piece.push((r, c));
            stack.extend([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
        }
    }
    piece
}

/// A list that is equal for two pieces exactly when the rules make them the same.
pub fn normal_form(piece: &[(i32, i32)], flip: bool, plain: bool) -> Vec<Square> {
    let mut squares: Vec<Square> = piece
        .iter()
        .map(|&(r, c)| (r, c, !plain && (r + c) % 2 == 1))
        .collect();
    let mut images = Vec::new();
    for _side in 0..=usize::from(flip) {
        for _turn in 0..4 {
            squares.iter_mut().for_each(|s| *s = (s.1, -s.0, s.2));
            squares.sort_unstable();
            let (top, left, _) = squares[0];
            images.push(
                squares
                    .iter()
                    .map(|s| (s.0 - top, s.1 - left, s.2))
                    .collect(),
            );
        }
        squares.iter_mut().for_each(|s| s.1 = -s.1);
    }
    images.into_iter().min().expect("there are four turns")
}
