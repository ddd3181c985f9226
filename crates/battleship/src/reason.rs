//! What can be said for an action, from the view alone.

use crate::{Action, Chart, Power, Square, Squares, View};

/// A shot is a plain one or a missile, at a square that is neither shot nor scanned as empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    /// A missile at a ship that has been hit or scanned, and is certainly afloat.
    FinishesShip,
    /// A shot at a scanned square that holds a ship.
    FoundByScan,
    /// A shot that extends two adjacent hits, which belong to no possible wreck.
    InLineWithHits,
    /// A shot beside a hit that belongs to no possible wreck.
    NextToHit,
    /// A shield over this many squares of the own ships that have not been hit, at least one.
    Protects(usize),
    /// A scan or a bomb on this many squares that have not been shot, at least one.
    CoversUntried(usize),
    /// A plain shot across which the longest ship afloat could lie in this many ways, at least one.
    FitsLargestShip(usize),
}

/// The first [`Merit`] that holds for an action that the viewer may take now.
pub fn merit(view: &View, Action { power, at }: Action) -> Option<Merit> {
    let own = view.own.as_ref().filter(|_| view.may_act() && !view.is_placing())?;
    let area = view.settings.area(power, at)?;
    if power.is_some_and(|power| own.arsenal[power] == 0) {
        return None;
    }
    let chart = view.chart(own.seat.other());
    let count = |squares: Squares| Some(squares.len()).filter(|&count| count > 0);
    match power {
        Some(Power::Shield) => {
            let unhit = own.fleet.as_ref()?.squares() - view.chart(own.seat).hits;
            count(area & unhit).map(Merit::Protects)
        }
        Some(Power::Scan | Power::Bomb) => count(area - chart.shot()).map(Merit::CoversUntried),
        Some(Power::Missile) if chart.located().contains(at) => Some(Merit::FinishesShip),
        _ if (chart.hits | chart.water()).contains(at) => None,
        _ if chart.found.contains(at) => Some(Merit::FoundByScan),
        Some(Power::Missile) => follows_hits(&chart, at),
        None => follows_hits(&chart, at).or_else(|| fits_largest_ship(view, &chart, at)),
    }
}

fn follows_hits(chart: &Chart, at: Square) -> Option<Merit> {
    let burning = chart.hits - chart.wreckage();
    let burns = |right, down| at.offset(right, down).is_some_and(|next| burning.contains(next));
    let steps = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter();
    let beside = steps.filter(|&(right, down)| burns(right, down));
    let in_line = beside.map(|(right, down)| burns(2 * right, 2 * down)).max()?;
    Some(if in_line { Merit::InLineWithHits } else { Merit::NextToHit })
}

fn fits_largest_ship(view: &View, chart: &Chart, at: Square) -> Option<Merit> {
    let largest = chart.afloat(&view.settings).max_by_key(|class| class.length())?;
    let blocked = chart.water() | chart.sunk();
    let berths = largest.berths(&view.settings);
    let ways =
        berths.filter(|(_, squares)| squares.contains(at) && !squares.meets(blocked)).count();
    (ways > 0).then_some(Merit::FitsLargestShip(ways))
}

#[cfg(test)]
mod tests;
