# Polish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Wybierz grę
  launcher.description: Gry zrobione w Wicku i menu, w którym je wybierzesz.
  launcher.none: Nie ma tu jeszcze żadnych gier.
