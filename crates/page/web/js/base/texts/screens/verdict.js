// The verdict on the designer's game. A test of `play` holds these sentences to the figures.

export const verdict = {
  'verdict.mine': { en: 'Is this my game?', de: 'Ist das mein Spiel?' },
  'verdict.mine.answer': {
    en: 'Yes, with {readings} where your text is silent. The big one: when does your opponent play? Try each:',
    de: 'Ja, mit {readings}, wo dein Text schweigt. Die wichtigste: Wann zieht dein Gegner? Probier es aus:',
  },
  'verdict.readings': { en: 'our readings', de: 'unseren Auslegungen' },
  'verdict.good': { en: 'Is my opponent good?', de: 'Ist mein Gegner gut?' },
  'verdict.good.answer': {
    en: 'It is a fine first hurdle. It scores {novice} against our Novice, and {adept} against our Adept.',
    de: 'Er ist eine gute erste Hürde. Gegen unseren Neuling holt er {novice}, gegen unseren Kenner {adept}.',
  },
  'verdict.weak': { en: 'Where is it weak?', de: 'Wo ist er schwach?' },
  'verdict.weak.answer': {
    en: 'We mended each line of its table alone. These three scored best against the original:',
    de: 'Wir haben jede Zeile seiner Tabelle einzeln verbessert. Diese drei holten gegen das Original am meisten:',
  },
  'verdict.picture': {
    en: 'After its turn the round ends {his}, and after the mended one’s {mended}. See it in the workshop.',
    de: 'Nach seinem Zug endet die Runde {his}, nach dem verbesserten {mended}. Sieh es dir in der Werkstatt an.',
  },
  'verdict.better': { en: 'How do I improve it?', de: 'Wie mache ich ihn besser?' },
  'verdict.better.answer': {
    en: 'Take off 50 for each enemy that gets through, and 100 in a row that the enemy has breached: {line}. With all numbers tuned it scores {best}.',
    de: 'Zieh 50 für jeden Gegner ab, der durchkommt, und 100, wo er schon durchgebrochen ist: {line}. Mit lauter neuen Zahlen holt er {best}.',
  },
  'verdict.fair': { en: 'Is my game fair?', de: 'Ist mein Spiel fair?' },
  'verdict.fair.answer': {
    en: 'Nearly, if turns are unseen. Whoever always plays second wins. With your opponent on both sides, wins of Left : Right in 100:',
    de: 'Fast, wenn verdeckt gezogen wird. Wer immer als Zweiter zieht, gewinnt. Siege von Links : Rechts in 100 Partien deines Gegners gegen sich:',
  },
  'verdict.alternating': { en: 'In turn (ours)', de: 'Im Wechsel (von uns)' },
  'verdict.proved': {
    en: 'Left’s margin with the best play, proved or estimated (≈):',
    de: 'Abstand von Links bei bestem Spiel, bewiesen oder geschätzt (≈):',
  },
  'verdict.after': { en: '{margin} in {rounds} rounds', de: '{margin} bei {rounds} Runden' },
  'verdict.method': {
    en: 'All of it rests on our readings. Each percentage is the share of the wins in 2,000 games in alternating order, a draw counting half.',
    de: 'Alles beruht auf unseren Auslegungen. Jede Prozentzahl ist der Anteil der Siege in 2.000 Partien im Wechsel, ein Remis halb gezählt.',
  },
  'verdict.copy': { en: 'Copy for the forum', de: 'Fürs Forum kopieren' },
  'habit.through': {
    en: 'It does not count your units that get through.',
    de: 'Er zählt deine Einheiten nicht, die durchkommen.',
  },
  'habit.blocking': {
    en: 'Where you have broken through, blocking is worth too little to it.',
    de: 'Wo du durchgebrochen bist, ist ihm Blocken zu wenig wert.',
  },
  'habit.doubling': {
    en: 'It makes too little of its own breaches.',
    de: 'Er nutzt eigene Durchbrüche zu wenig.',
  },
  'verdict.mended': { en: 'Mended:', de: 'Behoben:' },
};
