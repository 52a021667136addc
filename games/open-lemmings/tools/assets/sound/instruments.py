"""The sound font's instruments that the tunes use."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Instrument:
    program: int
    low: str
    high: str
    ring: float = 0  # the seconds that a struck note may ring on; 0 if it is blown or bowed
    home: str = "F3"  # where its chords begin
    bank: int = 0


INSTRUMENTS = {
    "piano": Instrument(0, "A0", "C8", 1.5, bank=8),
    "electric piano": Instrument(4, "E1", "E7", 0.1),
    "harpsichord": Instrument(6, "F1", "F6", 0.05),
    "celesta": Instrument(8, "C4", "C8", 1.2, "F4"),
    "music box": Instrument(10, "C4", "C7", 1.2, "F4"),
    "vibraphone": Instrument(11, "F3", "F6", 1.0, "A3"),
    "marimba": Instrument(12, "C2", "C7", 0.6),
    "dulcimer": Instrument(15, "D3", "E6", 0.8, "G3"),
    "accordion": Instrument(21, "F3", "A6"),
    "guitar": Instrument(24, "E2", "B5", 0.9, "E3"),
    "upright bass": Instrument(32, "E1", "G3", 0.05),
    "fretless bass": Instrument(35, "E1", "G3", 0.05),
    "violin": Instrument(40, "G3", "A6"),
    "cello": Instrument(42, "C2", "A5"),
    "contrabass": Instrument(43, "E1", "G3"),
    "pizzicato": Instrument(45, "E1", "C6", 0.3),
    "harp": Instrument(46, "C1", "G7", 1.5),
    "strings": Instrument(49, "C2", "C7"),
    "voices": Instrument(53, "E2", "A5", home="G3"),
    "tuba": Instrument(58, "D1", "F4"),
    "horn": Instrument(60, "B1", "F5", home="D3"),
    "oboe": Instrument(68, "Bb3", "G6"),
    "english horn": Instrument(69, "E3", "A5"),
    "bassoon": Instrument(70, "Bb1", "C5"),
    "clarinet": Instrument(71, "D3", "G6"),
    "flute": Instrument(73, "C4", "C7"),
    "recorder": Instrument(74, "F4", "G6"),
    "pan flute": Instrument(75, "G3", "G6"),
    "ocarina": Instrument(79, "A4", "F6"),
    "warm pad": Instrument(89, "C2", "C7"),
    "bowed glass": Instrument(92, "G3", "F6", home="A3"),
    "kalimba": Instrument(108, "F3", "E6", 0.8, "G3"),
    "steel drum": Instrument(114, "A3", "F6", 0.4, "C4"),
    "kit": Instrument(0, "F2", "A#5", 1.0, bank=128),
}
DRUMS = {"tom": 41, "hat": 44, "bongo": 60, "slap": 62, "conga": 63, "dum": 64, "tick": 76,
         "tock": 77, "ting": 81, "shake": 82}
QUIET_DRUMS = {DRUMS[name] for name in ("hat", "ting", "shake")}  # all treble, which soon tires
