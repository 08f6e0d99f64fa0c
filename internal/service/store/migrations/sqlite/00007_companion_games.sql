-- +goose Up
-- A companion table becomes a kind of game, in the same tables.
ALTER TABLE games ADD COLUMN companion INTEGER NOT NULL DEFAULT 0;

INSERT INTO games (id, summary, over, awaits, updated, companion)
SELECT id, json_object('name', title, 'base', 'deck', 'status', status, 'companion', json('true')), status = 'over', '', updated, 1
FROM companions ORDER BY updated, id;

-- Its events were timed by the calendar. They move onto the uptime, each as long ago as it was.
INSERT INTO events (game, n, body)
SELECT number, n, CASE WHEN json_valid(body)
    THEN json_set(body, '$.at', (body ->> '$.at') - CAST(unixepoch('subsec') * 1000 AS INTEGER) + (SELECT millis FROM uptime))
    ELSE body END
FROM companion_events AS e JOIN games ON id = e.companion;

-- A key's seat was "host" or "guest". It becomes that player's colour in the first game, whose opening event ends with the host's.
INSERT INTO keys (game, token, seat, device, invite)
SELECT number, token, CASE WHEN (seat = 'host') = (body LIKE '%"seat":"black"}}') THEN 'black' ELSE 'white' END, device, invite
FROM companion_keys AS k JOIN games ON id = k.companion LEFT JOIN events ON game = number AND n = 0;

DROP TABLE companion_keys;
DROP TABLE companion_events;
DROP TABLE companions;
