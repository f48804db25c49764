// The fairness meter.

export const fairness = {
  'meter.link': {
    en: 'Change a rule, and measure whether it is fair',
    de: 'Ändere eine Regel und miss, ob sie fair ist',
  },
  'meter.note': {
    en: 'A level plays itself from the empty board. What comes of it holds for that level only.',
    de: 'Eine Stufe spielt vom leeren Brett aus gegen sich selbst. Was dabei herauskommt, gilt nur für diese Stufe.',
  },
  'meter.level.title': { en: 'Level on both sides', de: 'Stufe beider Seiten' },
  'meter.games': { en: 'Games', de: 'Partien' },
  'meter.setting': { en: 'Setting {letter}', de: 'Einstellung {letter}' },
  'meter.run': { en: 'Measure', de: 'Messen' },
  'meter.stop': { en: 'Stop', de: 'Anhalten' },
  'meter.compare': { en: 'Compare', de: 'Vergleichen' },
  'meter.single': { en: 'Drop B', de: 'B entfernen' },
  'meter.share': { en: 'Share', de: 'Teilen' },
  'meter.play': { en: 'Play this setting', de: 'Diese Einstellung spielen' },
  'meter.apply': { en: 'Apply this head start', de: 'Diese Vorgabe übernehmen' },
  'meter.played': {
    en: '{name} against itself, {games|game|games}',
    de: '{name} gegen sich selbst, {games|Partie|Partien}',
  },
  'meter.wins': { en: '{side} wins {share}', de: '{side} gewinnt {share}' },
  'meter.margins': {
    en: '{name}: how often Left ended so far ahead or behind. The mean is {margin}.',
    de: '{name}: So oft lag Links am Ende so weit vorn oder hinten. Der Schnitt ist {margin}.',
  },
  'meter.leads': {
    en: '{name}: Left’s mean lead after each round.',
    de: '{name}: mittlerer Vorsprung von Links nach jeder Runde.',
  },
  'meter.turned': {
    en: '{name}: the side that led after round {round} lost {turned} of {led|game|games} ({share}).',
    de: '{name}: Wer nach Runde {round} führte, verlor {turned} von {led|Partie|Partien} ({share}).',
  },
  'meter.level': {
    en: '{name}: nobody led after round {round}.',
    de: '{name}: Nach Runde {round} führte niemand.',
  },
  'meter.noLead': { en: 'no head start', de: 'keine Vorgabe' },
  'meter.evenest': {
    en: 'Closest to even in these games of {name}: {headStart}. With that, Left wins {left} of them and Right {right}.',
    de: 'Am ausgeglichensten in diesen Partien ({name}): {headStart}. Damit gewinnt Links {left} davon und Rechts {right}.',
  },
  'meter.differ.wins': {
    en: '{name}: Left’s share of the wins differs between the two by more than chance.',
    de: '{name}: Der Anteil der Siege von Links unterscheidet sich stärker, als der Zufall erklärt.',
  },
  'meter.differ.margin': {
    en: '{name}: the mean margins differ by more than chance, but Left’s share of the wins does not.',
    de: '{name}: Die mittleren Abstände unterscheiden sich stärker, als der Zufall erklärt, der Anteil der Siege von Links nicht.',
  },
  'meter.differ.not': {
    en: '{name}: the two differ by no more than chance.',
    de: '{name}: Die beiden unterscheiden sich nicht stärker, als der Zufall erklärt.',
  },
  'meter.line': {
    en: 'Feldzug · {terms} · {name} against itself, {games|game|games}: Left won {left}, Right {right}; Left’s mean margin {margin}.',
    de: 'Feldzug · {terms} · {name} gegen sich selbst, {games|Partie|Partien}: Links gewann {left}, Rechts {right}; mittlerer Vorsprung von Links {margin}.',
  },
  'meter.badLink': {
    en: 'This link to a measurement is cut short or has been changed.',
    de: 'Dieser Link zu einer Messung ist abgeschnitten oder verändert.',
  },
  'meter.range': { en: 'likely {lower} to {upper}', de: 'wohl {lower} bis {upper}' },
  'meter.usual': { en: 'The usual game', de: 'Das übliche Spiel' },
  'meter.notYet': { en: 'Not measured yet.', de: 'Noch nicht gemessen.' },
};
