-- An offer of days a move (live = 0) waits while its maker is away, beside any others of theirs.
CREATE TABLE offers (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    terms TEXT NOT NULL,
    fleet TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    live BIGINT NOT NULL,
    PRIMARY KEY (player, terms)
);
INSERT INTO offers SELECT player, terms, fleet, made_at, 1 FROM seeks;
DROP TABLE seeks;
ALTER TABLE offers RENAME TO seeks;
CREATE INDEX seeks_for ON seeks (terms, made_at);

ALTER TABLE challenges ADD COLUMN made_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN live BIGINT NOT NULL DEFAULT 1;

-- Hashed like the password.
ALTER TABLE players ADD COLUMN recovery_code TEXT;

-- An id made when the game ended, since games of days a move do not end in the order that they began.
ALTER TABLE seats ADD COLUMN ended BIGINT;

-- Wins, losses and draws are those of rated games.
UPDATE standings SET (wins, losses, draws) = (
    SELECT COUNT(*) FILTER (WHERE fortune = 'win'), COUNT(*) FILTER (WHERE fortune = 'loss'),
        COUNT(*) FILTER (WHERE fortune = 'draw')
    FROM seats JOIN games ON id = game
    WHERE seats.player = standings.player AND rating_change IS NOT NULL
        AND terms LIKE '%"' || standings.kind || '"%'
) WHERE wins + losses + draws <> rated;
