// Making a turn.

export const editor = {
  'editor.tools': { en: 'Your turn’s tools', de: 'Werkzeuge für deinen Zug' },
  'editor.placeFirst': {
    en: 'Pick Water, Fire or Plant below, then a cell on your side.',
    de: 'Wähle unten Wasser, Feuer oder Pflanze, dann ein Feld auf deiner Seite.',
  },
  'editor.place': {
    en: 'Place a new unit: pick an element below.',
    de: 'Stell eine neue Einheit auf: Wähle unten ein Element.',
  },
  'editor.pickCell': {
    en: 'Pick a lit cell for your {element} unit.',
    de: 'Wähle ein leuchtendes Feld für {element}.',
  },
  'editor.pickElementFor': {
    en: 'Pick an element below to place on {cell}.',
    de: 'Wähle unten ein Element für {cell}.',
  },
  'editor.unitPicked': {
    en: 'Move it to a lit cell, or convert it to {element} below.',
    de: 'Stell sie auf ein leuchtendes Feld um oder wandle sie unten in {element} um.',
  },
  'editor.pickTarget': {
    en: 'Move it to a lit cell.',
    de: 'Stell sie auf ein leuchtendes Feld um.',
  },
  'editor.actOrEnd': {
    en: 'End your turn, or first pick a unit to move or convert.',
    de: 'Beende den Zug, oder wähle noch eine Einheit zum Umstellen oder Umwandeln.',
  },
  'editor.actOrPlace': {
    en: 'Move or convert units if you like, then place a new one.',
    de: 'Stell um oder wandle um, wenn du magst. Stell dann eine neue Einheit auf.',
  },
  'editor.end': { en: 'All set. End your turn.', de: 'Alles bereit. Beende deinen Zug.' },
  'editor.undo': { en: 'Undo', de: 'Zurück' },
  'editor.convert': { en: 'Convert', de: 'Umwandeln' },
  'editor.convertTo': { en: 'Convert to {element}', de: 'Umwandeln in {element}' },
  'editor.actionPoints': {
    en: '{points|action point|action points}',
    de: '{points|Aktionspunkt|Aktionspunkte}',
  },
  'editor.target': { en: 'possible target', de: 'mögliches Ziel' },
  'editor.selected': { en: 'selected', de: 'ausgewählt' },
  'keys.title': { en: 'Keyboard', de: 'Tastatur' },
  'keys.text': {
    en: 'On the board, the arrow keys move and Enter picks a unit or its target. W, F and P place a unit. C shows a conversion, and C again makes it. Backspace undoes a step; Escape lets go. E jumps to the big button, and an arrow key from there to the board. Enter on an enemy or a base shows that row’s duels. H asks for a hint, where there is one.',
    de: 'Auf dem Spielfeld bewegen dich die Pfeiltasten, Enter wählt eine Einheit oder ihr Ziel. W, F und P stellen auf. U zeigt eine Umwandlung, noch einmal U führt sie aus. Die Rücktaste nimmt einen Schritt zurück, Escape hebt die Auswahl auf. E springt zum großen Knopf, eine Pfeiltaste von dort zum Spielfeld. Enter auf einem Gegner oder einer Basis zeigt die Duelle der Reihe. H gibt einen Tipp, wo es einen gibt.',
  },
};
