// The rules in pictures, and the licences at their foot.

export const rules = {
  'licences.title': { en: 'Licences', de: 'Lizenzen' },
  'licences.note': {
    en: 'Feldzug is free software. You may pass it on, together with these notices.',
    de: 'Feldzug ist freie Software. Du darfst es zusammen mit diesen Hinweisen weitergeben. Die Lizenztexte sind auf Englisch.',
  },
  'rules.title': { en: 'How to play', de: 'So wird gespielt' },
  'rules.triangle': {
    en: 'Water beats Fire, Fire beats Plant, Plant beats Water.',
    de: 'Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser.',
  },
  'rules.beats': { en: 'beats', de: 'schlägt' },
  'rules.elements': { en: 'Three elements', de: 'Drei Elemente' },
  'rules.elements.text': {
    en: 'Water beats Fire, Fire beats Plant, Plant beats Water. Two of a kind both fall.',
    de: 'Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser. Zwei gleiche fallen beide.',
  },
  'rules.turn': { en: 'One new unit, two actions', de: 'Eine neue Einheit, zwei Aktionen' },
  'rules.turn.text': {
    en: 'Each round, place a unit and spend up to two action points on moving or converting. Left places first, right places last.',
    de: 'Stell jede Runde eine Einheit auf. Mit zwei Aktionspunkten kannst du umstellen oder umwandeln. Links stellt zuerst auf, rechts zuletzt.',
  },
  'rules.convert': { en: 'Convert', de: 'Umwandeln' },
  'rules.convert.text': {
    en: 'In the front, a unit turns into what beats it. In the reserve, it turns into what it beats.',
    de: 'An der Front wird eine Einheit zu dem Element, gegen das sie verliert. In der Reserve wird sie zu dem, gegen das sie gewinnt.',
  },
  'rules.campaign': { en: 'The campaign', de: 'Der Feldzug' },
  'rules.campaign.text': {
    en: 'Then both armies march, row by row. Winners fight on, and each unit that reaches the enemy base scores a point.',
    de: 'Dann marschieren beide Heere, Reihe für Reihe. Sieger kämpfen weiter, und jede Einheit, die die gegnerische Basis erreicht, holt einen Punkt.',
  },
  'rules.breach': { en: 'Breached rows count double', de: 'Durchbrochene Reihen zählen doppelt' },
  'rules.breach.text': {
    en: 'Score in a row, and in the next round each of your units that gets through there scores two.',
    de: 'Punktest du in einer Reihe, bringt dort in der nächsten Runde jede deiner Einheiten einen Bonuspunkt, wenn sie durchkommt.',
  },
  'rules.end': { en: 'Everyone comes back', de: 'Alle kehren zurück' },
  'rules.end.text': {
    en: 'After the campaign all units return to their cells, so the armies grow. Most points after the last round wins.',
    de: 'Nach dem Feldzug stehen alle Einheiten wieder auf ihren Feldern, die Heere wachsen also. Wer am Ende mehr Punkte hat, gewinnt.',
  },
  'rules.turn.house': { en: 'House rule: fewer actions', de: 'Hausregel: weniger Aktionen' },
  'rules.turn.house.text': {
    en: 'Each round, place a unit. For moving or converting, {points}. Left places first, right places last.',
    de: 'Stell jede Runde eine Einheit auf. Fürs Umstellen und Umwandeln gilt: {points}. Links stellt zuerst auf, rechts zuletzt.',
  },
  'rules.turn.none.text': {
    en: 'Each round, place a unit. In this game nobody can move or convert.',
    de: 'Stell jede Runde eine Einheit auf. Umstellen und umwandeln kann in dieser Partie niemand.',
  },
  'rules.breach.once': { en: 'House rule: one extra point', de: 'Hausregel: ein Bonuspunkt' },
  'rules.breach.once.text': {
    en: 'Score in a row again in the next round, and you get one extra point there, however many units get through.',
    de: 'Punktest du in der nächsten Runde wieder in derselben Reihe, gibt es dort einen Bonuspunkt, egal wie viele Einheiten durchkommen.',
  },
  'rules.breach.none': { en: 'House rule: no bonus', de: 'Hausregel: kein Bonus' },
  'rules.breach.none.text': {
    en: 'Each unit that gets through scores one point, also in a breached row.',
    de: 'Jede Einheit, die durchkommt, holt einen Punkt, auch in einer durchbrochenen Reihe.',
  },
};
