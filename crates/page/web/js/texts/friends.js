// Games between friends.

export const friends = {
  'friend.name': { en: 'Your name (optional)', de: 'Dein Name (freiwillig)' },
  'friend.rename': { en: 'Change your name', de: 'Namen ändern' },
  'friend.save': { en: 'Save', de: 'Speichern' },
  'friend.settings': {
    en: '{rounds|round|rounds} · {rows} rows · {order}',
    de: '{rounds|Runde|Runden} · {rows} Reihen · {order}',
  },
  'friend.here': { en: '{name} is here.', de: '{name} ist da.' },
  'friend.away': { en: '{name} is away. The game will wait.', de: '{name} ist gerade nicht da. Die Partie wartet.' },
  'friend.gone': { en: '{name} is away.', de: '{name} ist gerade nicht da.' },
  'friend.open': { en: 'Nobody has joined yet.', de: 'Noch ist niemand beigetreten.' },
  'friend.awaited': { en: 'Waiting for a friend to join …', de: 'Warten, bis jemand beitritt …' },

  'friend.yourTurn': { en: 'Your turn', de: 'Du bist am Zug' },
  'friend.askedTitle': { en: 'Take-back?', de: 'Rücknahme?' },
  'friend.more': { en: 'Links and name', de: 'Teilen und Name' },
  'friend.moreSpectator': { en: 'Share', de: 'Teilen' },
  'friend.spectators': { en: 'Link for spectators', de: 'Link zum Zuschauen' },
  'friend.spectatorsNote': {
    en: 'Anyone with this link can watch. They cannot play, and they see no hidden turn.',
    de: 'Wer diesen Link hat, kann zuschauen, aber weder ziehen noch verdeckte Züge sehen.',
  },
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
  'invite.title': { en: 'Invite your friend', de: 'Lade jemanden ein' },
  'invite.note': {
    en: 'Send the link, or let them scan the code. The first to press Join plays you.',
    de: 'Verschick den Link oder lass den Code scannen. Wer zuerst beitritt, spielt gegen dich.',
  },
  'invite.cancel': { en: 'Cancel invitation', de: 'Einladung zurückziehen' },
  'invite.cancelQuestion': { en: 'Cancel this invitation?', de: 'Diese Einladung zurückziehen?' },
  'invite.link': { en: 'Invitation link', de: 'Einladungslink' },
  'invite.joined': { en: '{name} has joined.', de: '{name} ist beigetreten.' },

  'share.qr': { en: 'The link as a QR code', de: 'Der Link als QR-Code' },
  'share.retry': { en: 'Try again', de: 'Noch einmal versuchen' },
  'share.loopback': {
    en: 'For now this link works on this computer only. To let others in, stop Feldzug and start it with',
    de: 'Noch funktioniert dieser Link nur auf diesem Computer. Um andere hereinzulassen, beende Feldzug und starte es mit',
  },
  'share.loopbackAfter': { en: 'Your game is kept.', de: 'Deine Partie bleibt erhalten.' },
  'join.title': { en: '{name} invites you to a game', de: '{name} lädt dich zu einer Partie ein' },
  'join.titleUnnamed': { en: 'You are invited to a game', de: 'Du bist zu einer Partie eingeladen' },
  'join.side': { en: 'Your side: {side}', de: 'Deine Seite: {side}' },
  'join.join': { en: 'Join', de: 'Beitreten' },
  'join.own': { en: 'This is your own invitation', de: 'Das ist deine eigene Einladung' },
  'join.ownNote': {
    en: 'Send the link to your friend, who opens it in their own browser.',
    de: 'Verschick den Link: Dein Gegenüber öffnet ihn im eigenen Browser.',
  },
  'join.toGame': { en: 'To the game', de: 'Zur Partie' },
  'join.watch': { en: 'Watch the game', de: 'Zuschauen' },
  'join.takenNote': {
    en: 'Was that you, in another browser? Open the game there and choose “Play on another device”.',
    de: 'Warst du das, in einem anderen Browser? Öffne die Partie dort und wähle „Auf anderem Gerät spielen“.',
  },
  'join.expired': {
    en: 'This link has expired or is incomplete. Ask for a new one.',
    de: 'Dieser Link ist abgelaufen oder unvollständig. Lass dir einen neuen schicken.',
  },
  'seat.title': { en: 'Play on another device', de: 'Auf anderem Gerät spielen' },
  'seat.link': { en: 'Private link to your seat', de: 'Privater Link zu deinem Platz' },
  'seat.note': {
    en: 'Open this link on your other device. You can go on playing here too.',
    de: 'Öffne diesen Link auf deinem anderen Gerät. Du kannst auch hier weiterspielen.',
  },
  'seat.private': {
    en: 'Private: whoever has this link can play as you. Show it to nobody.',
    de: 'Privat: Wer diesen Link hat, kann an deiner Stelle spielen. Zeig ihn niemandem.',
  },
  'seat.question': { en: 'Play this game on this device?', de: 'Diese Partie auf diesem Gerät spielen?' },
  'seat.onlyYours': {
    en: 'This is a private link to a player’s seat. Go on only if the seat is yours.',
    de: 'Das ist ein privater Link zu einem Platz in der Partie. Mach nur weiter, wenn es deiner ist.',
  },
  'seat.withdraw': { en: 'Withdraw this link', de: 'Link zurückziehen' },
  'seat.withdrawNote': {
    en: 'It then stops working, as do your earlier ones. A device that has already used it keeps the seat.',
    de: 'Er gilt dann nicht mehr, und deine früheren auch nicht. Ein Gerät, das ihn schon benutzt hat, behält den Platz.',
  },
  'seat.withdrawn': { en: 'The link no longer works.', de: 'Der Link gilt nicht mehr.' },
  'error.link_ended': {
    en: 'This link has been withdrawn, or is incomplete. Ask for a new one on the other device.',
    de: 'Dieser Link wurde zurückgezogen oder ist unvollständig. Hol dir auf dem anderen Gerät einen neuen.',
  },
  'seat.claim': { en: 'Play here', de: 'Hier spielen' },
  'offer.ask': { en: 'Ask to take back', de: 'Um Rücknahme bitten' },
  'offer.asked': {
    en: 'You have asked to take back your last turn. That would undo {undone}.',
    de: 'Du möchtest deinen letzten Zug zurücknehmen. Damit entfallen: {undone}.',
  },
  'offer.asks': {
    en: '{name} asks to take back their last turn. That would undo {undone}.',
    de: '{name} möchte den eigenen letzten Zug zurücknehmen. Damit entfallen: {undone}.',
  },
  'undone.turns.own': { en: '{count|turn|turns} of yours', de: '{count|Zug|Züge} von dir' },
  'undone.turns.other': { en: '{count|turn|turns} by {name}', de: '{count|Zug|Züge} von {name}' },
  'undone.campaigns': { en: '{campaigns|campaign|campaigns}', de: '{campaigns|Feldzug|Feldzüge}' },
  'undone.points.own': { en: '{count|point|points} of yours', de: '{count|Punkt|Punkte} für dich' },
  'undone.points.other': { en: '{count|point|points} for {name}', de: '{count|Punkt|Punkte} für {name}' },
  'offer.accept': { en: 'Allow', de: 'Erlauben' },
  'offer.decline': { en: 'Decline', de: 'Ablehnen' },
  'offer.withdraw': { en: 'Never mind', de: 'Doch nicht' },
  'offer.read': { en: 'OK', de: 'OK' },
  'offer.allowed.own': {
    en: 'Your turn of round {round} was taken back. That undid {undone}.',
    de: 'Dein Zug aus Runde {round} wurde zurückgenommen. Entfallen sind: {undone}.',
  },
  'offer.allowed.other': {
    en: '{name} took back a turn of round {round}. That undid {undone}.',
    de: '{name} hat einen Zug aus Runde {round} zurückgenommen. Entfallen sind: {undone}.',
  },
  'offer.declined.own': {
    en: 'No take-back: your turn of round {round} stands.',
    de: 'Keine Rücknahme: Dein Zug aus Runde {round} bleibt.',
  },
  'offer.declined.other': {
    en: 'No take-back for {name}: the turn of round {round} stands.',
    de: 'Keine Rücknahme für {name}: Der Zug aus Runde {round} bleibt.',
  },
  'offer.withdrawn.own': {
    en: 'You no longer ask to take back your turn of round {round}.',
    de: 'Du willst deinen Zug aus Runde {round} doch nicht zurücknehmen.',
  },
  'offer.withdrawn.other': {
    en: '{name} no longer asks to take back the turn of round {round}.',
    de: '{name} will den Zug aus Runde {round} doch nicht zurücknehmen.',
  },
  'result.calledOff': { en: 'Called off', de: 'Abgesagt' },
  'result.calledOffNote': { en: 'This rematch counts for nobody.', de: 'Diese Revanche zählt für niemanden.' },
};
