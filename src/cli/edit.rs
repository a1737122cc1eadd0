//! `edit`: the player, opened in its editor.

use super::input::{GridMeaning, case_index};
use super::play::Appearance;
use super::values::{fresh_seed, size};
use crate::judge::UVA;
use crate::maze::{Maze, Pos, Size, Tile};
use crate::player::Start;
use crate::runtime::play;
use crate::source::gallery::BuiltIn;
use crate::source::{Origin, Source, name_of};
use anyhow::{Result, ensure};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

const NEW_SIZE: Size = Size::new(9, 11);

/// Edit a maze, or start a new one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  firemaze edit in.txt --case 2\n  firemaze edit new.txt --size 12x20"
)]
pub struct Args {
    /// A file, which need not exist yet, or a built-in maze
    file: Option<PathBuf>,
    /// Open this case
    #[arg(long, value_name = "N", default_value = "1", hide_default_value = true)]
    case: NonZeroUsize,
    /// The size of a new maze [default: 9x11]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<Size>,
    #[command(flatten)]
    meaning: GridMeaning,
    #[command(flatten)]
    appearance: Appearance,
}

pub fn run(args: &Args) -> Result<u8> {
    let styles = args.appearance.styles()?;
    let is_built_in =
        |file: &Path| args.size.is_none() && file.to_str().and_then(BuiltIn::named).is_some();
    let start = match args.file.as_deref() {
        Some(file) if file.exists() || file == "-" || is_built_in(file) => {
            ensure!(
                args.size.is_none(),
                "{} exists, and --size is for a new maze\nhelp: in the editor, r and c add rows and columns",
                name_of(file)
            );
            Start::of(Origin::open(file)?, &args.meaning.options(), styles)?
        }
        file => {
            let text = UVA.input(&[empty_room(args.size.unwrap_or(NEW_SIZE))]);
            let source = Source::from_text(&file.map_or("new maze".into(), name_of), text)?;
            Start::new(Source { path: args.file.clone(), ..source }, styles)
        }
    };
    let case = case_index(&start.source, args.case)?;
    play(Start { case, paused: true, edit: true, seed: fresh_seed(), ..start }, None)
}

/// Walls all round, and Joe in the middle.
fn empty_room(size: Size) -> Maze {
    let tile_at = |pos: Pos| if size.is_on_border(pos) { Tile::Wall } else { Tile::Floor };
    Maze::from_fn(size, Pos::new(size.rows / 2, size.cols / 2), tile_at)
}
