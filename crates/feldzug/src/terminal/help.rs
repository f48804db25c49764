//! The commands and the rules, for the player.

use super::language::tr;
use super::words::Words;

impl Words {
    pub(super) fn help(self) -> String {
        tr!(
            self.0,
            "W@e2        place Water (W), Fire (F) or Plant (P) on e2
e2-b4       move a unit
e2=P        convert a unit; name what it becomes
W@e2,e2=P   a whole turn at once
end         end your turn (or just press Enter)
undo        take back a step, or else your last turn
hint        the row that matters; again for the first step, and again for the whole turn
forecast    the campaign as things stand
why         the classic opponent's reasons for its last turn
board       draw the board; units says it in words
rules       the rules in short
save FILE   write a copy of the game
resign      give up
quit        leave; the game is kept",
            "W@e2             Wasser (W), Feuer (F) oder Pflanze (P) auf e2 aufstellen
e2-b4            eine Einheit umstellen
e2=P             eine Einheit umwandeln; nenne, was sie wird
W@e2,e2=P        ein ganzer Zug auf einmal
fertig           den Zug beenden (oder einfach Enter)
zurück           einen Schritt zurücknehmen, sonst deinen letzten Zug
tipp             die wichtige Reihe; noch einmal für den ersten Schritt, noch einmal für den ganzen Zug
prognose         der Feldzug beim jetzigen Stand
warum            die Gründe des klassischen Gegners für seinen letzten Zug
brett            das Brett zeichnen; einheiten sagt es in Worten
regeln           die Regeln in Kürze
speichern DATEI  eine Kopie der Partie schreiben
aufgeben         die Partie aufgeben
beenden          aufhören; die Partie bleibt erhalten"
        )
    }

    pub(super) fn rules(self) -> String {
        tr!(
            self.0,
            "Water beats Fire, Fire beats Plant, Plant beats Water. Two of a kind both fall.
Left has columns b to e, and right f to i. The two nearest the middle are the front, the others the reserve.
Each turn you place one unit and have two actions, to move or convert. Left places first, right last.
In the front a converted unit becomes what beats it; in the reserve, what it beats.
Then both armies march along their rows, and each unit that gets through scores 1.
Score in a row, and next round it is breached (x2): your units score 2 there.
After each campaign all units stand again. Most points after the last round wins.",
            "Wasser schlägt Feuer, Feuer schlägt Pflanze, Pflanze schlägt Wasser. Zwei gleiche fallen beide.
Links hat die Spalten b bis e, Rechts f bis i. Die zwei an der Mitte sind die Front, die anderen die Reserve.
In jedem Zug stellst du eine Einheit auf und hast zwei Aktionspunkte zum Umstellen oder Umwandeln. Links stellt zuerst auf, Rechts zuletzt.
In der Front wird eine umgewandelte Einheit zu dem Element, gegen das sie verliert; in der Reserve zu dem, gegen das sie gewinnt.
Dann marschieren beide Heere ihre Reihen entlang, und jede Einheit, die durchkommt, bringt 1 Punkt.
Wer in einer Reihe punktet, hat sie in der nächsten Runde durchbrochen (x2): Dort bringt jede Einheit 2.
Nach dem Feldzug stehen alle Einheiten wieder. Wer nach der letzten Runde mehr Punkte hat, gewinnt."
        )
    }
}
