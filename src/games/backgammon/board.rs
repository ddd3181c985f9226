use backgammon::{BAR, Hop, OFF, Session, Side};
use game::{PerSeat, Seat};
use yew::prelude::*;

use super::layout::{HEIGHT, Lane, POINT_LENGTH, Spot, WIDTH};
use super::stacks::{Checker, Stacks};
use super::{CHECKER, COLOUR};
use crate::table::TableGame;
use crate::text;
use crate::ui::{Drag, Point, use_drag};

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub sides: PerSeat<Side>,
    /// The side whose home is at the bottom.
    pub near: Seat,
    /// The side by whose count places are given and reported.
    pub mover: Seat,
    /// The side by whose count the points are numbered.
    pub numbered_for: Seat,
    /// The places from which a checker may move, each with where to.
    #[prop_or_default]
    pub moves: Vec<(u8, Vec<u8>)>,
    #[prop_or_default]
    pub selected: Option<u8>,
    /// The moves just made, by their maker's count.
    #[prop_or_default]
    pub trail: Option<(Seat, Vec<Hop>)>,
    /// Suggested moves, drawn as arrows.
    #[prop_or_default]
    pub arrows: Vec<(u8, u8)>,
    /// The moves that were made instead, drawn as hollow ones.
    #[prop_or_default]
    pub made: Vec<(u8, u8)>,
    /// Whether any checker of either side may be dragged.
    #[prop_or_default]
    pub is_free: bool,
    /// Both get what is tried, legal or not.
    pub onpick: Callback<u8>,
    pub ondrop: Callback<(u8, u8)>,
    /// The dice, the cube and the buttons.
    pub children: Html,
}

/// Draws what it is given and knows no rules.
#[component]
pub fn Board(props: &BoardProps) -> Html {
    let node = use_node_ref();
    let stacks = use_mut_ref(|| props.sides.map(|side| Stacks::new(&side)));
    let drag = use_drag(Callback::from({
        let (node, ondrop) = (node.clone(), props.ondrop.clone());
        let near = props.mover == props.near;
        move |(from, at): (u8, Point)| {
            let place = at.within(&node).and_then(|at| Lane::place_at(Spot::under(at), near));
            if let Some(to) = place.filter(|&to| to != from) {
                ondrop.emit((from, to));
            }
        }
    }));
    let held = drag.held.and_then(|(from, at)| Some((from, Spot::under(at.within(&node)?))));
    let lifted = held.map(|(from, _)| from).or(props.selected);
    let checkers = Seat::BOTH.into_iter().flat_map(|seat| {
        let stacks = &mut stacks.borrow_mut()[seat];
        stacks.follow(&props.sides[seat]);
        stacks.checkers().into_iter().map(move |checker| props.checker(seat, &checker, held))
    });
    html! {
        <div ref={node.clone()} class="tables" role="group" aria-label={t!(backgammon_board)}>
            for place in (OFF..=BAR).rev() { {props.lane_button(place, lifted, &drag)} }
            {for checkers}
            <svg class="marks" viewBox={format!("0 0 {WIDTH} {HEIGHT}")} aria-hidden="true">
                {props.origins()}
                {props.landings(lifted)}
                {props.arrows(&props.arrows, "arrow")}
                {props.arrows(&props.made, "made")}
            </svg>
            for seat in Seat::BOTH {
                <span class={classes!("pips", (seat != props.near).then_some("top"))} title={t!(pip_count)}>
                    <span class="visually-hidden">{t!(backgammon_pips_of, side = Session::sides()[seat])}{" "}</span>
                    {props.sides[seat].pips()}
                </span>
            }
            {props.children.clone()}
        </div>
    }
}

impl BoardProps {
    fn lane(&self, seat: Seat, place: u8) -> Lane {
        Lane::of(place, seat == self.near)
    }

    fn number(&self, point: u8) -> u8 {
        if self.numbered_for == self.mover { point } else { BAR - point }
    }

    fn count(&self, seat: Seat, place: u8) -> usize {
        self.sides[seat][place].into()
    }

    /// Where the top checker lies, or with `extra` 1 where the next one would.
    fn summit(&self, seat: Seat, place: u8, extra: usize) -> Spot {
        let count = (self.count(seat, place) + extra).max(1);
        self.lane(seat, place).spot(count - 1, count)
    }

    fn targets(&self, from: Option<u8>) -> &[u8] {
        let moves = self.moves.iter().find(|(source, _)| Some(*source) == from);
        moves.map_or(&[], |(_, targets)| targets)
    }

    fn lane_button(&self, place: u8, lifted: Option<u8>, drag: &Drag<u8>) -> Html {
        let lane = self.lane(self.mover, place);
        let target = self.targets(lifted).contains(&place);
        let movable = !self.targets(Some(place)).is_empty();
        let selected = self.selected == Some(place);
        let is_point = (1..BAR).contains(&place);
        let grippable = match self.count(self.mover, place) {
            0 => self.is_free && is_point && self.count(self.mover.other(), BAR - place) > 0,
            _ => self.is_free || !self.moves.is_empty() && place != OFF,
        };
        let mark = match () {
            () if target => Some(t!(legal_move)),
            () if selected => Some(t!(backgammon_selected)),
            () if movable => Some(t!(backgammon_can_move)),
            () => None,
        };
        let stop = self.is_free || target || selected || movable && lifted.is_none();
        html! {
            <button
                type="button"
                class={classes!(
                    "lane",
                    is_point.then_some("point"),
                    (place == OFF).then_some("tray"),
                    lane.top.then_some("top"),
                    ((place % 2 == 1) == (self.mover == self.near)).then_some("odd"),
                    target.then_some("target"),
                    grippable.then_some("grippable"),
                )}
                style={format!("--x:{:.2}", lane.x)}
                tabindex={if stop { "0" } else { "-1" }}
                data-place={place.to_string()}
                aria-label={text::list(self.contents(place).into_iter().chain(mark.map(String::from)))}
                onpointerdown={grippable.then(|| drag.grip(place))}
                onclick={self.onpick.reform(move |_| place)}
            >
                if is_point { <span>{self.number(place)}</span> }
            </button>
        }
    }

