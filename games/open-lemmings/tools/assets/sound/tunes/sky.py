"""Dawn among the isles. The raised fourth, B, holds the melody up as the wind holds a feather."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad, sparkle

TUNE = Tune("F lydian", "9/8", 92, room=2.6, sections=[
    Section(-1.5, "F | G/F | Am | Em | F | G/F | Dm7 Em G | F", [
        melody("flute", """
            C5 - - F5 - G5 A5 - - | B5 - - - - A5 G5 - D5 | E5 - - A5 - B5 C6 - -
            B5 - G5 E5 - - - - . | C5 - - F5 - G5 A5 - C6 | D6 - - B5 - A5 G5 - B5
            A5 - F5 G5 - E5 D5 - B4 | C5 - - - - - - - ."""),
        figure("piano", "1 2 3 4 3 2 3 - -"),
        bass("piano", """
            R - - - - - - - - | R - - - - - - - - | R - - R - - R - - | R - - - - - - - -"""),
        pad("warm pad")]),
    Section(-1, "Dm7 | Am/C | Bbmaj7 | F/A | Dm7 | G | Am | Gsus4 G G", [
        melody("horn", """
            A4 - - - - G4 F4 - D4 | E4 - - A4 - - - - . | F4 - - - - E4 D4 - F4
            C4 - - F4 - - - - . | D4 - - F4 - G4 A4 - - | B4 - - G4 - A4 B4 - -
            C5 - - - - B4 A4 - E4 | G4 - - - - - B4 - ."""),
        figure("harp", "1 3 4 5 6 5 4 - -"),
        sparkle("celesta", ". . . . . . . . . | . . . . 3 4 5 6 -"),
        bass("contrabass", "R - - - - - - - -"),
        pad("strings")]),
    Section(0, "F | G/F | Am | Em | Dm7 | G/B | Am Dm G | F", [
        melody("violin", """
            C5 - E5 F5 - G5 A5 - - | B5 - - - C6 A5 G5 - D5 | E5 - G5 A5 - B5 E6 - C6
            B5 - G5 E5 - - - - . | F5 - - A5 - B5 C6 - - | D6 - - B5 - A5 G5 - B5
            C6 - A5 F5 - A5 B5 - G5 | A5 - - - - - - - ."""),
        counter("horn", """
            A3 - - C4 - - F4 - - | D4 - - G4 - - B4 - - | A4 - - E4 - - - - -
            G4 - - - - A4 B4 - G4 | A4 - - F4 - - A4 - - | B4 - - D4 - - - - -
            E4 - - D4 - - - - - | C4 - - F4 - G4 F4 - ."""),
        figure("piano", "1 2 3 4 3 2 3 4 5"),
        bass("contrabass", """
            R - - - - - - - - | R - - - - - > - - | R - - R - - R - - | R - - - - - - - -"""),
        pad("strings")])])
