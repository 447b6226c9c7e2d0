//! Six hues after Okabe and Ito, which readers with any common colour blindness can tell apart.
//!
//! In the terminal, a coloured cell sets both its background and its text, and everything else
//! keeps the terminal's own colours. So pictures read the same on dark and light themes.

use owo_colors::{Style, XtermColors};

#[derive(Clone, Copy)]
pub struct Hue {
    pub hex: &'static str,
    /// The nearest of the 256 terminal colours, for white squares and black ones.
    pub light: u8,
    pub dark: u8,
}

const ORANGE: Hue = Hue {
    hex: "#e69f00",
    light: 222,
    dark: 214,
};
const SKY: Hue = Hue {
    hex: "#56b4e9",
    light: 153,
    dark: 75,
};
pub const GREEN: Hue = Hue {
    hex: "#009e73",
    light: 115,
    dark: 36,
};
const YELLOW: Hue = Hue {
    hex: "#f0e442",
    light: 229,
    dark: 184,
};
const PURPLE: Hue = Hue {
    hex: "#cc79a7",
    light: 218,
    dark: 175,
};
const BLUE: Hue = Hue {
    hex: "#0072b2",
    light: 111,
    dark: 33,
};
const HUES: [Hue; 6] = [ORANGE, SKY, GREEN, YELLOW, PURPLE, BLUE];

/// For what is at fault.
pub const ALARM: Hue = Hue {
    hex: "#d55e00",
    light: 203,
    dark: 196,
};

pub const BLACK: u8 = 16;

pub fn hue(index: usize) -> Hue {
    HUES[index % HUES.len()]
}

impl Hue {
    pub fn light(self) -> Style {
        black_on(self.light)
    }

    pub fn dark(self) -> Style {
        black_on(self.dark)
    }
}

pub fn black_on(background: u8) -> Style {
    Style::new()
        .color(XtermColors::from(BLACK))
        .on_color(XtermColors::from(background))
}

/// The style in which `▀` shows these two colours; with no `bottom`, the terminal's own.
pub fn halves(top: u8, bottom: Option<u8>) -> Style {
    let style = Style::new().color(XtermColors::from(top));
    bottom.map_or(style, |bottom| style.on_color(XtermColors::from(bottom)))
}
