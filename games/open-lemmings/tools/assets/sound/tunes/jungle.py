"""Calls and answers under the leaves, in steps of three, three and two."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad

HANDS = drums("dum shake shake conga shake slap bongo shake")
ANSWER = "G | F | C | G | Em7 | F | C F | G"

TUNE = Tune("G mixolydian", "4/4", 104, room=1.5, sections=[
    Section(-2, "G | Dm7 | C | G | G | F | C/E | Dsus4", [
        melody("marimba", """
            D5 - - G5 - - E5 D5 | C5 - - A4 - - - - | C5 - - E5 - - D5 C5
            D5 - - B4 - - G4 - | D5 - - G5 - - A5 B5 | A5 - - F5 - - C5 D5
            E5 - G5 E5 C5 - G4 - | A4 - - D5 - - - -"""),
        figure("guitar", "1 . 2 3 . 2 3 . | 1 . 2 3 . 3 2 1"),
        bass("upright bass", "R - - 5 - - R -"),
        drums("dum . shake . . shake conga .")]),
    Section(-0.5, ANSWER, [
        melody("pan flute", """
            D5 - - G5 - - E5 D5 | C5 - - A4 - - . . | C5 - - E5 - - D5 C5
            D5 - - B4 - - . . | E5 - - G5 - - A5 B5 | C6 - - A5 - - G5 F5
            E5 - G5 E5 C5 - A4 - | G4 - - - - - . ."""),
        figure("marimba", "1 3 2 13 . 2 13 2"),
        bass("upright bass", "R - - R - - 5 - | R - - 5 - - > -"),
        HANDS]),
    Section(-1.5, "Am7 | Em7 | Fmaj7 | C | Bb | F/A | Dm7 | Dsus4 Dm", [
        melody("ocarina", """
            E5 - - - - D5 C5 E5 | G5 - - - B4 - - . | A5 - - - - G5 E5 C5
            E5 - - - - - - . | F5 - - - - D5 F5 Bb5 | A5 - - - F5 - C5 .
            D5 - F5 - A5 - C6 A5 | G5 - - - F5 - - ."""),
        figure("harp", "1 2 3 1 2 3 4 3"),
        bass("upright bass", "R - - - - - 5 -"),
        pad("warm pad")]),
    Section(0, ANSWER, [
        melody("pan flute", """
            D5 - E5 G5 - - E5 D5 | C5 - - A4 - - . . | C5 - D5 E5 - G5 D5 C5
            D5 - - B4 - - . . | E5 - G5 B5 - - D6 B5 | C6 - - A5 - - G5 F5
            E5 - G5 E5 C5 - F5 A5 | G5 - - - - - . ."""),
        counter("clarinet", """
            B3 - - - - - . . | . . . F4 - A4 G4 F4 | E4 - - - - - . .
            . . . G4 - B4 A4 G4 | B4 - - G4 - - E4 - | A4 - - - - - F4 -
            G4 - - - A4 - - - | B4 - - D5 - - B4 G4"""),
        figure("marimba", "1 3 2 13 . 2 13 2"),
        bass("upright bass", "R - - R - - 5 - | R - - 5 - - > -"),
        HANDS])])
