//! How the lines of a judge's input are laid out.

/// What stands between the parts of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spacing {
    /// Between the two numbers of a size. `None` if a maze has no size line.
    pub in_size: Option<&'static str>,
    pub between_cells: &'static str,
    pub between_cases: &'static str,
}

impl Spacing {
    /// That of every site.
    pub const USUAL: Self = Self { in_size: Some(" "), between_cells: "", between_cases: "" };

    /// Every one that can be written, the plainest first.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for between_cases in ["", "\n"] {
            for between_cells in ["", " ", ",", ", ", "\t", ";"] {
                for in_size in [Some(" "), None, Some("\n"), Some(","), Some("\t")] {
                    all.push(Self { in_size, between_cells, between_cases });
                }
            }
        }
        all
    }
}
