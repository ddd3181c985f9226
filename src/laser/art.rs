//! The pieces and the beam as SVG. A square is 100 units wide.

use laser::{Beam, Board, Kind, Piece, Ray, SIZE, Square};
use yew::prelude::*;

/// How far from a piece's centre its faces are.
const FACE: isize = 34;

/// How a piece is shown, apart from what it is.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Look {
    pub role: Role,
    pub lit: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    /// It comes from the tray.
    #[default]
    Free,
    /// It is given, and turns.
    Loose,
    Locked,
}

/// A piece in a picture of its own.
pub fn token(piece: Piece, look: Look) -> Html {
    html! {
        <svg key={piece.to_string()} class="token" viewBox="-50 -50 100 100" aria-hidden="true">
            {drawing(piece, look)}
        </svg>
    }
}

/// A piece as it lies in the tray.
pub fn sample(kind: Kind) -> Html {
    token(Piece::new(kind, 0), Look::default())
}

/// A whole board and its light.
pub fn picture(board: &Board, label: &str) -> Html {
    let beam = Beam::trace(board);
    let placed = |(square, piece): (Square, Piece)| {
        let ((x, y), lit) = (centre(square), beam.lit.contains(square));
        let look = Look { lit, ..Look::default() };
        html! { <g transform={format!("translate({x} {y})")}>{drawing(piece, look)}</g> }
    };
    html! {
        <svg class="maze-picture" viewBox={board_box()} role="img" aria-label={label.to_owned()}>
            <path class="ruling" d="M100 0v500m100 0V0m100 0v500m100 0V0M0 100h500m0 100H0m0 100h500m0 100H0" />
            {for board.pieces().map(placed)}
            {light(&beam)}
        </svg>
    }
}

/// The beam, to lay over a board.
pub fn overlay(beam: &Beam) -> Html {
    html! { <svg class="beam" viewBox={board_box()} aria-hidden="true">{light(beam)}</svg> }
}

/// A beam that is split and lights two targets.
pub fn logo() -> Html {
    html! {
        <svg class="maze-logo" viewBox="0 0 200 200" aria-hidden="true">
            <rect class="ground" width="200" height="200" rx="28" />
            <path class="double-mirror" d="M128 168l40-40" />
            <path class="splitter" d="M50 168l40-40" />
            <g class="lit">
                for (x, y) in [(70, 52), (148, 52)] {
                    <circle class="eye" cx={x.to_string()} cy={y.to_string()} r="25" />
                    <circle class="pupil" cx={x.to_string()} cy={y.to_string()} r="11" />
                }
            </g>
            for class in ["glow", "core"] { <path {class} d="M12 148h136V52M70 148V52" /> }
        </svg>
    }
}

fn board_box() -> String {
    format!("0 0 {0} {0}", 100 * SIZE)
}

fn centre(square: Square) -> (isize, isize) {
    (100 * square.column() as isize + 50, 100 * square.row() as isize + 50)
}

fn light(beam: &Beam) -> Html {
    let stroke = |(index, ray): (usize, &Ray)| {
        let ((x, y), (right, down)) = (centre(ray.from), ray.heading.step());
        let start = if index == 0 { FACE } else { 0 };
        let end = match ray.from.toward(ray.heading) {
            None => 50,
            Some(_) if ray.absorbed => 100 - FACE,
            Some(_) => 100,
        };
        format!(
            "M{} {}L{} {}",
            x + right * start,
            y + down * start,
            x + right * end,
            y + down * end
        )
    };
    let path: String = beam.rays.iter().enumerate().map(stroke).collect();
    html! { for class in ["glow", "core"] { <path {class} d={path.clone()} /> } }
}

fn drawing(piece: Piece, Look { role, lit }: Look) -> Html {
    let kind = piece.kind();
    let shapes = shapes(kind).iter().map(|&(class, d)| html! { <path {class} {d} /> });
    let badge = match role {
        Role::Locked if kind != Kind::Blocker => {
            Some("M-6 0h12v8h-12zM-3.5 0v-3a3.5 3.5 0 0 1 7 0v3")
        }
        Role::Loose => Some("M6 2a6.3 6.3 0 1 1-1.5-6.5M6-8v5h-5"),
        Role::Locked | Role::Free => None,
    };
    html! {
        <g class={classes!("piece", (role != Role::Free).then_some("given"), lit.then_some("lit"))}>
            if kind != Kind::Blocker { <rect class="tile" x="-44" y="-44" width="88" height="88" rx="12" /> }
            <g class="spin">
                <g transform={format!("rotate({})", 90 * piece.quarters())}>{for shapes}</g>
            </g>
            if kind == Kind::MarkedTarget {
                <path class="star" d="M-33-50l5 11 12 1.5-9 8 2.5 12-10.5-6-10.5 6 2.5-12-9-8 12-1.5z" />
            }
            if let Some(d) = badge {
                <g class={classes!("badge", (role == Role::Locked).then_some("lock"))} transform="translate(36 36)">
                    <circle r="12.5" /><path {d} />
                </g>
            }
        </g>
    }
}

/// The classes and outlines of a piece that is not turned.
fn shapes(kind: Kind) -> &'static [(&'static str, &'static str)] {
    match kind {
        Kind::Laser => &[
            ("body", "M-9-28h18v12l11 9v33q0 8-8 8h-24q-8 0-8-8v-33l11-9z"),
            ("emitter", "M-12-37h24v10h-24zM0-4l11 17h-7v12h-8v-12h-7z"),
        ],
        Kind::Target | Kind::MarkedTarget => &[
            ("body", "M-34-35h69v69z"),
            ("blind", "M29-35h8v70l-8-8z"),
            ("eye", "M-22-36a22 22 0 0 0 44 0z"),
            ("pupil", "M-10-36a10 10 0 0 0 20 0z"),
            ("mirror", "M-31-31l62 62"),
        ],
        Kind::Splitter => &[("pane", "M-30 30l60-60"), ("splitter", "M-30 30l60-60")],
        Kind::DoubleMirror => &[("double-mirror", "M-30 30l60-60"), ("seam", "M-30 30l60-60")],
        Kind::Checkpoint => &[
            ("blind", "M-37-32h12v64h-12zM25-32h12v64h-12z"),
            ("gate", "M-25-14h11v28h-11zM14-14h11v28h-11z"),
            ("lane", "M0-34v68"),
        ],
        Kind::Blocker => {
            &[("plate", "M-16-36h32l20 20v32l-20 20h-32l-20-20v-32zM-17-17l34 34m0-34l-34 34")]
        }
    }
}
