"""Water drips in five. The motif falls from the roof; in the middle it turns and grows upwards."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad, sparkle

TUNE = Tune("A minor", "5/4", 100, room=3.2, sections=[
    Section(-1.5, "Am | Fmaj7 F | Dm7 | Em | Am | C/G | Fmaj7 G | Am", [
        melody("vibraphone", """
            E5 - - B4 C5 - A4 - - - | E5 - - B4 C5 - F4 - - -
            F5 - - C5 D5 - A4 - C5 - | B4 - - - G4 - E4 - - -
            E5 - - B4 C5 - A4 - C5 E5 | G5 - - D5 E5 - C5 - - -
            A4 - C5 - E5 - D5 - B4 - | A4 - - - - - - - - -"""),
        figure("marimba", "1 . 2 . . . . 3 2 ."),
        sparkle("celesta", ". . . . . . . . . 6 | . . . . . . . 5 . 4"),
        bass("fretless bass", "R - - - - - R - - -"),
        pad("warm pad")]),
    Section(-1, "F | C/E | Dm | Am/C | Bb | F/A | Dm6 | Esus4 E", [
        melody("clarinet", """
            A4 - - D5 C5 - F5 - - . | G4 - - D5 C5 - E5 - - .
            F4 - - G4 A4 - D5 - F5 - | E5 - - - C5 - A4 - - .
            D5 - - G5 F5 - Bb4 - D5 - | C5 - - - A4 - F4 - - .
            F4 - A4 - B4 - D5 - F5 - | E5 - - - A4 - G#4 - B4 ."""),
        figure("kalimba", "1 . 3 2 . 3 1 . 2 ."),
        bass("fretless bass", "R - - - - - - - - - | R - - - - - R - > -"),
        pad("voices")]),
    Section(0, "Am | Fmaj7 | Dm7 | Em | F | C/G | Dm7 E7 | Am", [
        melody("vibraphone", """
            E5 - - B4 C5 - A4 - B4 C5 | E5 - - B4 C5 - A5 - - -
            F5 - - C5 D5 - A5 - G5 F5 | E5 - B4 - G4 - B4 - - -
            A5 - - E5 F5 - C5 - F5 A5 | G5 - - D5 E5 - C6 - - -
            A5 - F5 - D5 - B4 - G#4 - | A4 - - - - - - - - -"""),
        counter("bassoon", """
            C4 - - - - - E4 - - - | A3 - - - - - C4 - - .
            D4 - - - F4 - - - - - | G4 - - - E4 - G3 - B3 -
            C4 - - - - - A3 - - . | E4 - - - - - G4 - E4 -
            F4 - - - - - E4 - D4 - | C4 - - - B3 - A3 - - ."""),
        figure("marimba", "1 . 2 3 . 2 1 3 2 ."),
        bass("fretless bass", "R - - - - - R - - - | R - - - - - 5 - > -"),
        pad("warm pad")])])
