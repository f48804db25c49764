-- A player's progress. Stating a fact twice gives one row.
CREATE TABLE facts (
    holder BLOB NOT NULL,
    topic TEXT NOT NULL,  -- derived from the fact, so that a request reads only those that it needs
    fact TEXT NOT NULL,   -- JSON, in the serde form of `play`
    PRIMARY KEY (holder, topic, fact)
) STRICT, WITHOUT ROWID;
