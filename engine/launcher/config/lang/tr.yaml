# Turkish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  launcher.choose: Bir oyun seç
  launcher.description: Wick ile yapılmış oyunlar ve aralarından seçmek için bir başlatıcı.
  launcher.none: Burada henüz oyun yok.
