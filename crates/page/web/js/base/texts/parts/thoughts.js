// The computer's reasons.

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
  'thoughts.tied': {
    en: 'Drawn by lot from {tied} equally good ones.',
    de: 'Aus {tied} gleich guten ausgelost.',
  },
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
  'term.enemy_breach': {
    en: 'in a row its enemy breached',
    de: 'in vom Gegner durchbrochener Reihe',
  },
  'term.enemy_units': { en: 'for each enemy in the row', de: 'je Gegner in der Reihe' },
  'thoughts.novice': {
    en: 'It plays like a beginner: it watches only some of the rows, takes what looks good there, and sometimes forgets its actions.',
    de: 'Er spielt wie ein Anfänger: Er achtet nur auf einige Reihen, nimmt, was dort gut aussieht, und vergisst manchmal seine Aktionen.',
  },
  'outlook.title': {
    en: 'After its turn in round {round}',
    de: 'Nach seinem Zug in Runde {round}',
  },
  'outlook.wins': { en: 'It is sure to win.', de: 'Er gewinnt sicher.' },
  'outlook.loses': { en: 'It loses against the best play.', de: 'Gegen bestes Spiel verliert er.' },
  'outlook.draws': { en: 'Best play ends in a draw.', de: 'Bestes Spiel endet unentschieden.' },
  'outlook.close': { en: 'It expects a close game.', de: 'Er erwartet eine knappe Partie.' },
  'outlook.slightly.ahead': {
    en: 'It expects a narrow win.',
    de: 'Er erwartet einen knappen Sieg.',
  },
  'outlook.slightly.behind': {
    en: 'It expects a narrow loss.',
    de: 'Er erwartet eine knappe Niederlage.',
  },
  'outlook.clearly.ahead': { en: 'It expects to win.', de: 'Er erwartet einen Sieg.' },
  'outlook.clearly.behind': { en: 'It expects to lose.', de: 'Er erwartet eine Niederlage.' },
  'outlook.level': { en: 'Level on points at the end', de: 'Am Ende Gleichstand' },
  'outlook.aboutLevel': { en: 'About level on points at the end', de: 'Am Ende etwa Gleichstand' },
  'outlook.exactly.ahead': {
    en: '{points|point|points} ahead at the end',
    de: 'Am Ende {points|Punkt|Punkte} Vorsprung',
  },
  'outlook.exactly.behind': {
    en: '{points|point|points} behind at the end',
    de: 'Am Ende {points|Punkt|Punkte} Rückstand',
  },
  'outlook.about.ahead': {
    en: 'About {points|point|points} ahead at the end',
    de: 'Am Ende etwa {points|Punkt|Punkte} Vorsprung',
  },
  'outlook.about.behind': {
    en: 'About {points|point|points} behind at the end',
    de: 'Am Ende etwa {points|Punkt|Punkte} Rückstand',
  },
  'outlook.basis.exact': {
    en: 'Exact: worked out to the end, with the best play on both sides.',
    de: 'Exakt: bis zum Ende durchgerechnet, bei bestem Spiel beider Seiten.',
  },
  'outlook.basis.estimate': {
    en: 'An estimate: it cannot foresee everything, and may be wrong.',
    de: 'Eine Schätzung: Er sieht nicht alles voraus und kann sich irren.',
  },
  'outlook.basis.standing': {
    en: 'An estimate as things stand: it has not looked at any reply.',
    de: 'Eine Schätzung nach jetzigem Stand: Antworten hat er nicht bedacht.',
  },
  'outlook.line': {
    en: 'How it expects play to go on',
    de: 'So geht es seiner Meinung nach weiter',
  },
  'outlook.choice': { en: 'Its turn', de: 'Sein Zug' },
  'outlook.played': {
    en: 'Round {round} · {name} (played)',
    de: 'Runde {round} · {name} (gespielt)',
  },
  'outlook.turn': { en: 'Round {round} · {name}', de: 'Runde {round} · {name}' },
  'outlook.chance': {
    en: 'To be hard to guess, it draws its turn by lot. This one had a chance of {chance}.',
    de: 'Um schwer berechenbar zu sein, lost er seinen Zug aus. Dieser hatte eine Chance von {chance}.',
  },
  'outlook.certain': {
    en: 'It often draws its turn by lot, but here this was its only choice (100%).',
    de: 'Oft lost er seinen Zug aus, doch hier kam nur dieser infrage (100 %).',
  },
  'term.enemy_through': { en: 'Enemy that gets through', de: 'Gegner, der durchkommt' },
  'term.advantaged_per_enemy': { en: 'Advantaged, for each enemy', de: 'Vorteilhaft, je Gegner' },
  'term.disadvantaged_per_enemy': {
    en: 'Disadvantaged, for each enemy',
    de: 'Nachteilig, je Gegner',
  },
  'term.unopposed_counts': { en: 'Getting through unopposed', de: 'Kampflos durchkommen' },
  'term.may_pass': { en: 'Acting only for a gain', de: 'Nur bei Gewinn handeln' },
};
