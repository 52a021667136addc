"""A slow waltz. Its rising sixth is a lantern being lifted; each return lifts it higher."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad, sparkle

TUNE = Tune("D major", "3/4", 92, room=2.2, sections=[
    Section(-2.5, "D | F#m/C# | Bm | D/A | G | D/F# | Em7 | A", [
        melody("celesta", """
            A4 - F#5 - - E5 | F#5 - A5 - C#5 - | D5 - - E5 F#5 - | A4 - - - - -
            B4 - G5 - - F#5 | A5 - F#5 - D5 - | E5 - - F#5 G5 F#5 | E5 - - - - -"""),
        figure("harp", "1 2 3 - 2 - | 1 2 3 4 3 2"),
        bass("harp", "R - - - - -"),
        pad("warm pad")]),
    Section(-1, "D | F#m/C# | Bm | D7/A | G | Em7 | A7 | D", [
        melody("flute", """
            A4 - F#5 - - E5 | F#5 - A5 - C#5 - | D5 - - E5 F#5 G5 | A5 - - - - .
            B4 - B5 - - A5 | G5 - - F#5 E5 D5 | E5 - A4 - C#5 E5 | D5 - - - . ."""),
        figure("harp", "1 2 3 4 3 2"),
        bass("pizzicato", "R - - - - - | R - - - > -"),
        pad("strings")]),
    Section(-1.5, "Bm | F#m | G | D | Em | Bm/D | E7 | A7", [
        melody("clarinet", """
            F#5 - - E5 D5 B4 | C#5 - - - A4 . | D5 - - C#5 B4 G4 | A4 - - - F#4 .
            G4 - B4 - E5 - | F#5 - - E5 D5 . | B4 - D5 - G#5 - | A5 - - G5 E5 C#5"""),
        figure("harp", ". . 123 - 234 -"),
        sparkle("celesta", ". . . . . . | . . 3 4 5 6"),
        bass("cello", "R - - - - - | R - - - > -"),
        pad("strings")]),
    Section(0, "D | F#m/C# | Bm | D7/A | G | Gm6 | D/A | B7 | Em7 | A7 | D | Asus4", [
        melody("flute", """
            A4 D5 F#5 - - E5 | F#5 - A5 - C#6 - | D6 - - C#6 B5 F#5 | A5 - - - - .
            B4 - B5 - - A5 | Bb5 - G5 - E5 - | F#5 - D6 - - A5 | B5 - A5 - F#5 .
            G5 - - F#5 E5 B4 | C#5 - F#5 - - E5 | D5 - - - - - | - - - . . ."""),
        counter("cello", """
            F#3 - - - A3 B3 | C#4 - - - A3 - | F#3 - B3 - D4 - | F#4 - E4 D4 C4 -
            D4 - - - B3 - | G3 - Bb3 - - - | A3 - F#3 - D4 - | D#4 - - - B3 -
            E4 - D4 - B3 - | A3 - - - G3 - | F#3 - A3 - F#4 - | E4 - - - A3 -"""),
        figure("harp", "1 2 3 4 5 4"),
        bass("pizzicato", "R - - - 5 - | R - - - > -"),
        pad("strings")])])
