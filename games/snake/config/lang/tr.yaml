# Turkish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  snake.title: Yılan
  snake.description: Parlayan meyveleri ye, büyü ve gittikçe hızlan. Kenarlar öbür tarafa çıkar, yani önündeki tek engel sensin.
  snake.score: Puan
  snake.best: Rekor
  snake.start: Başlamak için yön ver ya da kaydır
  snake.bitten: Ah!
  snake.won: Bahçe doldu!
  snake.result: "Puan: {score}"
  snake.record: "Yeni rekor: {score}"
  action.up: Yukarı
  action.down: Aşağı
  action.left: Sol
  action.right: Sağ
  action.pause: Duraklat
