//! Seeded games of every kind and clock, between players who race, vanish and stall. What must hold
//! is judged from their acts and the time, and not from the referee's own accounts.

use backgammon::{BAR, Decision, Session, Stage, Win};
use battleship::{Action, Fleet, Power};
use fastrand::Rng;
use game::History;
use protocol::{Act, Arms, Board, Clock, Variant};

use super::deadlines::LEAST_CHECK_MS;
use super::*;

const TIMEOUTS: Timeouts = Timeouts { turn_ms: 180_000, grace_ms: 60_000 };
const SEEDS: u64 = 60;
const MOST_LAG_MS: i64 = 1000;

const VARIANTS: [Variant; 7] = [
    Variant::Reversi,
    Variant::Backgammon(1),
    Variant::Backgammon(3),
    Variant::TicTacToe { size: 3, line: 3 },
    Variant::Gomoku(gomoku::Setup {
        rule: gomoku::Rule::ExactlyFive,
        opening: gomoku::Opening::Swap2,
    }),
    Variant::Battleship(Arms::Classic),
    Variant::Battleship(Arms::Dealt),
];

const CLOCKS: [Option<Clock>; 5] = [
    None,
    Some(Clock::Live { seconds: 10, increment: 0 }),
    Some(Clock::Live { seconds: 20, increment: 2 }),
    Some(Clock::Live { seconds: 300, increment: 12 }),
    Some(Clock::Days { days: 3 }),
];

struct Simulation {
    rng: Rng,
    game: Match,
    log: Vec<(Entry, Moment)>,
    now: Moment,
    /// The game is looked at only then, as by the server.
    check_at: Option<Moment>,
    left_at: PerSeat<Option<Moment>>,
    /// What each player last saw, which may be out of date when they act.
    seen: PerSeat<Match>,
    moves: PerSeat<i64>,
    /// The time that each has used, and the most that the terms have given them so far.
    used_ms: PerSeat<i64>,
    given_ms: PerSeat<i64>,
    endings: u32,
}

impl Simulation {
    fn run(terms: Terms, seed: u64) -> Ending {
        let mut rng = Rng::with_seed(seed);
        let empty = Match::new(GameId(1), terms, &deal(terms, &mut rng).unwrap()).unwrap();
        let (log, now, check_at, left_at, moves, used_ms, endings) = Default::default();
        let given_ms = PerSeat::from_fn(|_| terms.clock().map_or(0, clock::full_ms));
        let (game, seen) = (empty.clone(), PerSeat::from_fn(|_| empty.clone()));
        let mut it = Self {
            rng,
            game,
            log,
            now,
            check_at,
            left_at,
            seen,
            moves,
            used_ms,
            given_ms,
            endings,
        };

        let (patience, mischief) = (it.rng.u32(20..400), it.rng.u32(3..40));
        it.sit(Seat::First, false);
        for _ in 0..patience {
            if it.game.open_seat().is_some() && it.rng.bool() {
                let waits = terms.is_live() && it.rng.bool();
                it.sit(Seat::Second, waits);
            }
            it.step(mischief);
        }
        // Then both go for good.
        it.left_at = it.left_at.map(|left| left.or(Some(it.now)));
        it.wait(100 * clock::DAY_MS);

        let replayed =
            it.log.iter().fold(empty, |game, (entry, at)| game.after(entry, *at).unwrap());
        assert_eq!(format!("{replayed:?}"), format!("{:?}", it.game));
        assert_eq!(it.endings, 1);
        it.game.ending.unwrap()
    }

    fn sit(&mut self, seat: Seat, waits: bool) {
        let (player, brought) = (PlayerId(seat as i64), PerPower::default());
        self.commit(Entry::Seated { seat, player, brought, waits }, None);
        self.check_at = Some(self.now);
    }

    /// One in `mischief` steps is something other than a prompt move.
    fn step(&mut self, mischief: u32) {
        let (seat, pause) = (Seat::BOTH[self.rng.usize(..2)], self.rng.i64(0..300));
        self.wait(pause);
        if self.rng.u32(..mischief) > 0 {
            if self.rng.u8(..4) > 0 {
                self.seen[seat] = self.game.clone();
            }
            if let Some(choice) = any_move(&self.seen[seat], seat, &mut self.rng) {
                self.act(seat, Act::Play { stage: self.seen[seat].stage, choice });
            }
            return;
        }
        let proposal = [Proposal::TakeBack, Proposal::Draw, Proposal::Rematch][self.rng.usize(..3)];
        match self.rng.u8(..24) {
            0 => self.act(seat, Act::Resign),
            1 => self.act(seat, Act::CallOff),
            2..8 => self.act(seat, Act::Propose(proposal)),
            8..14 => self.act(seat, Act::Agree(proposal)),
            14..16 => self.act(seat, Act::Decline),
            16..19 => self.left_at[seat] = self.left_at[seat].xor(Some(self.now)),
            // Until about when the time is up.
            _ => {
                let left =
                    self.game.turn_deadline(TIMEOUTS).map_or(90_000, |(at, _)| at - self.now);
                let stall = left / self.rng.i64(1..4) + self.rng.i64(-700..300);
                self.wait(stall.max(0));
            }
        }
    }

