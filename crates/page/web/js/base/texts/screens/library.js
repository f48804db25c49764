// “Your games”: export, import and deleting.

export const library = {
  'library.empty': {
    en: 'No games yet. Play one, or import one.',
    de: 'Noch keine Partien. Spiel eine oder importiere eine.',
  },
  'library.unreadable': {
    en: '{games|stored game|stored games} cannot be read. Nothing of that is deleted, and a backup keeps it.',
    de: '{games|gespeicherte Partie ist|gespeicherte Partien sind} nicht lesbar. Davon wird nichts gelöscht, und eine Sicherung nimmt es mit.',
  },
  'library.exportAll': { en: 'Download all as records', de: 'Alle als Notation herunterladen' },
  'library.more': { en: 'Show older games', de: 'Ältere Partien zeigen' },
  'library.imported': { en: 'Imported', de: 'Importiert' },
  'library.unfinished': { en: 'Unfinished', de: 'Nicht beendet' },
  'export.text': { en: 'The game as text', de: 'Die Partie als Text' },
  'export.unreadable': {
    en: '{games|unreadable game is|unreadable games are} missing from the file.',
    de: '{games|unlesbare Partie fehlt|unlesbare Partien fehlen} in der Datei.',
  },
  'export.download': { en: 'Download', de: 'Herunterladen' },

  'import.title': { en: 'Import', de: 'Importieren' },
  'import.label': {
    en: 'Paste a game or a link here, or drop a record’s file or a backup on this page.',
    de: 'Füge hier eine Partie oder einen Link ein, oder zieh eine Partiedatei oder eine Sicherung auf diese Seite.',
  },
  'import.choose': { en: 'Choose a file', de: 'Datei wählen' },
  'import.closeFile': { en: 'Close file', de: 'Datei schließen' },
  'import.submit': { en: 'Import this', de: 'So importieren' },
  'import.all': { en: 'Import all', de: 'Alle importieren' },
  'import.noRoom': {
    en: 'The server could not store all of this.',
    de: 'Der Server konnte nicht alles speichern.',
  },
  'import.partly': {
    en: '{games|game was|games were} imported before that. A second try adds only the rest.',
    de: '{games|Partie wurde|Partien wurden} vorher importiert. Ein zweiter Versuch fügt nur den Rest hinzu.',
  },
  'import.limits': {
    en: 'Games that you already have are skipped.',
    de: 'Partien, die du schon hast, werden übersprungen.',
  },
  'import.oneFile': {
    en: 'One file at a time, please. It may hold many games.',
    de: 'Bitte nur eine Datei auf einmal. Sie darf viele Partien enthalten.',
  },
  'import.done': { en: '{games|game|games} imported.', de: '{games|Partie|Partien} importiert.' },
  'import.skipped': {
    en: '{skipped|game was|games were} there already, and skipped.',
    de: '{skipped|Partie war|Partien waren} schon da.',
  },
  'import.had': { en: 'You already have this game.', de: 'Diese Partie hast du schon.' },
  'paste.understood': { en: 'This is what it says', de: 'Das steht darin' },
  'paste.soFar': { en: 'Understood so far', de: 'Bisher verstanden' },
  'paste.settings': { en: 'Settings', de: 'Spiel' },
  'paste.setUp': { en: 'from a set-up position', de: 'aus einer aufgebauten Stellung' },
  'paste.turns': { en: 'Turns', de: 'Züge' },
  'paste.none': { en: 'none', de: 'keine' },
  'paste.result': { en: 'Result', de: 'Ergebnis' },
  'paste.remarks': { en: 'Remarks', de: 'Notizen' },
  'paste.more': {
    en: 'And {games|more game|more games} …',
    de: 'Und {games|weitere Partie|weitere Partien} …',
  },
  'paste.game': { en: 'Game {number}', de: 'Partie {number}' },
  'paste.leftOut': { en: 'left out', de: 'ausgelassen' },
  'paste.rounds': { en: '{rounds|round|rounds}', de: '{rounds|Runde|Runden}' },
  'paste.rows': { en: '{rows} rows', de: '{rows} Reihen' },
  'paste.refusedAt': { en: 'Stops at line {line}', de: 'Bricht in Zeile {line} ab' },
  'paste.assumed': { en: 'assumed', de: 'angenommen' },
  'paste.fits': {
    en: 'The turns fit other settings. Was it played like this?',
    de: 'Die Züge passen zu anderen Einstellungen. Wurde so gespielt?',
  },
  'paste.lineOfGame': { en: 'Game {game}, line {line}:', de: 'Partie {game}, Zeile {line}:' },
  'paste.questions': {
    en: '{lines|line is|lines are} not clear',
    de: '{lines|Zeile ist|Zeilen sind} unklar',
  },
  'paste.line': { en: 'Line {line}:', de: 'Zeile {line}:' },
  'paste.asTurn': { en: 'A turn', de: 'Ein Zug' },
  'paste.asResult': { en: 'The result', de: 'Das Ergebnis' },
  'paste.asSetting': { en: 'It counts', de: 'Das gilt' },
  'paste.asRemark': { en: 'A remark', de: 'Eine Bemerkung' },
  'paste.only': { en: 'Only {steps}', de: 'Nur {steps}' },
  'paste.allTurns': { en: 'All are turns', de: 'Alle sind Züge' },
  'paste.lineAsRemark': {
    en: 'Line {line} is only a remark',
    de: 'Zeile {line} ist nur eine Bemerkung',
  },
  'paste.again': { en: 'Undo my answers', de: 'Antworten zurücknehmen' },
  'doubt.words': { en: 'Was this played?', de: 'Wurde das gespielt?' },
  'doubt.apart': {
    en: 'This stands apart from the turns. Was it played?',
    de: 'Das steht abseits der Züge. Wurde es gespielt?',
  },
  'doubt.actions': {
    en: 'Were the actions in brackets played?',
    de: 'Wurden die Aktionen in Klammern gespielt?',
  },
  'doubt.swallowed': {
    en: 'A bracket opens here and swallows a round or a setting. Does that count?',
    de: 'Eine Klammer geht hier auf und verschluckt eine Runde oder Einstellung. Gilt die?',
  },
  'doubt.result': {
    en: 'Did the game end like this, by resignation?',
    de: 'Endete die Partie so, durch Aufgabe?',
  },
  'doubt.ending': { en: 'Did the game end here?', de: 'Endete die Partie hier?' },
  'doubt.setting': {
    en: 'Is this a setting of the game?',
    de: 'Ist das eine Einstellung der Partie?',
  },
  'doubt.tag_below': {
    en: 'This stands below the turns. Does it count?',
    de: 'Das steht unter den Zügen. Gilt es?',
  },
  'export.secret': {
    en: 'This holds your sealed turn. Do not show it to your friend before both of you have played.',
    de: 'Hier steht dein verdeckter Zug. Zeig das deinem Gegenüber erst, wenn ihr beide gezogen habt.',
  },
  'export.secretAll': {
    en: 'A running game has a sealed turn of yours. A backup or a download holds it too, so keep those files to yourself.',
    de: 'In einer laufenden Partie liegt ein verdeckter Zug von dir. Sicherung und Download enthalten ihn; behalte diese Dateien also für dich.',
  },
  'delete.unplayed': {
    en: 'You have not played in this rematch, so it is called off and counts for nobody.',
    de: 'Du hast in dieser Revanche noch nicht gezogen. Sie wird abgesagt und zählt für niemanden.',
  },
  'import.at': {
    en: 'Line {line}, column {column}: {fault}',
    de: 'Zeile {line}, Spalte {column}: {fault}',
  },
  'delete.do': { en: 'Delete', de: 'Löschen' },
  'delete.resign': { en: 'Resign and delete', de: 'Aufgeben und löschen' },
  'delete.undo': { en: 'Undo', de: 'Rückgängig' },
  'delete.plain': {
    en: 'You then have a few seconds to undo it. A result stays in your record.',
    de: 'Danach kannst du es ein paar Sekunden lang rückgängig machen. Ein Ergebnis bleibt in deiner Bilanz.',
  },
  'delete.invitation': {
    en: 'Your invitation will no longer work. If your friend has just joined, you resign.',
    de: 'Deine Einladung gilt dann nicht mehr. Ist dein Freund gerade beigetreten, gibst du auf.',
  },
  'delete.shared': {
    en: 'Your friend keeps their copy.',
    de: 'Dein Freund behält seine Kopie.',
  },
  'delete.running': {
    en: 'The game is still running, so you resign it first. Your friend wins and keeps their copy.',
    de: 'Die Partie läuft noch, du gibst sie also zuerst auf. Dein Freund gewinnt und behält seine Kopie.',
  },
  'delete.done': { en: 'The game is deleted.', de: 'Die Partie ist gelöscht.' },
  'notes.tags': { en: 'About this game', de: 'Über diese Partie' },
  'notes.comment': { en: 'Comment', de: 'Kommentar' },
  'notes.noTurns': { en: 'This game has no turns', de: 'Diese Partie hat keine Züge' },
  'delete.question': { en: 'Delete “{title}”?', de: '„{title}“ löschen?' },
  'library.files': { en: 'Backup, download and import', de: 'Sichern, herunterladen, importieren' },
};
