//! From SVG to PNG and PDF. The font is our own, so that every machine gives the same picture;
//! only a character that it lacks is taken from the system's.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Display;
use std::sync::{Arc, Mutex};

use ladders_text::words::shortened;
use pdf_writer::{Chunk, Content, Name, Pdf, Rect, Ref};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, ID};
use resvg::usvg::{FontResolver, Options, Size, Tree};

use crate::cli::layers::layers;
use crate::cli::messages;
use crate::cli::outcome::{Failure, Outcome};

/// Small pictures are drawn at twice their size, to print well.
const SCALE: f32 = 2.0;
const LONGEST_SIDE: f32 = 3200.0;
/// How much text is laid out at a time.
const LETTERS: usize = 20_000;

/// Turns SVG into other formats, and notes the characters that no font has.
#[derive(Default)]
pub struct Renderer {
    missing: Mutex<BTreeSet<char>>,
}

/// A page of a PDF, with a point for each unit of its SVG.
pub struct Page {
    size: Size,
    /// From the back. Each is one point square.
    figures: Vec<(Chunk, Ref)>,
}

fn failed(why: impl Display) -> Failure {
    Failure::new(
        format!("cannot make the picture: {why}"),
        "write an .svg file instead",
    )
}

/// A font of bitmaps alone, as one of coloured emoji often is, can be neither drawn nor embedded.
fn has_outlines(fonts: &Database, font: ID) -> bool {
    let has = |data: &[u8], index| {
        let face = ttf_parser::Face::parse(data, index);
        face.is_ok_and(|face| face.tables().glyf.is_some() || face.tables().cff.is_some())
    };
    fonts.with_face_data(font, has) == Some(true)
}

impl Renderer {
    fn parse(&self, svg: &str) -> Outcome<Tree> {
        let find = FontResolver::default_fallback_selector();
        let mut options = Options::default();
        options
            .fontdb_mut()
            .load_font_data(dejavu::sans::bold().into());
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
                if found.is_none() {
                    self.missing
                        .lock()
                        .expect("no holder of it panics")
                        .insert(c);
                }
                found
            }),
        };
        Tree::from_str(svg, &options).map_err(failed)
    }

    /// The picture's size, and its layers, each laid out only when it is taken.
    fn trees(&self, svg: &str) -> Outcome<(Size, impl Iterator<Item = Outcome<Tree>>)> {
        let mut trees = layers(svg, LETTERS)
            .map_err(failed)?
            .into_iter()
            .map(|layer| self.parse(&layer));
        let first = trees.next().expect("there is always a layer")?;
        Ok((first.size(), [Ok(first)].into_iter().chain(trees)))
    }

    pub fn size(&self, svg: &str) -> Outcome<(f64, f64)> {
        let (size, _) = self.trees(svg)?;
        Ok((size.width().into(), size.height().into()))
    }

    pub fn png(&self, svg: &str) -> Outcome<Vec<u8>> {
        let (size, trees) = self.trees(svg)?;
        let scale = SCALE.min(LONGEST_SIDE / size.width().max(size.height()));
        let size = size.to_int_size().scale_by(scale);
        let mut pixmap = size
            .and_then(|size| Pixmap::new(size.width(), size.height()))
            .ok_or_else(|| failed("it is too thin"))?;
        pixmap.fill(resvg::tiny_skia::Color::WHITE);
        for tree in trees {
            resvg::render(
                &tree?,
                Transform::from_scale(scale, scale),
                &mut pixmap.as_mut(),
            );
        }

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

    pub fn page(&self, svg: &str) -> Outcome<Page> {
        let (size, trees) = self.trees(svg)?;
        let figure = |tree: Outcome<Tree>| {
            svg2pdf::to_chunk(&tree?, svg2pdf::ConversionOptions::default()).map_err(failed)
        };
        Ok(Page {
            size,
            figures: trees.map(figure).collect::<Outcome<_>>()?,
        })
    }

    pub fn warn_of_missing(&self, or_else: &str) {
        let missing: String = self
            .missing
            .lock()
            .expect("no holder of it panics")
            .iter()
            .collect();
        if !missing.is_empty() {
            let characters = shortened(&missing, 20);
            messages::warning(&format!(
                "no font here has `{characters}`, so boxes stand in for that and for any like it; install a font for that script, such as Noto Sans (one of coloured emoji will not do), or {or_else}"
            ));
        }
    }
}

pub fn pdf(pages: Vec<Page>) -> Outcome<Vec<u8>> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let catalog = next.bump();
    let tree = next.bump();
    let mut kids = Vec::new();
    for Page { size, figures } in pages {
        let mut content = Content::new();
        let mut names = Vec::new();
        content.transform([size.width(), 0.0, 0.0, size.height(), 0.0, 0.0]);
        for (chunk, figure) in figures {
            let mut numbers = HashMap::new();
            let name = format!("Figure{}", names.len());
            chunk.renumber_into(&mut pdf, |old| {
                *numbers.entry(old).or_insert_with(|| next.bump())
            });
            content.x_object(Name(name.as_bytes()));
            names.push((name, numbers[&figure]));
        }
        let page = next.bump();
        let contents = next.bump();
        pdf.stream(contents, &content.finish());
        let mut writer = pdf.page(page);
        let paper = Rect::new(0.0, 0.0, size.width(), size.height());
        writer.parent(tree).contents(contents).media_box(paper);
        let names = names
            .iter()
            .map(|(name, figure)| (Name(name.as_bytes()), *figure));
        writer.resources().x_objects().pairs(names);
        kids.push(page);
    }
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree)
        .count(i32::try_from(kids.len()).map_err(failed)?)
        .kids(kids);
    Ok(pdf.finish())
}