    fn wait(&mut self, span: i64) {
        let until = self.now + span;
        while let Some(check_at) = self.check_at.filter(|&at| at <= until) {
            self.pass_time_to(check_at.max(self.now));
            if let Some((deadline, _)) = self.game.deadline(self.left_at, TIMEOUTS) {
                assert!(self.now <= deadline + LEAST_CHECK_MS, "a deadline passed unseen");
            }
            self.commit_overdue();
            self.check_at = self.game.next_check(self.left_at, TIMEOUTS, self.now);
        }
        self.pass_time_to(until);
    }

    fn pass_time_to(&mut self, moment: Moment) {
        if let Some(seat) = thinking(&self.game).filter(|_| self.both_moved()) {
            self.used_ms[seat] += moment - self.now;
        }
        self.now = moment;
    }

    fn commit_overdue(&mut self) {
        while let Some(entry) = self.game.overdue(self.left_at, TIMEOUTS, self.now) {
            self.commit(entry, None);
        }
    }

    fn act(&mut self, seat: Seat, act: Act) {
        if self.left_at[seat].is_some() {
            return;
        }
        match self.game.decide(PlayerId(seat as i64), &act, TIMEOUTS, self.now, &mut self.rng) {
            Ok(Step::Append(entry)) => return self.commit(entry, Some((seat, act))),
            Ok(Step::Late) => self.commit_overdue(),
            Ok(Step::Arrive) => {
                self.commit(Entry::Arrived { alone: self.left_at[seat.other()].is_some() }, None)
            }
            _ => return,
        }
        self.act(seat, act);
    }

    fn commit(&mut self, entry: Entry, act: Option<(Seat, Act)>) {
        let (before, had_begun) = (self.game.clone(), self.both_moved());
        self.game = match before.clone().after(&entry, self.now) {
            Err(_) if matches!(act, Some((_, Act::Play { .. }))) => return,
            next => next.unwrap(),
        };
        self.log.push((entry, self.now));
        if self.game.board.offer().is_some() {
            self.check_at = Some(self.now);
        }
        let mover = act
            .as_ref()
            .filter(|(seat, act)| is_move(*seat, act, &self.game))
            .map(|(seat, _)| *seat);
        if let Some(seat) = mover {
            self.moves[seat] += 1;
        }
        if had_begun {
            self.check_time(&before, mover, act.as_ref().map(|(_, act)| act));
        }
        if self.game.ending != before.ending {
            self.endings += 1;
            let ending = self.game.ending.unwrap();
            assert_eq!(ending.outcome().is_some(), self.both_moved(), "{ending:?}");
            assert!(!matches!(act, Some((_, Act::CallOff))) || ending == Ending::CalledOff);
            assert!(self.game.terms.is_live() || !matches!(ending, Ending::StayedAway(_)));
            if let Some((offer, outcome)) = before.board.offer().zip(ending.outcome()) {
                let has_resigned = matches!(ending, Ending::Resigned(_));
                assert!(has_resigned || outcome != game::Outcome::Win(offer.seat), "{ending:?}");
            }
        }
    }

    fn check_time(&mut self, before: &Match, mover: Option<Seat>, act: Option<&Act>) {
        let (was, is) = (thinking(before), thinking(&self.game));
        let deadlines = before.turn_deadline(TIMEOUTS).zip(self.game.turn_deadline(TIMEOUTS));
        let changes_round = is_between_rounds(before) || is_between_rounds(&self.game);
        let is_new_turn = mover.is_some() || was != is || changes_round;
        if let Some(((then, _), (now, _))) = deadlines.filter(|_| !is_new_turn) {
            assert_eq!(then, now, "{act:?} moved the deadline");
        }

        let Some(Clock::Live { increment, .. }) = before.terms.clock() else { return };
        let increment_ms = 1000 * i64::from(increment);
        let has_delay = before.terms.kind() == protocol::Kind::Backgammon;
        if let Some(seat) = was.filter(|_| matches!(act, Some(Act::Play { .. }))) {
            let delay_ms = if has_delay { increment_ms } else { 0 };
            assert!(self.used_ms[seat] <= self.given_ms[seat] + delay_ms + MOST_LAG_MS, "too late");
        }
        if let Some(seat) = if has_delay { was.filter(|_| is_new_turn) } else { mover } {
            self.given_ms[seat] += increment_ms;
        }
        let [then, now] = [before, &self.game].map(|game| game.times(self.now).unwrap().left_ms);
        for seat in Seat::BOTH {
            let earned = if mover == Some(seat) && !has_delay { increment_ms as u64 } else { 0 };
            assert!(now[seat] <= then[seat] + earned, "{act:?} gained time");
        }
    }

