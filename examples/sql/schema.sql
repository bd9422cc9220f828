-- Only facts are stored. Scores, standings and who plays on in the cut are derived
-- on each request, so a corrected row leaves nothing stale.

CREATE TABLE IF NOT EXISTS events (
  id        INTEGER PRIMARY KEY,
  revision  INTEGER NOT NULL DEFAULT 0,    -- counts the changes
  round     INTEGER NOT NULL DEFAULT 0,    -- the last one started
  rules     TEXT    NOT NULL DEFAULT '{}', -- JSON; what is custom goes by its name
  cut_rules TEXT    NOT NULL DEFAULT '{}'  -- JSON; those that the cut was drawn with
) STRICT;

CREATE TABLE IF NOT EXISTS players (
  event       INTEGER NOT NULL REFERENCES events,
  id          TEXT    NOT NULL,
  position    INTEGER NOT NULL, -- in the order of entry
  name        TEXT    NOT NULL,
  rating      INTEGER NOT NULL,
  title       TEXT    NOT NULL,
  seed_key    TEXT    NOT NULL,
  fixed_table INTEGER NOT NULL,
  clubs       TEXT    NOT NULL, -- JSON
  details     TEXT    NOT NULL, -- JSON
  PRIMARY KEY (event, id)
) STRICT;

-- The games of the Swiss rounds, and the matches of the cut.
CREATE TABLE IF NOT EXISTS games (
  event         INTEGER NOT NULL REFERENCES events,
  in_cut        INTEGER NOT NULL,
  round         INTEGER NOT NULL,
  table_number  INTEGER NOT NULL,
  first         TEXT    NOT NULL,
  second        TEXT    NOT NULL,
  outcome       TEXT    NOT NULL, -- pending, played, forfeit...
  winner        TEXT    NOT NULL, -- or ''
  penalised     TEXT    NOT NULL, -- or ''
  first_score   INTEGER NOT NULL,
  second_score  INTEGER NOT NULL,
  games_won     INTEGER NOT NULL,
  games_lost    INTEGER NOT NULL,
  games_drawn   INTEGER NOT NULL,
  unrated       INTEGER NOT NULL,
  excused       INTEGER NOT NULL,
  sham          INTEGER NOT NULL,
  by_withdrawal INTEGER NOT NULL,
  PRIMARY KEY (event, in_cut, round, table_number)
) STRICT;

CREATE TABLE IF NOT EXISTS byes (
  event  INTEGER NOT NULL REFERENCES events,
  lapsed INTEGER NOT NULL,
  round  INTEGER NOT NULL,
  player TEXT    NOT NULL,
  kind   TEXT    NOT NULL,
  score  INTEGER NOT NULL,
  PRIMARY KEY (event, lapsed, round, player)
) STRICT;

-- Late entries, withdrawals, re-entries and disqualifications.
CREATE TABLE IF NOT EXISTS moves (
  event     INTEGER NOT NULL REFERENCES events,
  round     INTEGER NOT NULL,
  player    TEXT    NOT NULL,
  kind      TEXT    NOT NULL,
  announced INTEGER NOT NULL,
  PRIMARY KEY (event, round, player, kind)
) STRICT;

CREATE TABLE IF NOT EXISTS adjustments (
  event     INTEGER NOT NULL REFERENCES events,
  position  INTEGER NOT NULL,
  round     INTEGER NOT NULL,
  player    TEXT    NOT NULL,
  points    INTEGER NOT NULL, -- in hundredths
  secondary INTEGER NOT NULL,
  reason    TEXT    NOT NULL,
  PRIMARY KEY (event, position)
) STRICT;

CREATE TABLE IF NOT EXISTS waivers (
  event    INTEGER NOT NULL REFERENCES events,
  position INTEGER NOT NULL,
  round    INTEGER NOT NULL,
  code     TEXT    NOT NULL,
  players  TEXT    NOT NULL, -- JSON
  PRIMARY KEY (event, position)
) STRICT;

CREATE TABLE IF NOT EXISTS cut_seeds (
  event    INTEGER NOT NULL REFERENCES events,
  position INTEGER NOT NULL,
  player   TEXT    NOT NULL,
  PRIMARY KEY (event, position)
) STRICT;

CREATE TABLE IF NOT EXISTS cut_departures (
  event        INTEGER NOT NULL REFERENCES events,
  position     INTEGER NOT NULL,
  player       TEXT    NOT NULL,
  disqualified INTEGER NOT NULL,
  PRIMARY KEY (event, position)
) STRICT;
