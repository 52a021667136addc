"""The title's rising sixth: carried up to the octave for a win, set down gently for a loss."""

from sound.notation import Section, Tune, bass, counter, figure, melody, pad

WIN = Tune("D major", "6/8", 140, room=1.6, sections=[
    Section(0, "D | G A | D", [
        melody("celesta", "A4 F#5 E5 F#5 - A5 | B5 A5 G5 E5 A5 C#6 | D6 - - - - -"),
        counter("flute", "F#4 - - A4 - - | D5 - - E5 - - | F#5 - - - - ."),
        figure("harp", "1 2 3 4 3 2 | 1 2 3 1 2 3 | 1,2 3,4 5,6 - - -"),
        bass("pizzicato", "R - - 5 - - | R - - R - - | R - - - - -"),
        pad("strings")])])

# It ends in the major, on the third: not yet, rather than no.
LOSE = Tune("D major", "6/8", 96, room=1.6, sections=[
    Section(0, "Bm Gm6 | D", [
        melody("vibraphone", "F#4 D5 C#5 Bb4 G4 E4 | F#4 - - - - -"),
        figure("harp", "1 2 3 1 - - | 1,2 3,4 5 - - -"),
        bass("harp", "R - - R - -"),
        pad("warm pad")])])
