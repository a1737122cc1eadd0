//! The themes. Only they know any colour.

use super::{AGES, Dot, Rgb, Role};
use crate::search::{PerSide, Side, Verdict};

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    /// A terminal is sent no colour at all. The colours below are then for paper.
    pub is_mono: bool,
    pub background: Rgb,
    /// Behind the header, the footer and dialogs.
    pub bar: Rgb,
    pub text: Rgb,
    pub quiet: Rgb,
    /// Text that speaks for each side.
    pub voices: PerSide<Rgb>,
    pub good: Rgb,
    pub bad: Rgb,
    pub warning: Rgb,
    pub cursor: Rgb,
    wall: Rgb,
    floor: Rgb,
    exit: Rgb,
    route: Rgb,
    miss: Rgb,
    /// Each side's frontier, then what lies behind it, from newest to oldest.
    ramps: PerSide<[Rgb; 6]>,
}

const fn hex(rgb: u32) -> Rgb {
    Rgb::hex(rgb)
}

const fn ramp([a, b, c, d, e, f]: [u32; 6]) -> [Rgb; 6] {
    [hex(a), hex(b), hex(c), hex(d), hex(e), hex(f)]
}

pub static DARK: &Theme = &THEMES[0];
pub static MONO: &Theme = &THEMES[2];

pub static THEMES: [Theme; 3] = [
    Theme {
        name: "dark",
        is_mono: false,
        background: hex(0x0f1117),
        bar: hex(0x1a1e29),
        text: hex(0xd8dce8),
        quiet: hex(0x959cae),
        voices: PerSide { fire: hex(0xff9f1c), joe: hex(0x5cc8f5) },
        good: hex(0x4ade80),
        bad: hex(0xff6b6b),
        warning: hex(0xffd166),
        cursor: hex(0xffffff),
        wall: hex(0x4a4f5e),
        floor: hex(0x1a1e29),
        exit: hex(0x1f7a4d),
        route: hex(0x3ddc91),
        miss: hex(0xf78cff),
        ramps: PerSide {
            fire: ramp([0xffe066, 0xff9f1c, 0xf4551e, 0xc42a1a, 0x8f1f17, 0x661c14]),
            joe: ramp([0x7df9ff, 0x35b2ec, 0x2489dc, 0x1c66c6, 0x184cab, 0x15388f]),
        },
    },
    Theme {
        name: "light",
        is_mono: false,
        background: hex(0xf1f2f5),
        bar: hex(0xdfe2ea),
        text: hex(0x15181f),
        quiet: hex(0x4d5568),
        voices: PerSide { fire: hex(0xa82e00), joe: hex(0x0b4fc4) },
        good: hex(0x005f2d),
        bad: hex(0xad0f22),
        warning: hex(0x7a4a00),
        cursor: hex(0x000000),
        wall: hex(0x6f7584),
        floor: hex(0xffffff),
        exit: hex(0xa4e5bd),
        route: hex(0x00402e),
        miss: hex(0x9c1ab1),
        ramps: PerSide {
            fire: ramp([0xc81400, 0xf4621e, 0xfb8a2e, 0xfdab4f, 0xfec474, 0xffd792]),
            joe: ramp([0x0a35d0, 0x3d8bf2, 0x62a6f7, 0x82bafa, 0x9ccafc, 0xb0d5fd]),
        },
    },
    Theme {
        name: "mono",
        is_mono: true,
        background: hex(0xffffff),
        bar: hex(0xeeeeee),
        text: hex(0x000000),
        quiet: hex(0x444444),
        voices: PerSide { fire: hex(0x000000), joe: hex(0x000000) },
        good: hex(0x000000),
        bad: hex(0x000000),
        warning: hex(0x000000),
        cursor: hex(0x000000),
        wall: hex(0x8a8a8a),
        floor: hex(0xffffff),
        exit: hex(0xffffff),
        route: hex(0x333333),
        miss: hex(0x1a1a1a),
        ramps: PerSide {
            fire: ramp([0x000000, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4]),
            joe: ramp([0x505050, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6]),
        },
    },
];

impl Theme {
    pub fn colour(&self, role: Role) -> Rgb {
        match role {
            Role::Wall => self.wall,
            Role::Floor => self.floor,
            Role::Exit => self.exit,
            Role::FireFront => self.ramps.fire[0],
            Role::Burning(age) => self.cooled(Side::Fire, age),
            Role::JoeFront => self.ramps.joe[0],
            Role::Reached(age) => self.cooled(Side::Joe, age),
            Role::Start => self.cursor,
            Role::Route => self.route,
            Role::Miss | Role::FireWay => self.miss,
        }
    }

    fn cooled(&self, side: Side, age: u8) -> Rgb {
        let stops = &self.ramps[side][1..];
        let along = f32::from(age) / f32::from(AGES - 1) * (stops.len() - 1) as f32;
        let stop = (along as usize).min(stops.len() - 2);
        stops[stop].mix(stops[stop + 1], along - stop as f32)
    }

    /// A dot's colour, shaded by its walls so that the maze's texture shows through.
    pub fn shade(&self, dot: Dot) -> Rgb {
        let walls = f32::from(dot.walls) / f32::from(Dot::SOLID);
        match dot.role {
            Role::Floor => self.floor.mix(self.wall, walls),
            Role::Burning(_) | Role::Reached(_) => self.colour(dot.role).mix(self.wall, walls * 0.5),
            role => self.colour(role),
        }
    }

    /// The colour of the mark on a tile of `role`. A mark that only repeats the colour is faint.
    pub fn mark_colour(&self, role: Role) -> Rgb {
        let tile = self.colour(role);
        match role {
            Role::Wall => tile.mix(tile.ink(), 0.13),
            Role::Floor => tile.mix(tile.ink(), 0.3),
            _ => tile.ink(),
        }
    }

    /// Under 256 colours: every one that a picture uses, but only some of the shades.
    pub fn palette(&self) -> Vec<Rgb> {
        let plain = [Role::Wall, Role::Exit, Role::FireFront, Role::JoeFront, Role::Start, Role::Route, Role::Miss];
        let covered = |age: u8| [Role::Burning(age), Role::Reached(age)];
        let shades = (0..AGES)
            .step_by(2)
            .flat_map(covered)
            .chain([Role::Floor])
            .flat_map(|role| (0..Dot::SOLID).map(move |walls| Dot { role, walls }));
        let dots = plain.into_iter().chain((1..AGES).step_by(2).flat_map(covered)).map(Dot::from).chain(shades);
        let words = [self.background, self.bar, self.text, self.quiet, self.bad, Rgb::BLACK, Rgb::WHITE];
        words.into_iter().chain(dots.map(|dot| self.shade(dot))).collect()
    }

    /// Behind a verdict's headline.
    pub fn banner(&self, verdict: &Verdict) -> Rgb {
        match verdict {
            Verdict::Escaped { .. } => self.route,
            Verdict::Stopped { .. } => self.warning,
            Verdict::WalledIn | Verdict::CutOff(_) | Verdict::Impossible => self.bad,
        }
    }
}