    /// The name of a place, and what lies on it.
    fn contents(&self, place: u8) -> Vec<String> {
        let (name, theirs) = match place {
            OFF => (t!(backgammon_off).to_owned(), OFF),
            BAR => (t!(backgammon_bar).to_owned(), BAR),
            point => (t!(backgammon_point, point = self.number(point)), BAR - point),
        };
        let mut words = vec![name];
        for (seat, at) in [(self.mover, place), (self.mover.other(), theirs)] {
            let (count, colour) = (self.count(seat, at), COLOUR[seat]);
            words.extend((count > 0).then(|| t!(backgammon_stack, count, colour)));
        }
        words.extend((words.len() == 1).then(|| t!(empty).to_owned()));
        words
    }

    fn checker(&self, seat: Seat, checker: &Checker, held: Option<(u8, Spot)>) -> Html {
        let &Checker { place, height, .. } = checker;
        let count = self.count(seat, place);
        let is_top = height + 1 == count;
        let in_reach = is_top && seat == self.mover;
        let is_from = |from: u8| match seat == self.mover {
            true => from == place,
            false => self.is_free && (1..BAR).contains(&place) && from == BAR - place,
        };
        let held = held.filter(|&(from, _)| is_top && is_from(from)).map(|(_, spot)| spot);
        let spot = held.unwrap_or_else(|| self.lane(seat, place).spot(height, count));
        let class = classes!(
            CHECKER[seat],
            (place == OFF).then_some("off"),
            held.map(|_| "held"),
            (in_reach && self.selected == Some(place)).then_some("selected"),
            (in_reach && !self.targets(Some(place)).is_empty()).then_some("movable"),
            (count - height <= self.arrivals(seat, place)).then_some("arrived"),
        );
        html! {
            <i {class} style={format!("{};--height:{height}", spot.style())} aria-hidden="true">
                if is_top && count > POINT_LENGTH && place != OFF { {count} }
            </i>
        }
    }

    /// How many more checkers the trail brought to `place` than it took away.
    fn arrivals(&self, seat: Seat, place: u8) -> usize {
        let Some((_, hops)) = self.trail.as_ref().filter(|(maker, _)| *maker == seat) else {
            return 0;
        };
        let count = |end: fn(&Hop) -> u8| hops.iter().filter(|hop| end(hop) == place).count();
        count(|hop| hop.to).saturating_sub(count(|hop| hop.from))
    }

    /// An outline where each checker of the trail came from.
    fn origins(&self) -> Html {
        let Some((seat, hops)) = &self.trail else { return Html::default() };
        let origin = |(index, hop): (usize, &Hop)| {
            let earlier = hops[..index].iter().filter(|other| other.from == hop.from).count();
            circle("origin", self.summit(*seat, hop.from, earlier + 1), "0.4")
        };
        hops.iter().enumerate().map(origin).collect()
    }

    fn landings(&self, lifted: Option<u8>) -> Html {
        let landing = |&to: &u8| circle("landing", self.summit(self.mover, to, 1), "0.3");
        self.targets(lifted).iter().map(landing).collect()
    }

    /// Each arrow leads from the checker that moves to where it comes to lie, so none hides another.
    fn arrows(&self, moves: &[(u8, u8)], class: &'static str) -> Html {
        let mut side = self.sides[self.mover];
        let arrow = |&(from, to): &(u8, u8)| {
            let top = |side: &Side, place: u8| {
                let count = usize::from(side[place]);
                let most = count.max(self.count(self.mover, place));
                self.lane(self.mover, place).spot(count - 1, most)
            };
            let moved = side.shifted(from, to)?;
            let (tail, head) = (top(&side, from), top(&moved, to));
            side = moved;
            Some(arrow(tail, head, class))
        };
        moves.iter().filter_map(arrow).collect()
    }
}

fn arrow(tail: Spot, head: Spot, class: &'static str) -> Html {
    let (across, down) = (head.x - tail.x, head.y - tail.y);
    let (length, angle) = (across.hypot(down), down.atan2(across).to_degrees());
    let outline = format!("M0 -.07H{:.2}v-.17l.45 .24l-.45 .24v-.17H0z", length - 0.45);
    let placed = format!("translate({:.2} {:.2}) rotate({angle:.1})", tail.x + 0.5, tail.y + 0.5);
    html! { <path {class} d={outline} transform={placed} /> }
}

fn circle(class: &'static str, Spot { x, y }: Spot, radius: &'static str) -> Html {
    html! { <circle {class} cx={format!("{:.2}", x + 0.5)} cy={format!("{:.2}", y + 0.5)} r={radius} /> }
}
