//! What each character of a grid means: by a row of the table of alphabets, or as the user says.

use crate::judge::{Symbols, symbols};
use crate::maze::{Maze, Pos, Size, Tile};
use crate::text::printable;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

/// The alphabets that need no option. Of two that fit a text equally well, the earlier is taken.
pub static ALPHABETS: LazyLock<Vec<Arc<Alphabet>>> = LazyLock::new(|| {
    let mut table: Vec<Alphabet> = symbols::ALL.into_iter().map(Alphabet::from).collect();
    for wall in ['#', 'X', '*', '%', '█'] {
        for (name, goal) in [("start-end", 'E'), ("start-goal", 'G')] {
            let roles = [(wall, Wall), ('.', Floor), (' ', Floor), ('S', Start), (goal, Goal)];
            table.push(Alphabet { name: Some(name), ..Alphabet::new(roles.to_vec(), true) });
        }
    }
    table.into_iter().map(Arc::new).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    Fire,
}

use Role::*;

impl Role {
    pub const ALL: [Self; 5] = [Wall, Floor, Start, Goal, Fire];

    /// What `--symbols` calls it.
    pub fn name(self) -> &'static str {
        ["wall", "floor", "start", "goal", "fire"][self as usize]
    }

    pub(super) fn at(maze: &Maze, pos: Pos) -> Self {
        match maze.at(pos) {
            Tile::Floor if pos == maze.joe() => Start,
            Tile::Floor => Floor,
            Tile::Fire => Fire,
            Tile::Goal => Goal,
            Tile::Wall | Tile::Outside => Wall,
        }
    }

    pub fn tile(self) -> Tile {
        match self {
            Wall => Tile::Wall,
            Floor | Start => Tile::Floor,
            Fire => Tile::Fire,
            Goal => Tile::Goal,
        }
    }
}

/// The value of `--symbols` parses into one.
///
/// ```
/// # use firemaze::reader::{Alphabet, Role};
/// let alphabet: Alphabet = r#"wall=%X floor=" " start=P goal=."#.parse().unwrap();
/// assert_eq!(['x', '.', 'F'].map(|c| alphabet.role(c)), [Role::Wall, Role::Goal, Role::Fire].map(Some));
/// assert_eq!(alphabet.role('#'), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet {
    /// A role's first character is the one that is written.
    roles: Vec<(char, Role)>,
    /// The same for each ASCII character, so that a large grid is read quickly.
    ascii: [Option<Role>; 128],
    /// How many of the first `roles` the user has named.
    named: usize,
    pub(super) needs_goal: bool,
    /// `None` for the user's own.
    name: Option<&'static str>,
    /// The same, as a judge writes them.
    pub(super) of_judge: Option<&'static Symbols>,
}

impl From<&'static Symbols> for Alphabet {
    fn from(symbols: &'static Symbols) -> Self {
        let all = [
            (symbols.wall, Wall),
            (symbols.floor, Floor),
            (' ', Floor),
            (symbols.joe, Start),
            (symbols.fire, Fire),
            (symbols.goal, Goal),
        ];
        let roles = all.into_iter().filter(|&(c, _)| c != symbols::NONE).collect();
        Self {
            name: Some(symbols.name),
            of_judge: Some(symbols),
            ..Self::new(roles, symbols.needs_goal)
        }
    }
}

impl FromStr for Alphabet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut roles: Vec<(char, Role)> = Vec::new();
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let (role, characters, after) = split_role(rest)?;
            rest = after;
            for c in characters.chars() {
                let clash = roles.iter().find(|&&(earlier, other)| earlier == c && other != role);
                if let Some((_, other)) = clash {
                    let (c, first, second) = (shown(c), other.name(), role.name());
                    return Err(format!("{c} is given as {first} and as {second}"));
                }
                roles.push((c, role));
            }
        }
        Ok(Self::of_user(roles))
    }
}

/// Splits `wall=% ...` or `floor=" " ...` into the role, its characters, and the rest.
fn split_role(text: &str) -> Result<(Role, &str, &str), String> {
    let named = Role::ALL
        .into_iter()
        .find_map(|role| Some((role, text.strip_prefix(role.name())?.strip_prefix('=')?)));
    let (role, value) = named.ok_or(
        "write it as 'wall=% floor=\" \" start=P': the roles are wall, floor, start, goal and fire",
    )?;
    let quoted =
        ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.split_once(quote));
    let (characters, rest) = quoted.unwrap_or_else(|| value.split_once(' ').unwrap_or((value, "")));
    Ok((role, characters, rest.trim_start()))
}

/// A character as a message names it.
pub fn shown(c: char) -> String {
    if c == ' ' { "space".to_owned() } else { printable(&c.to_string()) }
}