    fn both_moved(&self) -> bool {
        self.moves.find(|&moves| moves == 0).is_none()
    }
}

fn session(game: &Match) -> Option<Session> {
    let Board::Backgammon(record) = game.board.view(None) else { return None };
    Some(History::replay(record).unwrap().state().clone())
}

fn is_between_rounds(game: &Match) -> bool {
    session(game).is_some_and(|session| session.is_between_games())
}

/// The seat that the other is waiting for. An offer to resign does not change that.
fn thinking(game: &Match) -> Option<Seat> {
    let offering = session(game).and_then(|it| it.resignation().map(|_| it.mover()));
    offering.or(game.board.status().turn()).filter(|_| game.is_running())
}

fn is_move(seat: Seat, act: &Act, after: &Match) -> bool {
    let Act::Play { choice, .. } = act else { return false };
    match choice {
        Move::Reversi(_) | Move::TicTacToe(_) | Move::Backgammon(Decision::Play(_)) => true,
        Move::Backgammon(Decision::Roll) => session(after).unwrap().stage() == Stage::Roll,
        Move::Battleship(battleship::Decision::Act(action)) => action.power != Some(Power::Shield),
        // Whoever lays out stones or takes White has more to do.
        Move::Gomoku(_) => after.board.status().turn() != Some(seat),
        Move::Backgammon(_) | Move::Battleship(_) => false,
    }
}

/// Mostly legal for the seat on turn, and tried out of turn too.
fn any_move(game: &Match, seat: Seat, rng: &mut Rng) -> Option<Move> {
    Some(match game.board.view(Some(seat)) {
        Board::Reversi(record) => {
            let legal = History::replay(record).unwrap().state().legal_moves();
            rng.choice(legal.collect::<Vec<_>>())?.into()
        }
        Board::TicTacToe(record) => {
            let legal: Vec<_> = History::replay(record).unwrap().state().legal_moves().collect();
            rng.choice(legal)?.into()
        }
        Board::Gomoku(record) => {
            let legal: Vec<_> =
                History::replay(record).unwrap().state().legal_events().take(60).collect();
            rng.choice(legal)?.into()
        }
        Board::Battleship(view) if view.is_placing() => {
            battleship::Decision::Place(Fleet::random(&view.settings, rng)).into()
        }
        Board::Battleship(_) => {
            let at = battleship::Square::new(rng.u8(..10), rng.u8(..10))?;
            let power = rng.choice(Power::ALL).filter(|_| rng.u8(..4) == 0);
            battleship::Decision::Act(Action { power, at }).into()
        }
        Board::Backgammon(_) => any_backgammon_decision(&session(game)?, rng).into(),
    })
}

fn any_backgammon_decision(session: &Session, rng: &mut Rng) -> Decision {
    match (session.stage(), session.turn(), rng.u8(..12)) {
        (_, _, 0) if session.resignation().is_some() => Decision::Accept,
        _ if session.resignation().is_some() => Decision::Refuse,
        (Stage::Doubled, _, ..3) => Decision::Drop,
        (Stage::Doubled, ..) => Decision::Take,
        (_, _, ..2) => Decision::Resign(Win::Single),
        (_, Some(mut turn), _) => {
            while !turn.is_complete() {
                let from = rng.u8(1..=BAR);
                turn = rng
                    .choice(turn.targets(from))
                    .map_or(turn.clone(), |to| turn.moved(from, to).unwrap());
            }
            Decision::Play(turn.play())
        }
        (_, None, 2) => Decision::Double,
        (_, None, _) => Decision::Roll,
    }
}

#[test]
fn no_result_without_play_no_time_without_moving_and_one_ending() {
    let mut endings = std::collections::HashSet::new();
    for (variant, clock) in
        VARIANTS.into_iter().flat_map(|variant| CLOCKS.map(|clock| (variant, clock)))
    {
        let terms = Terms::new(variant, true).unwrap().with_clock(clock).unwrap();
        let mut results = 0;
        for seed in 0..SEEDS {
            let ending = std::panic::catch_unwind(|| Simulation::run(terms, seed));
            let ending = ending.unwrap_or_else(|_| panic!("{terms:?} with seed {seed}"));
            results += u64::from(ending.outcome().is_some());
            endings.insert(std::mem::discriminant(&ending));
        }
        assert!(results > SEEDS / 2, "{terms:?} was hardly played: {results}");
    }
    assert_eq!(endings.len(), 6, "each way to end must be met");
}
