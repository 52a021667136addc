"""A slow swing on tiptoe over the roofs. Each phrase creeps up a seventh chord and settles."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad

HOME = "Ebmaj7 | Cm7 | Fm7 | Bb7 | Gm7 | C7 | Fm7 Bb7 | Eb6"
BRUSHES = drums("shake . hat shake shake . hat .")

TUNE = Tune("Eb major", "4/4", 78, room=1.6, swing=0.28, sections=[
    Section(-1.5, HOME, [
        melody("piano", """
            . G4 Bb4 D5 - - C5 Bb4 | G4 - - - - - - - | . Ab4 C5 Eb5 - - D5 C5
            F4 - - - - - - - | . Bb4 D5 F5 - - G5 F5 | E5 - - C5 G4 - Bb4 -
            Ab4 - C5 Eb5 D5 - Ab4 F4 | G4 - F4 Eb4 - - - -"""),
        figure("guitar", "123 - - - - - - - | 1 2 3 - - 123 - -"),
        bass("upright bass", "R - - - - - > - | R - - - 5 - > -"),
        pad("warm pad")]),
    Section(-1, "Abmaj7 | Abm6 | Gm7 | Cm7 | Am7b5 D7 | Gm7 C7 | Fm7 | Bb7", [
        melody("vibraphone", """
            G5 - - - Eb5 - C5 Eb5 | F5 - - - Cb5 - - - | F5 - - - D5 - Bb4 D5
            Eb5 - - - G4 - - - | C5 - Eb5 G5 F#5 - D5 C5 | Bb4 - D5 F5 E5 - C5 Bb4
            Ab4 - C5 - G5 - F5 - | D5 - - - - - - -"""),
        figure("piano", "123 - - . . 123 - ."),
        bass("upright bass", "R - 3 - R - > - | R - 5 - R - > -"),
        pad("strings"),
        BRUSHES]),
    Section(0, HOME, [
        melody("clarinet", """
            . G4 Bb4 D5 - Eb5,D5 C5 Bb4 | G5 - - - Eb5 - . . | . Ab4 C5 Eb5 - F5,Eb5 D5 C5
            Ab5 - - - F5 - . . | . Bb4 D5 F5 - - Bb5 G5 | E5 - - G5 Bb5 - G5 E5
            F5 - C5 Ab4 D5 - G5 F5 | Eb5 - - - - - . ."""),
        counter("cello", """
            G3 - - - Bb3 - - - | C4 - - - - Bb3 G3 Eb3 | Ab3 - - - C4 - - -
            D4 - - - - C4 Bb3 Ab3 | G3 - - - D4 - - - | C4 - - - E4 - - -
            Eb4 - - - Bb3 - Ab3 - | G3 - - Bb3 C4 - Bb3 -"""),
        figure("piano", "123 - - 123 - - . . | . . 123 - . 234 - -"),
        bass("upright bass", "R - - 5 R - > - | R - 3 - 5 - > -"),
        BRUSHES])])
