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

    /// The best of xterm's 256 colours, and what that looks like.
    ///
    /// The nearest would often have another hue: a dim orange would be olive, and a dark blue green.
    /// So only those of its own hue are looked at.
    pub fn indexed(self) -> (u8, Self) {
        let distance = |&index: &u8| {
            let channels = self.0.into_iter().zip(Self::of_index(index).0);
            channels.map(|(channel, other)| u32::from(channel.abs_diff(other)).pow(2)).sum::<u32>()
        };
        let index = self.indices_of_hue().iter().copied().min_by_key(distance).unwrap_or(0);
        (index, Self::of_index(index))
    }

    fn indices_of_hue(self) -> &'static [u8] {
        let [red, green, blue] = self.0.map(i32::from);
        let most = red.max(green).max(blue);
        let chroma = most - red.min(green).min(blue);
        if chroma < 32 {
            GREYS
        } else if most == red && blue <= green + 32 {
            FIRES
        } else if most == green && blue + 24 < green {
            GREENS
        } else if red <= green + 12 {
            BLUES
        } else {
            PURPLES
        }
    }

    fn of_index(index: u8) -> Self {
        const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
        match index {
            232.. => Self([8 + 10 * (index - 232); 3]),
            _ => Self([36, 6, 1].map(|place| LEVELS[usize::from((index - 16) / place % 6)])),
        }
    }
}

const GREYS: &[u8] = &[
    16, 232, 233, 234, 235, 236, 237, 238, 239, 240, 241, 242, 243, 244, 245, 246, 247, 248, 249,
    250, 251, 252, 253, 254, 255, 231,
];
const FIRES: &[u8] =
    &[52, 88, 124, 160, 196, 202, 203, 208, 214, 215, 216, 217, 221, 222, 223, 229];
const GREENS: &[u8] = &[22, 28, 29, 35, 41, 78, 85, 115, 151, 157];
const BLUES: &[u8] = &[17, 18, 19, 20, 25, 26, 27, 32, 33, 39, 75, 81, 111, 117, 123, 153, 195];
const PURPLES: &[u8] = &[53, 55, 91, 127, 183, 206];

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}
