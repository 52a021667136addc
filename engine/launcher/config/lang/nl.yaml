# Dutch. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Kies een spel
  launcher.description: Spellen gemaakt met Wick, en een starter om eruit te kiezen.
  launcher.none: Er zijn hier nog geen spellen.
