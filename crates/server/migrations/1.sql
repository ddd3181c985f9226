-- One schema for SQLite and PostgreSQL. An id grows with the time at which it was made.
-- A column named *_at holds uptime: the milliseconds for which some server has been running.

CREATE TABLE uptime (
    total BIGINT NOT NULL,
    -- Milliseconds since 1970, at the last heartbeat.
    wall BIGINT NOT NULL
);
INSERT INTO uptime VALUES (0, 0);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    role TEXT NOT NULL,
    -- A guest has none of these three.
    folded_name TEXT UNIQUE,
    email TEXT UNIQUE,
    password TEXT,
    muted BIGINT NOT NULL DEFAULT 0,
    points BIGINT NOT NULL DEFAULT 0,
    purse BIGINT NOT NULL DEFAULT 0 CHECK (purse >= 0),
    inventory TEXT NOT NULL DEFAULT '[0,0,0,0]'
);
CREATE INDEX high_scores ON players (points DESC, id) WHERE email IS NOT NULL AND points > 0;

CREATE TABLE sign_ins (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX sign_ins_of ON sign_ins (player);

-- Players whom `parlour admin` has changed, until a server has told their connections.
CREATE TABLE mail (player BIGINT NOT NULL);

CREATE TABLE relations (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    other BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    wish TEXT NOT NULL,
    PRIMARY KEY (player, other)
);
CREATE INDEX relations_to ON relations (other);

CREATE TABLE processes (id BIGINT PRIMARY KEY, beat_at BIGINT NOT NULL);

CREATE TABLE presence (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    process BIGINT NOT NULL,
    left_at BIGINT,
    PRIMARY KEY (player, process)
);
CREATE INDEX present ON presence (process, player) WHERE left_at IS NULL;
CREATE VIEW online AS SELECT player FROM presence WHERE left_at IS NULL;

-- Pairing updates this one row first, so that no two seekers miss or take each other at once.
CREATE TABLE turnstile (turns BIGINT NOT NULL);
INSERT INTO turnstile VALUES (0);

CREATE TABLE seeks (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    terms TEXT NOT NULL,
    fleet TEXT NOT NULL,
    made_at BIGINT NOT NULL
);
CREATE INDEX seeks_for ON seeks (terms, made_at);

CREATE TABLE challenges (
    challenger BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    rival BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    terms TEXT NOT NULL,
    PRIMARY KEY (challenger, rival)
);
CREATE INDEX challenges_to ON challenges (rival);

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    terms TEXT NOT NULL,
    -- As secret as the fleets.
    deal TEXT NOT NULL,
    -- open, running, over or called off
    phase TEXT NOT NULL,
    -- No clock of this game runs out sooner.
    check_at BIGINT
);
CREATE INDEX games_due ON games (check_at) WHERE check_at IS NOT NULL;
CREATE INDEX games_running ON games (id) WHERE phase = 'running';
CREATE INDEX games_called_off ON games (id) WHERE phase = 'called off';

-- The key orders a game: of two processes that append the same number, one fails.
CREATE TABLE entries (
    game BIGINT NOT NULL,
    number BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE seats (
    game BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat TEXT NOT NULL,
    player BIGINT REFERENCES players ON DELETE SET NULL,
    rating BIGINT NOT NULL,
    -- win, loss, draw or none, once the game has ended
    fortune TEXT,
    rating_change BIGINT,
    points BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (game, seat)
);
-- It holds all that a page of past games skips over.
CREATE INDEX seats_of ON seats (player, game, fortune, rating_change);
CREATE INDEX seats_in_play ON seats (player) WHERE fortune IS NULL;

CREATE VIEW pairings AS
SELECT games.id, terms, phase,
    a.id AS first_id, a.name AS first_name, a.role AS first_role,
    b.id AS second_id, b.name AS second_name, b.role AS second_role
FROM games
LEFT JOIN seats seat_a ON seat_a.game = games.id AND seat_a.seat = 'first'
LEFT JOIN seats seat_b ON seat_b.game = games.id AND seat_b.seat = 'second'
LEFT JOIN players a ON a.id = seat_a.player
LEFT JOIN players b ON b.id = seat_b.player;

CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    -- 0 for a guest. It is here so that a leaderboard is one index.
    member BIGINT NOT NULL,
    PRIMARY KEY (player, kind)
);
CREATE INDEX leaderboards ON standings (kind, rating DESC, player) WHERE member = 1 AND rated > 0;

CREATE TABLE chat (
    id BIGINT PRIMARY KEY,
    -- A game, or 0 for the lobby.
    room BIGINT NOT NULL,
    author BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    utterance TEXT NOT NULL
);
CREATE INDEX chat_in ON chat (room, id);
CREATE INDEX chat_by ON chat (author);

-- The laser maze. A puzzle is a level without its name, so renaming one keeps its solvers.
CREATE TABLE levels (id BIGINT PRIMARY KEY, puzzle TEXT NOT NULL UNIQUE, level TEXT NOT NULL);

CREATE TABLE solves (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    id BIGINT NOT NULL,
    PRIMARY KEY (player, puzzle)
);
CREATE INDEX solves_of ON solves (puzzle, id);

-- The count of each puzzle's solves, which the level list would otherwise make on every visit.
CREATE TABLE tallies (puzzle TEXT PRIMARY KEY, solvers BIGINT NOT NULL);
