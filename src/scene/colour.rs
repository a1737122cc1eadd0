//! Colours, and the arithmetic that themes need.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const BLACK: Self = Self::hex(0x000000);
    pub const WHITE: Self = Self::hex(0xffffff);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue])
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let channel = |at: usize| {
            f32::from(self.0[at]) * (1.0 - share) + f32::from(other.0[at]) * share + 0.5
        };
        Self([0, 1, 2].map(|at| channel(at) as u8))
    }

    /// As the web's accessibility guidelines define it.
    fn luminance(self) -> f32 {
        let [red, green, blue] = self.0.map(|channel| {
            let share = f32::from(channel) / 255.0;
            if share < 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    /// From 1 for equal brightness to 21 for black and white.
    pub fn contrast(self, other: Self) -> f32 {
        let first = self.luminance() + 0.05;
        let second = other.luminance() + 0.05;
        first.max(second) / first.min(second)
    }

    /// Black or white, whichever reads better on this colour. That is always above 4.5 to 1.
    pub fn ink(self) -> Self {
        if self.luminance() > 0.179 { Self::BLACK } else { Self::WHITE }
    }

    /// The nearest of xterm's 256 colours, and what that looks like.
    ///
    /// Only a colour with little hue becomes a grey. By distance alone, dark reds and blues would.
    pub fn indexed(self) -> (u8, Self) {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        let [red, green, blue] = self.0;
        let least = red.min(green).min(blue);
        let most = red.max(green).max(blue);
        let lightness = least.midpoint(most);
        let has_little_hue = most - least < 28;
        // Colours 232 to 255 are greys from 8 to 238, in steps of 10.
        if has_little_hue && (4..248).contains(&lightness) {
            let step = (lightness.saturating_sub(3) / 10).min(23);
            return (232 + step, Self([8 + 10 * step; 3]));
        }
        // Colours 16 to 231 are a cube, with six levels of each channel.
        let nearest_level = |channel: u8| {
            (0..6u8).min_by_key(|&at| LEVELS[usize::from(at)].abs_diff(channel)).unwrap_or(0)
        };
        let [red, green, blue] = self.0.map(nearest_level);
        let index = 16 + 36 * red + 6 * green + blue;
        let shown = Self([red, green, blue].map(|at| LEVELS[usize::from(at)]));
        (index, shown)
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
