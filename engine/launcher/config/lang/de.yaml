# German. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Wähle ein Spiel
  launcher.description: Spiele, die mit Wick gemacht sind, und ein Starter zum Auswählen.
  launcher.none: Hier gibt es noch keine Spiele.
