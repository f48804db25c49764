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
  'share.for.forum': { en: 'For a forum', de: 'Für ein Forum' },
  'share.breached': {
    en: '{sign} is a breached base: points there count double.',
    de: '{sign} ist eine durchbrochene Basis: Punkte zählen dort doppelt.',
  },
  'share.toWin': { en: '{name} to play and win', de: '{name} zieht und gewinnt' },
  'share.howTo': {
    en: 'Open any Feldzug, and paste this link on its first screen:',
    de: 'Öffne irgendein Feldzug und füge diesen Link auf der Startseite ein:',
  },
  'share.noAddress': { en: 'This Feldzug has no address on the web.', de: 'Dieses Feldzug hat keine Adresse im Netz.' },
  'share.withHowTo': {
    en: 'This Feldzug has no address on the web, so the link is copied with this sentence: “{howTo}”',
    de: 'Dieses Feldzug hat keine Adresse im Netz. Der Link wird deshalb mit diesem Satz kopiert: „{howTo}“',
  },
  'share.address': { en: 'Address that links carry', de: 'Adresse in den Links' },
  'share.addressNote': {
    en: 'Any Feldzug on the web opens these links. Leave this empty to use this one’s address, if it has one.',
    de: 'Jedes Feldzug im Netz öffnet diese Links. Bleibt das Feld leer, gilt die Adresse von diesem, falls es eine hat.',
  },
  'share.badAddress': {
    en: 'That is no address that others can reach. It should look like https://example.org/feldzug/',
    de: 'Das ist keine Adresse, die andere erreichen. Sie sieht etwa so aus: https://example.org/feldzug/',
  },
  'link.begin': { en: 'Step through the game with the arrows.', de: 'Blättere mit den Pfeilen durch die Partie.' },
  'link.toEnd': { en: 'To the end', de: 'Zum Ende' },
  'error.no_puzzle': { en: 'This position makes no puzzle.', de: 'Diese Stellung ergibt kein Rätsel.' },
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
  'way.friend.note': {
    en: 'You send one link, and see each other’s turns at once. No account is needed.',
    de: 'Du verschickst einen Link, und ihr seht eure Züge sofort. Ein Konto braucht niemand.',
  },
  'way.post': { en: 'By post', de: 'Per Post' },
  'way.post.note': {
    en: 'You send a link back and forth, in any chat or thread, whenever you have time.',
    de: 'Ihr schickt einen Link hin und her, in jedem Chat oder Thread, wann immer ihr Zeit habt.',
  },
  'post.byPost': { en: 'By post', de: 'Per Post' },
  'post.openOnly': {
    en: 'Hidden order cannot be played by post: the link holds every turn, so it would give yours away. Choose another order.',
    de: 'Verdeckt geht per Post nicht: Der Link enthält jeden Zug und würde deinen verraten. Wähle eine andere Zugreihenfolge.',
  },
  'post.note': {
    en: 'You take your turn, and get a link to send back. This browser keeps the game.',
    de: 'Du ziehst und bekommst einen Link zum Zurückschicken. Dieser Browser merkt sich die Partie.',
  },
  'post.from': { en: '{name} sends you a game by post', de: '{name} schickt dir eine Partie per Post' },
  'post.fromUnnamed': { en: 'A game by post', de: 'Eine Partie per Post' },
  'post.playAs': { en: 'Play as {side}', de: 'Als {side} spielen' },
  'post.look': { en: 'Only look', de: 'Nur ansehen' },
  'post.ownLink': { en: 'I sent this link', de: 'Der Link ist von mir' },
  'post.toMine': { en: 'To my game', de: 'Zu meiner Partie' },
  'post.adopt': { en: 'Go on from the link', de: 'Mit dem Link weiterspielen' },
  'post.older': { en: 'This link is older than your game', de: 'Dieser Link ist älter als deine Partie' },
  'post.older.note': {
    en: 'Your game has gone on by {turns|turn|turns} since. Nothing was changed.',
    de: 'Deine Partie ist seitdem {turns|Zug|Züge} weiter. Nichts wurde geändert.',
  },
  'post.changed': { en: 'This link changes an earlier turn', de: 'Dieser Link ändert einen früheren Zug' },
  'post.changed.note': {
    en: 'From round {round} on it differs from your game. Your game stays as it is, also if you go on from the link.',
    de: 'Ab Runde {round} weicht er von deiner Partie ab. Sie bleibt, wie sie ist, auch wenn du mit dem Link weiterspielst.',
  },
  'post.ahead': { en: 'This link plays for your side', de: 'Dieser Link zieht für deine Seite' },
  'post.ahead.note': {
    en: 'In round {round} your side does something that it has not done here. Go on from the link only if that was you, on another device.',
    de: 'In Runde {round} tut deine Seite etwas, das sie hier nicht getan hat. Spiel nur mit dem Link weiter, wenn du das auf einem anderen Gerät warst.',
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
  'post.noLink': { en: 'There is no link to a game in this.', de: 'Darin steht kein Link zu einer Partie.' },
};
