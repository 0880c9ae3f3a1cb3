PRAGMA application_id = 1668705378;
PRAGMA user_version = 1;
CREATE TABLE records (
    card TEXT NOT NULL,
    problem TEXT NOT NULL,
    solver TEXT NOT NULL,
    source_hash TEXT NOT NULL,
    toolchain TEXT NOT NULL,
    config TEXT NOT NULL,
    time_us REAL NOT NULL,
    workspace_bytes INTEGER NOT NULL,
    effort TEXT NOT NULL,
    measured_at REAL NOT NULL,
    PRIMARY KEY (card, problem, solver, source_hash, toolchain)
) WITHOUT ROWID;
INSERT INTO records VALUES ('card', 'problem', 'solver', 'hash', 'toolchain 1', '{"tile": 64}', 12.5, 1024, 'full', 1000.0);
