"""A waltz at the mill. The melody falls like a leaf, is caught by the wind, and falls again."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad

WHEEL = [figure("guitar", ". . 123 - 123 ."), bass("upright bass", "R - - - . . | R - - . > -")]
ANSWER = "Gm | Gm/F | Eb | Bb/D | Cm | Ab | D7 | Gm"

TUNE = Tune("G minor", "3/4", 108, room=1.7, sections=[
    Section(-1.5, "Gm | Gm/F | Eb | Bb/D | Cm | Gm/Bb | A7 | D", [
        melody("accordion", """
            D5 - G5 D5 C5 Bb4 | D5 - - - G4 . | Bb4 - Eb5 Bb4 Ab4 G4 | Bb4 - - - F4 .
            G4 A4 C5 D5 Eb5 G5 | D5 - - C5 Bb4 - | C#5 - E5 - G4 - | F#4 - A4 - - ."""),
        *WHEEL]),
    Section(-1, ANSWER, [
        melody("clarinet", """
            D5 - G5 D5 C5 Bb4 | D5 - - - G4 . | G5 - Bb5 G5 F5 Eb5 | F5 - - - Bb4 .
            C5 D5 Eb5 F5 G5 - | Ab5 - - Eb5 C5 - | A4 - C5 - F#4 - | G4 - - - . ."""),
        *WHEEL,
        pad("accordion")]),
    Section(-0.5, """
            Bb | F/A | Gm | Dm/F | Eb | Bb/D | C/E | F
            Bb | D7/A | Gm | G7/B | Cm | Am7b5 | Dsus4 | D7""", [
        melody("violin", """
            F5 - - - D5 F5 | A5 - - - F5 . | G5 - - - D5 Bb4 | A4 - - - D5 .
            G4 - Bb4 - Eb5 - | F5 - - Eb5 D5 - | C5 - E5 - G5 - | F5 - - - - .
            F5 - - - D5 F5 | A5 - - - F#5 . | Bb5 - - A5 G5 D5 | F5 - - - D5 .
            Eb5 - G5 - C6 - | C6 - - Bb5 A5 Eb5 | G5 - - - A5 G5 | F#5 - D5 - C5 ."""),
        figure("guitar", "1 2 3 4 3 2"),
        bass("upright bass", "R - - - - - | R - - - > -"),
        pad("strings")]),
    Section(0, ANSWER, [
        melody("accordion", """
            D5 G5 Bb5 G5 D5 Bb4 | D5 - - - G4 . | G5 Bb5 Eb6 Bb5 G5 Eb5 | F5 - - - Bb4 .
            C5 D5 Eb5 F5 G5 C6 | C6 - Ab5 Eb5 C5 - | D5 - F#5 - A5 - | G5 - - - . ."""),
        counter("cello", """
            Bb3 - - - G3 - | Bb3 - A3 Bb3 D4 - | Eb4 - - - G4 - | D4 - C4 D4 F4 -
            Eb4 - - - - - | Eb4 - C4 - Ab3 - | F#3 - A3 - C4 - | Bb3 - A3 - G3 ."""),
        *WHEEL])])
