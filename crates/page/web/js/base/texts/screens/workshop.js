// The designer’s pages.

export const workshop = {
  'designer.tab.workshop': { en: 'Workshop', de: 'Werkstatt' },
  'designer.tab.original': { en: 'Beat it', de: 'Schlag ihn' },
  'designer.title': { en: 'Matt’s game', de: 'Matts Spiel' },
  'designer.play': { en: 'Play the Original rules', de: 'Originalregeln spielen' },
  'workshop.title': { en: 'Its ratings', de: 'Seine Bewertungen' },
  'workshop.itsRatings': { en: 'The variant’s ratings', de: 'Bewertungen der Variante' },
  'workshop.fromAnalysis': { en: 'Watch Classic think', de: 'Den Klassiker denken sehen' },
  'workshop.scan': { en: 'Scan', de: 'Scan' },
  'workshop.action': { en: 'Action {action}', de: 'Aktion {action}' },
  'workshop.placement': { en: 'Placement', de: 'Aufstellen' },
  'workshop.chooses': {
    en: 'Best of {options|option|options}: {step} ({before} → {rating}).',
    de: 'Beste Wahl bei {options|Möglichkeit|Möglichkeiten}: {step} ({before} → {rating}).',
  },
  'workshop.tied': {
    en: 'In play it draws one of the {tied} best by lot.',
    de: 'Im Spiel lost er unter den {tied} besten.',
  },
  'workshop.passes': {
    en: 'Its best option gives {best}, no more than the {total} that it has. So it passes.',
    de: 'Die beste Möglichkeit ergibt {best}, nicht mehr als seine {total}. Also setzt er aus.',
  },
  'workshop.noOption': {
    en: 'It has nothing to move or convert.',
    de: 'Er hat nichts zum Umstellen oder Umwandeln.',
  },
  'workshop.options': {
    en: 'Show the ratings of',
    de: 'Bewertungen zeigen für',
  },
  'workshop.convert': { en: 'Convert', de: 'Umwandeln' },
  'workshop.best': { en: 'the best', de: 'die beste' },
  'workshop.plays': { en: 'It plays: {steps}.', de: 'Er spielt: {steps}.' },
  'workshop.differs': {
    en: 'With Matt’s ratings: {steps}.',
    de: 'Mit Matts Bewertungen: {steps}.',
  },
  'workshop.same': {
    en: 'Matt’s ratings come to the same.',
    de: 'Matts Bewertungen führen zum selben Ergebnis.',
  },
  'workshop.column.always': { en: 'always', de: 'immer' },
  'workshop.column.own': { en: 'own breach', de: 'eigener Durch\u00adbruch' },
  'workshop.column.enemy': { en: 'enemy breach', de: 'fremder Durch\u00adbruch' },
  'workshop.column.each': { en: 'for each enemy', de: 'je Gegner' },
  'workshop.reading.unopposed': {
    en: 'Getting through unopposed counts as an advantage',
    de: 'Kampflos durchkommen zählt als Vorteil',
  },
  'workshop.reading.pass': {
    en: 'It acts only if that raises the rating',
    de: 'Er handelt nur, wenn das die Bewertung hebt',
  },
  'workshop.onward': { en: 'After this turn', de: 'Nach diesem Zug' },
  'workshop.link': { en: 'A link to this variant', de: 'Ein Link zu dieser Variante' },
  'workshop.save': { en: 'Save', de: 'Speichern' },
  'workshop.load': { en: 'Load', de: 'Laden' },
  'trial.title': { en: 'Try your variant', de: 'Probier deine Variante aus' },
  'trial.stronger.note': {
    en: 'That is more than chance would usually give.',
    de: 'Das ist mehr, als der Zufall gewöhnlich ergibt.',
  },
  'trial.weaker.note': {
    en: 'That is more than chance would usually take.',
    de: 'So weit drückt der Zufall eine Ausbeute gewöhnlich nicht.',
  },
  'trial.chance': { en: 'No difference is shown.', de: 'Ein Unterschied zeigt sich nicht.' },
  'trial.chance.note': {
    en: 'Chance alone can give such a score.',
    de: 'So eine Ausbeute kann allein der Zufall ergeben.',
  },
  'trial.chart': {
    en: 'How often each margin came up. Your variant’s wins are on the right.',
    de: 'So oft kam jeder Abstand vor. Rechts stehen die Siege deiner Variante.',
  },
  'error.bad_ratings': {
    en: 'These ratings cannot be read.',
    de: 'Diese Bewertungen lassen sich nicht lesen.',
  },
  'cause.ratings_number': {
    en: '“{name}” takes whole numbers from −1,000 to 1,000.',
    de: '„{name}“ nimmt ganze Zahlen von −1000 bis 1000.',
  },
  'cause.ratings_code': {
    en: 'This link to a variant is cut short or has been changed.',
    de: 'Dieser Link zu einer Variante ist abgeschnitten oder verändert.',
  },
  'cause.ratings_empty': {
    en: 'This file has no ratings in it.',
    de: 'In dieser Datei stehen keine Bewertungen.',
  },
  'cause.ratings_size': {
    en: 'This file is too large to hold ratings.',
    de: 'Diese Datei ist zu groß für Bewertungen.',
  },
  'designer.tab.fair': { en: 'Is it fair?', de: 'Fair?' },
  'reading.left-first': { en: 'It plays after you', de: 'Er zieht nach dir' },
  'reading.left-first.note': {
    en: 'It sees your turn and answers it: very hard. These are the Original rules.',
    de: 'Er sieht deinen Zug und antwortet darauf: sehr schwer. Das sind die Originalregeln.',
  },
  'reading.right-first': { en: 'It plays before you', de: 'Er zieht vor dir' },
  'reading.right-first.note': {
    en: 'You see its turn and always have the last word: a great advantage.',
    de: 'Du siehst seinen Zug und hast immer das letzte Wort: ein großer Vorteil.',
  },
  'reading.hidden': { en: 'It plays unseen', de: 'Er zieht verdeckt' },
  'reading.hidden.note': {
    en: 'Neither sees the other’s turn, so you both have to guess.',
    de: 'Keiner sieht den Zug des anderen, also müsst ihr beide raten.',
  },
  'reading.table': {
    en: 'What he wrote, and what we settled',
    de: 'Was er schrieb, und was wir festgelegt haben',
  },
  'designer.tab.designer': { en: 'Verdict', de: 'Urteil' },
  'designer.tab.rules': { en: 'Rules', de: 'Regeln' },
  'designer.rules': { en: 'His rules', de: 'Seine Regeln' },
  'workshop.scanBefore': {
    en: 'First it fights the campaign in its head, and rates how that goes: {total} in all.',
    de: 'Zuerst führt er den Feldzug im Kopf und bewertet, wie er ausgeht: zusammen {total}.',
  },
  'workshop.scanAfter': {
    en: 'After its turn, the rating is {total} in all.',
    de: 'Nach seinem Zug ist die Bewertung zusammen {total}.',
  },
  'workshop.reset': { en: 'Matt’s ratings', de: 'Matts Bewertungen' },
  'workshop.preset.oneLine': { en: 'One more line', de: 'Eine Zeile mehr' },
  'workshop.preset.best': { en: 'Our best', de: 'Unsere beste' },
  'workshop.play': { en: 'Play against it, as Left', de: 'Als Links gegen sie spielen' },
  'trial.terms': {
    en: 'The match and your own game are the usual game: 8 rounds, 4 rows, alternating, no head start.',
    de: 'Der Test und deine eigene Partie sind das übliche Spiel: 8 Runden, 4 Reihen, abwechselnd, ohne Vorgabe.',
  },
  'trial.against': { en: 'Measure it against', de: 'Messen gegen' },
  'trial.run': { en: 'Play 2,000 games', de: '2.000 Partien ausspielen' },
  'trial.score': {
    en: 'It won {won}, drew {drawn} and lost {lost}: a score of {mean}. Allowing for luck, it is very likely between {lower} and {upper}.',
    de: 'Sie gewann {won}, spielte {drawn} remis und verlor {lost}: eine Ausbeute von {mean}. Glück eingerechnet, liegt sie sehr wahrscheinlich zwischen {lower} und {upper}.',
  },
  'trial.stronger': {
    en: 'These ratings beat {name}.',
    de: 'Diese Bewertungen sind stärker als der {name}.',
  },
  'trial.weaker': {
    en: 'These ratings lose to {name}.',
    de: 'Diese Bewertungen sind schwächer als der {name}.',
  },
  'cause.ratings_flag': {
    en: '“{name}” is either on or off.',
    de: '„{name}“ ist entweder an oder aus.',
  },
  'cause.ratings_line': {
    en: 'This line of the file has an unknown name or a wrong value: {name}',
    de: 'Diese Zeile der Datei hat einen unbekannten Namen oder einen falschen Wert: {name}',
  },
};
