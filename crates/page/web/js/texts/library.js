// “Your games”: export, import and deleting.

export const library = {
  'library.stored': { en: 'Stored games', de: 'Gespeicherte Partien' },
  'library.empty': {
    en: 'No games yet. Play one, or import one.',
    de: 'Noch keine Partien. Spiel eine oder importiere eine.',
  },
  'library.exportAll': { en: 'Download all', de: 'Alle herunterladen' },
  'library.more': { en: 'Show older games', de: 'Ältere Partien zeigen' },
  'library.imported': { en: 'Imported', de: 'Importiert' },
  'library.unfinished': { en: 'Unfinished', de: 'Nicht beendet' },
  'export.text': { en: 'The game as text', de: 'Die Partie als Text' },
  'export.download': { en: 'Download .fzg', de: '.fzg herunterladen' },

  'import.title': { en: 'Import', de: 'Importieren' },
  'import.label': {
    en: 'Paste a game or a link here, or drop a .fzg file on this page.',
    de: 'Füge hier eine Partie oder einen Link ein, oder zieh eine .fzg-Datei auf diese Seite.',
  },
  'import.choose': { en: 'Choose a file', de: 'Datei wählen' },
  'import.submit': { en: 'Import text', de: 'Text importieren' },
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
  'export.secret': {
    en: 'This holds your sealed turn. Do not show it to your friend before both of you have played.',
    de: 'Hier steht dein verdeckter Zug. Zeig das deinem Gegenüber erst, wenn ihr beide gezogen habt.',
  },
  'export.secretAll': {
    en: 'A running game has a sealed turn of yours. “Download all” holds it too, so keep that file to yourself.',
    de: 'In einer laufenden Partie liegt ein verdeckter Zug von dir. „Alle herunterladen“ enthält ihn; behalte die Datei also für dich.',
  },
  'delete.unplayed': {
    en: 'You have not played in this rematch, so it is called off and counts for nobody.',
    de: 'Du hast in dieser Revanche noch nicht gezogen. Sie wird abgesagt und zählt für niemanden.',
  },
  'import.at': { en: 'Line {line}, column {column}: {fault}', de: 'Zeile {line}, Spalte {column}: {fault}' },
  'delete.do': { en: 'Delete', de: 'Löschen' },
  'delete.resign': { en: 'Resign and delete', de: 'Aufgeben und löschen' },
  'delete.question': { en: 'Delete “{left} vs {right}”?', de: '„{left} gegen {right}“ löschen?' },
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
};
