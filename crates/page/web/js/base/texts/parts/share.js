// Links, the Share dialog, and play by post.

export const share = {
  'share.title': { en: 'Share', de: 'Teilen' },
  'share.what': { en: 'What to share', de: 'Was geteilt wird' },
  'share.how': { en: 'In which form', de: 'In welcher Form' },
  'share.kind.game': { en: 'Game', de: 'Partie' },
  'share.kind.position': { en: 'Position', de: 'Stellung' },
  'share.kind.puzzle': { en: 'Puzzle', de: 'Rätsel' },
  'share.tab.link': { en: 'Link', de: 'Link' },
  'share.tab.picture': { en: 'Picture', de: 'Bild' },
  'share.tab.text': { en: 'Diagram', de: 'Diagramm' },
  'share.tab.record': { en: 'Record', de: 'Notation' },
  'share.note.game': {
    en: 'The link holds the game itself. It opens at the start, and gives nothing away.',
    de: 'Der Link enthält die Partie selbst. Er öffnet sie am Anfang und verrät nichts.',
  },
  'share.note.position': {
    en: 'The link holds this position, and shows no best turn.',
    de: 'Der Link enthält diese Stellung und zeigt keinen besten Zug.',
  },
  'share.note.puzzle': {
    en: 'The link holds the puzzle, and not its solution.',
    de: 'Der Link enthält das Rätsel, aber nicht seine Lösung.',
  },
  'share.copy': { en: 'Copy link', de: 'Kopieren' },
  'share.copyText': { en: 'Copy', de: 'Kopieren' },
  'share.copied': { en: 'Copied.', de: 'Kopiert.' },
  'share.copyByHand': {
    en: 'The browser would not copy it. It is selected: copy it by hand.',
    de: 'Der Browser kopiert es nicht. Es ist markiert: Kopiere es von Hand.',
  },
  'share.sheet': { en: 'Send …', de: 'Senden …' },
  'share.savePicture': { en: 'Save as PNG', de: 'Als PNG speichern' },
  'share.for': { en: 'Where it is to go', de: 'Wofür' },
  'share.for.chat': { en: 'For a chat', de: 'Für einen Chat' },
  'share.wrap.plain': { en: 'Plain', de: 'Schlicht' },
  'share.wrap.forum': { en: 'BBCode', de: 'BBCode' },
  'share.wrap.markdown': { en: 'Markdown', de: 'Markdown' },
  'share.for.forum': { en: 'For a forum', de: 'Für ein Forum' },
  'share.toWin': { en: '{name} to play and win', de: '{name} zieht und gewinnt' },
  'share.howTo': {
    en: 'Open any Feldzug, and paste this link on its first screen:',
    de: 'Öffne irgendein Feldzug und füge diesen Link auf der Startseite ein:',
  },
  'share.noAddress': {
    en: 'This Feldzug has no address on the web.',
    de: 'Dieses Feldzug hat keine Adresse im Netz.',
  },
  'share.withHowTo': {
    en: 'This Feldzug has no address on the web, so the link is copied with this sentence: “{howTo}”',
    de: 'Dieses Feldzug hat keine Adresse im Netz. Der Link wird deshalb mit diesem Satz kopiert: „{howTo}“',
  },
  'share.address': { en: 'Address that links carry', de: 'Adresse in jedem Link' },
  'share.addressNote': {
    en: 'Any Feldzug on the web opens these links. Leave this empty to use this one’s address, if it has one.',
    de: 'Jedes Feldzug im Netz öffnet einen solchen Link. Bleibt das Feld leer, gilt die Adresse von diesem, falls es eine hat.',
  },
  'share.badAddress': {
    en: 'That is no address that others can reach. It should look like https://example.org/feldzug/',
    de: 'Das ist keine Adresse, die andere erreichen. Sie sieht etwa so aus: https://example.org/feldzug/',
  },
  'link.begin': {
    en: 'Step through the game with the arrows.',
    de: 'Blättere mit den Pfeilen durch die Partie.',
  },
  'link.toEnd': { en: 'To the end', de: 'Zum Ende' },
  'error.no_puzzle': {
    en: 'This position makes no puzzle.',
    de: 'Diese Stellung ergibt kein Rätsel.',
  },
  'cause.puzzle_over': {
    en: 'No puzzle: the game is over. In the review, pick a turn of the last round and share from there.',
    de: 'Kein Rätsel: Die Partie ist vorbei. Wähle in der Auswertung einen Zug der letzten Runde und teile von dort.',
  },
  'cause.puzzle_hidden': {
    en: 'No puzzle: that needs an open order, in which one side sees the other’s turn.',
    de: 'Kein Rätsel: Dazu braucht es eine offene Zugreihenfolge, bei der eine Seite den Zug der anderen sieht.',
  },
  'cause.puzzle_too_early': {
    en: 'No puzzle: this position is not in the last round.',
    de: 'Kein Rätsel: Diese Stellung liegt nicht in der letzten Runde.',
  },
  'cause.puzzle_draws': {
    en: 'No puzzle: with the best play, the side to play only draws.',
    de: 'Kein Rätsel: Bei bestem Spiel erreicht die Seite am Zug nur ein Unentschieden.',
  },
  'cause.puzzle_loses': {
    en: 'No puzzle: with the best play, the side to play loses.',
    de: 'Kein Rätsel: Bei bestem Spiel verliert die Seite am Zug.',
  },
  'way.title': { en: 'How you play', de: 'Wie ihr spielt' },
  'way.friend': { en: 'Live', de: 'Live' },
  'way.post': { en: 'By post', de: 'Per Post' },
  'post.byPost': { en: 'By post', de: 'Per Post' },
  'post.openOnly': {
    en: 'Hidden order cannot be played by post: the link holds every turn, so it would give yours away. Choose another order.',
    de: 'Verdeckt geht per Post nicht: Der Link enthält jeden Zug und würde deinen verraten. Wähle eine andere Zugreihenfolge.',
  },
  'post.note': {
    en: 'You take your turn, and get a link to send back. This browser keeps the game.',
    de: 'Du ziehst und bekommst einen Link zum Zurückschicken. Dieser Browser merkt sich die Partie.',
  },
  'post.who': { en: 'A game by post. Who are you?', de: 'Eine Partie per Post. Wer bist du?' },
  'post.iAm': { en: 'I am {name}', de: 'Ich bin {name}' },
  'post.sender': { en: 'I sent this link', de: 'Der Link ist von mir' },
  'post.receiver': { en: 'I got this link', de: 'Ich habe ihn bekommen' },
  'post.switch': { en: 'Wrong side?', de: 'Falsche Seite?' },
  'post.switch.question': { en: 'Are you the other player?', de: 'Bist du die andere Seite?' },
  'post.switch.do': { en: 'Change sides', de: 'Seite wechseln' },
  'post.switch.note': {
    en: 'The game then stands as it did in the link that you opened. What you have played here since is dropped.',
    de: 'Die Partie steht dann wieder wie im Link, den du geöffnet hast. Was du seitdem hier gezogen hast, entfällt.',
  },
  'post.playAs': { en: 'Play as {side}', de: 'Als {side} spielen' },
  'post.look': { en: 'Only look', de: 'Nur ansehen' },
  'post.toMine': { en: 'To my game', de: 'Zu meiner Partie' },
  'post.otherName': {
    en: 'This link has another name',
    de: 'In diesem Link steht ein anderer Name',
  },
  'post.renamed': {
    en: 'Your game is with {known}, and this link names {sent}.',
    de: 'Du spielst gegen {known}, und im Link steht {sent}.',
  },
  'post.named': {
    en: 'Your friend has had no name so far, and this link names {sent}.',
    de: 'Dein Gegenüber hatte bisher keinen Namen, und im Link steht {sent}.',
  },
  'post.unnamed': {
    en: 'Your game is with {known}, and this link names nobody for that side.',
    de: 'Du spielst gegen {known}, und im Link hat diese Seite keinen Namen.',
  },
  'post.sameFriend': { en: 'The same friend', de: 'Dieselbe Person' },
  'post.wasMe': { en: 'That was me', de: 'Das war ich' },
  'post.goesOn': {
    en: 'Your game goes on from the link.',
    de: 'Deine Partie geht mit dem Link weiter.',
  },
  'post.renames': {
    en: 'Your game goes on, with the name in the link.',
    de: 'Deine Partie geht mit dem Namen im Link weiter.',
  },
  'post.inYourSeat': {
    en: 'In this link, {name} plays your side.',
    de: 'In diesem Link spielt {name} auf deiner Seite.',
  },
  'post.second': { en: 'A second game', de: 'Eine zweite Partie' },
  'post.second.note': { en: 'Your game stays as it is.', de: 'Deine Partie bleibt, wie sie ist.' },
  'links.which': { en: 'Which link do you mean?', de: 'Welchen Link meinst du?' },
  'links.several': {
    en: 'This text has several, and none of them continues the others.',
    de: 'Im Text stehen mehrere, und keiner setzt die anderen fort.',
  },
  'links.broken': {
    en: 'A link in line {line} cannot be read, and may be the newest. These can be opened:',
    de: 'Ein Link in Zeile {line} ist nicht lesbar und vielleicht der neueste. Diese lassen sich öffnen:',
  },
  'links.course': {
    en: '{turns|turn|turns}, with {turn} in round {round}',
    de: '{turns|Zug|Züge}, mit {turn} in Runde {round}',
  },
  'share.notByPost': {
    en: 'This link only shows the game. To carry it on, your friend needs the link by post.',
    de: 'Dieser Link zeigt die Partie nur. Zum Weiterspielen braucht dein Gegenüber den Post-Link.',
  },
  'post.older': {
    en: 'This link is older than your game',
    de: 'Dieser Link ist älter als deine Partie',
  },
  'post.older.note': {
    en: 'Your game has gone on by {turns|turn|turns} since. Nothing was changed.',
    de: 'Deine Partie ist seitdem {turns|Zug|Züge} weiter. Nichts wurde geändert.',
  },
  'post.changed': { en: 'This link has other turns', de: 'In diesem Link stehen andere Züge' },
  'post.changed.note': {
    en: 'From round {round} on, the link differs from your game.',
    de: 'Ab Runde {round} weicht der Link von deiner Partie ab.',
  },
  'post.ahead': { en: 'This link plays for your side', de: 'Dieser Link zieht für deine Seite' },
  'post.ahead.note': {
    en: 'In round {round} your side does something that it has not done here. That may have been you, on another device.',
    de: 'In Runde {round} tut deine Seite etwas, das sie hier nicht getan hat. Vielleicht warst du das auf einem anderen Gerät.',
  },
  'post.waiting': {
    en: '{name} is to play. Send the link, and open the one that comes back.',
    de: '{name} ist am Zug. Verschick den Link und öffne den, der zurückkommt.',
  },
  'post.send': { en: 'Send the link', de: 'Link verschicken' },
  'post.sendNote': {
    en: 'It holds the whole game so far. Your friend opens it, plays, and sends you the next one.',
    de: 'Er enthält die ganze bisherige Partie. Dein Gegenüber öffnet ihn, zieht und schickt dir den nächsten.',
  },
  'post.sendLastNote': {
    en: 'Send one last link, so that your friend sees the end too.',
    de: 'Verschick einen letzten Link, damit auch dein Gegenüber das Ende sieht.',
  },
  'post.reply': { en: 'The link that came back', de: 'Der Link, der zurückkam' },
  'post.replyNote': {
    en: 'Open the answer like any link, or paste it here.',
    de: 'Öffne die Antwort wie jeden Link oder füge sie hier ein.',
  },
  'post.open': { en: 'Open', de: 'Öffnen' },
  'post.noLink': {
    en: 'There is no link to a game in this.',
    de: 'Darin steht kein Link zu einer Partie.',
  },
  'post.next': { en: 'Next, your turn: {title}', de: 'Weiter, du bist dran: {title}' },
  'share.breached': {
    en: '{sign} is a breached base.',
    de: '{sign} ist eine durchbrochene Basis.',
  },
  'share.doubles': { en: 'Points there count double.', de: 'Punkte zählen dort doppelt.' },
  'share.more': { en: 'More …', de: 'Mehr …' },
  'share.kind.result': { en: 'Result', de: 'Ergebnis' },
  'player.me': { en: 'Me', de: 'Ich' },
  'share.note.result': {
    en: 'Each square shows who scored more in that round. The link holds the whole game.',
    de: 'Jedes Quadrat zeigt, wer in der Runde mehr Punkte holte. Der Link enthält die ganze Partie.',
  },
  'way.local': { en: 'At one screen', de: 'An einem Bildschirm' },
  'way.local.note': {
    en: 'You take turns on this device.',
    de: 'Ihr wechselt euch an diesem Gerät ab.',
  },
  'way.post.note': {
    en: 'A link goes back and forth, in any chat or thread.',
    de: 'Ein Link geht hin und her, im Chat oder Thread.',
  },
  'way.friend.note': {
    en: 'Send one link, and see each other’s turns at once.',
    de: 'Ein Link, und ihr seht eure Züge sofort.',
  },
  'way.room': { en: 'In a room', de: 'In einem Raum' },
  'way.room.note': {
    en: 'For a club or a class, with standings.',
    de: 'Für Verein oder Klasse, mit Tabelle.',
  },
};
