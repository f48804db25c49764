// The coach. It says at most 25 words at a time, and names no cell.

export const coach = {
  'hint.problem': { en: 'Hint', de: 'Tipp' },
  'hint.danger': { en: 'Their reply?', de: 'Gegnerzug?' },
  'hint.answer': { en: 'Their reply?', de: 'Gegnerzug?' },
  'hint.onward': { en: 'Hint', de: 'Tipp' },
  'hint.step': { en: 'A step', de: 'Ein Schritt' },
  'hint.turn': { en: 'Whole turn', de: 'Ganzer Zug' },
  'hint.closed': { en: 'Hide hint', de: 'Tipp aus' },
  'hint.startOver': { en: 'Start over', de: 'Von vorn' },
  'hint.free': { en: 'free', de: 'gratis' },
  'hint.counts': { en: 'counts as a hint', de: 'zählt als Tipp' },
  'hint.thinking': { en: 'Looking for a hint …', de: 'Ein Tipp wird gesucht …' },
  'idea.attack': {
    en: '{attackers} through in row {row}.',
    de: '{attackers} in Reihe {row} durch.',
  },
  'idea.attackers.W': {
    en: '{units|Water gets|Waters get}',
    de: '{units|Wasser kommt|Wasser kommen}',
  },
  'idea.attackers.F': { en: '{units|Fire gets|Fires get}', de: '{units|Feuer kommt|Feuer kommen}' },
  'idea.attackers.P': {
    en: '{units|Plant gets|Plants get}',
    de: '{units|Pflanze kommt|Pflanzen kommen}',
  },
  'idea.attackers.mixed': {
    en: '{units|enemy gets|enemies get}',
    de: '{units|Gegner kommt|Gegner kommen}',
  },
  'idea.stop': { en: 'Stop them.', de: 'Halte sie auf.' },
  'idea.stop.one': { en: 'Stop it.', de: 'Halte es auf.' },
  'idea.stop.P': { en: 'Stop it.', de: 'Halte sie auf.' },
  'idea.slow': { en: 'Let fewer through.', de: 'Lass weniger durch.' },
  'idea.open': {
    en: 'Row {row} is open: you can score there.',
    de: 'Reihe {row} ist frei: Dort kannst du punkten.',
  },
  'idea.break': {
    en: 'Nobody gets through in row {row}. Break through there.',
    de: 'In Reihe {row} kommt niemand durch. Brich dort durch.',
  },
  'idea.more': {
    en: 'You get {units|unit|units} through in row {row}. Get more through.',
    de: 'In Reihe {row} bringst du {units|Einheit|Einheiten} durch. Bring mehr durch.',
  },
  'idea.mix': {
    en: '{unit} would beat your whole row {row}. Mix it.',
    de: '{unit} würde deine ganze Reihe {row} schlagen. Misch sie.',
  },
  'idea.one.W': { en: 'One Water', de: 'Ein Wasser' },
  'idea.one.F': { en: 'One Fire', de: 'Ein Feuer' },
  'idea.one.P': { en: 'One Plant', de: 'Eine Pflanze' },
  'idea.guard': {
    en: 'They could get {units|unit|units} through in row {row}. Defend that row.',
    de: 'Der Gegner könnte in Reihe {row} mit {units|Einheit|Einheiten} durchkommen. Verteidige die Reihe.',
  },
  'idea.shield': {
    en: 'They could stop your attack in row {row}. Secure it.',
    de: 'Der Gegner könnte deinen Angriff in Reihe {row} stoppen. Sichere ihn.',
  },
  'idea.spread': {
    en: 'All your units are in row {row}, where they can be stopped. Spread them.',
    de: 'Alle deine Einheiten stehen in Reihe {row} und sind dort zu stoppen. Verteile sie.',
  },
  'coach.startOver': {
    en: 'The hint does without your steps.',
    de: 'Der Tipp kommt ohne deine Schritte aus.',
  },
  'coach.changed': { en: 'Other steps, other advice:', de: 'Andere Schritte, anderer Rat:' },
  'coach.step': { en: 'Try this step.', de: 'Versuch diesen Schritt.' },
  'coach.wholeTurn': { en: 'The whole turn.', de: 'Der ganze Zug.' },
  'coach.onward': { en: 'That follows the hint. Go on.', de: 'Das passt zum Tipp. Mach weiter.' },
  'coach.follow': { en: 'Make the marked steps.', de: 'Mach die markierten Schritte.' },
  'coach.turn': { en: 'This is how the round then ends.', de: 'So geht die Runde dann aus.' },
  'coach.turnSoFar': {
    en: 'This is how it then stands, without their turn.',
    de: 'So steht es dann, noch ohne den Gegnerzug.',
  },
  'coach.good': { en: 'That is a good turn. End it.', de: 'Das ist ein guter Zug. Beende ihn.' },
  'coach.end': { en: 'End your turn.', de: 'Beende deinen Zug.' },
  'coach.wins': { en: 'You win the game with it.', de: 'Damit gewinnst du die Partie.' },
  'coach.stillWins': { en: 'You still win the game.', de: 'Du gewinnst die Partie trotzdem.' },
  'coach.answer': { en: 'They could answer like this.', de: 'So könnte der Gegner antworten.' },
  'coach.worstAnswer': {
    en: 'This is their most dangerous answer.',
    de: 'Das ist die gefährlichste Antwort.',
  },
  'stake.win.exact': {
    en: 'You would win the round by {points|point|points}.',
    de: 'Du lägst in dieser Runde {points|Punkt|Punkte} vorn.',
  },
  'stake.win.floor': {
    en: 'You win the round by at least {points|point|points}.',
    de: 'Du liegst in dieser Runde mindestens {points|Punkt|Punkte} vorn.',
  },
  'stake.loss.exact': {
    en: 'You would lose the round by {points|point|points}.',
    de: 'Du lägst in dieser Runde {points|Punkt|Punkte} hinten.',
  },
  'stake.loss.floor': {
    en: 'You lose the round by at most {points|point|points}.',
    de: 'Du liegst in dieser Runde höchstens {points|Punkt|Punkte} hinten.',
  },
  'stake.draw.exact': {
    en: 'The round would be a draw.',
    de: 'Die Runde ginge unentschieden aus.',
  },
  'stake.draw.floor': {
    en: 'The round is at least a draw.',
    de: 'Die Runde geht mindestens unentschieden aus.',
  },
  'cost.yours': { en: 'Your turn', de: 'Dein Zug' },
  'cost.played': { en: 'The played turn', de: 'Der gespielte Zug' },
  'cost.nextRound': { en: ' next round', de: ' nächste Runde' },
  'cost.lets.does': {
    en: '{turn} lets {units|enemy|enemies} through in row {row}.',
    de: '{turn} lässt {units|Einheit|Einheiten} in Reihe {row} durch.',
  },
  'cost.lets.could': {
    en: '{turn} could let {units|enemy|enemies} through in row {row}{when}.',
    de: '{turn} könnte{when} {units|Einheit|Einheiten} in Reihe {row} durchlassen.',
  },
  'cost.none.does': {
    en: '{turn} scores nothing in row {row}.',
    de: '{turn} punktet in Reihe {row} nicht.',
  },
  'cost.none.could': {
    en: '{turn} could score nothing in row {row}{when}.',
    de: '{turn} könnte{when} in Reihe {row} leer ausgehen.',
  },
  'cost.few.does': {
    en: '{turn} gets only {units|unit|units} through in row {row}.',
    de: '{turn} bringt nur {units|Einheit|Einheiten} in Reihe {row} durch.',
  },
  'cost.few.could': {
    en: '{turn} could get only {units|unit|units} through in row {row}{when}.',
    de: '{turn} könnte{when} nur {units|Einheit|Einheiten} in Reihe {row} durchbringen.',
  },
  'cost.breach': {
    en: 'Next round, the breach in row {row} could make the difference.',
    de: 'Nächste Runde könnte der Durchbruch in Reihe {row} den Unterschied machen.',
  },
  'cost.later': {
    en: 'No cost shows here. It is an estimate for later rounds.',
    de: 'Hier zeigt sich kein Nachteil. Er ist für spätere Runden geschätzt.',
  },
  'gain.stops': {
    en: 'This one would let nobody through there.',
    de: 'Dieser ließe dort niemanden durch.',
  },
  'gain.slows': {
    en: 'This one would let only {units} through.',
    de: 'Dieser ließe dort nur {units} durch.',
  },
  'gain.scores': {
    en: 'This one would get {units|unit|units} through there.',
    de: 'Dieser brächte dort {units|eigene Einheit|eigene Einheiten} durch.',
  },
  'gain.breach': { en: 'This turn would do better there.', de: 'Dieser Zug stünde dort besser.' },
  'gain.later': {
    en: 'The engine prefers this turn. That is an estimate for later rounds.',
    de: 'Die Engine zieht diesen Zug vor. Das ist eine Schätzung für spätere Runden.',
  },
};
