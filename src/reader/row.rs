//! What a row is, and what could be one.

use super::alphabet::{Alphabet, Role};
use super::lines::{Line, Wrapping, list_cells};
use super::slices::{is_space, trimmed, words};

/// How a row is cut into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `#J.`
    Word,
    /// `# J .`
    Spaced,
    /// `#,J,` with this separator. An empty cell is a space.
    Sheet(char),
    /// `#J ` in which a space is a cell.
    Picture,
    /// `#  J  .`, which is spaced cells only because it cannot be a picture.
    WidelySpaced,
    /// `['#', 'J', '.']`, or a row of a table in HTML.
    List,
}

use Form::*;

/// What may part the cells of a sheet.
const SEPARATORS: [char; 4] = ['\t', ',', ';', '|'];

/// Rows that fit several of these have the first.
pub const FORMS: [Form; 9] =
    [Word, Spaced, Sheet('\t'), Sheet(','), Sheet(';'), Sheet('|'), Picture, WidelySpaced, List];

impl Form {
    /// The part of `line` from its first cell to its last, if the line has this form whatever its
    /// characters mean.
    pub fn row<'a>(self, line: &Line<'a>) -> Option<&'a str> {
        let is_quoted = line.wrapping == Wrapping::Quoted;
        let row = match (self, line.wrapping) {
            (List, Wrapping::List) => return Some(line.text),
            (List, _) | (_, Wrapping::List | Wrapping::Code) => return None,
            (Word | Picture, Wrapping::Quoted) => line.text,
            (Picture, _) => line.text.trim_start_matches('\t'),
            (Sheet('|'), _) => {
                let row = trimmed(line.text);
                let row = row.strip_prefix('|').unwrap_or(row);
                row.strip_suffix('|').unwrap_or(row)
            }
            (Sheet(_), _) => line.text,
            (Word | Spaced | WidelySpaced, _) => trimmed(line.text),
        };
        let has_form = match self {
            Word => !row.is_empty() && !row.contains(' ') && !row.contains('\u{a0}'),
            Picture | List => !row.is_empty(),
            Spaced => !is_quoted && are_single(row.split([' ', '\u{a0}']), 1),
            Sheet(separator) => row.contains(separator) && are_single(self.cells(row), 0),
            WidelySpaced => !row.contains('\t') && are_single(words(row), 1),
        };
        has_form.then_some(row)
    }

    /// Each cell of `row`, as a slice of one character or an empty one.
    pub fn cells(self, row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Word | Picture => Box::new(row.split_inclusive(|_| true)),
            Spaced | WidelySpaced => Box::new(words(row)),
            Sheet(separator) => Box::new(row.split(separator).map(trimmed)),
            List => Box::new(list_cells(row).into_iter()),
        }
    }

    /// Whether each character of a row is a cell.
    pub fn is_solid(self) -> bool {
        matches!(self, Word | Picture)
    }

    pub fn width(self, row: &str) -> usize {
        if self.is_solid() { row.chars().count() } else { self.cells(row).count() }
    }
}

/// Whether there are several `cells`, each of `least` characters up to one.
fn are_single<'a>(cells: impl Iterator<Item = &'a str>, least: usize) -> bool {
    let mut count = 0;
    for cell in cells {
        if cell.len() < least || cell.chars().nth(1).is_some() {
            return false;
        }
        count += 1;
    }
    count > 1
}

/// The character of a `cell`. An empty one, and any kind of space, is a plain space.
pub fn symbol_of(cell: &str) -> char {
    cell.chars().next().filter(|&c| c != '\u{a0}').unwrap_or(' ')
}

