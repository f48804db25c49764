//! A database of finished games: one is played, and its rows are copied under random ids.

use std::path::Path;

use rusqlite::Connection;

use crate::players::Friends;
use crate::server::Server;

pub(crate) async fn fill(folder: &Path, games: u32) {
    let server = Server::start(folder);
    Friends::meet(&server.url, 0).await.finish().await;
    drop(server);
    let db = Connection::open(folder.join("feldzug.db")).unwrap();
    let ids = format!(
        "PRAGMA journal_mode = DELETE; PRAGMA cache_size = -200000; BEGIN;
         CREATE TEMP TABLE ids AS WITH RECURSIVE counter (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM counter WHERE n < {games})
         SELECT lower(hex(randomblob(16))) AS fresh FROM counter"
    );
    db.execute_batch(&ids).unwrap();
    for table in ["games", "seats", "events"] {
        let columns = "SELECT group_concat(
            CASE WHEN name IN ('id', 'game') THEN 'fresh' WHEN name = 'holder' THEN 'randomblob(32)' ELSE name END)
            FROM pragma_table_info(?1)";
        let columns: String = db.query_row(columns, [table], |row| row.get(0)).unwrap();
        db.execute_batch(&format!(
            "CREATE TEMP TABLE model_{table} AS SELECT * FROM {table};
             INSERT INTO {table} SELECT {columns} FROM ids CROSS JOIN model_{table}"
        ))
        .unwrap();
    }
    db.execute_batch("COMMIT").unwrap();
    assert_eq!(
        db.query_row("SELECT count(*) FROM games", [], |row| row.get(0)),
        Ok(games)
    );
}
