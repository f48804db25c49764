// The server's error codes, and the causes of an illegal turn.

export const errors = {
  'error.not_loaded': {
    en: 'Part of the page could not be loaded. Please reload it.',
    de: 'Ein Teil der Seite konnte nicht geladen werden. Bitte lade sie neu.',
  },
  'error.damaged_file': {
    en: 'This copy of feldzug.html is damaged. Download it again.',
    de: 'Diese Kopie von feldzug.html ist beschädigt. Lade sie noch einmal herunter.',
  },
  'error.no_server': {
    en: 'Live games with a friend need a server: run the Feldzug program with “feldzug serve”.',
    de: 'Live-Partien mit Freunden brauchen einen Server: Starte das Programm Feldzug mit „feldzug serve“.',
  },
  'error.outdated': {
    en: 'A newer Feldzug is open in another tab. Reload this page; your games are saved.',
    de: 'In einem anderen Tab läuft ein neueres Feldzug. Lade diese Seite neu; deine Partien sind gespeichert.',
  },
  'error.unreadable_game': {
    en: 'This game is stored, but cannot be read. It is left as it is, and goes into your backup.',
    de: 'Diese Partie ist gespeichert, aber nicht lesbar. Sie bleibt, wie sie ist, und kommt mit in deine Sicherung.',
  },
  'error.storage_failed': {
    en: 'The browser does not let its storage be read just now. Nothing was changed; reload the page.',
    de: 'Der Browser lässt seinen Speicher gerade nicht lesen. Nichts wurde geändert; lade die Seite neu.',
  },
  'error.storage_full': {
    en: 'The browser would not store this: its storage is full or failing. Make room, and try again.',
    de: 'Der Browser hat das nicht gespeichert: Sein Speicher ist voll oder gestört. Schaff Platz und versuch es noch einmal.',
  },
  'error.storage_newer': {
    en: 'A newer Feldzug has used this browser’s storage, so this one cannot add to it.',
    de: 'Ein neueres Feldzug hat den Speicher dieses Browsers benutzt. Dieses kann dort nichts hinzufügen.',
  },
  'error.no_worker': {
    en: 'The browser keeps stopping the part of Feldzug that thinks. Reload the page to go on.',
    de: 'Der Browser beendet immer wieder den Teil von Feldzug, der rechnet. Lade die Seite neu, um weiterzumachen.',
  },
  'error.bad_backup': { en: 'This backup is damaged.', de: 'Diese Sicherung ist beschädigt.' },
  'error.not_deleted': {
    en: 'The browser did not let the game be deleted.',
    de: 'Der Browser hat das Löschen nicht zugelassen.',
  },
  'error.unreachable': {
    en: 'The server is not answering. Try again in a moment.',
    de: 'Der Server antwortet nicht. Versuch es gleich noch einmal.',
  },
  'error.no_selection': {
    en: 'First pick the unit that you want to convert.',
    de: 'Wähle zuerst die Einheit, die du umwandeln willst.',
  },
  'error.bad_request': {
    en: 'Feldzug did not understand that. Reload the page.',
    de: 'Feldzug hat das nicht verstanden. Lade die Seite neu.',
  },
  'error.not_found': { en: 'There is no such game here.', de: 'Diese Partie gibt es hier nicht.' },
  'error.no_cookie': {
    en: 'Feldzug needs its cookie to know which seat is yours. Allow cookies for this page, and try again.',
    de: 'Feldzug braucht sein Cookie, um deinen Platz zu kennen. Erlaube Cookies für diese Seite und versuch es noch einmal.',
  },
  'error.new_version': {
    en: 'Feldzug has been updated, but this tab still has the old page. Reload it; your games are saved.',
    de: 'Feldzug wurde aktualisiert, aber dieser Tab hat noch die alte Seite. Lade sie neu; deine Partien sind gespeichert.',
  },
  'error.no_seat': {
    en: 'You have no seat in this game.',
    de: 'Du spielst in dieser Partie nicht mit.',
  },
  'error.forbidden': {
    en: 'The server does not allow that from here.',
    de: 'Der Server erlaubt das von hier aus nicht.',
  },
  'error.out_of_turn': { en: 'It is not your turn.', de: 'Du bist nicht am Zug.' },
  'error.already_played': {
    en: 'You have already played in this round.',
    de: 'Du hast in dieser Runde schon gezogen.',
  },
  'error.stale': {
    en: 'The game has changed in the meantime.',
    de: 'Die Partie hat sich inzwischen geändert.',
  },
  'error.game_over': { en: 'The game is over.', de: 'Die Partie ist vorbei.' },
  'error.illegal_turn': {
    en: 'The rules do not allow that turn.',
    de: 'Diesen Zug erlauben die Regeln nicht.',
  },
  'error.bad_position': {
    en: 'That is not a valid position.',
    de: 'Das ist keine gültige Stellung.',
  },
  'error.bad_settings': {
    en: 'A game cannot have these settings.',
    de: 'Mit diesen Einstellungen ist keine Partie möglich.',
  },
  'error.unknown_opponent': {
    en: 'There is no such opponent.',
    de: 'Diesen Gegner gibt es nicht.',
  },
  'error.nothing_to_take_back': {
    en: 'There is no turn to take back.',
    de: 'Es gibt keinen Zug zum Zurücknehmen.',
  },
  'error.not_finished': {
    en: 'The game is not over yet.',
    de: 'Die Partie ist noch nicht vorbei.',
  },
  'error.no_hints': {
    en: 'There are hints only in games against the computer.',
    de: 'Tipps gibt es nur in Partien gegen den Computer.',
  },
  'error.busy': {
    en: 'The server is busy. Try again in a moment.',
    de: 'Der Server ist ausgelastet. Versuch es gleich noch einmal.',
  },
  'error.rate_limited': {
    en: 'Too many requests have come from your network. Wait a moment.',
    de: 'Aus deinem Netz kamen zu viele Anfragen. Warte einen Moment.',
  },
  'error.not_live': {
    en: 'No live connection is to be had just now, so turns arrive a few seconds late.',
    de: 'Gerade gibt es keine Live-Verbindung; Züge kommen deshalb ein paar Sekunden später an.',
  },
  'error.seat_taken': {
    en: 'Somebody has already taken this seat.',
    de: 'Dieser Platz ist schon vergeben.',
  },
  'error.bad_invite': {
    en: 'This invitation is not valid. Check that you have the whole link.',
    de: 'Diese Einladung gilt nicht. Prüfe, ob du den ganzen Link hast.',
  },
  'error.other_seat': {
    en: 'This browser already plays the other side of this game.',
    de: 'Dieser Browser spielt in dieser Partie schon die andere Seite.',
  },
  'error.too_many_facts': {
    en: 'Your progress has reached its limit. You can erase it under “Your games”.',
    de: 'Dein Fortschritt hat seine Grenze erreicht. Unter „Deine Partien“ kannst du ihn löschen.',
  },
  'error.too_many_changes': {
    en: 'This game has had as many take-backs and new names as it can. You can still play it to the end.',
    de: 'Diese Partie hatte so viele Rücknahmen und neue Namen wie möglich. Du kannst sie noch zu Ende spielen.',
  },
  'error.too_many_devices': {
    en: 'This seat is on as many devices as it can be. Play on one of those.',
    de: 'Dieser Platz ist schon auf so vielen Geräten wie möglich. Spiel auf einem davon.',
  },
  'error.bad_name': {
    en: 'A name has at most 40 characters, and no invisible control characters.',
    de: 'Ein Name hat höchstens 40 Zeichen und keine unsichtbaren Steuerzeichen.',
  },
  'error.no_offer': {
    en: 'Nobody is asking for a take-back any more.',
    de: 'Es bittet niemand mehr um eine Rücknahme.',
  },
  'error.too_large': {
    en: 'That is more than Feldzug accepts.',
    de: 'Das ist mehr, als Feldzug annimmt.',
  },
  'error.storage': {
    en: 'The server could not save that: its disk may be full, or its data folder gone. Try again once the host has seen to it.',
    de: 'Der Server konnte das nicht speichern: Vielleicht ist seine Festplatte voll oder sein Datenordner fort. Versuch es wieder, sobald das behoben ist.',
  },
  'error.internal': {
    en: 'Something went wrong. Reload the page; your games are saved.',
    de: 'Etwas ist schiefgegangen. Lade die Seite neu; deine Partien sind gespeichert.',
  },
  'cause.notation': {
    en: 'That is not a step of this game.',
    de: 'Das ist kein Schritt dieses Spiels.',
  },
  'cause.game_over': { en: 'The game is over.', de: 'Die Partie ist vorbei.' },
  'cause.no_such_row': { en: 'The board has no such row.', de: 'Diese Reihe gibt es nicht.' },
  'cause.base': {
    en: 'No unit can stand in a base.',
    de: 'In einer Basis kann keine Einheit stehen.',
  },
  'cause.enemy_side': {
    en: '{cell} is on the enemy’s side. Keep to your own half.',
    de: '{cell} liegt auf der Gegenseite. Bleib in deiner Hälfte.',
  },
  'cause.occupied': {
    en: '{cell} is taken. Pick a free cell.',
    de: '{cell} ist besetzt. Wähle ein freies Feld.',
  },
  'cause.hidden_order': {
    en: 'In hidden order both turns are played together.',
    de: 'Bei verdeckter Zugreihenfolge werden beide Züge zusammen ausgeführt.',
  },
  'cause.no_unit': {
    en: 'You have no unit on {cell}.',
    de: 'Auf {cell} steht keine Einheit von dir.',
  },
  'cause.same_cell': {
    en: 'The unit is there already. Pick another cell.',
    de: 'Dort steht die Einheit schon. Wähle ein anderes Feld.',
  },
  'cause.place_first': {
    en: 'Left places first. Place your new unit, then move or convert.',
    de: 'Links stellt zuerst auf. Erst danach kannst du umstellen oder umwandeln.',
  },
  'cause.second_placement': {
    en: 'One new unit a turn, and you have placed yours.',
    de: 'Nur eine neue Einheit pro Zug, und deine steht schon.',
  },
  'cause.acts_after_placing': {
    en: 'Right acts before placing. Undo the placement to move or convert.',
    de: 'Rechts handelt vor dem Aufstellen. Nimm es zurück, um umzustellen oder umzuwandeln.',
  },
  'cause.wrong_conversion': {
    en: 'On {cell}, this unit can only become {element}.',
    de: 'Auf {cell} kann diese Einheit nur zu {element} werden.',
  },
  'cause.no_placement': {
    en: 'Place a new unit before you end your turn.',
    de: 'Stell eine neue Einheit auf, bevor du den Zug beendest.',
  },
  'cause.no_actions_left': {
    en: 'This turn has no action point left.',
    de: 'Dieser Zug hat keinen Aktionspunkt übrig.',
  },
  'error.room': {
    en: 'That is not possible in this room now.',
    de: 'Das geht in diesem Raum gerade nicht.',
  },
};
