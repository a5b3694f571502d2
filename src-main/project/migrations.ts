/**
 * Entry n takes a project from format version n to n + 1. A released entry never changes: add the
 * next one, with a test that migrates a filled project.
 */
export const MIGRATIONS = [
  `
  CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE marks (name TEXT PRIMARY KEY) STRICT;

  CREATE TABLE articles (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    -- Of the record as it was imported, so that importing it again adds nothing.
    digest TEXT NOT NULL UNIQUE,
    -- 36 bits of the digest: their sum fingerprints any selection from the index alone.
    checksum INTEGER NOT NULL,
    date TEXT NOT NULL,
    source TEXT NOT NULL,
    title TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX articles_by_date ON articles (date, source, checksum);
  CREATE VIRTUAL TABLE article_words USING fts5 (title, text, content = articles, content_rowid = key);

  CREATE TABLE series (
    name TEXT NOT NULL COLLATE NOCASE,
    period TEXT NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (name, period)
  ) STRICT, WITHOUT ROWID;

  -- Word lists and ready-made features, as JSON. The summary can be read without the content.
  CREATE TABLE datasets (name TEXT PRIMARY KEY, summary TEXT NOT NULL, content TEXT NOT NULL) STRICT;

  CREATE TABLE issued_forecasts (
    issued TEXT NOT NULL,
    month TEXT NOT NULL,
    model TEXT NOT NULL,
    forecast REAL NOT NULL,
    weight REAL NOT NULL,
    basis TEXT NOT NULL
  ) STRICT;
  CREATE TRIGGER issued_never_change BEFORE UPDATE ON issued_forecasts
    BEGIN SELECT RAISE(ABORT, 'An issued forecast cannot be changed.'); END;
  CREATE TRIGGER issued_never_go BEFORE DELETE ON issued_forecasts
    BEGIN SELECT RAISE(ABORT, 'An issued forecast cannot be removed.'); END;

  CREATE TABLE results (
    step TEXT PRIMARY KEY,
    inputs TEXT NOT NULL,
    seconds REAL NOT NULL,
    value TEXT NOT NULL
  ) STRICT;
  CREATE TABLE files (name TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;

  CREATE TABLE labels (
    article INTEGER PRIMARY KEY REFERENCES articles,
    class INTEGER NOT NULL,
    sentiment REAL NOT NULL,
    clarity REAL NOT NULL,
    profile BLOB NOT NULL
  ) STRICT;
  CREATE TABLE scores (
    article INTEGER PRIMARY KEY REFERENCES articles,
    class INTEGER NOT NULL,
    sentiment REAL NOT NULL,
    reward REAL NOT NULL
  ) STRICT;

  -- A cache: anything here can be computed again.
  CREATE TABLE vectors (
    model TEXT NOT NULL,
    article INTEGER NOT NULL REFERENCES articles,
    vector BLOB NOT NULL,
    PRIMARY KEY (model, article)
  ) STRICT;
  `,
  `
  CREATE TABLE excluded_articles (article INTEGER PRIMARY KEY REFERENCES articles) STRICT;
  CREATE TABLE excluded_sources (name TEXT PRIMARY KEY) STRICT;
  CREATE TABLE tallies (
    month TEXT NOT NULL,
    source TEXT NOT NULL,
    -- Whether these are the excluded articles.
    left_out INTEGER NOT NULL,
    count INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    first TEXT NOT NULL,
    last TEXT NOT NULL,
    PRIMARY KEY (month, source, left_out)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO tallies SELECT substr(date, 1, 7), source, 0, count(*), sum(checksum), min(date), max(date)
    FROM articles GROUP BY 1, 2;

  -- The class in use, before people's labels override it; and each method's own.
  ALTER TABLE labels ADD automatic INTEGER;
  ALTER TABLE labels ADD by_embedding INTEGER;
  ALTER TABLE labels ADD by_keywords INTEGER;
  ALTER TABLE labels ADD margin REAL;
  ALTER TABLE labels ADD audited INTEGER NOT NULL DEFAULT 0;
  UPDATE labels SET automatic = class;
  UPDATE results SET value = json_set(value,  '$.rules', NULL, '$.embedding', NULL)
    WHERE step = 'label';
  UPDATE results SET value = json_set(value, '$.taught', json('[]')) WHERE step = 'label';
  UPDATE results SET value = json_set(value, '$.classes', json('["demand","supply","noise"]'), '$.topics', json('[]'))
    WHERE step IN ('label', 'train', 'narrate');
  UPDATE results SET value = json_set(value, '$.shocks', json('["demand","supply"]'), '$.evidence', NULL)
    WHERE step = 'dfm';
  CREATE INDEX labels_by_class ON labels (class, sentiment);
  CREATE INDEX labels_by_rule ON labels (by_embedding, by_keywords);
  CREATE INDEX scores_by_class ON scores (class, sentiment);

  CREATE TABLE audits (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    design TEXT NOT NULL,
    seed INTEGER NOT NULL,
    blind INTEGER NOT NULL,
    drawn TEXT NOT NULL,
    populations TEXT NOT NULL
  ) STRICT;
  CREATE TABLE audit_items (
    audit TEXT NOT NULL COLLATE NOCASE REFERENCES audits ON DELETE CASCADE,
    position INTEGER NOT NULL,
    article INTEGER NOT NULL REFERENCES articles,
    stratum INTEGER NOT NULL,
    PRIMARY KEY (audit, position)
  ) STRICT;
  -- Every rule that was tried against an audit, with its class for each item.
  CREATE TABLE audit_trials (
    audit TEXT NOT NULL COLLATE NOCASE REFERENCES audits ON DELETE CASCADE,
    method TEXT NOT NULL,
    rule TEXT NOT NULL,
    classes TEXT NOT NULL,
    PRIMARY KEY (audit, method, rule)
  ) STRICT;
  -- People's labels belong to the article, so they outlive any audit. No class means skipped.
  CREATE TABLE answers (
    article INTEGER NOT NULL REFERENCES articles,
    auditor TEXT NOT NULL COLLATE NOCASE,
    class TEXT,
    tone INTEGER,
    note TEXT NOT NULL,
    answered TEXT NOT NULL,
    PRIMARY KEY (article, auditor)
  ) STRICT;
  CREATE TABLE verdicts (
    article INTEGER PRIMARY KEY REFERENCES articles,
    class TEXT NOT NULL,
    auditor TEXT NOT NULL,
    decided TEXT NOT NULL
  ) STRICT;

  ALTER TABLE scores ADD salience REAL;
  ALTER TABLE scores ADD components BLOB;
  ALTER TABLE scores ADD probability REAL;
  CREATE TABLE policy_scores (
    article INTEGER PRIMARY KEY REFERENCES articles,
    class INTEGER NOT NULL,
    sentiment REAL NOT NULL,
    reward REAL NOT NULL,
    salience REAL,
    components BLOB,
    probability REAL
  ) STRICT;
  -- Parts of results, as JSON, with a digest of all that each rests on.
  CREATE TABLE quarter_records (
    kind TEXT NOT NULL,
    quarter INTEGER NOT NULL,
    digest TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (kind, quarter)
  ) STRICT;
  -- With neither an article nor a text, a row removes a built-in prior.
  CREATE TABLE priors (quarter TEXT PRIMARY KEY, article INTEGER REFERENCES articles, text TEXT) STRICT;
  CREATE TABLE outlooks (data TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

  -- What each import said, and what it takes to undo it.
  CREATE TABLE imports (key INTEGER PRIMARY KEY, time TEXT NOT NULL, kind TEXT NOT NULL, report TEXT NOT NULL, before TEXT NOT NULL) STRICT;
  CREATE TABLE omissions (import INTEGER NOT NULL, file TEXT NOT NULL, row INTEGER, reason TEXT NOT NULL) STRICT;
  -- Null stands for no value.
  CREATE TABLE series_changes (import INTEGER NOT NULL, name TEXT NOT NULL, period TEXT NOT NULL, before REAL, after REAL) STRICT;
  CREATE INDEX revisions_by_import ON series_changes (import) WHERE before IS NOT NULL;
  CREATE INDEX vectors_by_article ON vectors (article);

-- A report's content is a tree of text, in JSON, that names its blocks by their keys.
  CREATE TABLE reports (key INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT NOT NULL, content TEXT NOT NULL, saved TEXT NOT NULL) STRICT;
  CREATE TABLE report_versions (
    key INTEGER PRIMARY KEY,
    report INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    title TEXT NOT NULL,
    content TEXT NOT NULL,
    saved TEXT NOT NULL
  ) STRICT;
  -- Neither ever changes: an updated block is another row.
  CREATE TABLE report_blocks (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  CREATE TABLE recipes (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- A model's definition and weights are the files under models/<key>.
  CREATE TABLE models (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL UNIQUE COLLATE NOCASE,
    -- Of what it was trained from. An imported one has none.
    fingerprint TEXT,
    card TEXT NOT NULL,
    -- The articles whose people's labels it learned from.
    taught TEXT NOT NULL DEFAULT '[]',
    -- Its real-time cycle by quarter, once it has narrated.
    cycle TEXT
  ) STRICT;
  INSERT INTO models (key, name, card)
    SELECT 1, 'Narrater 1', json_object(
      'trained', NULL, 'seconds', train.seconds, 'threads', NULL, 'articles', NULL,
      'series', dfm.value -> 'names', 'classes', train.value -> 'classes', 'topics', json('[]'),
      'validation', train.value -> 'validation',
      'settings', json_object(
        'seed', train.inputs ->> 'seed', 'device', 'cpu',
        'macro.gdp', dfm.value ->> '$.names[0]', 'macro.prices', dfm.value ->> '$.names[1]',
        'macro.others', (SELECT coalesce(group_concat((value ->> 'name') || ':' || (value ->> 'transform'), ', '), 'none')
          FROM json_each(dfm.inputs ->> '$."macro.others"')),
        'macro.lags', dfm.inputs ->> '$."macro.lags"',
        'narrater.trainEnd', format('%dQ%d', (train.inputs ->> '$."narrater.trainEnd"') / 4,
          (train.inputs ->> '$."narrater.trainEnd"') % 4 + 1)))
    FROM results AS train, results AS dfm WHERE train.step = 'train' AND dfm.step = 'dfm';
  UPDATE files SET name = 'models/1/weights' WHERE name = 'narrater/weights';
  UPDATE files SET name = 'models/1/definition', bytes = CAST(json_set(CAST(bytes AS TEXT),
      '$.network.components', 3, '$.network.topics', 1, '$.network.ablation', 'none',
      '$.classes', json('["demand","supply","noise"]'), '$.topics', json('[]'),
      '$.factors', json((SELECT json_remove(value, '$.history') FROM results WHERE step = 'dfm'))) AS BLOB)
    WHERE name = 'narrater/model';
  UPDATE results SET value = json_set(value, '$.model', 1) WHERE step = 'train';
  `,
]