impl Alphabet {
    /// [`Form::row`], if that has nothing but cells.
    pub(super) fn row<'a>(&self, line: &Line<'a>, form: Form) -> Option<&'a str> {
        let row = form.row(line)?;
        let is_cell = |c: char| self.role(c).is_some();
        let is_row = match form {
            Picture if self.has_two_floors() && row.contains('.') => false,
            Word | Picture => row.chars().all(is_cell),
            Sheet(separator) if self.names(separator) => false,
            _ => form.cells(row).map(symbol_of).all(is_cell),
        };
        is_row.then_some(row)
    }

    pub(super) fn is_row(&self, line: &Line<'_>) -> bool {
        FORMS.into_iter().any(|form| self.row(line, form).is_some())
    }

    /// Whether `line` could be a damaged row of a grid of this `width`.
    pub(super) fn could_be_row(&self, line: &Line<'_>, width: usize) -> bool {
        let cells_of_list = || list_cells(line.text).concat();
        let text = if line.wrapping == Wrapping::List { &cells_of_list() } else { line.text };
        let text = self.without_look_alikes(text.trim_matches(' '));
        let is_half_cells = |part: &str| {
            2 * part.chars().filter(|&c| self.role(c).is_some()).count() >= part.chars().count()
        };
        // A separator counts as floor, since the cell after it may be empty.
        let floor = self.symbol(Role::Floor).unwrap_or('.');
        let solid: String = text
            .chars()
            .map(|c| if SEPARATORS.contains(&c) && !self.names(c) { floor } else { c })
            .filter(|&c| !is_space(c))
            .collect();

        let is_drawn =
            solid.chars().filter(|&c| self.is_terrain(c)).count() > 1 && is_half_cells(&solid);
        let is_drawn_word =
            |word: &str| word.chars().count() == width && !is_letters(word) && is_half_cells(word);
        let first = solid.chars().next().unwrap_or(' ');
        let is_one_letter = first.is_alphabetic() && solid.chars().all(|c| c == first);
        is_drawn
            || words(&text).any(is_drawn_word)
            || is_one_letter && solid.len() == width
            || line.wrapping == Wrapping::Plain && self.has_row_at_an_end(line.text, width)
    }

    /// Whether `text` starts or ends with a row of this `width`, as `## ##  <- exit` does. One
    /// character of that may be no cell.
    fn has_row_at_an_end(&self, text: &str, width: usize) -> bool {
        let text = &text.replace(SEPARATORS, " ");
        let spaced = width.saturating_mul(2).saturating_sub(1);
        let ends: [Vec<char>; 3] = [
            text.chars().collect(),
            trimmed(text).chars().collect(),
            trimmed(text).chars().rev().collect(),
        ];
        let is_cell = |&&c: &&char| self.role(c).is_some();
        let is_row = |(row, rest): (&[char], &[char])| {
            let goes_on = rest.first().is_some_and(|&c| c.is_alphanumeric() || self.is_terrain(c));
            let has_form = row.len() == width || row.iter().skip(1).step_by(2).all(|&c| c == ' ');
            let is_drawn = row.iter().any(|&c| self.is_terrain(c))
                && row.iter().filter(is_cell).count() + 1 >= row.len();
            has_form && is_drawn && !goes_on
        };
        let cuts = ends.iter().flat_map(|end| [width, spaced].map(|at| end.split_at_checked(at)));
        cuts.flatten().any(is_row)
    }

    /// Whether `c` is a wall, or a floor that can be seen.
    fn is_terrain(&self, c: char) -> bool {
        !is_space(c) && matches!(self.role(c), Some(Role::Wall | Role::Floor))
    }

    fn without_look_alikes(&self, text: &str) -> String {
        let plain = |c: char| match self.role(c) {
            Some(_) => c.to_string(),
            None => imitated_by(c).unwrap_or(c.to_string()),
        };
        let text = text.replace("&nbsp;", ".");
        if text.is_ascii() { text } else { text.chars().map(plain).collect() }
    }
}

pub fn is_letters(word: &str) -> bool {
    !word.is_empty() && word.chars().all(char::is_alphabetic)
}

/// What `c` stands for, if it is a look-alike of something that can be typed.
pub fn imitated_by(c: char) -> Option<String> {
    match c {
        '…' => Some("...".to_owned()),
        '█' => Some("#".to_owned()),
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).map(String::from),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reader::alphabet::ALPHABETS;

    fn plain(text: &str) -> Line<'_> {
        Line { text, wrapping: Wrapping::Plain, comments: 0 }
    }

    #[test]
    fn a_row_has_the_first_form_that_fits() {
        for (text, form, width) in [
            ("  #jF. ", Some(Word), 4),
            ("# J .", Some(Spaced), 3),
            ("#,J,,", Some(Sheet(',')), 4),
            ("| # |  | J |", Some(Sheet('|')), 3),
            ("#J  #", Some(Picture), 5),
            ("#  J  .", Some(WidelySpaced), 3),
            ("#J .#", None, 0),
            ("#J?.#", None, 0),
        ] {
            let found = FORMS.into_iter().find_map(|form: Form| {
                Some((form, form.width(ALPHABETS[0].row(&plain(text), form)?)))
            });
            assert_eq!(found, form.zip(Some(width)), "{text}");
        }
    }

    #[test]
    fn a_line_could_be_a_row_by_its_cells_and_not_by_its_look() {
        let could_be_row = |text| ALPHABETS[0].could_be_row(&plain(text), 5);
        for text in [
            "#x.x#",
            "##### bottom wall",
            "input: #J?F#",
            "XXXXX",
            "……",
            "█████",
            "#,?,,#",
            "## ##  <- the exit",
            "Example: # # . # #",
            "#   E",
        ] {
            assert!(could_be_row(text), "{text}");
        }
        for text in [
            "WA #1",
            "Fig. A",
            "Input",
            "XXXX",
            "-----",
            "### Lesson",
            "Wait...",
            "###### Lesson one",
            "#### 1. The exit",
        ] {
            assert!(!could_be_row(text), "{text}");
        }
    }
}
