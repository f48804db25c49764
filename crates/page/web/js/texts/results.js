// The player's record.

export const results = {
  'results.title': { en: 'Your record', de: 'Deine Bilanz' },
  'results.level': { en: 'Level', de: 'Stufe' },
  'results.won': { en: 'Won', de: 'Siege' },
  'results.drawn': { en: 'Drawn', de: 'Remis' },
  'results.lost': { en: 'Lost', de: 'Verloren' },
  'results.assisted': { en: 'With help', de: 'Mit Hilfe' },
  'results.empty': {
    en: 'Finish a game against the computer, and it is counted here.',
    de: 'Spiel eine Partie gegen den Computer zu Ende, dann wird sie hier gezählt.',
  },
  'results.note': {
    en: 'Games with hints or take-backs, and games from a set-up position, count only under “With help”.',
    de: 'Partien mit Tipps oder Rücknahmen und Partien aus einer aufgebauten Stellung zählen nur unter „Mit Hilfe“.',
  },
  'results.suggestion': {
    en: 'Two wins in a row without help: you are ready for the next level, {name}.',
    de: 'Zwei Siege in Folge ohne Hilfe: Du bist bereit für die nächste Stufe, {name}.',
  },
  'results.moveUp': { en: 'Play against {name}', de: 'Gegen {name} spielen' },
};
