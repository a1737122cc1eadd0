//! Finding a screen that suits a maze and its caption.

use super::headless::Headless;
use crate::player::Survey;
use crate::widgets::Zoom;
use anyhow::Result;
use ratatui::layout::Size;

/// The first of these that shows as much as any is taken. Text is largest on the smallest.
pub const USUAL: [Size; 5] =
    [Size::new(80, 24), Size::new(100, 30), Size::new(120, 36), Size::new(120, 48), Size::new(160, 48)];
/// From this zoom on, the tree is drawn in pixels. On paper, a tile must be large enough to write in.
const GOOD_ZOOM: Zoom = Zoom::Tiles(3);
const GOOD_ZOOM_IN_MONO: Zoom = Zoom::Tiles(5);
/// A screen grows no further than this for the sake of a caption, which has a limit of its own.
const MOST_LINES_FOR_A_CAPTION: u16 = 200;
/// The player's layout counts in 16 bits.
const LONGEST_SIDE: u16 = 20_000;

/// Gives `player` the job's size or else one of at least `least` that suits its case, and returns that.
/// With `shows_all`, the screen grows until every tile and its numbers are in view.
pub fn fit(player: &mut Headless<'_>, least: Size, shows_all: bool) -> Result<Size> {
    if let Some(size) = player.job.size {
        return player.resize(size).map(|()| size);
    }
    let good_zoom = if player.job.theme.is_mono { GOOD_ZOOM_IN_MONO } else { GOOD_ZOOM };
    // A maze alone is best on the smallest tiles that will do, where its letters are largest.
    let candidates: Vec<Size> = match player.job.is_bare {
        true => (4..=16).map(|step| Size::new(10 * step, 3 * step)).collect(),
        false => USUAL.map(|usual| Size::new(usual.width.max(least.width), usual.height.max(least.height))).into(),
    };
    let (mut size, mut best) = (least, None);
    for usual in candidates {
        player.resize(usual)?;
        let (Survey { view, code, .. }, screen) = (player.survey(), player.screen());
        let shows_code = code.iter().all(|line| screen.has_text(line));
        let merit = Some((!cuts_caption(player)?, shows_code, view.window.dots.cells(), view.zoom.min(good_zoom)));
        if merit > best {
            (size, best) = (usual, merit);
        }
        if merit == Some((true, true, player.app().maze().size().cells(), good_zoom)) {
            break;
        }
    }
    loop {
        player.resize(size)?;
        let (view, maze) = (player.survey().view, player.app().maze().size());
        let cuts = size.height < MOST_LINES_FOR_A_CAPTION && cuts_caption(player)?;
        let grown = |side: u16, shown: usize, all: usize| match cuts || shows_all && !view.is_whole && shown < all {
            true => (side + side / 16).min(LONGEST_SIDE),
            false => side,
        };
        let dots = view.window.dots;
        let larger = Size::new(grown(size.width, dots.cols, maze.cols), grown(size.height, dots.rows, maze.rows));
        if larger == size {
            return Ok(size);
        }
        size = larger;
    }
}

/// Whether some of the caption finds no room, where the player is now or at the verdict.
pub fn cuts_caption(player: &mut Headless<'_>) -> Result<bool> {
    let (here, mut cuts) = (player.survey().position, false);
    for position in [u32::MAX, here] {
        player.seek(position, 0.0)?;
        cuts |= is_caption_cut(player);
    }
    Ok(cuts)
}

pub fn is_caption_cut(player: &Headless<'_>) -> bool {
    let caption = player.survey().caption;
    !player.job.is_bare && !caption.is_empty() && !player.screen().has_text(&caption)
}
