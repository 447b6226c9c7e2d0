//! Pegs that fill the screen, and a hand that carries one disk.

use crossterm::event::KeyCode;
use owo_colors::Style;
use puzzles::hanoi::{Peg, Towers};

use super::game::TowersGame;
use super::routes;
use crate::console::screen::Mouse;
use crate::view::play::{
    Action, Area, Key, Marks, Message, Picture, Reaction, Scene, arrow, step_in_ring,
};
use crate::view::{Canvas, Look, palette, wrapped};

/// The terminal colour of the pegs and the floor.
const WOOD: u8 = 137;
const NARROWEST_PITCH: usize = 3;
/// The carried disk, the floor and the pegs' names.
const ROWS_BESIDE_DISKS: usize = 3;
/// The pegs from N on need Shift, since `n`, `q`, `r` and `u` are taken.
const PEGS_BEFORE_N: usize = 13;

#[derive(Default)]
pub struct TowersScene {
    cursor: usize,
    /// The peg whose top disk is in the air.
    lifted: Option<Peg>,
}

impl TowersScene {
    /// Lifts a disk from the peg under the cursor, or puts one down there.
    fn choose(&mut self, towers: &Towers) -> Reaction<(Peg, Peg)> {
        let Some(peg) = Peg::from_index(self.cursor) else {
            return Reaction::Ignored;
        };
        match self.lifted.take() {
            Some(from) if from != peg => return Reaction::Move((from, peg)),
            Some(_) => {}
            None if towers.top(peg).is_some() => self.lifted = Some(peg),
            // No move leaves an empty peg, and the game says so.
            None => return Reaction::Move((peg, if peg == Peg::A { Peg::B } else { Peg::A })),
        }
        Reaction::Changed
    }
}

/// The index of the peg that a digit or a letter names.
fn named_peg(name: char) -> Option<usize> {
    match name.to_digit(10) {
        Some(digit) => (digit as usize).checked_sub(1),
        None => Peg::from_letter(name.to_ascii_uppercase()).map(Peg::index),
    }
}

/// For each peg, the lines under it that say what the goal has there.
fn goal_labels(game: &TowersGame, pitch: usize) -> Vec<Vec<String>> {
    let label = |(_, stack): (Peg, &[usize])| {
        let disks: Vec<String> = stack.iter().map(usize::to_string).collect();
        let text = match (game.goal_peg(), pitch) {
            _ if stack.is_empty() => String::new(),
            (Some(_), 6..) => "goal".to_owned(),
            (Some(_), _) => "^".to_owned(),
            (None, 12..) => format!("goal: {}", disks.join(" ")),
            (None, _) => disks.join(" "),
        };
        wrapped(&text, pitch - 1).map(String::from).collect()
    };
    let goal = Towers::in_puzzle(game.puzzle(), game.puzzle().goal());
    goal.stacks().map(label).collect()
}

/// The measures of a picture.
struct Measures {
    disks: usize,
    /// The columns per peg.
    pitch: usize,
    /// The rows per disk.
    thickness: usize,
    /// The row of the pegs' tips.
    top: usize,
    floor: usize,
}

impl Measures {
    fn new(disks: usize, pitch: usize, rows: usize) -> Self {
        let spare = rows.saturating_sub(2);
        let thickness = (spare.saturating_sub(2) / (disks + 1))
            .min(pitch / 12)
            .max(1);
        let spare = spare.saturating_sub(thickness * (disks + 1));
        let top = thickness + usize::from(spare >= 2);
        Self {
            disks,
            pitch,
            thickness,
            top,
            floor: top + thickness * disks + spare.div_ceil(3).min(thickness),
        }
    }

    fn centre(&self, peg: usize) -> usize {
        peg * self.pitch + self.pitch / 2
    }

    fn put_disk(&self, canvas: &mut Canvas, disk: usize, (peg, y): (usize, usize), look: &Look) {
        let widest = (self.pitch.saturating_sub(2) / 2).max(1);
        let reach = match widest / self.disks {
            0 => 1 + (disk - 1) * (widest - 1) / (self.disks - 1),
            step => widest - (self.disks - disk) * step,
        };
        let (centre, style) = (self.centre(peg), palette::hue(disk - 1).dark());
        for row in 0..self.thickness {
            // Without colour, a thin gap parts a disk from the one above it.
            let body = match row {
                _ if look.colour => " ",
                0 => look.pick("▆", "="),
                _ => look.pick("█", "="),
            };
            canvas.put(centre - reach, y + row, &body.repeat(2 * reach + 1), style);
        }
        let y = y + self.thickness / 2;
        canvas.put(centre - usize::from(disk > 9), y, &disk.to_string(), style);
    }

    fn put_centred(&self, canvas: &mut Canvas, text: &str, (peg, y): (usize, usize), style: Style) {
        let x = self.centre(peg).saturating_sub(text.chars().count() / 2);
        canvas.put(x, y, text, style);
    }
}

impl Scene<TowersGame> for TowersScene {
    fn smallest(&self, game: &TowersGame) -> (usize, usize) {
        let puzzle = game.puzzle();
        let rows = puzzle.disks() + ROWS_BESIDE_DISKS;
        match game.goal_peg() {
            Some(_) => (NARROWEST_PITCH * puzzle.pegs(), rows + 1),
            None => {
                let pitch = (79 / puzzle.pegs()).clamp(NARROWEST_PITCH, 12);
                let labels = goal_labels(game, pitch).into_iter();
                let label_rows = labels.map(|lines| lines.len()).max().unwrap_or(0);
                (pitch * puzzle.pegs(), rows + label_rows)
            }
        }
    }

