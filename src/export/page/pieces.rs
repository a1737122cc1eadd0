//! The strings of a page. Most recur on many screens, so each is kept once.

use std::collections::HashMap;

#[derive(Default)]
pub struct Pieces(HashMap<String, usize>);

impl Pieces {
    /// Where `piece` is in [`Self::into_list`].
    pub fn number(&mut self, piece: impl Into<String>) -> usize {
        let next = self.0.len();
        *self.0.entry(piece.into()).or_insert(next)
    }

    pub fn into_list(self) -> Vec<String> {
        let mut pieces: Vec<(String, usize)> = self.0.into_iter().collect();
        pieces.sort_unstable_by_key(|&(_, number)| number);
        pieces.into_iter().map(|(piece, _)| piece).collect()
    }
}
