"""Bare fifths, like frost on glass. The middle part is the aurora, rising in long curtains."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad, sparkle

TUNE = Tune("F# minor", "4/4", 76, room=3.0, sections=[
    Section(-2, "F#m | Dmaj7 | A/C# | E | F#m | Bm7 | D E | F#m", [
        melody("celesta", """
            F#5 - C#6 - - - G#5 A5 | F#5 - - - C#5 - - - | E5 - B5 - A5 - E5 C#5
            B4 - - - - - - - | F#5 - C#6 - - - B5 A5 | D6 - - - A5 - B5 -
            A5 - F#5 D5 B5 - G#5 E5 | F#5 - - - - - - -"""),
        figure("harp", "1 - 3 - 4 - 3 - | 1 - 3 2 4 3 5 -"),
        bass("harp", "R - - - - - - -"),
        pad("bowed glass")]),
    Section(-1, "D | E/D | C#m7 | F#m | Bm/D | G | D/F# | C#sus4 C#", [
        melody("flute", """
            A4 - - - D5 - F#5 - | G#5 - - - - - E5 . | G#4 - - - C#5 - E5 -
            A5 - - - F#5 - - . | B5 - - A5 F#5 - D5 - | B4 - D5 - G5 - B5 -
            A5 - - - F#5 - D5 - | C#5 - F#5 - E#5 - - ."""),
        figure("harp", "1 2 3 4 5 4 3 2"),
        sparkle("music box", ". . . . . . . . | . . . 6 5 4 3 -"),
        bass("contrabass", "R - - - - - - -"),
        pad("voices")]),
    Section(0, "F#m | Dmaj7 | A/C# | E | D | Bm7 | Bm6 C#7 | F#m", [
        melody("celesta", """
            F#5 - C#6 - - B5 G#5 A5 | F#5 - A5 - C#6 - - - | E5 - B5 - A5 B5 C#6 E6
            B5 - - - G#5 - - - | A5 - E6 - F#6 - E6 D6 | D6 - A5 - B5 - F#5 -
            G#5 - B5 D6 C#6 - G#5 E#5 | F#5 - - - - - - -"""),
        counter("horn", """
            A3 - - - C#4 - - - | D4 - F#4 - - - - . | A4 - - - E4 - - -
            G#4 - F#4 - E4 - - . | F#4 - - - A4 - - - | F#4 - - - D4 - - -
            B3 - - - E#4 - G#4 - | A4 - - G#4 F#4 - - ."""),
        figure("harp", "1 2 3 4 5 4 3 2"),
        bass("contrabass", "R - - - - - - - | R - - - - - > -"),
        pad("bowed glass")])])
