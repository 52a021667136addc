"""A caravan at sundown, swaying in seven. The motif turns about one note, like blown sand."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad

STEPS = drums("dum . slap . dum slap . | dum . slap shake conga shake slap")
ANSWER = "D | Eb/G D | Cm | D | Gm/Bb | Cm | Eb Cm/Eb | D"

TUNE = Tune("D hijaz", "7/8", 92, room=2.1, sections=[
    Section(-2, "D | Eb/D D | Cm/D | D | D | Gm/D | Cm Eb | D", [
        melody("english horn", """
            A4 - - Bb4,A4 F#4 G4 A4 | Bb4 - G4 - A4 - - | G4 - - A4,G4 Eb4 F#4 G4
            F#4 - - Eb4 D4 - . | A4 - - Bb4,A4 F#4 A4 C5 | D5 - - C5 Bb4 A4 G4
            C5 - G4 - Bb4 G4 Eb4 | D4 - - - - - ."""),
        figure("guitar", "1 - 2 - 3 2 -"),
        bass("contrabass", "R - - - - - -"),
        drums("dum . . . conga . .")]),
    Section(-1, ANSWER, [
        melody("flute", """
            A5 - - Bb5,A5 F#5 G5 A5 | Bb5 - G5 - A5 - - | G5 - - A5,G5 Eb5 F#5 G5
            F#5 - - Eb5 D5 - . | G5 - - A5,G5 D5 Bb5 D6 | C6 - - Bb5 G5 - Eb5
            G5 - Bb5 G5 Eb5 - C5 | D5 - - - - - ."""),
        figure("dulcimer", "1 - 3 2 1 3 -"),
        bass("upright bass", "R - - - R - - | R - - - R - >"),
        pad("strings"),
        STEPS]),
    Section(-1.5, "Gm | F | Bb | Eb | Cm | Gm/Bb | Am7b5 | D", [
        melody("guitar", """
            D5 - Bb4 - G4 Bb4 D5 | C5 - - - A4 - F4 | F5 - D5 - Bb4 D5 F5
            Eb5 - - - G5 - - | G5 - Eb5 - C5 D5 Eb5 | D5 - Bb4 - G4 A4 Bb4
            C5 - Eb5 - G4 A4 C5 | A4 - - - F#4 - -"""),
        figure("harp", "1 2 3 - 2 - -"),
        bass("upright bass", "R - - - 5 - -"),
        pad("strings")]),
    Section(0, ANSWER, [
        melody("oboe", """
            A4 - D5 Bb4,A4 F#4 G4 A4 | Bb4 - Eb5 - D5 - - | C5 - - D5,C5 G4 A4 Bb4
            A4 - G4 A4,G4 F#4 - . | D5 - - Eb5,D5 Bb4 D5 F#5 | G5 - - F#5 Eb5 D5 C5
            Bb4 - Eb5 G5 Eb5 - C5 | D5 - - - - - ."""),
        counter("cello", """
            F#3 - - - D4 - - | G3 - - - F#3 G3 A3 | Eb3 - - - Eb4 - C4
            D4 - - - A3 Bb3 C4 | Bb3 - - - G3 - - | Eb4 - - - C4 - - | G3 - - - - - -
            A3 - - Bb3,A3 F#3 - ."""),
        figure("dulcimer", "1 - 3 2 1 3 2"),
        bass("upright bass", "R - - - R - - | R - - 5 R - >"),
        STEPS])])
