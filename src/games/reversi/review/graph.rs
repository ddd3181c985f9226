//! Black's lead through the game: above the line Black is ahead.

use reversi_engine::Value;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::judgement::{Grade, Judgement};
use super::study::{GAME, Study};

const WIDTH: f64 = 330.0;
const MIDDLE: f64 = 55.0;
const MARGIN: f64 = 6.0;

/// A slider lies unseen over the picture, and gives it clicks, dragging, keys and a spoken value.
pub fn graph(study: &Study, onpick: Callback<usize>) -> Html {
    let game = &study.lines()[GAME];
    let (moves, ply) = (game.events().len(), study.ply_in_game());
    let x = |ply: usize| WIDTH * ply as f64 / moves.max(1) as f64;
    let values: Vec<_> = (0..=moves).map(|ply| (x(ply), study.value(game, ply))).collect();

    let known = values.split(|(_, value)| value.is_none()).filter(|run| !run.is_empty());
    let area = known.map(|run| {
        let points = run.iter().filter_map(|&(x, value)| Some(format!("L{x:.1} {:.1}", y(value?))));
        format!("M{:.1} {MIDDLE}{}V{MIDDLE}z", run[0].0, points.collect::<String>())
    });
    let area = AttrValue::from(area.collect::<String>());
    let exact = values.iter().rev().take_while(|(_, value)| value.is_some_and(Value::is_exact));
    let exact_from = exact.last().map(|&(x, _)| x).filter(|&x| x < WIDTH);
    let marker = |judgement: Judgement| {
        let (x, value) = values[judgement.ply + 1];
        let (class, shape) = match judgement.grade() {
            Grade::Mistake => ("mistake", "m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0"),
            Grade::Blunder => ("blunder", "m0-5l5 5l-5 5l-5-5z"),
            Grade::Best | Grade::Sound => return None,
        };
        Some(html! { <path {class} d={format!("M{x:.1} {:.1}{shape}", y(value?))} /> })
    };
    let spoken = match values[ply].1 {
        Some(value) => t!(review_graph_value, number = ply, value),
        None => t!(review_graph_no_value, number = ply),
    };
    let oninput = onpick.reform(|event: InputEvent| {
        event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize
    });
    html! {
        <div class="graph">
            <svg viewBox={format!("0 0 {WIDTH} {}", 2.0 * MIDDLE)} aria-hidden="true">
                <path class="exact-zone" d={exact_from.map(|x| format!("M{x:.1} 0H{WIDTH}v{}H{x:.1}z", 2.0 * MIDDLE))} />
                {half("black-leads", 0.0, &area)}
                {half("white-leads", MIDDLE, &area)}
                <path class="level" d={format!("M0 {MIDDLE}H{WIDTH}")} />
                <path class="cursor" d={format!("M{:.1} 0v{}", x(ply), 2.0 * MIDDLE)} />
                <g>{for study.judgements().into_iter().filter_map(marker)}</g>
                <text x="4" y="12">{t!(black_leads)}</text>
                <text x="4" y="105">{t!(white_leads)}</text>
                if let Some(x) = exact_from { <text x={format!("{:.1}", x + 4.0)} y="12">{t!(value_exact)}</text> }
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

/// Games are decided by a few discs, so the scale is finest near level.
fn y(value: Value) -> f64 {
    let discs = f64::from(value.tenths()) / 10.0;
    MIDDLE - (MIDDLE - MARGIN) * (discs / 8.0).asinh() / 8_f64.asinh()
}
