// Live games and their clocks. They need a server, so the static site leaves these out.

export const live = {
  'friend.rename': { en: 'Change your name', de: 'Namen ändern' },
  'friend.here': { en: '{name} is here.', de: '{name} ist da.' },
  'friend.away': {
    en: '{name} is away. The game will wait.',
    de: '{name} ist gerade nicht da. Die Partie wartet.',
  },
  'friend.gone': { en: '{name} is away.', de: '{name} ist gerade nicht da.' },
  'friend.askedTitle': { en: 'Take-back?', de: 'Rücknahme?' },
  'friend.more': { en: 'Links and name', de: 'Teilen und Name' },
  'friend.moreSpectator': { en: 'Share', de: 'Teilen' },
  'friend.spectators': { en: 'Link for spectators', de: 'Link zum Zuschauen' },
  'friend.spectatorsNote': {
    en: 'Anyone with this link can watch. They cannot play, and they see no hidden turn.',
    de: 'Wer diesen Link hat, kann zuschauen, aber weder ziehen noch verdeckte Züge sehen.',
  },
  'invite.title': { en: 'Invite your friend', de: 'Lade jemanden ein' },
  'invite.note': {
    en: 'Send the link, or let them scan the code. The first to press Join plays you.',
    de: 'Verschick den Link oder lass den Code scannen. Wer zuerst beitritt, spielt gegen dich.',
  },
  'invite.cancelQuestion': { en: 'Cancel this invitation?', de: 'Diese Einladung zurückziehen?' },
  'invite.link': { en: 'Invitation link', de: 'Einladungslink' },
  'invite.joined': { en: '{name} has joined.', de: '{name} ist beigetreten.' },
  'share.qr': { en: 'The link as a QR code', de: 'Der Link als QR-Code' },
  'share.retry': { en: 'Try again', de: 'Noch einmal versuchen' },
  'share.loopback': {
    en: 'For now this link works on this computer only. To let others in, stop Feldzug and start it with',
    de: 'Noch funktioniert dieser Link nur auf diesem Computer. Um andere hereinzulassen, beende Feldzug und starte es mit',
  },
  'join.title': { en: '{name} invites you to a game', de: '{name} lädt dich zu einer Partie ein' },
  'join.titleUnnamed': {
    en: 'You are invited to a game',
    de: 'Du bist zu einer Partie eingeladen',
  },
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
  'seat.question': {
    en: 'Play this game on this device?',
    de: 'Diese Partie auf diesem Gerät spielen?',
  },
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
  'seat.claim': { en: 'Play here', de: 'Hier spielen' },
  'offer.asked': {
    en: 'You have asked to take back your last turn. That would undo {undone}.',
    de: 'Du möchtest deinen letzten Zug zurücknehmen. Damit entfallen: {undone}.',
  },
  'offer.asks': {
    en: '{name} asks to take back their last turn. That would undo {undone}.',
    de: '{name} möchte den eigenen letzten Zug zurücknehmen. Damit entfallen: {undone}.',
  },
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
  'result.bothLate': { en: 'Both ran out of time.', de: 'Beiden ist die Zeit abgelaufen.' },
  'result.byHost': {
    en: 'The room’s host has decided this game.',
    de: 'Die Raumleitung hat diese Partie entschieden.',
  },
  'clock.title': { en: 'Clock', de: 'Uhr' },
  'clock.none': { en: 'None', de: 'Keine' },
  'clock.own': { en: 'Own', de: 'Eigene' },
  'clock.note': {
    en: 'Minutes for each player + seconds for each turn. Whoever runs out loses.',
    de: 'Minuten je Person + Sekunden je Zug. Wem die Zeit abläuft, der verliert.',
  },
  'clock.minutes': { en: 'Minutes each', de: 'Minuten je Person' },
  'clock.increment': { en: 'Seconds a turn', de: 'Sekunden je Zug' },
  'clock.terms': {
    en: 'Clock: {time} each, plus {increment} a turn',
    de: 'Uhr: je {time}, dazu {increment} pro Zug',
  },
  'clock.plainTerms': { en: 'Clock: {time} each', de: 'Uhr: je {time}' },
  'clock.short': { en: '{seconds|second|seconds} left.', de: 'Noch {seconds|Sekunde|Sekunden}.' },
  'clock.confirm': {
    en: 'Your turn counts only once you end it.',
    de: 'Dein Zug zählt erst, wenn du ihn beendest.',
  },
  'clock.firstTurn': { en: 'Time for the first turn', de: 'Zeit für den ersten Zug' },
  'clock.lost': {
    en: 'No connection. Your clock may be running.',
    de: 'Keine Verbindung. Deine Uhr läuft womöglich.',
  },
  'clock.lostWatching': { en: 'No connection.', de: 'Keine Verbindung.' },
  'clock.resting': {
    en: 'The clocks wait for both players, at most {seconds} s more.',
    de: 'Die Uhren warten auf beide, höchstens noch {seconds} s.',
  },
  'clock.halted': {
    en: 'The clocks are stopped: the server cannot save.',
    de: 'Die Uhren stehen: Der Server kann nicht speichern.',
  },
  'share.loopbackAfter': { en: 'Nothing is lost by that.', de: 'Dabei geht nichts verloren.' },
  'clock.stopped': {
    en: 'The host has stopped the clocks.',
    de: 'Die Raumleitung hat die Uhren angehalten.',
  },
};
