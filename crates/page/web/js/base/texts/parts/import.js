// Why a record is refused. Other causes have the words of a position's fault or an illegal turn.

export const imports = {
  'error.bad_record': {
    en: 'This cannot be read as a game.',
    de: 'Das lässt sich nicht als Partie lesen.',
  },
  'error.too_many_games': {
    en: 'A file may hold at most 20,000 games.',
    de: 'Eine Datei darf höchstens 20.000 Partien enthalten.',
  },
  'error.imported': {
    en: 'An imported game can only be looked at.',
    de: 'Eine importierte Partie kannst du nur ansehen.',
  },
  'error.friend_gone': {
    en: 'Your friend has deleted this game. Send a new invitation.',
    de: 'Dein Freund hat diese Partie gelöscht. Schick eine neue Einladung.',
  },
  'refused.too_large': {
    en: 'That is too large: a game may take 1 MiB, and a file 16 MiB.',
    de: 'Das ist zu groß: Eine Partie darf 1 MiB haben, eine Datei 16 MiB.',
  },
  'refused.unreadable': {
    en: 'The file cannot be opened.',
    de: 'Die Datei lässt sich nicht öffnen.',
  },
  'refused.rate_limited': {
    en: 'Too many new games have come from your network, so the import has stopped. Try again in ten minutes; it goes on where it stopped.',
    de: 'Aus deinem Netz kamen zu viele neue Partien; deshalb hält der Import an. Versuch es in zehn Minuten wieder; er macht dann dort weiter.',
  },
  'misread.tag_name': {
    en: 'A tag’s name is letters, digits, _ and -.',
    de: 'Der Name einer Angabe besteht aus Buchstaben, Ziffern, _ und -.',
  },
  'misread.doubtful': {
    en: 'This line may count, or be a remark. Paste the text into the field, and you can say which.',
    de: 'Diese Zeile kann gelten oder eine Bemerkung sein. Füge den Text in das Feld ein, dann kannst du das entscheiden.',
  },
  'misread.conflict': {
    en: 'This tag contradicts an earlier one.',
    de: 'Diese Angabe widerspricht einer früheren.',
  },
  'misread.rules_version': {
    en: 'This Feldzug knows only version 1 of the rules.',
    de: 'Dieses Feldzug kennt nur Version 1 der Regeln.',
  },
  'misread.round_number': {
    en: 'This number does not fit: round {round} is being played.',
    de: 'Diese Zahl passt nicht: Es läuft Runde {round}.',
  },
  'misread.empty': { en: 'There is no game in this.', de: 'Darin steht keine Partie.' },
  'misread.several_games': {
    en: 'Another game begins here.',
    de: 'Hier beginnt eine weitere Partie.',
  },
  'misread.too_large': {
    en: 'A game may take at most 1 MiB.',
    de: 'Eine Partie darf höchstens 1 MiB haben.',
  },
  'misread.element': {
    en: 'An element belongs here: W, F or P.',
    de: 'Hier gehört ein Element hin: W, F oder P.',
  },
  'misread.column': {
    en: 'A column’s letter belongs here, from a to j.',
    de: 'Hier gehört der Buchstabe einer Spalte hin, von a bis j.',
  },
  'misread.row': {
    en: 'A row’s number belongs here, from 1 to 6.',
    de: 'Hier gehört die Nummer einer Reihe hin, von 1 bis 6.',
  },
  'misread.step': {
    en: 'A step belongs here, such as W@e1, e1-d2 or e1=P.',
    de: 'Hier gehört ein Schritt hin, etwa W@e1, e1-d2 oder e1=P.',
  },
  'misread.operator': {
    en: 'After a cell comes - for a move or = for a conversion.',
    de: 'Nach einem Feld kommt - zum Umstellen oder = zum Umwandeln.',
  },
  'misread.too_many_steps': {
    en: 'A turn has at most three steps.',
    de: 'Ein Zug hat höchstens drei Schritte.',
  },
  'misread.symbol': {
    en: 'A sign is missing here, such as the @ in W@e1 or a separator of a position.',
    de: 'Hier fehlt ein Zeichen, etwa das @ in W@e1 oder ein Trennzeichen einer Stellung.',
  },
  'misread.end': {
    en: 'The turn or the value should end here.',
    de: 'Hier müsste der Zug oder der Wert zu Ende sein.',
  },
  'misread.side': { en: 'A side is left or right.', de: 'Eine Seite heißt left oder right.' },
  'illegal.game_over': {
    en: 'The game is over before this turn.',
    de: 'Die Partie ist vor diesem Zug schon vorbei.',
  },
  'illegal.enemy_side': {
    en: '{cell} is not in the half of the side to play.',
    de: '{cell} liegt nicht in der Hälfte der Seite, die am Zug ist.',
  },
  'illegal.occupied': { en: '{cell} is taken.', de: '{cell} ist besetzt.' },
  'illegal.no_unit': { en: 'There is no unit on {cell}.', de: 'Auf {cell} steht keine Einheit.' },
  'illegal.same_cell': {
    en: 'A unit cannot move to its own cell.',
    de: 'Eine Einheit kann nicht auf ihr eigenes Feld umgestellt werden.',
  },
  'illegal.place_first': {
    en: 'Left places first, and then moves or converts.',
    de: 'Links stellt zuerst auf und stellt danach um oder wandelt um.',
  },
  'illegal.second_placement': {
    en: 'A turn places only one unit.',
    de: 'Ein Zug stellt nur eine Einheit auf.',
  },
  'illegal.acts_after_placing': {
    en: 'Right moves or converts before placing.',
    de: 'Rechts stellt vor dem Aufstellen um oder wandelt um.',
  },
  'illegal.no_placement': {
    en: 'This turn places no unit.',
    de: 'Dieser Zug stellt keine Einheit auf.',
  },
  'misread.wrong_result': {
    en: 'This result contradicts the game.',
    de: 'Dieses Ergebnis widerspricht der Partie.',
  },
  'misread.not_text': {
    en: 'This is not plain text. Copy the game out of the document, or save it as a text file.',
    de: 'Das ist kein reiner Text. Kopiere die Partie aus dem Dokument oder speichere sie als Textdatei.',
  },
  'misread.broken_link': {
    en: 'This link is cut short or has been changed. Ask for the whole link again.',
    de: 'Dieser Link ist abgeschnitten oder verändert. Lass dir den ganzen Link noch einmal schicken.',
  },
  'misread.newer_link': {
    en: 'This link was made by a newer Feldzug.',
    de: 'Dieser Link stammt aus einem neueren Feldzug.',
  },
  'illegal.no_actions_left': {
    en: 'This turn has no action point left.',
    de: 'Dieser Zug hat keinen Aktionspunkt übrig.',
  },
};
