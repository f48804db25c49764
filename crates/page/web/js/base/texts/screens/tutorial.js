// The tutorial and its lessons.

export const tutorial = {
  'tutorial.lessons': { en: 'Lessons', de: 'Lektionen' },
  'tutorial.further': { en: 'Further lessons', de: 'Weitere Lektionen' },
  'tutorial.title': { en: 'Lesson {number}: {title}', de: 'Lektion {number}: {title}' },
  'tutorial.next': { en: 'Next lesson', de: 'Nächste Lektion' },
  'tutorial.play': { en: 'Play the Novice', de: 'Gegen den Neuling spielen' },
  'tutorial.leave': { en: 'Skip to a game', de: 'Gleich eine Partie spielen' },
  'tutorial.tools.place': {
    en: 'In this lesson you only place a unit. In a game you can also move and convert.',
    de: 'In dieser Lektion stellst du nur auf. In einer Partie kannst du auch umstellen und umwandeln.',
  },
  'tutorial.tools.move': {
    en: 'In this lesson you place and move. In a game you can also convert.',
    de: 'In dieser Lektion stellst du auf und um. In einer Partie kannst du auch umwandeln.',
  },
  'tutorial.tools.convert': {
    en: 'In this lesson you place and convert. In a game you can also move.',
    de: 'In dieser Lektion stellst du auf und wandelst um. In einer Partie kannst du auch umstellen.',
  },
  'tutorial.mayMove': {
    en: 'Pick one of your units to move it, or end your turn.',
    de: 'Wähle eine deiner Einheiten zum Umstellen, oder beende den Zug.',
  },
  'tutorial.mayConvert': {
    en: 'Pick one of your units to convert it, or end your turn.',
    de: 'Wähle eine deiner Einheiten zum Umwandeln, oder beende den Zug.',
  },
  'tutorial.pressConvert': {
    en: 'The bubble shows what it would become. Press Convert below.',
    de: 'Die Blase zeigt, was daraus würde. Drück unten auf Umwandeln.',
  },
  'error.no_move_here': {
    en: 'There is no moving in this lesson.',
    de: 'In dieser Lektion wird nicht umgestellt.',
  },
  'error.no_convert_here': {
    en: 'There is no converting in this lesson.',
    de: 'In dieser Lektion wird nicht umgewandelt.',
  },
  'lesson.triangle': { en: 'The triangle', de: 'Das Dreieck' },
  'lesson.triangle.idea': {
    en: 'Water beats Fire, Fire beats Plant, Plant beats Water. Units march along their row, and score a point at the enemy’s base.',
    de: 'Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser. Einheiten marschieren ihre Reihe entlang und holen an der gegnerischen Basis einen Punkt.',
  },
  'lesson.triangle.goal': {
    en: 'You play on the left. Place one unit that beats this Fire.',
    de: 'Du spielst links. Stell eine Einheit auf, die dieses Feuer schlägt.',
  },
  'lesson.triangle.moral': {
    en: 'That march is the campaign. It ends every round, and afterwards all units stand again.',
    de: 'Dieser Marsch ist der Feldzug. Er beendet jede Runde, und danach stehen alle Einheiten wieder da.',
  },
  'lesson.queues': { en: 'Queues', de: 'Schlangen' },
  'lesson.queues.idea': {
    en: 'The unit nearest the river fights first. A winner fights on; two of a kind both fall.',
    de: 'Wer dem Fluss am nächsten steht, kämpft zuerst. Sieger kämpfen weiter, zwei gleiche fallen beide.',
  },
  'lesson.queues.goal': {
    en: 'Place one unit so that your Water gets through.',
    de: 'Stell eine Einheit so auf, dass dein Wasser durchkommt.',
  },
  'lesson.queues.moral': {
    en: 'One unit in the right place can stop a whole queue.',
    de: 'Eine Einheit am richtigen Platz hält eine ganze Schlange auf.',
  },
  'lesson.moving': { en: 'Moving', de: 'Umstellen' },
  'lesson.moving.idea': {
    en: 'After placing you have two actions. One action moves a unit to any free cell on your side.',
    de: 'Nach dem Aufstellen hast du zwei Aktionen. Eine Aktion stellt eine Einheit auf ein beliebiges freies Feld deiner Seite um.',
  },
  'lesson.moving.goal': {
    en: 'Place, then move, and stop both attacks.',
    de: 'Stell erst auf, dann um, und halte beide Angriffe auf.',
  },
  'lesson.moving.moral': {
    en: 'No unit is stuck: any distance costs just one action.',
    de: 'Keine Einheit sitzt fest: Jeder Weg kostet nur eine Aktion.',
  },
  'lesson.converting': { en: 'Converting', de: 'Umwandeln' },
  'lesson.converting.idea': {
    en: 'An action converts a unit: in the front to what it loses to, in the reserve to what it beats.',
    de: 'Eine Aktion wandelt eine Einheit um: an der Front in das, wogegen sie verliert, in der Reserve in ihre Beute.',
  },
  'lesson.converting.goal': {
    en: 'You are 2 behind. Place, then convert, and win all three rows.',
    de: 'Du liegst 2 zurück. Stell auf, wandle um, gewinne jede Reihe.',
  },
  'lesson.converting.moral': {
    en: 'The same Water became Plant in the front and Fire in the reserve.',
    de: 'Dasselbe Wasser wurde an der Front zur Pflanze und in der Reserve zum Feuer.',
  },
  'lesson.breaches': { en: 'Breaches', de: 'Durchbrüche' },
  'lesson.breaches.idea': {
    en: 'Scoring in a row breaches it: next round that side’s units score 2 there. Look for the ×2 at the row’s end.',
    de: 'Wer in einer Reihe punktet, durchbricht sie: In der nächsten Runde zählen seine Einheiten dort doppelt. Achte auf das ×2 am Ende der Reihe.',
  },
  'lesson.breaches.goal': {
    en: 'You are 1 behind and can hold only two rows. Place, move and win.',
    de: 'Du liegst 1 zurück und kannst nur zwei Reihen halten. Stell auf, stell um und gewinne.',
  },
  'lesson.breaches.moral': {
    en: 'Use your own breaches, and close the opponent’s.',
    de: 'Nutze deine Durchbrüche und schließe die des Gegners.',
  },
  'lesson.lastWord': { en: 'The last word', de: 'Das letzte Wort' },
  'lesson.lastWord.idea': {
    en: 'So far you played second and saw everything. Now you play first, and the opponent answers before the campaign.',
    de: 'Bisher hast du zuletzt gezogen und alles gesehen. Jetzt ziehst du zuerst, und der Gegner antwortet vor dem Feldzug.',
  },
  'lesson.lastWord.goal': {
    en: 'Place one unit so that you win against any answer.',
    de: 'Stell eine Einheit so auf, dass du gegen jede Antwort gewinnst.',
  },
  'lesson.lastWord.moral': {
    en: 'Playing first, mix your queues; playing last, strike. In a game the last word changes sides each round.',
    de: 'Ziehst du zuerst, misch deine Schlangen; ziehst du zuletzt, schlag zu. In einer Partie wechselt das letzte Wort jede Runde.',
  },
  'tutorial.moveFirst': {
    en: 'Move a unit first. Placing ends your actions.',
    de: 'Stell zuerst um. Nach dem Aufstellen geht das nicht mehr.',
  },
  'lesson.first': { en: 'Playing first', de: 'Zuerst ziehen' },
  'lesson.first.idea': {
    en: 'The forecast says +4, but the opponent has yet to play: one Plant would stop all four.',
    de: 'Die Prognose sagt +4, aber der Gegner zieht noch: Eine Pflanze hielte alle vier auf.',
  },
  'lesson.first.goal': {
    en: 'You are 1 behind. Win against any answer.',
    de: 'Du liegst 1 zurück. Gewinne gegen jede Antwort.',
  },
  'lesson.first.moral': {
    en: 'A faint forecast is not yours yet. Ask what the opponent could do.',
    de: 'Eine blasse Prognose gehört dir noch nicht. Frag dich, was der Gegner tun kann.',
  },
  'lesson.right': { en: 'Playing as Right', de: 'Als Rechts spielen' },
  'lesson.right.idea': {
    en: 'Now you play on the right. There the actions come first, and placing comes last.',
    de: 'Jetzt spielst du rechts. Dort kommen erst die Aktionen, und zuletzt das Aufstellen.',
  },
  'lesson.right.goal': {
    en: 'Move, then place, and stop both attacks.',
    de: 'Stell erst um, dann auf, und halte beide Angriffe auf.',
  },
  'lesson.right.moral': {
    en: 'As Right, plan the whole turn before you place. A rematch swaps the sides.',
    de: 'Plane als Rechts den ganzen Zug, bevor du aufstellst. Eine Revanche tauscht die Seiten.',
  },
  'lesson.mixed': { en: 'A mixed queue', de: 'Eine gemischte Schlange' },
  'lesson.mixed.idea': {
    en: 'No single unit stops a mixed queue. It takes a queue of your own, in the right order.',
    de: 'Keine einzelne Einheit hält eine gemischte Schlange auf. Dafür braucht es eine eigene in der richtigen Reihenfolge.',
  },
  'lesson.mixed.goal': {
    en: 'Place, move, and get one unit through.',
    de: 'Stell auf, stell um und bring eine Einheit durch.',
  },
  'lesson.mixed.moral': {
    en: 'Read a queue from its head, and meet each unit with what beats it. You are ready!',
    de: 'Lies eine Schlange von vorn, und stell jeder Einheit entgegen, was sie schlägt. Du bist bereit!',
  },
};
