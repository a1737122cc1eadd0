//! What each character of a grid means: by a row of the table of alphabets, or as the user says.

use super::symbols::{FLOOR, Goals, JOE_AND_FIRE, NONE, Symbols};
use crate::maze::{Maze, Pos, Size, Tile};
use crate::text::printable;
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Fire,
    Goal,
}

impl Role {
    pub const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Start, Self::Fire, Self::Goal];

    /// What `--symbols` calls it.
    pub fn name(self) -> &'static str {
        ["wall", "floor", "start", "fire", "goal"][self as usize]
    }

    pub(super) fn at(maze: &Maze, pos: Pos) -> Self {
        match maze.at(pos) {
            Tile::Floor if pos == maze.joe() => Self::Start,
            Tile::Floor => Self::Floor,
            Tile::Fire => Self::Fire,
            Tile::Goal => Self::Goal,
            Tile::Wall | Tile::Outside => Self::Wall,
        }
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Wall => Tile::Wall,
            Self::Floor | Self::Start => Tile::Floor,
            Self::Fire => Tile::Fire,
            Self::Goal => Tile::Goal,
        }
    }
}

/// The value of `--symbols` parses into one.
///
/// ```
/// # use firemaze::judge::{Alphabet, Role};
/// let alphabet: Alphabet = r#"wall=%X floor=" " start=P goal=."#.parse().unwrap();
/// assert_eq!(['x', '.', 'F'].map(|c| alphabet.role(c)), [Role::Wall, Role::Goal, Role::Fire].map(Some));
/// assert_eq!(alphabet.role('#'), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// A role's first character is the one that is written.
    roles: Vec<(char, Role)>,
    pub(super) goals: Goals,
    /// Its row in the table. `None` for the user's own.
    pub(super) known: Option<&'static Symbols>,
    /// The characters that the user has named. They are cells, whatever else they look like.
    pub(super) named: String,
}

impl From<&'static Symbols> for Alphabet {
    fn from(symbols: &'static Symbols) -> Self {
        let roles = [
            (symbols.wall, Role::Wall),
            (FLOOR, Role::Floor),
            (b' ', Role::Floor),
            (symbols.joe, Role::Start),
            (symbols.fire, Role::Fire),
            (symbols.goal, Role::Goal),
        ];
        let roles = roles
            .into_iter()
            .filter(|&(byte, _)| byte != NONE)
            .map(|(byte, role)| (byte.into(), role));
        Self {
            roles: roles.collect(),
            goals: symbols.goals,
            known: Some(symbols),
            named: String::new(),
        }
    }
}

impl FromStr for Alphabet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut roles: Vec<(char, Role)> = Vec::new();
        let mut named_roles = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let (role, characters, after) = split_role(rest)?;
            rest = after;
            for c in characters.chars() {
                if let Some((_, other)) =
                    roles.iter().find(|&&(own, other)| own == c && other != role)
                {
                    return Err(format!(
                        "{} is given as {} and as {}",
                        shown(c),
                        other.name(),
                        role.name()
                    ));
                }
                roles.push((c, role));
            }
            named_roles.push(role);
        }
        let named: String = roles.iter().map(|&(c, _)| c).collect();
        let is_taken = |c: char| named.chars().any(|own| own.eq_ignore_ascii_case(&c));
        let own = Self::from(&JOE_AND_FIRE).roles.into_iter();
        let has_goal = roles.iter().any(|&(_, role)| role == Role::Goal);
        roles.extend(own.filter(|&(c, role)| !named_roles.contains(&role) && !is_taken(c)));
        Ok(Self {
            roles,
            goals: if has_goal { Goals::OneOrMore } else { Goals::Any },
            known: None,
            named,
        })
    }
}

/// Splits `wall=% ...` or `floor=" " ...` into the role, its characters, and the rest.
fn split_role(text: &str) -> Result<(Role, &str, &str), String> {
    let named = Role::ALL
        .into_iter()
        .find_map(|role| Some((role, text.strip_prefix(role.name())?.strip_prefix('=')?)));
    let (role, value) = named.ok_or(
        "write it as 'wall=% floor=\" \" start=P': the roles are wall, floor, start, fire and goal",
    )?;
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.split_once(quote));
    let (characters, rest) = quoted.unwrap_or_else(|| value.split_once(' ').unwrap_or((value, "")));
    Ok((role, characters, rest.trim_start()))
}

/// A character as a message names it.
pub(super) fn shown(c: char) -> String {
    if c == ' ' { "space".to_owned() } else { printable(&c.to_string()) }
}

impl Alphabet {
    /// A letter counts in either case, unless each case has a role.
    pub fn role(&self, c: char) -> Option<Role> {
        let exact = self.roles.iter().find(|(own, _)| *own == c);
        exact
            .or_else(|| self.roles.iter().find(|(own, _)| own.eq_ignore_ascii_case(&c)))
            .map(|&(_, role)| role)
    }

    pub fn symbol(&self, role: Role) -> Option<char> {
        self.roles.iter().find(|(_, own)| *own == role).map(|&(c, _)| c)
    }

    /// Whether `c` is a wall or a visible floor. Unlike the letters, those seldom stand in a title.
    pub(super) fn is_terrain(&self, c: char) -> bool {
        c != ' ' && matches!(self.role(c), Some(Role::Wall | Role::Floor))
    }

    /// Turns a size line's two numbers into a size, or a size into them.
    pub(super) fn ordered(&self, size: Size) -> Size {
        self.known.map_or(size, |symbols| symbols.ordered(size))
    }

    /// As in `read as bapc: @ start, * fire`. Our own symbols and the user's need no word.
    pub(super) fn assumption(&self) -> Option<String> {
        let symbols = self.known.filter(|&symbols| *symbols != JOE_AND_FIRE)?;
        let is_odd = |&&(c, role): &&(char, Role)| role != Role::Floor && c != '#';
        let roles =
            self.roles.iter().filter(is_odd).map(|(c, role)| format!("{c} {}", role.name()));
        Some(format!("read as {}: {}", symbols.name, Vec::from_iter(roles).join(", ")))
    }
}

/// As in `# . J F G`.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_listed = |c: &char| *c != ' ' || self.named.contains(' ');
        f.write_str(
            &Vec::from_iter(self.roles.iter().map(|&(c, _)| c).filter(is_listed).map(shown))
                .join(" "),
        )
    }
}
