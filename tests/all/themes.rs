//! The colours of the themes.

use firemaze::scene::{AGES, Rgb, Role, THEMES};

/// How far apart two colours look in CIE Lab, to an eye that `simulation` stands for.
fn distance(a: Rgb, b: Rgb, simulation: [[f64; 3]; 3]) -> f64 {
    const TO_XYZ: [[f64; 3]; 3] =
        [[0.434, 0.376, 0.190], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];
    let times = |matrix: [[f64; 3]; 3], colour: [f64; 3]| {
        matrix.map(|row| (0..3).map(|at| row[at] * colour[at]).sum::<f64>())
    };
    let lab = |colour: Rgb| {
        let seen = times(simulation, linear(colour)).map(|channel| channel.clamp(0.0, 1.0));
        let [x, y, z] = times(TO_XYZ, seen)
            .map(|value| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 0.138 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(a).iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn what_must_be_told_apart_stays_apart_without_red_or_green_vision() {
    // Machado, Oliveira and Fernandes (2009), at full severity.
    let protanopia = [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]];
    let deuteranopia = [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]];
    for theme in THEMES.iter().filter(|theme| !theme.is_mono) {
        let pairs = [
            (Role::FireFront, Role::JoeFront),
            (Role::FireFront, Role::Route),
            (Role::FireWay, Role::Miss),
            (Role::FireWay, Role::Branch(0)),
            (Role::Wall, Role::Floor),
        ];
        let mut pairs = pairs.map(|(a, b)| (theme.colour(a), theme.colour(b))).to_vec();
        for age in 0..AGES {
            let [burning, reached] = [Role::Burning(age), Role::Reached(age)];
            pairs.extend(
                [burning, reached]
                    .map(|under| (theme.colour(Role::Route), theme.under_route(under))),
            );
            pairs.extend(
                [burning, reached]
                    .map(|under| (theme.colour(Role::Branch(age)), theme.colour(under))),
            );
            pairs.push((theme.colour(burning), theme.colour(reached)));
        }
        for (a, b) in pairs.into_iter().flat_map(|(a, b)| [(a, b), (a.indexed().1, b.indexed().1)])
        {
            let least = distance(a, b, protanopia).min(distance(a, b, deuteranopia));
            assert!(least >= 20.0, "{}: {a} and {b} are {least:.0} apart", theme.name);
        }
    }
}

fn linear(colour: Rgb) -> [f64; 3] {
    let linear = |value: f64| {
        if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
    };
    colour.0.map(|channel| linear(f64::from(channel) / 255.0))
}

pub fn contrast(a: Rgb, b: Rgb) -> f64 {
    let luminance = |colour: Rgb| {
        let linear = linear(colour);
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

/// Each kind of cell, with all its ages.
fn kinds() -> Vec<Vec<Role>> {
    let single = [
        Role::Wall,
        Role::Floor,
        Role::Exit,
        Role::FireFront,
        Role::JoeFront,
        Role::Route,
        Role::Miss,
    ]
    .map(|role| vec![role]);
    single
        .into_iter()
        .chain([(0..AGES).map(Role::Burning).collect(), (0..AGES).map(Role::Reached).collect()])
        .collect()
}

/// Black or white always reaches 4.5, so this holds the choice between the two, near where it
/// turns.
#[test]
fn ink_is_whichever_of_black_and_white_reads_better() {
    for tile in (0..=255)
        .flat_map(|level| [[level; 3], [level, 0, 0], [0, level, 0], [90, 90, level]])
        .map(Rgb)
    {
        let best = contrast(Rgb::BLACK, tile).max(contrast(Rgb::WHITE, tile));
        assert!(contrast(tile.ink(), tile) > best - 0.02, "{tile}");
    }
}

#[test]
fn kinds_of_cell_stay_apart_in_256_colours() {
    for theme in THEMES.iter().filter(|theme| !theme.is_mono) {
        let mut owners =
            std::collections::HashMap::from([(theme.background.indexed().0, usize::MAX)]);
        for (kind, roles) in kinds().into_iter().enumerate() {
            for role in roles {
                assert_eq!(
                    *owners.entry(theme.colour(role).indexed().0).or_insert(kind),
                    kind,
                    "{} {role:?}",
                    theme.name
                );
            }
        }
    }
}

#[test]
fn in_256_colours_the_fire_stays_warm_and_joe_stays_blue_however_faded() {
    for theme in THEMES.iter().filter(|theme| !theme.is_mono) {
        for (age, fading) in (0..AGES).flat_map(|age| [0.0, 0.35, 0.72].map(|fading| (age, fading)))
        {
            let shown = |role: Role| theme.colour(role).mix(theme.background, fading).indexed().1.0;
            let is_grey = |[red, green, blue]: [u8; 3]| red == green && green == blue;
            let fire @ [red, green, _] = shown(Role::Burning(age));
            // Brown and olive are dim, with nearly as much green as red.
            assert!(is_grey(fire) || green == 0 || red == 255, "{} {fire:?}", theme.name);
            let joe @ [red, green, blue] = shown(Role::Reached(age));
            assert!(
                is_grey(joe) || blue >= green && green >= red && blue > 0,
                "{} {joe:?}",
                theme.name
            );
        }
    }
}

#[test]
fn neighbouring_rings_are_told_apart() {
    let normal_sight = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    for theme in THEMES.iter().filter(|theme| !theme.is_mono) {
        for role in (0..AGES).map(Role::Reached) {
            let apart = distance(theme.colour(role), theme.other_ring(role), normal_sight);
            assert!(apart >= 7.0, "{} {role:?}: {apart}", theme.name);
        }
    }
}
