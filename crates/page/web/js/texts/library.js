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
  'export.open': { en: 'Export', de: 'Exportieren' },
  'export.title': { en: 'Export this game', de: 'Partie exportieren' },
  'export.text': { en: 'The game as text', de: 'Die Partie als Text' },
  'export.note': {
    en: 'Under “Your games” it can be imported again.',
    de: 'Unter „Deine Partien“ lässt sie sich wieder importieren.',
  },
  'export.download': { en: 'Download .fzg', de: '.fzg herunterladen' },
  'export.copy': { en: 'Copy', de: 'Kopieren' },
  'export.copied': { en: 'Copied.', de: 'Kopiert.' },
  'export.copyByHand': {
    en: 'The text is selected. Copy it by hand.',
    de: 'Der Text ist markiert. Kopiere ihn von Hand.',
  },
  'import.title': { en: 'Import', de: 'Importieren' },
  'import.label': {
    en: 'Paste a game here, or drop a .fzg file on this page.',
    de: 'Füge hier eine Partie ein oder zieh eine .fzg-Datei auf diese Seite.',
  },
  'import.choose': { en: 'Choose a file', de: 'Datei wählen' },
  'import.submit': { en: 'Import text', de: 'Text importieren' },
  'import.limits': {
    en: 'Up to 2,000 games and 4 MiB at once, and 1 MiB a game.',
    de: 'Bis zu 2.000 Partien und 4 MiB auf einmal, je Partie 1 MiB.',
  },
  'import.oneFile': {
    en: 'One file at a time, please. It may hold many games.',
    de: 'Bitte nur eine Datei auf einmal. Sie darf viele Partien enthalten.',
  },
  'import.done': { en: '{games} games imported.', de: '{games} Partien importiert.' },
  'import.at': { en: 'Line {line}, column {column}: {fault}', de: 'Zeile {line}, Spalte {column}: {fault}' },
  'delete.do': { en: 'Delete', de: 'Löschen' },
  'delete.resign': { en: 'Resign and delete', de: 'Aufgeben und löschen' },
  'delete.question': { en: 'Delete “{left} vs {right}”?', de: '„{left} gegen {right}“ löschen?' },
  'delete.undo': { en: 'Undo', de: 'Rückgängig' },
  'delete.plain': {
    en: 'You then have a few seconds to undo it.',
    de: 'Danach kannst du es ein paar Sekunden lang rückgängig machen.',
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
