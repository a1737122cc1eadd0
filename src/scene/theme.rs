//! The themes. Only they know any colour.

use super::view::Mark;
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
    /// The cell that the search is at, and Joe's start.
    pub current: Rgb,
    cursor: Rgb,
    /// The arrows at the exits.
    pub open_exit: Rgb,
    pub burnt_exit: Rgb,
    /// The floor is a checkerboard of two colours.
    pub other_floor: Rgb,
    wall: Rgb,
    floor: Rgb,
    exit: Rgb,
    route: Rgb,
    miss: Rgb,
    fire_way: Rgb,
    due: Rgb,
    /// A branch of the tree at its tip, and far behind that.
    branch: [Rgb; 2],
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
pub static LIGHT: &Theme = &THEMES[1];
pub static MONO: &Theme = &THEMES[2];

pub static THEMES: [Theme; 3] = [
    Theme {
        name: "dark",
        is_mono: false,
        background: hex(0x0f1117),
        bar: hex(0x1a1e29),
        text: hex(0xe4e7f0),
        quiet: hex(0x959cae),
        voices: PerSide { fire: hex(0xff9f1c), joe: hex(0x38b6ee) },
        good: hex(0x4ade80),
        bad: hex(0xff6b6b),
        warning: hex(0xffd166),
        current: hex(0xffffff),
        cursor: hex(0xc9a7ff),
        open_exit: hex(0x6bffa8),
        burnt_exit: hex(0xe0392b),
        other_floor: hex(0x1d2230),
        wall: hex(0x454c63),
        floor: hex(0x161a24),
        exit: hex(0x1f7a4d),
        route: hex(0x6bffa8),
        miss: hex(0xff5fd2),
        fire_way: hex(0xffe9a8),
        due: hex(0x38b6ee),
        branch: [hex(0x7df9ff), hex(0x4cc3f7)],
        ramps: PerSide {
            fire: ramp([0xffe066, 0xff9f1c, 0xf4551e, 0xb9261c, 0x8a1c1c, 0x5e1a1e]),
            joe: ramp([0x7df9ff, 0x1f6fb2, 0x1b579c, 0x194686, 0x173a74, 0x152f62]),
        },
    },
    Theme {
        name: "light",
        is_mono: false,
        background: hex(0xe3e6ee),
        bar: hex(0xd3d8e4),
        text: hex(0x15181f),
        quiet: hex(0x4d5568),
        voices: PerSide { fire: hex(0xa82e00), joe: hex(0x0b4fc4) },
        good: hex(0x005f2d),
        bad: hex(0xad0f22),
        warning: hex(0x6b3d00),
        current: hex(0x000000),
        cursor: hex(0x5b21b6),
        open_exit: hex(0x00845a),
        burnt_exit: hex(0xc81400),
        other_floor: hex(0xf3f4f8),
        wall: hex(0x7d8497),
        floor: hex(0xffffff),
        exit: hex(0x8fe0b4),
        route: hex(0x00544f),
        miss: hex(0x9c1ab1),
        fire_way: hex(0x7a2400),
        due: hex(0x4a8df5),
        branch: [hex(0x0a35d0), hex(0x12309a)],
        ramps: PerSide {
            fire: ramp([0xe32400, 0xfb7d22, 0xfc9a2e, 0xfdb563, 0xfec985, 0xffd9a3]),
            joe: ramp([0x1748e8, 0x84b8fa, 0x93c2fb, 0xa1cbfc, 0xaed3fd, 0xbadafe]),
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
        current: hex(0x000000),
        cursor: hex(0x000000),
        open_exit: hex(0x000000),
        burnt_exit: hex(0x000000),
        other_floor: hex(0xffffff),
        wall: hex(0x8a8a8a),
        floor: hex(0xffffff),
        exit: hex(0xffffff),
        route: hex(0x333333),
        miss: hex(0x1a1a1a),
        fire_way: hex(0x000000),
        due: hex(0x505050),
        branch: [hex(0x000000); 2],
        ramps: PerSide {
            fire: ramp([0x000000, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4, 0xc4c4c4]),
            joe: ramp([0x505050, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6, 0xe6e6e6]),
        },
    },
];

/// For symbols that have no role yet. None is like the colour of a role, or of the cursor.
const SYMBOLS: [u32; 12] = [
    0x4a6fd0, 0xd9b98a, 0xf078b4, 0xa3c94a, 0xb5622f, 0xe6e6e6, 0xb03a7a, 0x7a8a2e, 0xf2a68c,
    0x5fb3a8, 0x6a3fb0, 0x9a9a9a,
];

impl Theme {
    /// The colour of the symbol that has this place in a grid's list of them.
    pub fn symbol(&self, place: usize) -> Rgb {
        hex(SYMBOLS[place % SYMBOLS.len()])
    }

    pub fn exit(&self, is_burnt: bool) -> Rgb {
        if is_burnt { self.burnt_exit } else { self.open_exit }
    }

    pub fn colour(&self, role: Role) -> Rgb {
        match role {
            Role::Wall => self.wall,
            Role::Floor => self.floor,
            Role::Exit | Role::Goal => self.exit,
            Role::FireFront => self.ramps.fire[0],
            Role::Burning(age) => self.cooled(Side::Fire, age),
            Role::JoeFront => self.ramps.joe[0],
            Role::JoeDue => self.due,
            Role::Reached(age) => self.cooled(Side::Joe, age),
            Role::Start => self.current,
            Role::Route => self.route,
            Role::Branch(age) => {
                self.branch[0].mix(self.branch[1], f32::from(age) / f32::from(AGES - 1))
            }
            Role::Miss | Role::Difference => self.miss,
            Role::FireWay => self.fire_way,
        }
    }

    pub fn mark(&self, mark: Mark) -> Rgb {
        match mark {
            Mark::Cursor | Mark::PickedUnderCursor => self.cursor,
            Mark::Current => self.current,
            Mark::Difference | Mark::Picked | Mark::Missed => self.miss,
            Mark::Wrong => self.bad,
            Mark::Right => self.good,
        }
    }

    /// The colour of `role` on every other ring.
    pub fn other_ring(&self, role: Role) -> Rgb {
        self.colour(role).mix(self.floor, 0.35)
    }

    /// The colour of a tile of `role` that the route runs through. Bright fire would drown the
    /// line.
    pub fn under_route(&self, role: Role) -> Rgb {
        let cool = |age: u8| age.max(AGES * 3 / 4);
        self.colour(match role {
            Role::FireFront => Role::Burning(cool(0)),
            Role::Burning(age) => Role::Burning(cool(age)),
            Role::JoeFront | Role::JoeDue => Role::Reached(0),
            other => other,
        })
    }

    /// `wanted` for a thin line on `ground`, unless it would be lost there.
    pub fn readable(&self, wanted: Rgb, ground: Rgb) -> Rgb {
        if wanted.contrast(ground) >= 1.5 { wanted } else { wanted.mix(ground.ink(), 0.75) }
    }

    /// The colour of a line of pixels, on a tile of `role` whose colour is `ground`.
    pub fn thick_line(&self, line: Role, role: Role, ground: Rgb) -> Rgb {
        let wanted = self.colour(line);
        // A branch ends in Joe's own tile, and runs into it.
        let is_tip = matches!(role, Role::JoeFront | Role::Route);
        if is_tip || wanted.contrast(ground) >= 1.5 {
            wanted
        } else {
            wanted.mix(ground.ink(), 0.3)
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
            Role::Burning(_) | Role::Reached(_) => {
                self.colour(dot.role).mix(self.wall, walls * walls * 0.7)
            }
            role => self.colour(role),
        }
    }

    /// Of the specks that stand for the walls in a dot.
    pub fn speck(&self, ground: Rgb) -> Rgb {
        self.wall.mix(ground.ink(), 0.2)
    }

    /// Behind a verdict's headline.
    pub fn banner(&self, verdict: &Verdict) -> Rgb {
        match verdict {
            Verdict::Escaped { .. } | Verdict::Flooded { .. } => self.route,
            Verdict::Stopped { .. } => self.warning,
            Verdict::WalledIn | Verdict::CutOff(_) | Verdict::Impossible => self.bad,
        }
    }
}
