-- The code of a room's short address, in upper case. It is derived from the room.
ALTER TABLE rooms ADD COLUMN code TEXT;

CREATE INDEX rooms_by_code ON rooms (code) WHERE code IS NOT NULL;

-- A decision by a room's organiser stood only in the room. Now its game has it as an event.
INSERT INTO events (game, number, event)
SELECT last.game, last.number + 1, json_object(
    'side', 'left',
    'at', last.event ->> 'at',
    'kind', 'decide',
    'detail', paired.value ->> '$.result.winner'
)
FROM rooms,
    json_each(iif(json_valid(room), room, '{}'), '$.games') AS round,
    json_each(round.value) AS paired
    JOIN events AS last ON last.game = paired.value ->> 'id'
WHERE paired.value ->> '$.result.by' = 'host'
    AND last.number = (SELECT max(number) FROM events WHERE game = last.game)
    AND json_valid(last.event);

-- The records of such games change, so their keys are made anew.
UPDATE games SET twin = '' WHERE instr(setup, '"room":');
