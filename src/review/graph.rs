//! The first seat's lead through the game: above the line it is ahead.

use game::PerSeat;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Grade, Lead};

const WIDTH: f64 = 330.0;
const MIDDLE: f64 = 55.0;
const MARGIN: f64 = 6.0;

/// The lead after some move, and the grade of that move.
pub type Point = (Option<Lead>, Option<Grade>);

/// A slider lies unseen over the picture, and gives it clicks, dragging, keys and a spoken value.
pub fn graph(points: &[Point], ply: usize, sides: PerSeat<&str>, onpick: Callback<usize>) -> Html {
    let (moves, [first, second]) = (points.len() - 1, game::Seat::BOTH.map(|seat| sides[seat]));
    let x = |ply: usize| WIDTH * ply as f64 / moves.max(1) as f64;
    let leads: Vec<_> =
        points.iter().enumerate().map(|(ply, it)| (x(ply), it.0.as_ref())).collect();

    let known = leads.split(|(_, lead)| lead.is_none()).filter(|run| !run.is_empty());
    let area = known.map(|run| {
        let points = run.iter().filter_map(|&(x, lead)| Some(format!("L{x:.1} {:.1}", y(lead?))));
        format!("M{:.1} {MIDDLE}{}V{MIDDLE}z", run[0].0, points.collect::<String>())
    });
    let area = AttrValue::from(area.collect::<String>());
    let exact = leads.iter().rev().take_while(|(_, lead)| lead.is_some_and(|it| it.is_exact));
    let exact_from = exact.last().map(|&(x, _)| x).filter(|&x| x < WIDTH);
    let marker = |(ply, (lead, grade)): (usize, &Point)| {
        let (class, shape) = match (*grade)? {
            Grade::Mistake => ("mistake", "m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0"),
            Grade::Blunder => ("blunder", "m0-5l5 5l-5 5l-5-5z"),
            Grade::Best | Grade::Good | Grade::Inaccurate => return None,
        };
        Some(
            html! { <path {class} d={format!("M{:.1} {:.1}{shape}", x(ply), y(lead.as_ref()?))} /> },
        )
    };
    let spoken = match leads[ply].1 {
        Some(lead) => t!(review_graph_value, number = ply, side = first, value = lead.text),
        None => t!(review_graph_no_value, number = ply),
    };
    let oninput = onpick.reform(move |event: InputEvent| {
        moves.min(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });
    html! {
        <div class="graph">
            <svg viewBox={format!("0 0 {WIDTH} {}", 2.0 * MIDDLE)} aria-hidden="true">
                <path class="exact-zone" d={exact_from.map(|x| format!("M{x:.1} 0H{WIDTH}v{}H{x:.1}z", 2.0 * MIDDLE))} />
                {half("black-leads", 0.0, &area)}
                {half("white-leads", MIDDLE, &area)}
                <path class="level" d={format!("M0 {MIDDLE}H{WIDTH}")} />
                <path class="cursor" d={format!("M{:.1} 0v{}", x(ply), 2.0 * MIDDLE)} />
                <g>{for points.iter().enumerate().filter_map(marker)}</g>
                <text x="4" y="12">{t!(side_leads, side = first)}</text>
                <text x="4" y="105">{t!(side_leads, side = second)}</text>
                if exact_from.is_some() { <text x={(WIDTH - 4.0).to_string()} y="12" text-anchor="end">{t!(value_exact)}</text> }
            </svg>
            <input
                type="range"
                aria-label={t!(evaluation_graph)}
                aria-valuetext={spoken}
                max={moves.to_string()}
                value={ply.to_string()}
                {oninput}
            />
        </div>
    }
}

/// The part of `area` in the half of the graph that starts at `top`.
fn half(class: &'static str, top: f64, area: &AttrValue) -> Html {
    let window = format!("0 {top} {WIDTH} {MIDDLE}");
    html! { <svg y={top.to_string()} height="50%" viewBox={window}><path {class} d={area} /></svg> }
}

fn y(lead: &Lead) -> f64 {
    MIDDLE - (MIDDLE - MARGIN) * lead.height
}
