//! From SVG to PNG and PDF. The font is our own, so that every machine gives the same picture;
//! only a character that it lacks is taken from the system's.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::{Arc, Mutex, PoisonError};

use pdf_writer::{Content, Name, Pdf, Rect, Ref};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, ID};
use resvg::usvg::{FontResolver, Options, Tree};

use crate::cli::messages;
use crate::cli::outcome::{Failure, Outcome};
use crate::shared::words::shortened;

/// Small pictures are drawn at twice their size, to print well.
const SCALE: f32 = 2.0;
const LONGEST_SIDE: f32 = 3200.0;

/// A parsed SVG, with its text laid out.
pub struct Drawing {
    tree: Tree,
    /// The characters that no font has.
    missing: BTreeSet<char>,
}

fn failed(why: impl Display) -> Failure {
    Failure::new(format!("cannot make the picture: {why}"), "write an .svg file instead")
}

/// A font of bitmaps alone, as one of coloured emoji often is, can be neither drawn nor embedded.
fn has_outlines(fonts: &Database, font: ID) -> bool {
    let has = |data: &[u8], index| {
        let face = ttf_parser::Face::parse(data, index);
        face.is_ok_and(|face| face.tables().glyf.is_some() || face.tables().cff.is_some())
    };
    fonts.with_face_data(font, has) == Some(true)
}

impl Drawing {
    pub fn new(svg: &str) -> Outcome<Self> {
        let (missing, find) =
            (Mutex::new(BTreeSet::new()), FontResolver::default_fallback_selector());
        let mut options = Options::default();
        options.fontdb_mut().load_font_data(dejavu::sans::bold().into());
        let own = options.fontdb.faces().map(|face| face.id).next();
        options.font_resolver = FontResolver {
            select_font: Box::new(move |_, _| own),
            select_fallback: Box::new(|c, tried, fonts| {
                if fonts.len() == 1 {
                    Arc::make_mut(fonts).load_system_fonts();
                }
                let mut tried = tried.to_vec();
                let found = loop {
                    match find(c, &tried, fonts) {
                        Some(font) if !has_outlines(fonts, font) => tried.push(font),
                        found => break found,
                    }
                };
                missing
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .extend(found.is_none().then_some(c));
                found
            }),
        };
        let tree = Tree::from_str(svg, &options).map_err(failed)?;
        drop(options);
        Ok(Self { tree, missing: missing.into_inner().unwrap_or_else(PoisonError::into_inner) })
    }

    pub fn size(&self) -> (f64, f64) {
        (self.tree.size().width().into(), self.tree.size().height().into())
    }

    pub fn png(self) -> Outcome<Vec<u8>> {
        let size = self.tree.size();
        let scale = SCALE.min(LONGEST_SIDE / size.width().max(size.height()));
        let size = size.to_int_size().scale_by(scale);
        let mut pixmap = size
            .and_then(|size| Pixmap::new(size.width(), size.height()))
            .ok_or_else(|| failed("it is too thin"))?;
        pixmap.fill(resvg::tiny_skia::Color::WHITE);
        resvg::render(&self.tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        drop(self);

        // The pixmap's own encoder copies it, and hardly compresses. Nothing in it is transparent.
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, pixmap.width(), pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Default);
        encoder.set_filter(png::FilterType::NoFilter);
        encoder
            .write_header()
            .and_then(|mut file| file.write_image_data(pixmap.data()))
            .map_err(failed)?;
        Ok(bytes)
    }

    /// One page, with a point for each unit of the SVG.
    pub fn pdf(&self) -> Outcome<Vec<u8>> {
        svg2pdf::to_pdf(
            &self.tree,
            svg2pdf::ConversionOptions::default(),
            svg2pdf::PageOptions::default(),
        )
        .map_err(failed)
    }
}

/// A PDF with a page for each drawing.
pub fn multi_page_pdf(pages: &[Drawing]) -> Outcome<Vec<u8>> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let (catalog, tree, mut kids) = (next.bump(), next.bump(), Vec::new());
    for Drawing { tree: drawing, .. } in pages {
        let (chunk, figure) =
            svg2pdf::to_chunk(drawing, svg2pdf::ConversionOptions::default()).map_err(failed)?;
        let mut numbers = HashMap::new();
        chunk.renumber_into(&mut pdf, |old| *numbers.entry(old).or_insert_with(|| next.bump()));
        let (page, contents, size) = (next.bump(), next.bump(), drawing.size());
        // The figure is one point square, to be scaled to the page.
        let mut content = Content::new();
        content
            .transform([size.width(), 0.0, 0.0, size.height(), 0.0, 0.0])
            .x_object(Name(b"Figure"));
        pdf.stream(contents, &content.finish());
        let mut writer = pdf.page(page);
        writer.parent(tree).contents(contents).media_box(Rect::new(
            0.0,
            0.0,
            size.width(),
            size.height(),
        ));
        writer.resources().x_objects().pair(Name(b"Figure"), numbers[&figure]);
        kids.push(page);
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree).count(i32::try_from(kids.len()).map_err(failed)?).kids(kids);
    Ok(pdf.finish())
}

/// Warns of the characters that no font has.
pub fn warn_of_missing(drawings: &[Drawing], or_else: &str) {
    let missing: BTreeSet<&char> = drawings.iter().flat_map(|drawing| &drawing.missing).collect();
    if !missing.is_empty() {
        let characters = shortened(&missing.into_iter().collect::<String>(), 20);
        messages::warning(&format!(
            "no font here has `{characters}`, so boxes stand in for that and for any like it; install a font for that script, such as Noto Sans (one of coloured emoji will not do), or {or_else}"
        ));
    }
}
