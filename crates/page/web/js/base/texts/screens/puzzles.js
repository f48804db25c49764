// Puzzles, and what they share with the lessons.

export const puzzles = {
  'exercise.opponent': { en: 'Opponent', de: 'Gegner' },
  'exercise.solution': { en: 'Here is a turn that wins.', de: 'Hier ist ein Zug, der gewinnt.' },
  'exercise.reply': {
    en: 'The opponent plays its best reply.',
    de: 'Der Gegner spielt seine beste Antwort.',
  },
  'exercise.solved': {
    en: 'Solved! You win {own} to {enemy}.',
    de: 'Gelöst! Du gewinnst {own} zu {enemy}.',
  },
  'exercise.shown': {
    en: 'This turn wins {own} to {enemy}.',
    de: 'Dieser Zug gewinnt {own} zu {enemy}.',
  },
  'exercise.failed': {
    en: 'Not yet: you lose {own} to {enemy}.',
    de: 'Noch nicht: Du verlierst {own} zu {enemy}.',
  },
  'exercise.drawn': {
    en: 'Not yet: {own} to {enemy} is only a draw.',
    de: 'Noch nicht: {own} zu {enemy} ist nur ein Unentschieden.',
  },
  'exercise.retry': { en: 'Try again', de: 'Noch einmal' },
  'puzzles.daily': { en: 'Daily', de: 'Täglich' },
  'puzzles.starter': { en: 'Starter', de: 'Einstieg' },
  'puzzles.easy': { en: 'Easy', de: 'Leicht' },
  'puzzles.medium': { en: 'Medium', de: 'Mittel' },
  'puzzles.hard': { en: 'Hard', de: 'Schwer' },
  'puzzles.title': { en: 'Puzzle {number} · {grade}', de: 'Rätsel {number} · {grade}' },
  'puzzles.dailyTitle': { en: '{day} · {grade}', de: '{day} · {grade}' },
  'puzzles.done': { en: '{title} · solved', de: '{title} · gelöst' },
  'puzzles.loading': { en: 'Finding a puzzle …', de: 'Ein Rätsel wird gesucht …' },
  'puzzles.task': { en: 'Last round: play and win.', de: 'Letzte Runde: Zieh und gewinne.' },
  'puzzles.kind.last-word': {
    en: 'You have the last word; the campaign follows your turn.',
    de: 'Du hast das letzte Wort; nach deinem Zug folgt der Feldzug.',
  },
  'puzzles.kind.first': {
    en: 'You play first, and must withstand the best reply.',
    de: 'Du ziehst zuerst und musst der besten Antwort standhalten.',
  },
  'puzzles.share': {
    en: 'Only {winning|turn wins|turns win} here, out of {turns}.',
    de: 'Nur {winning|Zug gewinnt|Züge gewinnen} hier, von {turns} möglichen.',
  },
  'puzzles.next': { en: 'Next puzzle', de: 'Nächstes Rätsel' },
  'puzzles.skip': { en: 'Pass', de: 'Weiter' },
  'puzzles.reveal': { en: 'Solution', de: 'Lösung' },
  'puzzles.streak': { en: 'Days in a row', de: 'Tage in Folge' },
  'puzzles.earlier': { en: '← Earlier', de: '← Früher' },
  'puzzles.later': { en: 'Later →', de: 'Später →' },
  'puzzles.solved': { en: 'Puzzles solved', de: 'Gelöste Rätsel' },
  'puzzles.analyse': { en: 'Open in analysis', de: 'In der Analyse öffnen' },
  'puzzles.many': {
    en: 'Turns that win here: {winning} of {turns}.',
    de: 'Züge, die hier gewinnen: {winning} von {turns}.',
  },
  'puzzles.linked': { en: 'A shared puzzle · {grade}', de: 'Ein geteiltes Rätsel · {grade}' },
  'puzzles.forfeit': { en: 'Give this puzzle up?', de: 'Dieses Rätsel aufgeben?' },
  'puzzles.forfeit.note': {
    en: 'This shows its solution. It then no longer counts as solved, nor for your days in a row.',
    de: 'Das zeigt seine Lösung. Es zählt dann nicht mehr als gelöst, auch nicht für deine Tage in Folge.',
  },
  'puzzles.forfeit.do': { en: 'Show it', de: 'Zeigen' },
  'puzzles.tomorrow': {
    en: 'Tomorrow brings a new puzzle: {grade}.',
    de: 'Morgen gibt es ein neues Tagesrätsel: {grade}.',
  },
  'puzzles.uncounted.shown': {
    en: 'This puzzle does not count, because you have seen its solution.',
    de: 'Dieses Rätsel zählt nicht, weil du seine Lösung gesehen hast.',
  },
  'puzzles.uncounted.over': {
    en: 'This puzzle no longer counts, because you had already moved on from it.',
    de: 'Dieses Rätsel zählt nicht mehr, weil du es schon hinter dir hattest.',
  },
  'puzzles.easier': {
    en: 'Your first puzzle? Begin with a small one',
    de: 'Dein erstes Rätsel? Fang mit einem kleinen an',
  },
  'puzzles.newDay': {
    en: 'A new day: here is its puzzle.',
    de: 'Ein neuer Tag: Hier ist sein Rätsel.',
  },
  'puzzles.line': { en: 'Feldzug puzzle: {title}', de: 'Feldzug-Rätsel: {title}' },
  'puzzles.lineTries': {
    en: 'solved in {tries|try|tries}',
    de: 'gelöst mit {tries|Versuch|Versuchen}',
  },
};
