-- The id that a game was given first, on whichever host, and its twin key. The program fills in the second.
ALTER TABLE games ADD COLUMN identity TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN twin TEXT NOT NULL DEFAULT '';

UPDATE games SET identity = id;

CREATE INDEX games_by_identity ON games (identity);
CREATE INDEX games_by_twin ON games (twin);
