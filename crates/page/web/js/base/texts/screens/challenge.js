// Challenges, their entries, tables and par.

export const challenge = {
  'challenge.title': { en: 'Challenge {number}', de: 'Wettstreit {number}' },
  'challenge.weekly': {
    en: 'Challenge of the week of {day}',
    de: 'Wettstreit der Woche vom {day}',
  },
  'challenge.sides': { en: '{side} against {name}', de: '{side} gegen {name}' },
  'challenge.line': {
    en: 'Feldzug, {title} ({terms}). Who gets the best margin?',
    de: 'Feldzug, {title} ({terms}). Wer holt den größten Vorsprung?',
  },
  'challenge.try': { en: 'Try it yourself', de: 'Selbst versuchen' },
  'challenge.again': { en: 'Another attempt', de: 'Neuer Versuch' },
  'challenge.over': {
    en: 'The same turns always get the same replies. Can you do better?',
    de: 'Dieselben Züge bekommen immer dieselben Antworten. Geht es besser?',
  },
  'challenge.note': {
    en: 'The same turns always get the same replies, for everybody. Take back and try again as often as you like: your best margin counts.',
    de: 'Dieselben Züge bekommen immer dieselben Antworten, bei allen. Nimm zurück und probiere, so oft du willst: Dein bester Abstand zählt.',
  },
  'challenge.set': { en: 'As a challenge', de: 'Als Wettstreit' },
  'challenge.open': { en: 'Open this challenge', de: 'Diesen Wettstreit öffnen' },
  'share.kind.challenge': { en: 'Challenge', de: 'Wettstreit' },
  'share.note.challenge': {
    en: 'Everybody who opens this link faces the same opponent, with the same lots.',
    de: 'Alle, die diesen Link öffnen, haben denselben Gegner mit denselben Losen.',
  },
  'help.question': { en: 'Ask the engine?', de: 'Die Engine fragen?' },
  'help.do': { en: 'Ask it', de: 'Fragen' },
  'help.note': {
    en: 'Hints, the review and par’s game are the engine’s help. Your later entries to this challenge then carry a mark, which every table shows.',
    de: 'Tipps, die Auswertung und die Par-Partie sind Hilfe der Engine. Deine späteren Beiträge zu diesem Wettstreit tragen dann eine Marke, die jede Tabelle zeigt.',
  },
  'attempt.title': { en: 'Your attempts', de: 'Deine Versuche' },
  'attempt.best': { en: 'Your best attempt: {margin}', de: 'Dein bester Versuch: {margin}' },
  'attempt.resigned': { en: 'Resigned', de: 'Aufgegeben' },
  'attempt.round': { en: 'Round', de: 'Runde' },
  'attempt.again': { en: 'Take up there', de: 'Dort neu ansetzen' },
  'attempt.older': { en: 'Older attempts', de: 'Ältere Versuche' },
  'entry.post': { en: 'Post your entry', de: 'Beitrag posten' },
  'entry.name': { en: 'Your name in the table', de: 'Dein Name in der Tabelle' },
  'entry.make': { en: 'Make the line', de: 'Zeile erstellen' },
  'entry.yours': { en: 'Your margin: {margin}', de: 'Dein Abstand: {margin}' },
  'entry.line': {
    en: '{name}: {margin} in Feldzug, {title}',
    de: '{name}: {margin} in Feldzug, {title}',
  },
  'entry.has': { en: '{name} has reached {margin}.', de: '{name} hat {margin} erreicht.' },
  'entry.turns': { en: 'Show the turns', de: 'Züge zeigen' },
  'entry.add': { en: 'Add to the table', de: 'In die Tabelle' },
  'entry.helped': { en: 'with the engine’s help', de: 'mit Hilfe der Engine' },
  'entry.repeats': { en: 'the same turns as {name}', de: 'dieselben Züge wie {name}' },
  'error.entry_name': {
    en: 'An entry needs a name, and that cannot be “classic” or “Player”.',
    de: 'Ein Beitrag braucht einen Namen, und der darf nicht „classic“ oder „Player“ sein.',
  },
  'refused.entry': { en: 'Refused: {name}. {cause}', de: 'Abgelehnt: {name}. {cause}' },
  'refused.anonymous': { en: 'an entry', de: 'ein Beitrag' },
  'refused.wrong_reply': {
    en: 'In round {round} the opponent would have played otherwise.',
    de: 'In Runde {round} hätte der Gegner anders gezogen.',
  },
  'refused.resigned': { en: 'The game was resigned.', de: 'Die Partie wurde aufgegeben.' },
  'refused.unfinished': {
    en: 'The game is not finished.',
    de: 'Die Partie ist nicht zu Ende gespielt.',
  },
  'refused.nameless': { en: 'It has no name.', de: 'Er hat keinen Namen.' },
  'par.finding': { en: 'The engine is looking for par …', de: 'Die Engine sucht das Par …' },
  'par.game': { en: 'Show par’s game', de: 'Par-Partie zeigen' },
  'par.none': {
    en: 'Par, the best that the engine finds, is {par}.',
    de: 'Par, das Beste, was die Engine findet, ist {par}.',
  },
  'par.behind': {
    en: 'Par, the best that the engine finds, is {par}: {points|point|points} more.',
    de: 'Par, das Beste, was die Engine findet, ist {par}: {points|Punkt|Punkte} mehr.',
  },
  'par.equal': {
    en: '★ That is par, {par}: as good as the best that the engine finds.',
    de: '★ Das ist Par, {par}: so gut wie das Beste, was die Engine findet.',
  },
  'par.beaten': {
    en: '🏆 You have beaten the engine’s par of {par} by {points|point|points}!',
    de: '🏆 Du hast das Par der Engine, {par}, um {points|Punkt|Punkte} übertroffen!',
  },
  'table.title': { en: 'Table', de: 'Tabelle' },
  'table.rank': { en: 'Rank', de: 'Platz' },
  'table.name': { en: 'Name', de: 'Name' },
  'table.margin': { en: 'Margin', de: 'Abstand' },
  'table.paste': {
    en: 'Paste a whole thread, or one link',
    de: 'Ganzen Thread oder einen Link einfügen',
  },
  'table.add': { en: 'Add the entries', de: 'Beiträge eintragen' },
  'table.more': { en: 'Show more', de: 'Mehr zeigen' },
  'table.share': { en: 'Copy or save the table', de: 'Tabelle kopieren oder speichern' },
  'table.others': { en: 'and {entries} more', de: 'und {entries} weitere' },
  'table.found': {
    en: 'The text has {links|game|games} of this challenge.',
    de: 'Der Text enthält {links|Partie|Partien} dieses Wettstreits.',
  },
  'table.other': {
    en: 'It also has links of another one: {title}',
    de: 'Er verlinkt auch einen anderen: {title}',
  },
  'table.broken': {
    en: 'The link in line {line} is cut short or changed.',
    de: 'Der Link in Zeile {line} ist abgeschnitten oder verändert.',
  },
  'table.newer': {
    en: 'The link in line {line} is of a newer Feldzug.',
    de: 'Der Link in Zeile {line} stammt von einem neueren Feldzug.',
  },
  'table.remove': {
    en: 'Remove {name}',
    de: '{name} entfernen',
  },
  'table.removed': {
    en: 'Removed: {count}',
    de: 'Entfernt: {count}',
  },
  'table.bringBack': {
    en: 'Bring back',
    de: 'Zurückholen',
  },
  'entry.loose': {
    en: 'not from a thread',
    de: 'aus keinem Thread',
  },
  'table.proves': {
    en: 'Every entry is replayed. So a table proves that its games are true, and not who found them.',
    de: 'Jeder Beitrag wird nachgespielt. Eine Tabelle beweist also, dass ihre Partien echt sind, aber nicht, wer sie gefunden hat.',
  },
  'table.thread': { en: 'Make the table from a thread', de: 'Tabelle aus einem Thread erstellen' },
};
