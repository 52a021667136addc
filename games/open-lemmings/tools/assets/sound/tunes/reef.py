"""A barcarolle under water: three bubbles rise, and a long wave lets them down."""

from sound.notation import Section, Tune, bass, counter, drums, figure, melody, pad, sparkle

TIDE = "Ab | Dbmaj7 | Ab/C | Gb | Fm7 | Dbmaj7 | Bbm7 Eb7 | Ab"
SWELL = bass("fretless bass", "R - - - - 5 R - - - - - | R - - - - - 5 - - > - -")

TUNE = Tune("Ab major", "12/8", 116, room=2.6, sections=[
    Section(-1.5, TIDE, [
        melody("steel drum", """
            Eb4 Ab4 Bb4 C5 - - Eb5 - - C5 - Bb4 | Ab4 - - - - - F4 - - - - -
            Eb4 Ab4 Bb4 C5 - - Eb5 - - F5 - Eb5 | Db5 - - - - - Bb4 - - - - -
            F4 Ab4 C5 Eb5 - - Ab5 - - G5 - Eb5 | F5 - - - - Eb5 C5 - - Ab4 - -
            Db5 - C5 Bb4 - F4 G4 - Bb4 Db5 - G4 | Ab4 - - - - - - - - - - -"""),
        figure("electric piano", "1 2 3 4 - 3 2 - 3 4 - -"),
        SWELL,
        pad("warm pad")]),
    Section(-1, "E | Ab/Eb | E | Gb | Db/F | Dbm6/Fb | Ab/Eb | Ebsus4 Eb7", [
        melody("ocarina", """
            G#5 - - - - - E5 - - B4 - - | Eb5 - - - - - C5 - - - - .
            G#5 - - - - - B5 - - G#5 - - | Gb5 - - - - - Bb5 - - - - .
            Db5 F5 Ab5 Db6 - - - - C6 Ab5 - F5 | Ab5 - - - - Bb5 Fb5 - - Db5 - .
            C5 Eb5 Ab5 C6 - - - - Bb5 Ab5 - Eb5 | Bb5 - - Ab5 - - G5 - - Db5 - ."""),
        figure("harp", "1 2 3 4 5 4 3 4 5 4 3 2"),
        sparkle("celesta", ". . . . . . . . . . . . | . . . . . . . . 3 4 5 6"),
        bass("fretless bass", "R - - - - - - - - - - -"),
        pad("voices")]),
    Section(0, TIDE, [
        melody("vibraphone", """
            Eb5 Ab5 Bb5 C6 - - Eb6 - Db6 C6 - Bb5 | Ab5 - - C6 - Ab5 F5 - - - - -
            Eb5 Ab5 Bb5 C6 - Ab5 Eb5 - - F5 - Eb5 | Db5 - - Gb5 - Ab5 Bb5 - - - - -
            C5 F5 G5 Ab5 - - C6 - - Bb5 - Ab5 | F5 - - Ab5 - F5 C5 - - Bb4 C5 Eb5
            F5 - Db5 Bb4 - F5 G5 - Bb5 Eb5 - G5 | Ab5 - - - - - - - - - - -"""),
        counter("clarinet", """
            C4 - - Eb4 - - Ab4 - - - - - | F4 - - - - - Ab4 - Bb4 C5 - -
            Ab4 - - - - - C5 - - - - - | Bb4 - - - - - Gb4 - Ab4 Bb4 - Gb4
            Ab4 - - - - - Eb4 - - F4 - - | Ab4 - - - - - F4 - - - - -
            Db4 - - F4 - - Eb4 - - Db4 - - | C4 - - Eb4 Ab4 Bb4 C5 - - - - ."""),
        figure("electric piano", "1 2 3 4 - 3 2 - 3 4 3 2"),
        SWELL,
        pad("warm pad"),
        drums("dum . shake . . shake conga . shake . . shake")])])
