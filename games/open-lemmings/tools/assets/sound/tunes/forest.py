"""A lilting air under the moon. The raised sixth, C sharp, is its firefly."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad, sparkle

TUNE = Tune("E dorian", "6/8", 82, room=2.0, sections=[
    Section(-2, "Em | D/F# | G A | Bm | Em | D/F# | G A | Bm", [
        melody("ocarina", """
            E5 - F#5 G5 - B5 | A5 - F#5 D5 - - | B4 D5 G5 E5 - C#5 | B4 - - - - .
            E5 - F#5 G5 - B5 | A5 - B5 D6 - A5 | B5 A5 G5 E5 - A5 | F#5 - - - - ."""),
        figure("harp", "1 2 3 4 3 2"),
        bass("upright bass", "R - - - - - | R - - - - - | R - - R - - | R - - 5 - >")]),
    Section(-1, "Em | D | G A | Bm | G | D/F# | A Bm | Em", [
        melody("flute", """
            E5 - F#5 G5 - B5 | A5 - F#5 D5 - - | B4 D5 G5 E5 - C#5 | B4 - - . D5 F#5
            G5 - A5 B5 - D6 | A5 - F#5 D5 E5 F#5 | E5 - C#5 D5 - F#5 | E5 - - - - ."""),
        figure("harp", "1 2 3 4 3 2"),
        sparkle("celesta", ". . . . . . | . . . . 5 6 | . . . . . . | . . 6 5 4 -"),
        bass("upright bass", "R - - 5 - - | R - - - - > | R - - R - - | R - - 5 - >"),
        pad("strings")]),
    Section(-1.5, "C | G/B | Am7 | Em | C | G/B | A/C# | Bsus4 B", [
        melody("clarinet", """
            G4 - - C5 D5 E5 | D5 - B4 G4 - . | E4 - - A4 B4 C5 | B4 - G4 E4 - .
            G4 - C5 E5 - G5 | G5 - D5 B4 - D5 | E5 - C#5 A4 C#5 E5 | F#5 - E5 D#5 - ."""),
        figure("guitar", "1 3 2 4 - 3"),
        bass("upright bass", "R - - - - - | R - - R - >"),
        pad("voices")]),
    Section(0, "Em | D | G A | Bm | Cmaj7 | G/B | A Bm | Em", [
        melody("flute", """
            E5 - F#5 G5 A5 B5 | A5 - G5,F#5 D5 - - | B4 D5 G5 E5 D5 C#5 | B4 - - . D5 F#5
            G5 - A5 B5 - E6 | D6 - B5 G5 A5 B5 | A5 G5 E5 D5 - F#5 | E5 - - - - ."""),
        counter("english horn", """
            G4 - - E4 - - | F#4 - - - G4 A4 | B3 - - C#4 - E4 | D4 E4 F#4 B4 - -
            E4 - - G4 - - | B4 - - D5 - - | C#5 - - B4 - - | G4 - A4 B4 - ."""),
        figure("harp", "1 2 3 4 5 3"),
        bass("upright bass", "R - - 5 - - | R - - - - > | R - - R - - | R - - 5 - -"),
        pad("strings"),
        drums("dum . shake conga . shake")])])
