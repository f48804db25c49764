// The player's record.

export const results = {
  'results.title': { en: 'Your record', de: 'Deine Bilanz' },
  'results.level': { en: 'Level', de: 'Stufe' },
  'results.won': { en: 'Won', de: 'Siege' },
  'results.drawn': { en: 'Drawn', de: 'Remis' },
  'results.lost': { en: 'Lost', de: 'Verloren' },
  'results.assisted': { en: 'With help', de: 'Mit Hilfe' },
  'results.unreadable': {
    en: '{games|game|games} cannot be read, and may be missing here.',
    de: '{games|Partie ist|Partien sind} unlesbar und hier vielleicht nicht mitgezählt.',
  },
  'results.empty': {
    en: 'Finish a game against the computer, and it is counted here.',
    de: 'Spiel eine Partie gegen den Computer zu Ende, dann wird sie hier gezählt.',
  },
  'results.note': {
    en: 'Games with hints, take-backs or a head start of your own, and games from a set-up position, count only under “With help”. A deleted game still counts.',
    de: 'Partien mit Tipps, Rücknahmen oder eigener Vorgabe und Partien aus einer aufgebauten Stellung zählen nur unter „Mit Hilfe“. Auch gelöschte Partien zählen.',
  },
  'results.suggestion': {
    en: 'Two full games won in a row without help: you are ready for the next level, {name}.',
    de: 'Zwei volle Partien in Folge ohne Hilfe gewonnen: Du bist bereit für die nächste Stufe, {name}.',
  },
  'results.moveUp': { en: 'Play against {name}', de: 'Gegen {name} spielen' },
  'results.original': { en: 'Original rules', de: 'Original\u00adregeln' },
  'results.variants': { en: 'Your variants', de: 'Deine Varianten' },
  'medal.bronze': { en: 'Bronze', de: 'Bronze' },
  'medal.silver': { en: 'Silver', de: 'Silber' },
  'medal.gold': { en: 'Gold', de: 'Gold' },
  'medal.won': { en: 'earned', de: 'errungen' },
  'medal.byMargin': { en: 'lose by {points} or less', de: 'höchstens {points} Punkte Rückstand' },
  'medal.byWin': { en: 'win', de: 'ein Sieg' },
  'medal.noBest': {
    en: 'Only whole games of the Original rules without help count.',
    de: 'Es zählen nur ganze Partien nach den Originalregeln ohne Hilfe.',
  },
  'medal.best': {
    en: 'Your best margin in the Original rules, without help, is {margin}.',
    de: 'Dein bester Abstand nach den Originalregeln, ohne Hilfe, ist {margin}.',
  },
  'medal.next': { en: 'Next is {medal}: {goal}.', de: 'Als Nächstes kommt {medal}: {goal}.' },
  'medal.all': { en: 'You have all three medals.', de: 'Du hast alle drei Medaillen.' },
  'medal.guide': { en: 'How to beat it', de: 'So schlägst du ihn' },
};
