//! Finding a screen that suits a maze and its caption.

use crate::export::Headless;
use crate::widgets::Zoom;
use anyhow::Result;
use ratatui::layout::Size;

/// The first of these that shows as much as any is taken. Text is largest on the smallest.
pub const USUAL: [Size; 5] = [
    Size::new(80, 24),
    Size::new(100, 30),
    Size::new(120, 36),
    Size::new(120, 48),
    Size::new(160, 48),
];
/// From this zoom on, the tree is drawn in pixels. A tile with numbers, or one to write in, needs
/// more room.
const GOOD_ZOOM: Zoom = Zoom::Tiles(3);
const GOOD_ZOOM_FOR_TEXT: Zoom = Zoom::Tiles(5);
/// The largest screen that can be asked for, or that a caption can make.
pub const LARGEST: Size = Size::new(400, 200);
/// Many screens are drawn for a GIF or a page, and they must be legible in a window.
pub const LARGEST_FOR_MANY: Size = Size::new(200, 72);
/// For a whole table of numbers. The player's layout counts in 16 bits, and doubles the lines.
pub const HUGE: Size = Size::new(60_000, 32_000);

/// Gives `player` the job's size or else one of at least `least` that suits its case, and returns
/// that. It grows beyond the usual sizes if the caption needs that, or if one of at most
/// `for_tiles` has room for the numbers.
pub fn fit(player: &mut Headless<'_>, least: Size, for_tiles: Size) -> Result<Size> {
    if let Some(size) = player.job.size {
        return player.resize(size).map(|()| size);
    }
    let usual = best_usual(player, least)?;
    let mut size = grown_for_tiles(player, usual, for_tiles)?.unwrap_or(usual);
    player.resize(size)?;
    while size.height < LARGEST.height && cuts_caption(player)? {
        size = Size::new(grown(size.width, LARGEST.width), grown(size.height, LARGEST.height));
        player.resize(size)?;
    }
    Ok(size)
}

/// The smallest of the usual sizes that shows the caption, then the code, then the maze as well as
/// any does.
fn best_usual(player: &mut Headless<'_>, least: Size) -> Result<Size> {
    let good_zoom = if player.job.theme.is_mono || player.screen_info().has_numbers {
        GOOD_ZOOM_FOR_TEXT
    } else {
        GOOD_ZOOM
    };
    // A maze alone is best on the smallest tiles that will do, where its letters are largest.
    let candidates: Vec<Size> = if player.job.is_bare {
        (4..=16).map(|step| Size::new(10 * step, 3 * step)).collect()
    } else {
        let at_least =
            |usual: Size| Size::new(usual.width.max(least.width), usual.height.max(least.height));
        USUAL.map(at_least).into()
    };
    let mut size = least;
    let mut best = None;
    for candidate in candidates {
        player.resize(candidate)?;
        let info = player.screen_info();
        let shows_all = [!cuts_caption(player)?, !player.cuts().code, !info.lacks.contains(&true)];
        let merit = Some((shows_all, info.placement.zoom.min(good_zoom)));
        if merit > best {
            size = candidate;
            best = merit;
        }
        if merit == Some(([true; 3], good_zoom)) {
            break;
        }
    }
    Ok(size)
}

/// A size from `size` up to `most` that has room for the numbers, if there is one.
fn grown_for_tiles(player: &mut Headless<'_>, mut size: Size, most: Size) -> Result<Option<Size>> {
    loop {
        player.resize(size)?;
        let [lacks_columns, lacks_lines] = player.screen_info().lacks;
        if !lacks_columns && !lacks_lines {
            return Ok(Some(size));
        }
        let width = if lacks_columns { grown(size.width, most.width) } else { size.width };
        let height = if lacks_lines { grown(size.height, most.height) } else { size.height };
        if size == Size::new(width, height) {
            return Ok(None);
        }
        size = Size::new(width, height);
    }
}

fn grown(side: u16, most: u16) -> u16 {
    side.saturating_add(side / 16).min(most).max(side)
}

/// Whether some of the caption finds no room, where the player is now or at the verdict.
pub fn cuts_caption(player: &mut Headless<'_>) -> Result<bool> {
    let here = player.screen_info().position;
    let mut cuts = false;
    for position in [u32::MAX, here] {
        player.seek(position, 0.0)?;
        cuts |= player.cuts().has_words();
    }
    Ok(cuts)
}
