# Turkish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  language.name: Türkçe
  menu.done: Tamam
  menu.cancel: Vazgeç
  menu.play: Oyna
  menu.paused: Duraklatıldı
  menu.resume: Devam et
  menu.again: Yine oyna
  menu.main: Ana menü
  menu.quit: Çık
  options.title: Seçenekler
  options.music: Müzik
  options.sound: Sesler
  options.language: Dil
  options.fullscreen: Tam ekran
  options.effects: Işıltı efektleri
  options.reduced_motion: Daha az hareket ve parlama
  options.controls: Kontroller
  controls.page: Sayfa
  controls.reset: Hepsini sıfırla
  controls.press_key: Bir tuşa bas
  controls.press_button: Bir düğmeye bas
  controls.reserved: "{control} ayrılmış. Başka birini seç."
  controls.swapped: "{control} kullanılıyordu. “{action}” için artık: {replacement}"
  controls.unbound: "{control} kullanılıyordu. Artık “{action}” için geçerli değil."
  action.fullscreen: Tam ekran
  saves.damaged: "Bir kayıt dosyası okunamadı. {file} adıyla saklandı."
  saves.newer: "{file} daha yeni bir sürüme ait. Olduğu gibi bırakıldı, bu yüzden bu oyun kaydedilmeyecek."
  saves.not_written: "{file} kaydedilemedi. Disk dolu ya da yazmaya kapalı olabilir. Oynamaya devam edebilirsin."
  meter.time: "Kare başına {frame} ms, {work} ms iş"
  meter.draws: "{calls} çizim çağrısı, {quads} dörtgen"
  launch.failed: Oyun bir hatayla durdu. Ayrıntılar terminalde.
