"""A smith's work song: three strokes of the hammer, then a leap like a spark."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad

ANVIL = drums("tom . . . tock . . . | tom . . tom tock . ting .")
ANSWER = "Cm | Bb/D | Fm7 | Gm/Bb | Ab | Eb | Fm7 G7 | Cm"

TUNE = Tune("C minor", "4/4", 100, room=1.7, sections=[
    Section(-1.5, "Cm | Bb | Ab | Gm | Cm | Eb | Fm7 | Gsus4 G", [
        melody("horn", """
            C4 - C4 C4 G4 - - - | F4 - D4 F4 Bb3 - - . | C4 - C4 C4 Ab4 - G4 F4
            G4 - D4 - - - - . | C4 - C4 C4 G4 - - Ab4 | Bb4 - G4 Bb4 Eb4 - - .
            Ab4 - G4 F4 Eb4 - F4 - | D4 - C4 - B3 - - ."""),
        figure("pizzicato", ". . 12 . . . 12 ."),
        bass("tuba", "R - . . 5 - . . | R - . . R - > ."),
        ANVIL]),
    Section(-1, ANSWER, [
        melody("clarinet", """
            C5 - C5 C5 G5 - - - | F5 - D5 F5 Bb4 - - . | C5 - C5 C5 Ab5 - G5 F5
            G5 - D5 - - - - . | Eb5 - Eb5 Eb5 Ab5 - - - | G5 - Eb5 G5 Bb4 - - .
            Ab4 - C5 Eb5 D5 - B4 - | C5 - - - - - . ."""),
        figure("marimba", "1 . 23 1 . 1 23 ."),
        bass("tuba", "R - . . R - . . | R - . . 5 - > ."),
        pad("horn"),
        ANVIL]),
    Section(-2, "Eb | Bb/D | Cm | Gm/Bb | Ab | Eb/G | F/A | Gsus4 G", [
        melody("cello", """
            G4 - - - - F4 Eb4 G4 | F4 - - - D4 - Bb3 - | Eb4 - - - - D4 C4 Eb4
            D4 - - - - - - . | C4 - Eb4 - Ab4 - - Bb4 | G4 - - - Eb4 - Bb4 -
            A4 - - - C5 - A4 F4 | G4 - - - - - - ."""),
        figure("harp", "1 - 4 5 6 - 5 -"),
        bass("contrabass", "R - - - - - - -"),
        pad("horn")]),
    Section(0, ANSWER, [
        melody("horn", """
            C4 - C4 C4 G4 - - Ab4,G4 | F4 - D4 F4 Bb4 - - . | C5 - C5 C5 Ab4 - G4 F4
            G4 - D4 - - - - . | Eb4 - Eb4 Eb4 Ab4 - Bb4 C5 | Bb4 - G4 Bb4 Eb4 - - .
            Ab4 - G4 F4 D4 - B3 - | C4 - - - - - . ."""),
        counter("oboe", """
            . . . . Eb5 - C5 - | D5 - - - - - F5 - | Eb5 - - - C5 - - -
            Bb4 - - - Bb4 C5 D5 - | C5 - - - - - Eb5 - | G5 - - - - - F5 Eb5
            C5 - - - B4 - D5 - | Eb5 - Eb5 Eb5 G5 - - ."""),
        figure("marimba", "1 . 23 1 . 1 23 ."),
        bass("tuba", "R - . . R - . . | R - . . 5 - > ."),
        pad("strings"),
        ANVIL])])
