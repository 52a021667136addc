"""A music box's invention. In the reprise the bassoon takes up the motif like a second wheel."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad

CLOCK = drums("tick . tock .")
ANSWER = "Bb | F/A | Gm | Dm/F | Eb | Bb/D | Cm7 | F7 | Gm | Eb | F7 | Bb"

TUNE = Tune("Bb major", "2/4", 76, room=1.3, sections=[
    Section(-2, "Bb | F/A | Gm | Dm/F | Eb | Bb/D | C7 | F", [
        melody("music box", """
            Bb5 F5 D5,Eb5 F5 | C6 F5 A5 - | G5 D5 Bb4,C5 D5 | A5 D5 F5 -
            G5,F5 Eb5,F5 G5 Bb5 | F5,Eb5 D5,Eb5 F5 Bb5 | E5 G5 C6,Bb5 A5,G5 | F5 - - -"""),
        figure("pizzicato", ". 23 . 23"),
        bass("bassoon", "R . 5 . | R . > ."),
        CLOCK]),
    Section(-1, ANSWER, [
        melody("recorder", """
            Bb5 F5 D5,Eb5 F5 | C6 F5 A5 . | G5 D5 Bb4,C5 D5 | A5 D5 F5 .
            G5,F5 Eb5,F5 G5 Bb5 | F5,Eb5 D5,Eb5 F5 Bb5 | Eb5 G5 C6,Bb5 A5,G5 | A5 - F5 .
            Bb5 G5 D5,Eb5 F5 | G5 Eb5 Bb4,C5 D5 | Eb5 C5 A4,Bb4 C5 | Bb4 - - ."""),
        figure("harpsichord", "1 3 2 3"),
        bass("pizzicato", "R . 5 . | R . > ."),
        CLOCK]),
    Section(-1.5, "Gm | D/F# | Gm | G7 | Cm | F7 | Bb | Eb | Am7b5 | D7 | Gm | F7", [
        melody("clarinet", """
            G4 - Bb4 D5 | D5 - - A4 | Bb4 - D5 G5 | F5 - - .
            Eb5 G4 C5,D5 Eb5 | C5 - A4 . | D5 F4 Bb4,C5 D5 | Bb4 - G4 .
            C5 Eb4 A4,Bb4 C5 | F#4 A4 D5 C5 | Bb4 - G4 Bb4 | C5,D5 Eb5 A4 ."""),
        figure("harp", "1 2 3 2"),
        bass("bassoon", "R - - . | R - > ."),
        pad("strings")]),
    Section(0, ANSWER, [
        melody("music box", """
            Bb5 F5 D5,Eb5 F5,Bb5 | C6 F5 A5 - | G5 D5 Bb4,C5 D5,G5 | A5 D5 F5 -
            G5,F5 Eb5,F5 G5,Bb5 Eb6 | D6,C6 Bb5,A5 Bb5 F5 | Eb5 G5 C6,Bb5 A5,G5 | A5 C6 Eb6 -
            D6 Bb5 G5,A5 Bb5 | G5 Bb5 Eb6,D6 C6,Bb5 | A5 F5 C6,Bb5 A5 | Bb5 - - -"""),
        counter("bassoon", """
            D4 - - . | F4 C4 A3,Bb3 C4 | Bb3 - - . | D4 A3 F3,G3 A3
            Bb3 - G3 - | F3 - D4 - | C4 - Eb4 - | F4 Eb4 C4,Bb3 A3
            Bb3 - D4 - | Eb4 - G3 - | C4 - Eb4 - | D4 F3 Bb3 ."""),
        figure("harpsichord", "1,2 3,2 4,2 3,2"),
        bass("pizzicato", "R . 5 . | R . > ."),
        CLOCK])])
