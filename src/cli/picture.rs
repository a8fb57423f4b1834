//! A picture's file, whose type goes by its name.

use std::path::Path;

use super::destination::Destination;
use super::outcome::{Failure, Outcome};
use super::output::Out;
use super::progress::during;
use super::render::{Renderer, pdf};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Svg,
    Png,
    Pdf,
    Html,
    /// The figures of a plot.
    Csv,
}

impl FileType {
    fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Html => "html",
            Self::Csv => "csv",
        }
    }
}

pub struct PictureFile {
    pub file_type: FileType,
    destination: Destination,
}

impl PictureFile {
    /// Opens `path`, which must end in the extension of one of the `allowed` types.
    pub fn open(path: &Path, allowed: &[FileType]) -> Outcome<Self> {
        let extension = path.extension().unwrap_or_default();
        let found = allowed
            .iter()
            .find(|file_type| extension.eq_ignore_ascii_case(file_type.extension()));
        let Some(&file_type) = found else {
            let names: Vec<&str> = allowed
                .iter()
                .map(|file_type| file_type.extension())
                .collect();
            return Err(Failure::new(
                format!(
                    "the extension of {} names no picture that can be made",
                    path.display()
                ),
                format!("end the name in one of .{}", names.join(", .")),
            ));
        };
        Ok(Self {
            file_type,
            destination: Destination::open(path)?,
        })
    }

    /// Saves `markup`: as it is, or for a PNG or a PDF, rendered from SVG.
    pub fn save(&self, markup: &str, out: &mut Out) -> Outcome<()> {
        let render: fn(&Renderer, &str) -> Outcome<Vec<u8>> = match self.file_type {
            FileType::Png => Renderer::png,
            FileType::Pdf => |renderer, svg| pdf(vec![renderer.page(svg)?]),
            FileType::Svg | FileType::Html | FileType::Csv => {
                return self.destination.write(markup.as_bytes(), out);
            }
        };
        let renderer = Renderer::default();
        let bytes = during("drawing the picture", || render(&renderer, markup))?;
        renderer.warn_of_missing("write an .svg file");
        self.destination.write(&bytes, out)
    }
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Paper {
    #[default]
    A4,
    A3,
    Letter,
}

impl Paper {
    /// Its width and height in points.
    pub fn size(self) -> (f64, f64) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::A3 => (841.89, 1190.55),
            Self::Letter => (612.0, 792.0),
        }
    }
}