    fn draw(&self, game: &TowersGame, marks: &Marks<(Peg, Peg)>, look: &Look) -> Picture {
        let (towers, pegs) = (game.towers(), game.puzzle().pegs());
        let pitch = look.columns / pegs;
        let labels = goal_labels(game, pitch);
        let label_rows = labels.iter().map(Vec::len).max().unwrap_or(0);
        let rows = look.rows.saturating_sub(label_rows);
        // The goal names the routes too, so their arrows can be left out for lack of room.
        let arrows = Some(routes::arrows(towers, pitch, look))
            .filter(|arrows| towers.disks() + ROWS_BESIDE_DISKS + arrows.height() <= rows + 1)
            .unwrap_or_default();
        let name_rows = arrows.height().max(1);
        let measures = Measures::new(towers.disks(), pitch, (rows + 1).saturating_sub(name_rows));
        let (mut canvas, bold) = (Canvas::default(), Style::new().bold());
        let wood = palette::halves(WOOD, None);
        canvas.put(
            0,
            measures.floor,
            &look.pick("▀", "-").repeat(pitch * pegs),
            wood,
        );
        canvas.paste(0, measures.floor + 1, &arrows);
        for ((peg, stack), label) in towers.stacks().zip(&labels) {
            let index = peg.index();
            for y in measures.top..measures.floor {
                canvas.put(measures.centre(index), y, look.pick("┃", "|"), wood);
            }
            let resting = stack.len() - usize::from(self.lifted == Some(peg));
            for (level, &disk) in (1..).zip(&stack[..resting]) {
                let y = measures.floor - level * measures.thickness;
                measures.put_disk(&mut canvas, disk, (index, y), look);
            }
            let name = match marks.has_cursor && index == self.cursor {
                true => format!("[{peg}]"),
                false => peg.to_string(),
            };
            measures.put_centred(&mut canvas, &name, (index, measures.floor + 1), bold);
            for (y, line) in (measures.floor + 1 + name_rows..).zip(label) {
                measures.put_centred(&mut canvas, line, (index, y), Style::new());
            }
        }
        let air = measures.top - 1;
        if let Some(&(from, to)) = marks.hint {
            let ends = [from, to].map(|peg| measures.centre(peg.index()));
            arrow::arched(&mut canvas, ends, air.saturating_sub(1)..air + 1, look);
        } else if marks.has_cursor && self.lifted.is_none() {
            canvas.put(measures.centre(self.cursor), air, look.pick("▼", "v"), bold);
        }
        if let Some(from) = self.lifted {
            for (to, _) in towers.stacks().filter(|&(to, _)| to != from) {
                if towers
                    .routes()
                    .is_some_and(|routes| !routes.allows(from, to))
                {
                    let centre = measures.centre(to.index());
                    canvas.put(centre, air, "x", palette::ALARM.light());
                }
            }
            let disk = towers.top(from).unwrap_or(1);
            measures.put_disk(&mut canvas, disk, (self.cursor, 0), look);
        }
        let places = Area::in_a_row(pegs, pitch, canvas.height());
        Picture { canvas, places }
    }

    fn keys(&self, game: &TowersGame) -> Vec<Key> {
        let pegs = game.puzzle().pegs();
        let last = Peg::from_index(pegs - 1).map_or('Z', Peg::letter);
        let names = match pegs {
            ..=PEGS_BEFORE_N => format!("1-{}/a-{}", pegs.min(9), last.to_ascii_lowercase()),
            _ => format!("Shift+A-{last}"),
        };
        vec![
            Key::new("arrows", "point", None),
            Key::new("space/click", "lift or drop", None),
            Key::new(names, "from, then to", None),
        ]
    }

    fn react(&mut self, game: &TowersGame, action: Action) -> Reaction<(Peg, Peg)> {
        let pegs = game.puzzle().pegs();
        match action {
            Action::Key(arrow @ (KeyCode::Left | KeyCode::Right)) => {
                self.cursor = step_in_ring(self.cursor, arrow, pegs);
                return Reaction::Pointed;
            }
            Action::Key(KeyCode::Char(' ') | KeyCode::Enter) => {}
            Action::Key(KeyCode::Up) if self.lifted.is_none() => {}
            Action::Key(KeyCode::Down) if self.lifted.is_some() => {}
            Action::Key(KeyCode::Char(name)) => match named_peg(name).filter(|&peg| peg < pegs) {
                Some(peg) => self.cursor = peg,
                None => return Reaction::Ignored,
            },
            Action::Key(_) => return Reaction::Ignored,
            Action::Mouse(mouse, peg) => {
                self.cursor = peg;
                let is_dragged_here = self.lifted.is_some_and(|from| from.index() != peg);
                if mouse != Mouse::Press && !(mouse == Mouse::Release && is_dragged_here) {
                    return Reaction::Pointed;
                }
            }
        }
        self.choose(game.towers())
    }

    fn cancel(&mut self) {
        self.lifted = None;
    }

    fn prompt(&self, game: &TowersGame) -> Message {
        Message::Plain(match self.lifted.and_then(|peg| game.towers().top(peg)) {
            Some(disk) => format!("Choose a peg for disk {disk}."),
            None => "Choose a peg to lift its top disk.".to_owned(),
        })
    }
}
