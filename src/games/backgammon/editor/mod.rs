//! Sets up any position. The address always holds it, so it survives a reload and can be shared.

mod edits;
mod fields;

use std::rc::Rc;

use backgammon::notation::InvalidId;
use backgammon::{Session, Side, Stage, Turn, UncheckedPosition};
use game::{History, Seat, Status};
use protocol::Kind;
use yew::prelude::*;

use edits::{Edit, edited, start};
use fields::fields;

use super::board::Board;
use super::commentary::{scores, stake};
use super::dice::{cube, dice};
use super::exchange::{ids, not_opened};
use super::links::{editor_route, play_button, tool_links};
use crate::offers::Topic;
use crate::review::{Caption, onreview};
use crate::route::{Route, use_following_address};
use crate::table::TableGame;
use crate::text::Worded;
use crate::ui::{
    GamePage, Icon, ScorePanel, StatusLine, button, controls, error, menu, segments, tool,
    use_incoming_files,
};

#[derive(Clone, PartialEq)]
struct Editor {
    position: UncheckedPosition,
    /// For `Undo`, the latest last.
    earlier: Vec<UncheckedPosition>,
    /// The side that a tap adds. None takes checkers away.
    brush: Option<Seat>,
    refusal: Option<String>,
    bad_link: Option<InvalidId>,
}

enum Action {
    Open(String),
    TakeBrush(Option<Seat>),
    Edit(Edit),
    Undo,
}

impl Editor {
    fn act(&mut self, action: Action) {
        (self.refusal, self.bad_link) = (None, None);
        match action {
            Action::Open(id) if id.is_empty() => {}
            Action::Open(id) => self.bad_link = id.parse().map(|it| self.position = it).err(),
            Action::TakeBrush(brush) => self.brush = brush,
            Action::Edit(edit) => match edited(self.position, edit) {
                Ok(next) if next == self.position => {}
                Ok(next) => self.earlier.push(std::mem::replace(&mut self.position, next)),
                Err(why) => self.refusal = Some(why.words()),
            },
            Action::Undo => self.position = self.earlier.pop().unwrap_or(self.position),
        }
    }
}

impl Reducible for Editor {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        next.act(action);
        next.into()
    }
}

#[derive(PartialEq, Properties)]
pub struct EditorPageProps {
    pub id: String,
}

#[component]
pub fn EditorPage(EditorPageProps { id }: &EditorPageProps) -> Html {
    use_incoming_files(Topic::Games(Kind::Backgammon).offerer());
    let editor = use_reducer(|| {
        let mut editor = Editor {
            position: start(),
            earlier: Vec::new(),
            brush: Some(Seat::First),
            refusal: None,
            bad_link: None,
        };
        editor.act(Action::Open(id.clone()));
        editor
    });
    let (act, position) = (editor.dispatcher().to_callback(), editor.position);
    let onedit = act.reform(Action::Edit);
    let onarrive = act.reform(|route| {
        Action::Open(if let Route::BackgammonEditor { id } = route { id } else { String::new() })
    });
    use_following_address(editor_route(&position), onarrive);

    let (checked, names) = (position.check(), Session::sides().map(str::to_owned));
    let scores = html! {
        <ScorePanel scores={scores(&position.stakes, &names)} status={Status::Turn(position.mover)}>{stake(&position.stakes)}</ScorePanel>
    };
    let status = StatusLine {
        refusal: editor.refusal.clone(),
        ..StatusLine::new(
            t!(set_up_a_position),
            match &checked {
                _ if editor.refusal.is_some() => String::new(),
                Ok(_) => t!(backgammon_editor_help).into(),
                Err(cause) => t!(backgammon_not_possible, cause = cause.words()),
            },
        )
    };
    let brushes = Seat::BOTH.map(|seat| (Some(seat), t!(backgammon_add_side, side = names[seat])));
    let brushes = brushes.into_iter().chain([(None, t!(remove).to_owned())]);
    let onanalyse = checked
        .ok()
        .map(|setup| onreview::<Session>(&History::new(setup).into(), Caption::default()));
    let onundo = editor.earlier.last().map(|_| act.reform(|()| Action::Undo));
    let actions = html! {
        <>
            {status.view()}
            {segments(t!(place), brushes, &editor.brush, act.reform(Action::TakeBrush))}
            {controls("", [button(t!(analyse), "primary", onanalyse), tool(Icon::UNDO, t!(undo), "", onundo), menu(tool_links("entry"))])}
        </>
    };
    let notices = editor
        .bad_link
        .as_ref()
        .map(|cause| error(&not_opened(&cause.words())))
        .unwrap_or_default();
    let set = |label, side: Side| {
        button(label, "", Some(onedit.reform(move |()| Edit::SetCheckers(side))))
    };
    html! {
        <GamePage title={t!(backgammon_position_editor)} class="backgammon editor" {notices} {scores} board={board(&editor, &onedit)} {actions}>
            {fields(&position, &onedit)}
            {controls("", [set(t!(starting_position), start().sides[Seat::First]), set(t!(clear_the_board), Side::EMPTY), play_button(&position, None, "")])}
            <div class="card stack">{ids(&position)}</div>
        </GamePage>
    }
}

fn board(&Editor { position, brush, .. }: &Editor, onedit: &Callback<Edit>) -> Html {
    let seat = brush.unwrap_or(Seat::First);
    let tapped = move |place| {
        if brush.is_some() { Edit::Add(seat, place) } else { Edit::Remove(seat, place) }
    };
    // On a board where every roll can be played, no die is shown as spent.
    let rolled = if let Stage::Move(dice) = position.stage {
        Some(Turn::new(backgammon::Board::START, dice))
    } else {
        None
    };
    html! {
        <Board
            sides={position.sides}
            near={Seat::First}
            mover={seat}
            numbered_for={Seat::First}
            is_free=true
            onpick={onedit.reform(tapped)}
            ondrop={onedit.reform(move |(from, to)| Edit::Move(seat, from, to))}
        >
            {cube(&position, Seat::First)}
            <div class="midfield left">{for rolled.map(|turn| dice(position.mover, &turn, false))}</div>
        </Board>
    }
}
