// The player's record.

export const record = {
  'record.title': { en: 'Your record', de: 'Deine Bilanz' },
  'record.level': { en: 'Level', de: 'Stufe' },
  'record.won': { en: 'Won', de: 'Siege' },
  'record.drawn': { en: 'Drawn', de: 'Remis' },
  'record.lost': { en: 'Lost', de: 'Verloren' },
  'record.assisted': { en: 'With help', de: 'Mit Hilfe' },
  'record.empty': {
    en: 'Finish a game against the computer, and it is counted here.',
    de: 'Spiel eine Partie gegen den Computer zu Ende, dann wird sie hier gezählt.',
  },
  'record.note': {
    en: 'Games with hints or take-backs, and games from a set-up position, count only under “With help”.',
    de: 'Partien mit Tipps oder Rücknahmen und Partien aus einer aufgebauten Stellung zählen nur unter „Mit Hilfe“.',
  },
  'record.suggestion': {
    en: 'Two wins in a row without help: you are ready for the next level, {name}.',
    de: 'Zwei Siege in Folge ohne Hilfe: Du bist bereit für die nächste Stufe, {name}.',
  },
  'record.moveUp': { en: 'Play against {name}', de: 'Gegen {name} spielen' },
};
