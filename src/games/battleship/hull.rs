//! Ships seen from above, in an SVG whose unit is a square.

use battleship::{Class, Ship};
use yew::prelude::*;

use crate::text::{Worded, list};

pub fn hull(ship: Ship, class: Classes) -> Html {
    let (x, y) = (ship.at.column() + u8::from(ship.down), ship.at.row());
    let angle = if ship.down { 90 } else { 0 };
    // A style, unlike an attribute, glides when the ship is moved.
    let style = format!("transform:translate({x}px,{y}px) rotate({angle}deg)");
    html! { <g class={classes!("ship", class)} {style}>{drawing(ship.class)}</g> }
}

/// A small picture of a ship, for the list of a fleet.
pub fn silhouette(class: Class, sunk: bool) -> Html {
    let length = class.length();
    html! {
        <svg
            class={classes!("ship", sunk.then_some("sunk"))}
            style={format!("flex-grow:{length}")}
            viewBox={format!("0 0 {length} 1")}
            role="img"
            aria-label={list([class.words(), if sunk { t!(battleship_sunk) } else { t!(battleship_afloat) }.into()])}
        >
            {drawing(class)}
            if sunk { <path class="strike" d={format!("M0 .5H{length}")} /> }
        </svg>
    }
}

/// The outline, the deckhouses and the lines of a ship that heads to the right.
fn drawing(class: Class) -> Html {
    let [outline, houses, lines] = match class {
        Class::Carrier => [
            "M.1 .2L.5 .1H4L4.9 .3V.7L4 .9H.5L.1 .8z",
            "M2.3 .68h1v.18h-1z",
            "M.4 .45h.5m.3 0h.5m.3 0h.5m.3 0h.5m.3 0h.5m.3 0h.3",
        ],
        Class::Battleship => [
            "M.1 .5Q.1 .14 .8 .14H2.7Q3.5 .16 3.92 .5Q3.5 .84 2.7 .86H.8Q.1 .86 .1 .5z",
            "M1.35 .3h1v.4h-1zM.75 .35h.35v.3h-.35zM2.6 .35h.35v.3h-.35z",
            "M.35 .44h.4M.35 .56h.4M2.95 .44h.45M2.95 .56h.45M1.65 .4v.2M2.05 .4v.2",
        ],
        Class::Cruiser => [
            "M.1 .3Q.3 .18 .8 .18H1.9Q2.5 .2 2.92 .5Q2.5 .8 1.9 .82H.8Q.3 .82 .1 .7z",
            "M.75 .33h.85v.34h-.85zM1.85 .38h.28v.24h-.28z",
            "M2.13 .5h.37M.3 .5h.25M1.15 .42v.16",
        ],
        Class::Submarine => [
            "M.1 .28L.35 .45Q.7 .25 1.2 .25H2.4Q2.9 .27 2.9 .5T2.4 .75H1.2Q.7 .75 .35 .55L.1 .72z",
            "M1.5 .5q0-.13 .35-.13t.35 .13t-.35 .13t-.35-.13z",
            "M.65 .5h.65M2.35 .5h.3",
        ],
        Class::Destroyer => [
            "M.1 .32Q.3 .22 .6 .22H1.1Q1.6 .25 1.92 .5Q1.6 .75 1.1 .78H.6Q.3 .78 .1 .68z",
            "M.5 .36h.6v.28h-.6z",
            "M1.25 .5h.32",
        ],
    };
    html! { <><path class="hull" d={outline} /><path class="houses" d={houses} /><path class="lines" d={lines} /></> }
}
