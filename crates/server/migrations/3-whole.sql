-- A setup and each event are stored whole, in the serde form of `play`. The other columns are derived from them.
ALTER TABLE games ADD COLUMN setup TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN shelf TEXT NOT NULL DEFAULT '';

UPDATE games SET
    setup = json_object('rules', rules, 'start', start, 'seed', printf('%llu', seed), 'invited', invited,
        'original', json(iif(original, 'true', 'false')), 'imported', json(iif(imported, 'true', 'false')),
        'post', iif(json_valid(post), json(post), post), 'variant', variant,
        'levels', json_object('left', left_level, 'right', right_level),
        'carried', json_object('left', left_carried, 'right', right_carried)),
    shelf = CASE WHEN imported THEN 'imported' WHEN post IS NOT NULL THEN 'post'
        WHEN coalesce(left_level, right_level) IS NULL THEN 'people' ELSE 'computer' END;

ALTER TABLE games DROP COLUMN rules;
ALTER TABLE games DROP COLUMN start;
ALTER TABLE games DROP COLUMN seed;
ALTER TABLE games DROP COLUMN left_level;
ALTER TABLE games DROP COLUMN right_level;
ALTER TABLE games DROP COLUMN original;
ALTER TABLE games DROP COLUMN imported;
ALTER TABLE games DROP COLUMN invited;
ALTER TABLE games DROP COLUMN left_carried;
ALTER TABLE games DROP COLUMN right_carried;
ALTER TABLE games DROP COLUMN post;
ALTER TABLE games DROP COLUMN variant;

ALTER TABLE events RENAME TO split_events;

CREATE TABLE events (
    game TEXT NOT NULL REFERENCES games (id),
    number INTEGER NOT NULL,  -- from 1, without gaps
    event TEXT NOT NULL,      -- JSON, with its time
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

-- A game can go on without an analysis that has become unreadable.
INSERT INTO events SELECT game, number, json_object('side', side, 'at', at, 'kind', kind, 'detail', detail,
    'analysis', iif(json_valid(analysis), json(analysis), NULL)) FROM split_events;

DROP TABLE split_events;
