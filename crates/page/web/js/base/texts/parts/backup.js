// The backup, and how safe the games are.

export const backup = {
  'backup.title': { en: 'Backup', de: 'Sicherung' },
  'backup.make': { en: 'Make a backup', de: 'Sichern' },
  'backup.restore': { en: 'Restore', de: 'Zurückholen' },
  'backup.note': {
    en: 'One file with your games, results, progress and settings. Any Feldzug can restore it.',
    de: 'Eine Datei mit deinen Partien, Ergebnissen, Fortschritten und Einstellungen. Jedes Feldzug kann sie zurückholen.',
  },
  'backup.live': {
    en: 'A live game with a friend arrives there as its record, which cannot be played on together.',
    de: 'Eine Live-Partie kommt dort nur als Notation an, die ihr nicht gemeinsam weiterspielen könnt.',
  },
  'backup.last': { en: 'Last backup: {when}.', de: 'Letzte Sicherung: {when}.' },
  'backup.never': {
    en: 'No backup has been made here yet.',
    de: 'Hier wurde noch keine Sicherung gemacht.',
  },
  'backup.offer': {
    en: 'Your games are only in this browser, which may clear them.',
    de: 'Deine Partien liegen nur in diesem Browser, und er darf sie löschen.',
  },
  'backup.later': { en: 'Not now', de: 'Später' },
  'backup.writing': { en: 'Writing the file …', de: 'Die Datei wird geschrieben …' },
  'backup.unreadable': {
    en: 'The backup holds {games|item|items} only as bytes, since that could not be read.',
    de: '{games|Teil war|Teile waren} nicht lesbar. Die Sicherung enthält davon nur die Bytes.',
  },
  'backup.closed': {
    en: 'The browser’s storage cannot be opened, so this backup has only the games since this page was loaded.',
    de: 'Der Speicher des Browsers lässt sich nicht öffnen. Diese Sicherung hat nur die Partien seit dem Laden der Seite.',
  },
  'restore.checking': { en: 'Checking the backup …', de: 'Die Sicherung wird geprüft …' },
  'restore.adding': { en: 'Restoring …', de: 'Wird zurückgeholt …' },
  'restore.added': { en: 'Restored: {all}.', de: 'Zurückgeholt: {all}.' },
  'restore.nothing': {
    en: 'Nothing was added: this backup has nothing that is missing here.',
    de: 'Nichts hinzugefügt: Diese Sicherung hat nichts, was hier fehlt.',
  },
  'restore.unchanged': { en: 'Nothing was changed.', de: 'Nichts wurde geändert.' },
  'restore.again': {
    en: 'Restore the same file again to add the rest.',
    de: 'Hol dieselbe Datei noch einmal zurück, dann kommt der Rest dazu.',
  },
  'restore.unreadable': {
    en: '{unreadable|item|items} could not be read when it was made, and only the file keeps that.',
    de: '{unreadable|Teil war|Teile waren} schon beim Sichern unlesbar; das bleibt nur in der Datei.',
  },
  'restored.games': { en: '{games|game|games}', de: '{games|Partie|Partien}' },
  'restored.continued': {
    en: 'more of {continued|game|games}',
    de: 'die Fortsetzung von {continued|Partie|Partien}',
  },
  'restored.reviews': { en: '{reviews|review|reviews}', de: '{reviews|Auswertung|Auswertungen}' },
  'restored.results': {
    en: '{results|result of a deleted game|results of deleted games}',
    de: '{results|Ergebnis einer gelöschten Partie|Ergebnisse gelöschter Partien}',
  },
  'restored.facts': { en: 'your progress', de: 'dein Fortschritt' },
  'restored.name': { en: 'your name', de: 'dein Name' },
  'restored.settings': { en: 'your settings', de: 'deine Einstellungen' },
  'cause.backup_newer': {
    en: 'This backup was made by a newer Feldzug. Restore it there.',
    de: 'Diese Sicherung stammt von einem neueren Feldzug. Hol sie dort zurück.',
  },
  'cause.backup_changed': {
    en: 'This backup is damaged: line {line} has been changed or cut, or a line above it is missing.',
    de: 'Diese Sicherung ist beschädigt: Zeile {line} ist verändert oder abgeschnitten, oder darüber fehlt eine Zeile.',
  },
  'cause.backup_impossible': {
    en: 'This backup is damaged: line {line} holds no possible game or result.',
    de: 'Diese Sicherung ist beschädigt: In Zeile {line} steht keine mögliche Partie und kein mögliches Ergebnis.',
  },
  'cause.backup_cut': {
    en: 'This backup is damaged: its end is missing.',
    de: 'Diese Sicherung ist beschädigt: Ihr Ende fehlt.',
  },
  'progress.title': { en: 'Your progress', de: 'Dein Fortschritt' },
  'progress.inBrowser': {
    en: 'Puzzles, lessons, exercises and the tables of challenges are kept in this browser, beside your games.',
    de: 'Rätsel, Lektionen, Übungen und die Tabellen der Herausforderungen liegen in diesem Browser, neben deinen Partien.',
  },
  'progress.onServer': {
    en: 'Puzzles, lessons, exercises and the tables of challenges are kept on this server, which shows them to this browser only.',
    de: 'Rätsel, Lektionen, Übungen und die Tabellen der Herausforderungen liegen auf diesem Server. Er zeigt sie nur diesem Browser.',
  },
  'progress.unreadable': {
    en: '{unreadable|note|notes} of it cannot be read. All the rest counts.',
    de: '{unreadable|Vermerk ist|Vermerke sind} nicht lesbar. Alles andere zählt.',
  },
  'progress.erase': { en: 'Erase progress', de: 'Fortschritt löschen' },
  'progress.question': { en: 'Erase your progress?', de: 'Deinen Fortschritt löschen?' },
  'progress.consequence': {
    en: 'Your puzzles, streak, lessons, exercises and tables are gone, unless a backup has them. Your games and their results stay.',
    de: 'Rätsel, Serie, Lektionen, Übungen und Tabellen sind dann weg, außer in einer Sicherung. Deine Partien und ihre Ergebnisse bleiben.',
  },
  'progress.erased': { en: 'Your progress is erased.', de: 'Dein Fortschritt ist gelöscht.' },
  'keeping.fragile': {
    en: 'Your games are only in this browser, which may clear them: Safari does after seven days without a visit. A backup keeps them.',
    de: 'Deine Partien liegen nur in diesem Browser, und er darf sie löschen: Safari tut das nach sieben Tagen ohne Besuch. Eine Sicherung bewahrt sie.',
  },
  'keeping.full': {
    en: 'This browser is not saving your games just now: its storage is full or failing. They are saved once there is room, if this page stays open. A backup holds them all.',
    de: 'Dieser Browser speichert deine Partien gerade nicht: Sein Speicher ist voll oder gestört. Bleibt die Seite offen, wird das nachgeholt, sobald Platz ist. Eine Sicherung enthält alle.',
  },
  'keeping.closed': {
    en: 'This browser is not saving your games: it does not let its storage be opened. Any games in it are not shown, and new ones last until this page is closed, unless you make a backup.',
    de: 'Dieser Browser speichert deine Partien nicht: Er lässt seinen Speicher nicht öffnen. Partien darin fehlen hier, und neue halten ohne Sicherung nur, bis die Seite geschlossen wird.',
  },
  'keeping.newer': {
    en: 'A newer Feldzug has used this browser’s storage. This one shows what it can read there, and saves nothing. Reload the page to get the newer one.',
    de: 'Ein neueres Feldzug hat den Speicher dieses Browsers benutzt. Dieses zeigt, was es dort lesen kann, und speichert nichts. Lade die Seite neu, um das neuere zu bekommen.',
  },
};
