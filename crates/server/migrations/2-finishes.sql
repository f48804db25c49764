-- How a game against the computer ended, kept for a holder who has deleted the game.
CREATE TABLE finishes (
    holder BLOB NOT NULL,
    game TEXT NOT NULL,       -- which may be gone
    finish TEXT NOT NULL,     -- JSON
    at INTEGER NOT NULL,      -- of its last turn or its resignation
    PRIMARY KEY (holder, game)
) STRICT, WITHOUT ROWID;

-- How often seat links were withdrawn. It goes into the next link, so that this differs from those.
ALTER TABLE games ADD COLUMN withdrawals INTEGER NOT NULL DEFAULT 0;

-- Of a game by post, as JSON: its key, and the side whose turns arrive in links.
ALTER TABLE games ADD COLUMN post TEXT;

-- The code of the ratings by which the classic opponent plays, if they are not the designer's.
ALTER TABLE games ADD COLUMN variant TEXT;
