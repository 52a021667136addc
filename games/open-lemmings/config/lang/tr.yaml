# Turkish. Machine-made, and not reviewed by a native speaker.
format: 1
texts:
  game.title: Lumikinler
  game.description: Yürüyen fenerlere beceriler ver ki yeterince fener eve varsın. On bir dünyada geçen sakin bir bulmaca oyunu.
  options.hd: HD görüntü

  title.play: Oyna
  levels.title: Bir bölüm seç
  levels.locked: Bunu açmak için daha çok bölüm kazan.
  levels.best: "Rekor: {total} Lumikinden {saved} tanesi evde. Kullanılan beceri: {skills}."
  levels.goal: "{total} Lumikinden {needed} tanesini eve ulaştır."

  world.forest: Mehtaplı Orman
  world.cave: Işıklı Mağaralar
  world.forge: Demirci Ocağı
  world.night: Uyuyan Kasaba
  world.desert: Akşam Çölü
  world.ice: Kutup Işıkları
  world.jungle: Tapınak Ormanı
  world.sky: Şafak Adaları
  world.autumn: Akçaağaç Vadisi
  world.reef: Mercan Resifi
  world.clockwork: Saat Kulesi

  skill.climb: Tırman
  skill.glide: Süzül
  skill.burst: Patla
  skill.block: Engelle
  skill.build: İnşa et
  skill.bash: Del
  skill.mine: Oy
  skill.dig: Kaz
  about.climb: Artık her duvara tırmanır, ama bir çıkıntının altında tutunamaz.
  about.glide: Artık her yükseklikten güvenle süzülerek iner.
  about.burst: Üç saniye sonra patlar ve bir çukur bırakır. Kendisi kaybolur, ama başkasına bir şey olmaz.
  about.block: Olduğu yerde durur ve ötekileri geri döndürür.
  about.build: On iki tuğladan bir merdiven yapar.
  about.bash: Duvarın içinden dümdüz bir tünel açar.
  about.mine: Aşağı doğru eğimli bir tünel oyar.
  about.dig: Dümdüz aşağı kazar.

  state.walk: Yürüyor
  state.fall: Düşüyor
  state.climb: Tırmanıyor
  state.pull_up: Tırmanıyor
  state.glide: Süzülüyor
  state.block: Engelliyor
  state.build: İnşa ediyor
  state.shrug: Tuğlası bitti
  state.bash: Deliyor
  state.mine: Oyuyor
  state.dig: Kazıyor

  count.out: Dışarıda
  count.home: Evde
  count.needed: Hedef

  action.give: Beceriyi ver
  action.next_lumikin: Sonraki Lumikin
  action.previous_lumikin: Önceki Lumikin
  action.next_skill: Sonraki beceri
  action.previous_skill: Önceki beceri
  action.facing: Bir yöne bakanları tercih et
  action.skill_climb: "Seç: Tırman"
  action.skill_glide: "Seç: Süzül"
  action.skill_burst: "Seç: Patla"
  action.skill_block: "Seç: Engelle"
  action.skill_build: "Seç: İnşa et"
  action.skill_bash: "Seç: Del"
  action.skill_mine: "Seç: Oy"
  action.skill_dig: "Seç: Kaz"
  action.pause: Duraklat
  action.fast: Hızlandır
  action.rewind: Geri sarmak için basılı tut
  action.step_back: Bir adım geri
  action.step_on: Bir adım ileri
  action.undo: Son komutu geri al
  action.restart: Baştan başla
  action.hint: İpucu
  action.accept: Öneriyi kabul et
  action.menu: Menü
  action.scroll_left: Sola bak
  action.scroll_right: Sağa bak
  action.scroll_up: Yukarı bak
  action.scroll_down: Aşağı bak
  action.zoom_in: Yakınlaştır
  action.zoom_out: Uzaklaştır
  action.plain: Sade görünüm
  action.turn_left: Görünümü sola çevir
  action.turn_right: Görünümü sağa çevir
  tool.timeline: Zamanda gezinmek için sürükle. Noktalar senin komutların.
  tool.map: Bölümün tamamı. Bakmak istediğin yeri seç.
  tool.zoom: Yakınlaştırma

  tip.pause: Oyun duraklamışken de komut verebilirsin. Üstteki araçlarla zamanda gezinirsin.
  tip.wide: Bu bölüm ekrandan daha geniş. Sürükle ya da üstteki haritayı kullan.
  tip.wide_keys: "Bu bölüm ekrandan daha geniş. {left} ve {right} ile etrafa bak."
  tip.aim: "{previous} ve {next} bir Lumikin seçer, {skill} beceriyi değiştirir, {give} ise onu verir."
  tip.lost: Bir ışık söndü. Geri sarma düğmesini basılı tut ve başka bir yol dene.
  tip.restart: Baştan başladın. Duraklatınca çıkan “Geri al” aracı son denemeni geri getirir.
  tip.steel: Çeliği hiçbir şey kesemez.
  tip.oneway: Oklu zemin yalnızca okların yönünde delinir ya da oyulur.
  tip.trap: Tuzak bir Lumikin yakalar, sonra iki saniye dinlenir.
  tip.hint: Takıldın mı? Sol üstteki düğme ipucu verir.

  offer.watching: İzliyorsun. Devralmak için istediğin an bir komut ver.
  offer.take_over: Devral
  offer.won: Yeterince Lumikin evde!
  offer.finish: Bitir
  offer.blockers: Yalnızca engelleyenler kaldı.
  offer.end: Bölümü bitir
  offer.doomed: Kazanamayacak kadar çok kayıp var.
  offer.rewind: Geri sar
  run.undecided: "Belirsiz: oyun, sonuna kadar oynanamayacak kadar uzun."

  hint.none: Grubun nereye gitmesi gerektiğine ve yolda ne olduğuna bak.
  hint.skills: "Kazanmanın bir yolu şunları kullanır: {skills}."
  hint.thinking: Düşünüyorum…
  hint.coming: "Sırada halkadaki “{skill}” var. Oyun orada senin için duracak."
  hint.now: "Şimdi halkadaki Lumikine “{skill}” becerisini ver."
  hint.followed: Güzel. Sonraki hamleyi iste ya da devam et.
  hint.wait: Başka bir şey gerekmiyor. Bırak eve yürüsünler.
  hint.rewind: Buradan kazanma yolu bulunamadı, ama daha öncesinden bir yol var.
  hint.unknown: Belirsiz. Süre içinde kazanma yolu bulunamadı.
  hint.more: Biraz daha yardım
  hint.next: Sonraki hamle

  pause.title: Duraklatıldı
  pause.resume: Devam et
  pause.end: Bölümü bitir
  pause.best: Rekorumu izle
  pause.solution: Çözümü izle
  pause.levels: Bölümler

  result.won: Sonunda evdeyiz!
  result.all: Herkes evde!
  result.lost: Bu sefer olmadı
  result.watched: Eve giden yollardan biri bu
  result.count: "Evde: {saved} / {total}. Hedef: {needed}."
  result.comfort: Hiçbir şey temelli kaybolmaz. Geri sar ve başka bir yol dene.
  result.next: Sonraki bölüm
  result.watch: Yine izle
  result.try: Kendin dene
  medal_win: Zafer
  medal_saved: "Eve ulaştır: {saved}"
  medal_skills: "En çok {skills} beceri"
  medal_undecided: Belirsiz

  title.own: Bölümlerim
  title.editor: Düzenleyici
  levels.own: Bölümlerim
  levels.campaign: Macera
  levels.pick: Düzenlemek için birini seç
  levels.new: Yeni bölüm
  levels.new_about: Bir bölüm yap ya da oynamak için bir bölüm dosyasını bu pencereye bırak.
  levels.folder: Klasör
  levels.broken: Açılamıyor
  pause.editor: Düzenleyici

  editor.title: Düzenleyici
  editor.new_name: Yeni bölüm
  editor.begin: Aşağıdan bir araç seçip çiz ya da buradakileri sürükle.
  editor.draw_it: Çizmek için sürükle.
  editor.place_it: Yerini seç.
  editor.select: Seç ve taşı. Arkadakini seçmek için aynı yeri yeniden seç.
  editor.rect: Dikdörtgen
  editor.ellipse: Elips
  editor.polygon: Köşeli şekil
  editor.curve: Yumuşak şekil
  editor.stroke: Dallar ve borular için kalın çizgi
  editor.hatch: Kapak
  editor.exit: Çıkış
  editor.trap: Tuzak
  editor.pool: Havuz
  editor.scenery: Süs, yalnızca bakmak için
  editor.undo: Geri al
  editor.redo: Yinele
  editor.settings: Bölüm ayarları
  editor.check: Kazanılıyor mu diye bak ve kestirme ara
  editor.play: Dene
  editor.menu: Kaydet, aç ya da çık
  editor.material: Neden yapıldığı
  editor.skin: Nasıl göründüğü
  editor.behind: Sağlam zemin ya da yalnızca bakmak için arka duvar
  editor.thinner: Daha ince
  editor.thicker: Daha kalın
  editor.liquid: İçinde ne olduğu
  editor.facing: İlk yürüdükleri yön
  editor.kind: Neyi gösterdiği
  editor.flip: Aynala
  editor.duplicate: Çoğalt
  editor.lower: Arkaya al
  editor.raise: Öne al
  editor.delete: Sil
  editor.grid: Izgaraya hizala
  editor.zoom: Yakınlaştırma
  editor.won: Kazandın!
  editor.keep: Çözüm olarak sakla
  editor.kept: Bölümün çözümü artık bu.
  editor.save: Kaydet
  editor.save_copy: Kopya olarak kaydet
  editor.new: Yeni bölüm
  editor.open: Bölüm aç ya da kopyala
  editor.leave: Düzenleyiciden çık
  editor.saved: "{file} adıyla kaydedildi."
  editor.not_saved: "Kaydedilmedi: {cause}"
  editor.unsaved: Kaydedilsin mi?
  editor.discard: Kaydetme
  editor.overwrite_title: Dosya değiştirilsin mi?
  editor.overwrite: Elle yazılmış ya da açıldıktan sonra değişmiş. İçindeki yorumlar ve değişiklikler kaybolur.
  editor.replace: Değiştir
  editor.rescue_title: Kaydedilmemiş iş
  editor.rescue: "“{name}” bölümündeki değişikliklerin kaydedilmedi."
  editor.restore: Geri getir

  check.solution_broken: Saklanan çözüm artık kazanmıyor.
  check.record_broken: "Saklanan “{name}” çözümü artık kazanmıyor."
  check.running: Arıyorum…
  check.win: "Kazanılabiliyor. Kullanılan beceri: {skills}."
  check.shortcut: "Bir kestirme var. Kullanılan beceri: {skills}, seninkinde: {own}."
  check.no_shortcut: Çözümün kazanıyor ve süre içinde kestirme bulunamadı.
  check.no_win: Belirsiz. Süre içinde kazanma yolu bulunamadı. Yine de olabilir.
  check.watch: İzle

  setting.name: Ad
  setting.guide: Yönerge
  setting.hint: İpucu
  setting.world: Dünya
  setting.roughen: Engebeli zemin
  setting.width: Genişlik
  setting.width_blocked: Bir kapak, çıkış ya da tuzak bölümün dışında kalır. Önce onu sola taşı.
  setting.lumikins: Lumikinler
  setting.save: Hedef
  setting.interval: Çıkış aralığı

  material.air: Hava
  material.earth: Toprak
  material.steel: Çelik
  material.oneway-left: Tek yön ←
  material.oneway-right: Tek yön →
  skin.soil: Çamur
  skin.rock: Kaya
  skin.wood: Tahta
  skin.masonry: Tuğla
  skin.foliage: Yaprak
  skin.metal: Teneke
  layer.solid: Sağlam
  layer.behind: Arka duvar
  liquid.water: Su
  liquid.lava: Lav
  liquid.acid: Asit
  liquid.tar: Katran
  facing.left: ← Sol
  facing.right: Sağ →
  scenery.tree: Ağaç
  scenery.bush: Çalı
  scenery.rock: Kaya
  scenery.lamp: Lamba
  scenery.post: Direk
  scenery.ruin: Harabe
  scenery.banner: Sancak
  scenery.relic: Kalıntı
  action.redo: Düzenleyicide yinele
  action.delete: Düzenleyicide sil

  level.first-light.name: İlk Işık
  level.first-light.guide: Ev, aşağıda parlayan kapı. Önce “Kaz” becerisini, sonra herhangi bir Lumikini seç.
  level.first-light.hint: Yamaçta tek bir kuyu herkese yeter.
  level.the-fallen-giant.name: Devrilen Dev
  level.the-fallen-giant.guide: “Del” düz bir tünel açar. Onu seç, sonra kütüğe varmak üzere olan bir Lumikini seç.
  level.the-fallen-giant.hint: Kütüğün içi boş, ama iki ucu da kapalı.
  level.the-old-mill.name: Eski Değirmen
  level.the-old-mill.guide: “İnşa et” merdiven yapar. Durmadan önce aynı Lumikini yeniden seçersen merdiven uzar.
  level.the-old-mill.hint: Hendeğe bir merdiven yeter, ama değirmen için lambanın yanından başlayan art arda iki tane gerekir.
  level.still-water.name: Durgun Su
  level.still-water.guide: Engelleyen, yerinde durur ve ötekileri geri çevirir. Kimse kenara varmadan “Engelle” becerisini seç.
  level.still-water.hint: İki çıkıntı suyun üstünde bitiyor ve her birine ayrı bir engelleyen gerek.
  level.down-like-thistles.name: Karahindiba Gibi
  level.down-like-thistles.guide: Yüksekten düşmek kötü biter, ama “Süzül” hep kalır. Onu her Lumikine ver, sonra bir çıkış del.
  level.down-like-thistles.hint: Herkes sütunun arkasında güvendeyken önce “Süzül” becerisini dağıt.
  level.the-sealed-tomb.name: Mühürlü Mezar
  level.the-sealed-tomb.guide: “Oy”, Lumikinin baktığı yöne doğru eğimli iner. Çeliği hiçbir alet kesmez, o yüzden yanından geç.
  level.the-sealed-tomb.hint: Kapının altından geçmek için mangalın yanında başla, sonra koridor tabanının çelik olmadığı yeri bul.
  level.behind-the-fall.name: Şelalenin Ardında
  level.behind-the-fall.guide: “Tırman” hep kalır ve her duvarı aşar, ama çıkıntıyı aşamaz. Daha iyi bir duvara doğru yol del.
  level.behind-the-fall.hint: Üstteki şelalenin ardında önü açık bir baca var.
  level.a-short-fuse.name: Kısa Fitil
  level.a-short-fuse.guide: “Patla” bir Lumikine mal olur ve üç saniye sonra delik açar. Engelleyen, bu sırada yerinden kıpırdamaz.
  level.a-short-fuse.hint: Önce tahta zemini aç, sonra tuğla duvarın dibine bir engelleyen koy ve onu patlat.
  level.the-geode.name: Kristal Kovuk
  level.the-geode.hint: Engelleyen yoksa sığ bir çukur da grubu tutar, yeter ki bir şey kazanı durdursun.
  level.the-back-door.name: Arka Kapı
  level.the-back-door.hint: Kule yalnızca öbür taraftan delinir ve inşa ederken çatıya çarpan geri döner.
  level.nobody-left-behind.name: Kimse Geride Kalmaz
  level.nobody-left-behind.hint: Engelleyen, altındaki zemin gidince yine yürür. Onu hemen altından tünel geçecek bir yere koy.
  level.the-wreck.name: Batık
  level.the-wreck.hint: Düşüş daha aşağıdan başlarsa kısalır, daha yukarıda biterse daha da kısalır.
  level.barn-and-bough.name: Ambar ve Dal
  level.barn-and-bough.hint: Merdivenin dönmesi için bir engel gerekir ve engelleyen, merdivende de durabilir.
  level.the-high-road.name: Yüksek Yol
  level.the-high-road.hint: Yola çıkmadan boşlukları say ve bir kapının altından da geçilebileceğini unutma.
  level.duet.name: Düet
  level.duet.hint: İki grup da kendini kurtaramaz ve bir tünel başkasının zeminini alıp götürebilir.
  level.thin-ice.name: İnce Buz
  level.thin-ice.hint: Yeni beceri eski işi bitirir, yani hiçbir tünelin tamamlanması gerekmez.
  level.safety-in-numbers.name: Birlikten Kuvvet Doğar
  level.safety-in-numbers.hint: Tuzak her avdan sonra dinlenir ve uzun bir kazı herkese yetişme zamanı verir.
  level.up-to-the-bell.name: Çana Doğru
  level.up-to-the-bell.hint: Aşağı oyulan tünelden yukarı da çıkılır, yeter ki oyan önce eve gitmesin.
  level.the-idols-brow.name: Heykelin Alnı
  level.the-idols-brow.hint: Duvara değen merdiven önce onu yapanı, sonra altından tırmanan herkesi geri döndürür.
  level.a-spark-in-the-dark.name: Karanlıkta Bir Kıvılcım
  level.a-spark-in-the-dark.hint: Delmek için basacak bir yer gerekir ve fitil düşerken de yanar.
  level.the-winding-shell.name: Sarmal Kabuk
  level.the-winding-shell.hint: Oyarken bir engelleyene rastlayan geri döner ve oymayı sürdürür.
  level.halfway-each.name: Yarı Yarıya
  level.halfway-each.hint: Boşluğu iki uçtan kapat ve düşüşe dayanabilenin önce bitirmesini sağla.
  level.the-stone-curtain.name: Taş Perde
  level.the-stone-curtain.hint: Bir sarkıtta biten merdiven duvar olur, duvar da delinebilir.
  level.the-last-hour.name: Son Saat
  level.the-last-hour.hint: Grup tahta kirişin içinden inmeli. Kiriş hâlâ yerindeyken birini karşıya gönder.
