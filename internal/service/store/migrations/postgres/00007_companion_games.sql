-- +goose Up
-- As in ../sqlite, where it is explained.
ALTER TABLE games ADD COLUMN companion boolean NOT NULL DEFAULT false;

-- A server of the last release may still be running, and must add nothing that would be left behind.
LOCK TABLE companions, companion_events, companion_keys;

INSERT INTO games (id, summary, over, awaits, updated, companion)
SELECT id, format('{"name":%s,"base":"deck","status":%s,"companion":true}', to_json(title), to_json(status)), status = 'over', '', updated, true
FROM companions ORDER BY updated, id;

INSERT INTO events (game, n, body)
SELECT number, n, coalesce(regexp_replace(body, '"at":\d+', '"at":' ||
    (substring(body FROM '"at":(\d+)')::bigint - (extract(epoch FROM now()) * 1000)::bigint + (SELECT millis FROM uptime))), body)
FROM companion_events AS e JOIN games ON id = e.companion;

INSERT INTO keys (game, token, seat, device, invite)
SELECT number, token, CASE WHEN (seat = 'host') = (body LIKE '%"seat":"black"}}') THEN 'black' ELSE 'white' END, device, invite
FROM companion_keys AS k JOIN games ON id = k.companion LEFT JOIN events ON game = number AND n = 0;

DROP TABLE companion_keys, companion_events, companions;
