// The classic opponent's reasons.

export const thoughts = {
  'thoughts.title': { en: 'How it thinks', de: 'So denkt er' },
  'thoughts.none': {
    en: 'Its reasons appear here once it has played.',
    de: 'Seine Gründe stehen hier, sobald er gezogen hat.',
  },
  'thoughts.intro': {
    en: 'It tries every step, imagines the campaign, and takes the step with the best rating. It never looks further ahead.',
    de: 'Er probiert jeden Schritt aus, spielt den Feldzug im Kopf durch und nimmt den Schritt mit der besten Bewertung. Weiter voraus denkt er nie.',
  },
  'thoughts.steps': { en: 'Its steps in round {round}', de: 'Simulation in Runde {round}' },
  'thoughts.scan': { en: 'Its scan after that turn: {total}', de: 'Scan nach diesem Zug: {total}' },
  'thoughts.best': {
    en: 'Best of {options|option|options}: rating {before} → {rating}.',
    de: 'Beste Wahl bei {options|Möglichkeit|Möglichkeiten}: Bewertung {before} → {rating}.',
  },
  'thoughts.tied': { en: 'Drawn by lot from {tied} equally good ones.', de: 'Aus {tied} gleich guten ausgelost.' },
  'thoughts.worse': {
    en: 'It acts even when every option is worse.',
    de: 'Er handelt auch, wenn jede Möglichkeit schlechter ist.',
  },
  'thoughts.rating': { en: 'rating {rating}', de: 'Bewertung {rating}' },
  'thoughts.classes': {
    en: 'Advantaged: beats an enemy or reaches the base. Even: beats nobody and falls in a tie. Disadvantaged: beats nobody and loses.',
    de: 'Vorteilhaft: schlägt einen Gegner oder erreicht die Basis. Ausgeglichen: schlägt niemanden und fällt gegen das gleiche Element. Nachteilig: schlägt niemanden und verliert.',
  },
  'class.advantaged': { en: 'advantaged', de: 'vorteilhaft' },
  'class.even': { en: 'even', de: 'ausgeglichen' },
  'class.disadvantaged': { en: 'disadvantaged', de: 'nachteilig' },
  'term.advantage': { en: 'Advantage', de: 'Vorteil' },
  'term.extra_tie': { en: 'Extra tie', de: 'Zusätzlicher Ausgleich' },
  'term.advantaged': { en: 'Advantaged', de: 'Vorteilhaft' },
  'term.even': { en: 'Even', de: 'Ausgeglichen' },
  'term.disadvantaged': { en: 'Disadvantaged', de: 'Nachteilig' },
  'term.own_breach': { en: 'in a row it breached', de: 'in selbst durchbrochener Reihe' },
  'term.enemy_breach': { en: 'in a row its enemy breached', de: 'in vom Gegner durchbrochener Reihe' },
  'term.enemy_units': { en: 'for each enemy in the row', de: 'je Gegner in der Reihe' },
};
