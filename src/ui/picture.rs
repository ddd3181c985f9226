//! Small pictures of boards, for lists.

use yew::prelude::*;

/// An SVG path, drawn with round ends.
pub struct Stroke {
    pub colour: &'static str,
    pub width: f32,
    pub path: String,
}

/// A square of `size` units a side.
pub fn picture(size: usize, background: &'static str, strokes: Vec<Stroke>) -> Html {
    html! {
        <svg class="picture" viewBox={format!("0 0 {size} {size}")} style={format!("background:{background}")} aria-hidden="true">
            for Stroke { colour, width, path } in strokes {
                <path stroke={colour} stroke-width={width.to_string()} d={path} />
            }
        </svg>
    }
}

/// A dot in the middle of each of these squares, given by column and row.
pub fn dots(
    colour: &'static str,
    width: f32,
    squares: impl Iterator<Item = (usize, usize)>,
) -> Stroke {
    Stroke {
        colour,
        width,
        path: squares.map(|(column, row)| format!("M{column}.5 {row}.5h0")).collect(),
    }
}