impl Alphabet {
    fn new(roles: Vec<(char, Role)>, needs_goal: bool) -> Self {
        let mut ascii = [None; 128];
        let listed = || roles.iter().filter(|(c, _)| c.is_ascii());
        // A letter counts in either case, unless each case has a role.
        for &(c, role) in listed() {
            ascii[c.to_ascii_lowercase() as usize] = Some(role);
            ascii[c.to_ascii_uppercase() as usize] = Some(role);
        }
        for &(c, role) in listed() {
            ascii[c as usize] = Some(role);
        }
        Self { roles, ascii, named: 0, needs_goal, name: None, of_judge: None }
    }

    /// A role that is not among the `named` keeps our own symbol, unless that is taken.
    pub fn of_user(named: Vec<(char, Role)>) -> Self {
        let is_free = |&&(c, role): &&(char, Role)| {
            named.iter().all(|&(taken, given)| given != role && !taken.eq_ignore_ascii_case(&c))
        };
        let roles = named.iter().chain(ALPHABETS[0].roles.iter().filter(is_free)).copied();
        let needs_goal = named.iter().any(|&(_, role)| role == Goal);
        Self { named: named.len(), ..Self::new(roles.collect(), needs_goal) }
    }

    /// It makes floor of `symbols`, and knows no others.
    pub(super) fn of_floors(symbols: &[char]) -> Self {
        let roles = symbols.iter().map(|&c| (c, Floor)).collect();
        Self { named: symbols.len(), ..Self::new(roles, false) }
    }

    /// The characters that the user has named. They are cells, whatever else they look like.
    pub fn named(&self) -> &[(char, Role)] {
        &self.roles[..self.named]
    }

    pub(super) fn names(&self, symbol: char) -> bool {
        self.named().iter().any(|&(c, _)| c == symbol)
    }

    pub fn role(&self, c: char) -> Option<Role> {
        match c {
            '\0'..='\x7f' => self.ascii[c as usize],
            '\u{a0}' => self.role(' '),
            _ => self.roles.iter().find(|&&(symbol, _)| symbol == c).map(|&(_, role)| role),
        }
    }

    pub fn symbol(&self, role: Role) -> Option<char> {
        self.roles.iter().find(|&&(_, given)| given == role).map(|&(c, _)| c)
    }

    /// Whether `text` has a character of this `role`.
    pub(super) fn occurs(&self, role: Role, text: &str) -> bool {
        let symbols = self.roles.iter().filter(|&&(_, given)| given == role);
        let mut cases = symbols.flat_map(|(c, _)| [c.to_ascii_uppercase(), c.to_ascii_lowercase()]);
        cases.any(|c| self.role(c) == Some(role) && text.contains(c))
    }

    /// Whether a grid with a dot in it can have no blank floor. The user may allow both.
    pub(super) fn has_two_floors(&self) -> bool {
        self.role('.') == Some(Floor) && !self.names(' ')
    }

    /// Turns a size line's two numbers into a size, or a size into them.
    pub(super) fn ordered(&self, size: Size) -> Size {
        self.of_judge.map_or(size, |symbols| symbols.ordered(size))
    }

    /// As in `read as bapc: @ start, * fire`. Our own symbols and the user's need no word.
    pub(super) fn assumption(&self) -> Option<String> {
        let name = self.name.filter(|&name| name != symbols::JOE_AND_FIRE.name)?;
        let odd = self.roles.iter().filter(|&&(c, role)| role != Floor && c != '#');
        let roles: Vec<String> = odd.map(|(c, role)| format!("{c} {}", role.name())).collect();
        Some(format!("read as {name}: {}", roles.join(", ")))
    }

    /// The value of `--symbols` that gives it.
    pub(super) fn as_option(&self) -> String {
        let mut parts = Vec::new();
        for role in Role::ALL {
            let symbols = self.named().iter().filter(|&&(_, given)| given == role);
            let symbols: String = symbols.map(|&(c, _)| c).collect();
            let name = role.name();
            if symbols.contains('"') {
                parts.push(format!("{name}='\"'"));
            }
            match symbols.replace('"', "") {
                rest if rest.contains([' ', '\'']) => parts.push(format!("{name}=\"{rest}\"")),
                rest if rest.is_empty() => {}
                rest => parts.push(format!("{name}={rest}")),
            }
        }
        parts.join(" ")
    }
}

/// As in `# . J F G`.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = self.roles.iter().filter(|&&(c, _)| c != ' ' || self.names(' '));
        f.write_str(&listed.map(|&(c, _)| shown(c)).collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_reads_back_from_its_option() {
        let named = vec![('"', Wall), ('\'', Wall), (' ', Floor), ('.', Floor), ('=', Start)];
        let alphabet = Alphabet::of_user(named);
        assert_eq!(alphabet.as_option().parse(), Ok(alphabet));
    }
}
