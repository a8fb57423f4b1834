//! Cuts an SVG that has much text into several, to be drawn one over another.
//!
//! The renderer keeps the outline of every letter of a picture, at over 1 KiB each.

use resvg::usvg::roxmltree::{Document, Error, Node};

/// Each layer has about `letters` bytes of text, and the elements around them. The pictures that
/// we draw have no definitions, so no part of one refers to another.
pub fn layers(svg: &str, letters: usize) -> Result<Vec<String>, Error> {
    let document = Document::parse(svg)?;
    let mut layers = Vec::new();
    let mut layer = String::new();
    let mut start = 0;
    let mut count = 0;
    for text in document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
    {
        if count >= letters {
            let open: Vec<Node> = text.ancestors().skip(1).filter(Node::is_element).collect();
            layer += &svg[start..text.range().start];
            layer.extend(
                open.iter()
                    .flat_map(|node| ["</", node.tag_name().name(), ">"]),
            );
            layers.push(layer);
            let start_tag =
                |node: &Node| Some(&svg[node.range().start..node.first_child()?.range().start]);
            layer = open.iter().rev().filter_map(start_tag).collect();
            start = text.range().start;
            count = 0;
        }
        count += text.text().map_or(0, str::len);
    }
    layers.push(layer + &svg[start..]);
    Ok(layers)
}

#[test]
fn each_element_is_in_one_layer_in_its_order_and_within_its_groups() {
    let svg = "<svg w='1'><rect/><g a='>'><text>ab</text><g b='2'><text>c</text><text>d</text>\
        <text>e</text></g></g><path/></svg>";
    assert_eq!(layers(svg, 9).unwrap(), [svg]);
    assert_eq!(
        layers(svg, 2).unwrap(),
        [
            "<svg w='1'><rect/><g a='>'><text>ab</text><g b='2'></g></g></svg>",
            "<svg w='1'><g a='>'><g b='2'><text>c</text><text>d</text></g></g></svg>",
            "<svg w='1'><g a='>'><g b='2'><text>e</text></g></g><path/></svg>",
        ]
    );
}
