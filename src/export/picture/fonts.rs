//! The outlines of characters: from the built-in font, or else from one of the system's.

use ab_glyph_rasterizer::{Point, point};
use fontdb::{Database, FaceInfo, ID, Style, Weight};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, MetadataProvider};
use std::cell::OnceCell;

/// In units of the font's size, with y going up from the baseline.
#[derive(Default)]
pub struct Glyph {
    /// Cubic curves, each as its four points.
    pub curves: Vec<[Point; 4]>,
    pub advance: f32,
    start: Point,
    pen: Point,
}

#[derive(Default)]
pub struct Fonts {
    /// Looked for only when a character needs them.
    system: OnceCell<Database>,
    /// Those that have had a character come first, so that a caption keeps to one font.
    used: Vec<(ID, bool)>,
}

impl Fonts {
    pub fn outline(&mut self, character: char, is_bold: bool) -> Option<Glyph> {
        if is_bold && let Some(outline) = outline_in(dejavu::sans_mono::bold(), 0, character) {
            return Some(outline);
        }
        outline_in(dejavu::sans_mono::regular(), 0, character)
            .or_else(|| self.of_system(character, is_bold))
    }

    fn of_system(&mut self, character: char, is_bold: bool) -> Option<Glyph> {
        let system = self.system.get_or_init(|| {
            let mut fonts = Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
        let mut faces: Vec<&FaceInfo> = system.faces().collect();
        // The best come first, and `false` sorts before `true`.
        faces.sort_by_key(|face| {
            let name = &face.post_script_name;
            let is_new = !self.used.contains(&(face.id, is_bold));
            let is_slanted = face.style != Style::Normal;
            let has_serifs = name.contains("Serif");
            let weight_error = face.weight.0.abs_diff(weight.0);
            (is_new, is_slanted, has_serifs, weight_error, name)
        });
        for face in faces {
            // macOS has a font that shows a placeholder for every character.
            if face.post_script_name.contains("LastResort") {
                continue;
            }
            let found =
                system.with_face_data(face.id, |font, index| outline_in(font, index, character));
            if let Some(outline) = found.flatten() {
                self.used.push((face.id, is_bold));
                return Some(outline);
            }
        }
        None
    }
}

/// `None` also for a font that has only a bitmap of it, as those of emoji do.
fn outline_in(font: &[u8], index: u32, character: char) -> Option<Glyph> {
    let face = FontRef::from_index(font, index).ok()?;
    let glyph = face.charmap().map(character)?;
    let (size, variant) = (Size::unscaled(), LocationRef::default());
    let em = f32::from(face.metrics(size, variant).units_per_em);
    let mut outline = Glyph::default();
    face.outline_glyphs().get(glyph)?.draw(size, &mut outline).ok()?;
    for point in outline.curves.iter_mut().flatten() {
        point.x /= em;
        point.y /= em;
    }
    outline.advance = face.glyph_metrics(size, variant).advance_width(glyph)? / em;
    (!outline.curves.is_empty()).then_some(outline)
}

impl OutlinePen for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.start = point(x, y);
        self.pen = self.start;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve_to(self.pen.x, self.pen.y, x, y, x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let pull = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(pull(self.pen.x, x1), pull(self.pen.y, y1), pull(x, x1), pull(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.curves.push([self.pen, point(x1, y1), point(x2, y2), point(x, y)]);
        self.pen = point(x, y);
    }

    fn close(&mut self) {
        self.line_to(self.start.x, self.start.y);
    }
}
