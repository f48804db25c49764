-- Lets a launch find the games whose clocks it has to keep.
ALTER TABLE games ADD COLUMN clock_runs INTEGER NOT NULL DEFAULT 0;

CREATE INDEX games_with_clocks ON games (id) WHERE clock_runs;

-- One row: when the server was last known to be up while a clock ran.
CREATE TABLE heartbeat (at INTEGER NOT NULL) STRICT;

INSERT INTO heartbeat VALUES (0);

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL,       -- JSON, in the serde form of `play`
    unused INTEGER NOT NULL,  -- nobody has joined, so it expires
    created_at INTEGER NOT NULL
) STRICT;

CREATE INDEX rooms_to_expire ON rooms (created_at) WHERE unused;
