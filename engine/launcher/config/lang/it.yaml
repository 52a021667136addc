# Italian. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Scegli un gioco
  launcher.description: Giochi fatti con Wick, e un menu per sceglierli.
  launcher.none: Qui non ci sono ancora giochi.
