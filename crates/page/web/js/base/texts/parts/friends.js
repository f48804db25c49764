// Games between friends.

export const friends = {
  'friend.name': { en: 'Your name (optional)', de: 'Dein Name (freiwillig)' },
  'friend.save': { en: 'Save', de: 'Speichern' },
  'friend.settings': {
    en: '{rounds|round|rounds} · {rows} rows · {order}',
    de: '{rounds|Runde|Runden} · {rows} Reihen · {order}',
  },
  'friend.open': { en: 'Nobody has joined yet.', de: 'Noch ist niemand beigetreten.' },
  'friend.awaited': { en: 'Waiting for a friend to join …', de: 'Warten, bis jemand beitritt …' },

  'friend.yourTurn': { en: 'Your turn', de: 'Du bist am Zug' },
  'friend.match': {
    en: 'Match after {games|game|games}: {left} {score} {right}',
    de: 'Stand nach {games|Partie|Partien}: {left} {score} {right}',
  },
  'friend.rematchBegun': {
    en: 'A rematch has been started.',
    de: 'Eine Revanche wurde begonnen.',
  },
  'friend.toRematch': { en: 'To the rematch', de: 'Zur Revanche' },
  'friend.readyToWatch': { en: 'Both armies are ready.', de: 'Beide Heere stehen bereit.' },

  'invite.create': { en: 'Begin the game', de: 'Partie beginnen' },
  'invite.cancel': { en: 'Cancel invitation', de: 'Einladung zurückziehen' },

  'join.expired': {
    en: 'This link has expired or is incomplete. Ask for a new one.',
    de: 'Dieser Link ist abgelaufen oder unvollständig. Lass dir einen neuen schicken.',
  },
  'error.link_ended': {
    en: 'This link has been withdrawn, or is incomplete. Ask for a new one on the other device.',
    de: 'Dieser Link wurde zurückgezogen oder ist unvollständig. Hol dir auf dem anderen Gerät einen neuen.',
  },
  'offer.ask': { en: 'Ask to take back', de: 'Um Rücknahme bitten' },
  'undone.turns.own': { en: '{count|turn|turns} of yours', de: '{count|Zug|Züge} von dir' },
  'undone.turns.other': { en: '{count|turn|turns} by {name}', de: '{count|Zug|Züge} von {name}' },
  'undone.campaigns': { en: '{campaigns|campaign|campaigns}', de: '{campaigns|Feldzug|Feldzüge}' },
  'undone.points.own': { en: '{count|point|points} of yours', de: '{count|Punkt|Punkte} für dich' },
  'undone.points.other': {
    en: '{count|point|points} for {name}',
    de: '{count|Punkt|Punkte} für {name}',
  },
  'result.calledOff': { en: 'Called off', de: 'Abgesagt' },
  'result.calledOffNote': {
    en: 'This rematch counts for nobody.',
    de: 'Diese Revanche zählt für niemanden.',
  },
  'result.ended': { en: 'Nobody scores', de: 'Niemand punktet' },
  'result.decided': {
    en: 'The result was decided, not played out.',
    de: 'Das Ergebnis wurde festgelegt, nicht ausgespielt.',
  },
};
