-- A game is its row here and its events; all else is derived by replaying them.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    rules INTEGER NOT NULL,
    start TEXT NOT NULL,      -- a position, which holds rows, rounds and order
    seed INTEGER NOT NULL,
    left_level TEXT,          -- NULL for a person
    right_level TEXT,
    original INTEGER NOT NULL,
    imported INTEGER NOT NULL DEFAULT 0,      -- read from a record, and only to be looked at
    invited TEXT,             -- between friends, the side that is taken by invitation
    rematch_of TEXT UNIQUE REFERENCES games (id) ON DELETE SET NULL,
    left_carried INTEGER NOT NULL DEFAULT 0,  -- half points from the games that this is a rematch of
    right_carried INTEGER NOT NULL DEFAULT 0,
    untaken INTEGER NOT NULL DEFAULT 0,       -- an invitation that nobody has taken, which expires
    computer_to_play INTEGER NOT NULL, -- lets a launch find the games to resume
    created_at INTEGER NOT NULL,       -- milliseconds since 1970
    updated_at INTEGER NOT NULL
) STRICT;

CREATE INDEX games_to_resume ON games (id) WHERE computer_to_play;
CREATE INDEX games_to_expire ON games (created_at) WHERE untaken;

CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,  -- from 1, without gaps
    kind TEXT NOT NULL,       -- turn, take-back, ask-take-back, drop-take-back, resignation, hint, seen, join or name
    side TEXT NOT NULL,
    detail TEXT,              -- the turn, the round that was seen, or the name
    analysis TEXT,            -- with a searching level's turn, what it expected, as JSON
    at INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games (id),
    side TEXT NOT NULL,
    holder BLOB NOT NULL,     -- SHA-256 of a token or cookie
    link INTEGER NOT NULL DEFAULT 0,  -- the token of a seat link, which alone keeps no game
    PRIMARY KEY (game, side, holder)
) STRICT, WITHOUT ROWID;

CREATE INDEX seats_by_holder ON seats (holder);

CREATE TABLE invitations (
    game TEXT NOT NULL REFERENCES games (id),
    holder BLOB NOT NULL,     -- SHA-256 of an invitation
    PRIMARY KEY (game, holder)
) STRICT, WITHOUT ROWID;

-- What an imported game is exported as.
CREATE TABLE imports (
    game TEXT PRIMARY KEY REFERENCES games (id),
    record BLOB NOT NULL      -- .fzg in UTF-8; no TEXT, since a tag or a comment may hold NUL
) STRICT;

-- The review of a finished or imported game. A verdict is complete in itself, so any later engine can show it.
CREATE TABLE verdicts (
    game TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,  -- of the turn in the game's record, from 1, without gaps
    verdict TEXT NOT NULL,    -- JSON
    judged_by TEXT NOT NULL,  -- the version of Feldzug
    at INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
