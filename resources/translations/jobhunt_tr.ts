<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Message</name>
    <message>
        <source>the file is empty</source>
        <translation>dosya boş</translation>
    </message>
    <message>
        <source>not a JobHunt record: it is nested too deeply</source>
        <translation>bir JobHunt kaydı değil: çok derin iç içe geçmiş</translation>
    </message>
    <message>
        <source>not a JobHunt record: it holds too many values</source>
        <translation>bir JobHunt kaydı değil: çok fazla değer içeriyor</translation>
    </message>
    <message>
        <source>the record is cut short</source>
        <translation>kayıt yarıda kesilmiş</translation>
    </message>
    <message>
        <source>not a JobHunt record: line %1 is not valid JSON</source>
        <translation>bir JobHunt kaydı değil: %1. satır geçerli JSON değil</translation>
    </message>
    <message>
        <source>not a JobHunt record: a number is too large</source>
        <translation>bir JobHunt kaydı değil: bir sayı çok büyük</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>okunamıyor: %1</translation>
    </message>
    <message>
        <source>a file of this board would be read as another board: add a row of floor</source>
        <translation>bu tahtanın dosyası başka bir tahta olarak okunur: bir sıra zemin ekle</translation>
    </message>
    <message>
        <source>this is a record, not a board file</source>
        <translation>bu bir tahta dosyası değil, kayıt</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Computer</source>
        <translation>Bilgisayar</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>%1. oyuncu</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. tur</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Mücevher: %1 – %2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Not ranked: a hint or undo was used</source>
        <translation>Sıralama dışı: ipucu ya da geri alma kullanıldı</translation>
    </message>
    <message>
        <source>Not ranked: a board from a file</source>
        <translation>Sıralama dışı: tahta dosyadan geldi</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Yeni kişisel rekor!</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Kılavuz</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
    <message>
        <source>Moving between controls</source>
        <translation>Denetimler arasında gezinme</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Break wall</source>
        <translation>Duvarı kır</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sessiz</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Masaüstüyle aynı</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Points %1</source>
        <translation>Puanlar %1</translation>
    </message>
    <message>
        <source>She moves %1% faster</source>
        <translation>Yüzde %1 daha hızlı gider</translation>
    </message>
    <message>
        <source>She moves %1% slower</source>
        <translation>Yüzde %1 daha yavaş gider</translation>
    </message>
    <message>
        <source>Stamina falls %1% faster</source>
        <translation>Enerji yüzde %1 hızlı düşer</translation>
    </message>
    <message>
        <source>Stamina falls %1% slower</source>
        <translation>Enerji yüzde %1 yavaş düşer</translation>
    </message>
    <message>
        <source>Offers stay %1% longer</source>
        <translation>Teklifler yüzde %1 uzun kalır</translation>
    </message>
    <message>
        <source>Offers stay %1% shorter</source>
        <translation>Teklifler yüzde %1 kısa kalır</translation>
    </message>
    <message>
        <source>The borders wrap</source>
        <translation>Kenarlardan geçilir</translation>
    </message>
    <message>
        <source>The borders are walls again</source>
        <translation>Kenarlar yine duvar olur</translation>
    </message>
    <message>
        <source>Queen&apos;s Quest</source>
        <translation>Kraliçe&apos;nin Peşinde</translation>
    </message>
    <message>
        <source>Gem Hunters</source>
        <translation>Mücevher Avcıları</translation>
    </message>
    <message>
        <source>Small board</source>
        <translation>Küçük tahta</translation>
    </message>
    <message>
        <source>Normal board</source>
        <translation>Normal tahta</translation>
    </message>
    <message>
        <source>Large board</source>
        <translation>Büyük tahta</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Relaxed pace</source>
        <translation>Rahat tempo</translation>
    </message>
    <message>
        <source>Normal pace</source>
        <translation>Normal tempo</translation>
    </message>
    <message>
        <source>Brisk pace</source>
        <translation>Hızlı tempo</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>İki oyuncu</translation>
    </message>
    <message>
        <source>Easy computer</source>
        <translation>Kolay bilgisayar</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Orta bilgisayar</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>Kusursuz bilgisayar</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Yukarı</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Aşağı</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>sütun %1, satır %2</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Open a record or a board</source>
        <translation>Kayıt ya da tahta aç</translation>
    </message>
    <message>
        <source>Records and boards (*.jobhunt *.txt *.csv *.tsv);;All files (*)</source>
        <translation>Kayıtlar ve tahtalar (*.jobhunt *.txt *.csv *.tsv);;Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Save a record</source>
        <translation>Kaydı sakla</translation>
    </message>
    <message>
        <source>Records (*.jobhunt)</source>
        <translation>Kayıtlar (*.jobhunt)</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilemedi</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2</source>
        <translation>Puan: %1 · Adım: %2</translation>
    </message>
    <message>
        <source>A board from a file</source>
        <translation>Dosyadan bir tahta</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Kod: %1</translation>
    </message>
    <message>
        <source>Last played: %1</source>
        <translation>Son oynanma: %1</translation>
    </message>
    <message>
        <source>Your best so far: %1</source>
        <translation>Şimdiye kadarki en iyin: %1</translation>
    </message>
    <message>
        <source>New personal best! Your previous best: %1</source>
        <translation>Yeni kişisel rekor! Önceki rekorun: %1</translation>
    </message>
    <message>
        <source>Her speed stays at its limit</source>
        <translation>Hızı sınırda kalır</translation>
    </message>
    <message>
        <source>Her hunger stays at its limit</source>
        <translation>Açlığı sınırda kalır</translation>
    </message>
    <message>
        <source>The offers&apos; time stays at its limit</source>
        <translation>Tekliflerin süresi sınırda kalır</translation>
    </message>
    <message>
        <source>%1 (the limit)</source>
        <translation>%1 (sınır)</translation>
    </message>
    <message>
        <source>The borders wrap already</source>
        <translation>Kenarlardan zaten geçiliyor</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Dosya değiştirilsin mi?</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 zaten var. Değiştirilsin mi?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Gems</source>
        <translation>Mücevher</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>Beraberlik</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Galibiyet</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Yenilgi</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Skor</translation>
    </message>
    <message>
        <source>Below par</source>
        <translation>Hedefin altında</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>zemin</translation>
    </message>
    <message>
        <source>hidden wall</source>
        <translation>gizli duvar</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>duvar</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>kraliçe</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>English</source>
        <extracomment>Not &quot;English&quot;, but the name of this file&apos;s own language, and whether the translation is model-made.</extracomment>
        <translation>Türkçe (model çevirisi)</translation>
    </message>
    <message>
        <source>She hit the border</source>
        <translation>Kenara çarptı</translation>
    </message>
    <message>
        <source>She ran into herself</source>
        <translation>Kendine çarptı</translation>
    </message>
    <message>
        <source>She ran out of stamina</source>
        <translation>Enerjisi tükendi</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Yılan</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
    <message>
        <source>Multiplier</source>
        <translation>Çarpan</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 kartını at</translation>
    </message>
    <message>
        <source>Move %1 to place %2</source>
        <translation>%1 kartını %2. sıraya taşı</translation>
    </message>
    <message>
        <source>No decoration</source>
        <translation>Süs istemiyorum</translation>
    </message>
    <message>
        <source>She went on without the cards.</source>
        <translation>Kartlar olmadan devam etti.</translation>
    </message>
    <message>
        <source>Career ladder</source>
        <translation>Kariyer merdiveni</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Orta</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Zor</translation>
    </message>
    <message>
        <source>Place %1 of %2</source>
        <translation>%2 oyun içinde %1. sıra</translation>
    </message>
    <message>
        <source>The campus</source>
        <translation>Kampüs</translation>
    </message>
    <message>
        <source>The start-up</source>
        <translation>Girişim</translation>
    </message>
    <message>
        <source>The agency</source>
        <translation>Ajans</translation>
    </message>
    <message>
        <source>The head office</source>
        <translation>Genel merkez</translation>
    </message>
    <message>
        <source>Intern</source>
        <translation>Stajyer</translation>
    </message>
    <message>
        <source>Junior associate</source>
        <translation>Uzman yardımcısı</translation>
    </message>
    <message>
        <source>Specialist</source>
        <translation>Uzman</translation>
    </message>
    <message>
        <source>Team lead</source>
        <translation>Ekip lideri</translation>
    </message>
    <message>
        <source>Director</source>
        <translation>Direktör</translation>
    </message>
    <message>
        <source>Interview in round %1: %2</source>
        <translation>%1. turda mülakat: %2</translation>
    </message>
    <message>
        <source>%1 is next, with a salary of %2.</source>
        <translation>Sıradaki: %1. Maaş hedefi %2.</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until one runs out of time.</source>
        <translation>Seri: bir teklifin süresi dolana dek, art arda her teklif %%1 fazla kazandırır.</translation>
    </message>
    <message>
        <source>Overtime! Offers come until she has her salary, and food does not.</source>
        <translation>Fazla mesai! Maaşına ulaşana dek teklif gelir, ama yemek gelmez.</translation>
    </message>
    <message>
        <source>She hit a desk</source>
        <translation>Masaya çarptı</translation>
    </message>
    <message>
        <source>Scam: −%1 stamina</source>
        <translation>Sahte ilan: −%1 enerji</translation>
    </message>
    <message>
        <source>Not its turn</source>
        <translation>Sırası değildi</translation>
    </message>
    <message>
        <source>Streak lost</source>
        <translation>Seri bozuldu</translation>
    </message>
    <message>
        <source>Num %1</source>
        <translation>Num %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Sıra</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Rakipler</translation>
    </message>
    <message>
        <source>She loses %1.</source>
        <translation>%1 kartını kaybetti.</translation>
    </message>
    <message>
        <source>%1 takes no card.</source>
        <translation>%1 kart almadı.</translation>
    </message>
    <message>
        <source>%1 takes %2.</source>
        <translation>%1 şunu aldı: %2.</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 kazandı!</translation>
    </message>
    <message>
        <source>A tie: %1</source>
        <translation>Berabere: %1</translation>
    </message>
    <message>
        <source>Two to four snakes race for the same offers.</source>
        <translation>İki ila dört yılan aynı teklifler için yarışır.</translation>
    </message>
    <message>
        <source>She ran into a rival</source>
        <translation>Bir rakibe çarptı</translation>
    </message>
    <message>
        <source>She met a rival head on</source>
        <translation>Bir rakiple kafa kafaya çarpıştı</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rakipler</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>İnsan</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Zor bilgisayar</translation>
    </message>
    <message>
        <source>Ties: %1</source>
        <translation>Beraberlik: %1</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, so all its doors are open.</source>
        <translation>Tabela (%1) %2 diyor; demek ki bütün kapıları açık.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2, and that many are known to be walled. Its other doors are open.</source>
        <translation>Tabela (%1) %2 diyor ve o kadarının örülü olduğu belli. Öbür kapıları açık.</translation>
    </message>
    <message>
        <source>door, not marked</source>
        <translation>kapı, işaretsiz</translation>
    </message>
    <message>
        <source>door, marked open</source>
        <translation>kapı, açık diye işaretli</translation>
    </message>
    <message>
        <source>door, marked walled</source>
        <translation>kapı, örülü diye işaretli</translation>
    </message>
    <message>
        <source>doors walled up: %1 of %2</source>
        <translation>örülü kapı: %1 / %2</translation>
    </message>
    <message>
        <source>The queen can no longer be reached: undo.</source>
        <translation>Kraliçeye artık ulaşılamaz: geri al.</translation>
    </message>
    <message>
        <source>No more walls are worth breaking. Take what is in reach, and end with %1.</source>
        <translation>Yıkmaya değer duvar kalmadı. Ulaşabildiklerini topla ve %1 puanla bitir.</translation>
    </message>
    <message>
        <source>the queen</source>
        <translation>kraliçe</translation>
    </message>
    <message>
        <source>a later wall</source>
        <translation>sonraki bir duvar</translation>
    </message>
    <message>
        <source>$%1 and the queen</source>
        <translation>$%1 ve kraliçe</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Düz tahta</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Next door</source>
        <translation>Sonraki kapı</translation>
    </message>
    <message>
        <source>Mark door</source>
        <translation>Kapıyı işaretle</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tahta boyutu</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Yıldız</translation>
    </message>
    <message>
        <source>%1, with help</source>
        <translation>%1, yardımla</translation>
    </message>
    <message>
        <source>Days in a row: %1</source>
        <translation>Art arda gün: %1</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 million</source>
        <translation>%1 milyon</translation>
    </message>
    <message>
        <source>%1 billion</source>
        <translation>%1 milyar</translation>
    </message>
    <message>
        <source>%1 trillion</source>
        <translation>%1 trilyon</translation>
    </message>
    <message>
        <source>%1 quadrillion</source>
        <translation>%1 katrilyon</translation>
    </message>
    <message>
        <source>%1 quintillion</source>
        <translation>%1 kentilyon</translation>
    </message>
    <message>
        <source>%1 sextillion</source>
        <translation>%1 seksilyon</translation>
    </message>
    <message>
        <source>%1 septillion</source>
        <translation>%1 septilyon</translation>
    </message>
    <message>
        <source>%1 octillion</source>
        <translation>%1 oktilyon</translation>
    </message>
    <message>
        <source>%1 nonillion</source>
        <translation>%1 nonilyon</translation>
    </message>
    <message>
        <source>%1 decillion</source>
        <translation>%1 desilyon</translation>
    </message>
    <message>
        <source>The door at %1 is open. Suppose it walled, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>Kapı (%1) açık. Örülü say ve iki tabelayı (%2; %3) izle: üçüncüsü (%4) yanlış çıkar.</translation>
    </message>
    <message>
        <source>The door at %1 is walled. Suppose it open, and follow the signs at %2 and at %3: the one at %4 is then wrong.</source>
        <translation>Kapı (%1) örülü. Açık say ve iki tabelayı (%2; %3) izle: üçüncüsü (%4) yanlış çıkar.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2. To make up that number, all its remaining doors must be walled.</source>
        <translation>Tabela (%1) %2 diyor. Bu sayının tutması için kalan bütün kapıları örülü olmalı.</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 kez)</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Kazanan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Break %1 (%2): −%3</source>
        <translation>%1. duvar (%2): −%3</translation>
    </message>
    <message>
        <source>Rewards left behind: −%1</source>
        <translation>Geride kalan ödüller: −%1</translation>
    </message>
    <message>
        <source>Not ranked: this board&apos;s solution was shown before</source>
        <translation>Sıralama dışı: bu tahtanın çözümü daha önce gösterildi</translation>
    </message>
    <message>
        <source>Not ranked: continued from a file</source>
        <translation>Sıralama dışı: bir dosyadan sürdürüldü</translation>
    </message>
    <message>
        <source>Here she earned %1 of the salary of %2.</source>
        <translation>Buradaki maaş hedefi %2 idi; %1 kazandı.</translation>
    </message>
    <message>
        <source>Take %1, in place %2</source>
        <translation>%1 kartını al, %2. sıraya koy</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 kartını al</translation>
    </message>
    <message>
        <source>%1, %2 points</source>
        <translation>%1, %2 puan</translation>
    </message>
    <message>
        <source>%1 holds: %2.</source>
        <translation>%1, elindeki kartlar: %2.</translation>
    </message>
    <message>
        <source>Your wins: %1 · Ties: %2 · Losses: %3</source>
        <translation>Galibiyetlerin: %1 · Beraberlik: %2 · Yenilgi: %3</translation>
    </message>
    <message>
        <source>Won by %1: %2</source>
        <translation>%1: %2 galibiyet</translation>
    </message>
    <message>
        <source>Overtime brings no food.</source>
        <translation>Fazla mesaide yemek gelmez.</translation>
    </message>
    <message>
        <source>%1 of %2 against %3</source>
        <translation>%3 karşısında %2 maçta %1</translation>
    </message>
    <message>
        <source>people</source>
        <translation>İnsanlar</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Adım</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Kullanıldı</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Hazır</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Teklif</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Seri</translation>
    </message>
    <message>
        <source>Save a picture</source>
        <translation>Resim kaydet</translation>
    </message>
    <message>
        <source>Pictures (*.png)</source>
        <translation>Resimler (*.png)</translation>
    </message>
    <message>
        <source>A red triangle is a scam. It costs %1 stamina.</source>
        <translation>Kırmızı üçgen sahte ilandır. %1 enerjiye mal olur.</translation>
    </message>
    <message>
        <source>Multiplier %1</source>
        <translation>Çarpan %1</translation>
    </message>
    <message>
        <source>With cards picked at the start</source>
        <translation>Başta seçilen kartlarla</translation>
    </message>
    <message>
        <source>Not ranked: her cards were picked at the start</source>
        <translation>Sıralama dışı: kartları başta seçildi</translation>
    </message>
    <message>
        <source>Click where this player starts. Player 1 moves first.</source>
        <translation>Bu oyuncunun başlayacağı yere tıkla. İlk hamle 1. oyuncunundur.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Zemin</translation>
    </message>
    <message>
        <source>Click or drag to clear squares.</source>
        <translation>Kareleri boşaltmak için tıkla ya da sürükle.</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Mücevher</translation>
    </message>
    <message>
        <source>Click to lay gems, up to %1.</source>
        <translation>Mücevher koymak için tıkla, en çok %1.</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Engel</translation>
    </message>
    <message>
        <source>Nobody can step on an obstacle.</source>
        <translation>Engele kimse basamaz.</translation>
    </message>
    <message>
        <source>Perfect play ends in a tie.</source>
        <translation>Kusursuz oyun berabere biter.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Duvar</translation>
    </message>
    <message>
        <source>Click or drag to build walls. Breaking one costs points.</source>
        <translation>Duvar örmek için tıkla ya da sürükle. Duvar kırmak puana mal olur.</translation>
    </message>
    <message>
        <source>Hidden wall</source>
        <translation>Gizli duvar</translation>
    </message>
    <message>
        <source>It looks like floor until the hero bumps into it.</source>
        <translation>Kahraman çarpana dek zemin gibi görünür.</translation>
    </message>
    <message>
        <source>Hero</source>
        <translation>Kahraman</translation>
    </message>
    <message>
        <source>Click where the hero starts.</source>
        <translation>Kahramanın başlayacağı yere tıkla.</translation>
    </message>
    <message>
        <source>Queen</source>
        <translation>Kraliçe</translation>
    </message>
    <message>
        <source>Click where the queen waits.</source>
        <translation>Kraliçenin bekleyeceği yere tıkla.</translation>
    </message>
    <message>
        <source>Reward $%1</source>
        <translation>Ödül $%1</translation>
    </message>
    <message>
        <source>Rewards pay for the walls that the hero breaks.</source>
        <translation>Kahramanın kırdığı duvarların bedelini ödüller karşılar.</translation>
    </message>
    <message>
        <source>It cannot be won: the hero cannot pay for the walls before the queen.</source>
        <translation>Kazanılamaz: kahraman, kraliçenin önündeki duvarların bedelini ödeyemiyor.</translation>
    </message>
    <message>
        <source>The search found no way to the queen.</source>
        <translation>Arama kraliçeye giden bir yol bulamadı.</translation>
    </message>
    <message>
        <source>Par: %1.</source>
        <translation>Hedef: %1.</translation>
    </message>
    <message>
        <source>Par: at least %1.</source>
        <translation>Hedef: en az %1.</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Bir dekoratör zinciri</translation>
    </message>
    <message>
        <source>No header in core/snake defines %1.</source>
        <translation>core/snake içinde %1 sınıfını tanımlayan bir başlık dosyası yok.</translation>
    </message>
    <message>
        <source>Desk</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Click or drag to put desks in her way.</source>
        <translation>Yoluna masa koymak için tıkla ya da sürükle.</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Asansör</translation>
    </message>
    <message>
        <source>Click two squares: she goes in at one door, and comes out at the other.</source>
        <translation>İki kareye tıkla: bir kapıdan girer, ötekinden çıkar.</translation>
    </message>
    <message>
        <source>Her start</source>
        <translation>Başlangıç</translation>
    </message>
    <message>
        <source>Click where her head starts.</source>
        <translation>Başının başlayacağı yere tıkla.</translation>
    </message>
    <message>
        <source>Save a board</source>
        <translation>Tahtayı kaydet</translation>
    </message>
    <message>
        <source>Boards (*.txt)</source>
        <translation>Tahtalar (*.txt)</translation>
    </message>
    <message>
        <source>Save the diagram</source>
        <translation>Diyagramı kaydet</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Kart tezgâhı</translation>
    </message>
    <message>
        <source>Stack any cards, see their objects and code, and play in them</source>
        <translation>İstediğin kartları diz, nesnelerini ve kodlarını gör, onlarla oyna</translation>
    </message>
    <message>
        <source>Board editor</source>
        <translation>Tahta çizimi</translation>
    </message>
    <message>
        <source>Draw a board for any of the games, and play it</source>
        <translation>Oyunlardan biri için tahta çiz ve oyna</translation>
    </message>
    <message>
        <source>Take turns at one keyboard, on a plain board</source>
        <translation>Düz tahtada, tek klavyede sırayla</translation>
    </message>
    <message>
        <source>A computer that often wanders</source>
        <translation>Sık sık oyalanan bir bilgisayar</translation>
    </message>
    <message>
        <source>A computer that heads for the nearest gem</source>
        <translation>En yakın mücevhere giden bir bilgisayar</translation>
    </message>
    <message>
        <source>A computer that never errs</source>
        <translation>Hiç yanılmayan bir bilgisayar</translation>
    </message>
    <message>
        <source>Race for the gems, in 15 turns each.</source>
        <translation>15&apos;er hamlede mücevherler için yarış.</translation>
    </message>
    <message>
        <source>A sign in every room tells which doors are walled up</source>
        <translation>Her odadaki tabela hangi kapıların örülü olduğunu söyler</translation>
    </message>
    <message>
        <source>Some signs are missing, and one leads to the next</source>
        <translation>Bazı tabelalar eksik; biri ötekine götürür</translation>
    </message>
    <message>
        <source>No single sign is enough</source>
        <translation>Tek bir tabela yetmez</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>%1 bulmaca</translation>
    </message>
    <message>
        <source>Hidden walls, and no signs</source>
        <translation>Gizli duvarlar var, tabela yok</translation>
    </message>
    <message>
        <source>Break the right walls to reach the queen.</source>
        <translation>Doğru duvarları yık, kraliçeye ulaş.</translation>
    </message>
    <message>
        <source>Edition %1</source>
        <translation>%1. sürüm</translation>
    </message>
    <message>
        <source>A favour!</source>
        <translation>Bir hatır!</translation>
    </message>
    <message>
        <source>Match points</source>
        <translation>Maç puanı</translation>
    </message>
    <message>
        <source>Her own card: %1</source>
        <translation>Kendi kartı: %1</translation>
    </message>
    <message>
        <source>Errs like a beginner</source>
        <translation>Acemi gibi hata yapar</translation>
    </message>
    <message>
        <source>Minds her own business</source>
        <translation>Kendi işine bakar</translation>
    </message>
    <message>
        <source>Races you, and cuts you off</source>
        <translation>Seninle yarışır, önünü keser</translation>
    </message>
    <message>
        <source>Set up…</source>
        <translation>Maç kur…</translation>
    </message>
    <message>
        <source>Up to four friends and computers</source>
        <translation>En çok dört arkadaş ve bilgisayar</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Build a CV in twelve rounds, and get the job.</source>
        <translation>On iki turda özgeçmişini kur, işi kap.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Vardığı yer</translation>
    </message>
    <message>
        <source>Its offers are worth x%1.</source>
        <translation>Teklifleri x%1 değerinde.</translation>
    </message>
    <message>
        <source>When she leaves, this workplace keeps her outermost card.</source>
        <translation>Ayrılırken en dıştaki kartı bu iş yerinde kalır.</translation>
    </message>
    <message>
        <source>Director, year %1</source>
        <translation>Direktör, %1. yıl</translation>
    </message>
    <message>
        <source>Lower salaries, and a slower snake.</source>
        <translation>Daha düşük maaşlar, daha yavaş bir yılan.</translation>
    </message>
    <message>
        <source>A good CV gets the job about every other time.</source>
        <translation>İyi bir özgeçmiş aşağı yukarı iki denemede bir işi kapar.</translation>
    </message>
    <message>
        <source>Higher salaries, and later promotions cost her a card.</source>
        <translation>Daha yüksek maaşlar; son terfiler birer karta mal olur.</translation>
    </message>
    <message>
        <source>Her last workplace keeps %1.</source>
        <translation>%1 önceki iş yerinde kaldı.</translation>
    </message>
    <message>
        <source>Overtime needs %1% of the salary.</source>
        <translation>Fazla mesai için maaşın en az %%1 kadarı gerekir.</translation>
    </message>
    <message>
        <source>A favour, for earning well past the salary! After a round it buys a new hand, or a second card.</source>
        <translation>Maaşı fazlasıyla aştın: bir hatır! Tur sonunda yeni bir el ya da ikinci bir kart alır.</translation>
    </message>
    <message>
        <source>Noodle,Button,Pretzel</source>
        <translation>Erişte,Düğme,Simit</translation>
    </message>
    <message>
        <source>Hazel,Ziggy,Maple</source>
        <translation>Fındık,Zikzak,Tarçın</translation>
    </message>
    <message>
        <source>Fang,Onyx,Blaze</source>
        <translation>Sivri,Oltu,Alev</translation>
    </message>
    <message>
        <source>She was turned down</source>
        <translation>Başvurusu reddedildi</translation>
    </message>
    <message>
        <source>Spend a favour on a new hand</source>
        <translation>Yeni bir el için bir hatır harca</translation>
    </message>
    <message>
        <source>Spend a favour to take two</source>
        <translation>İki kart almak için bir hatır harca</translation>
    </message>
    <message>
        <source>Classic plus</source>
        <translation>Klasik artı</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Your goals, wins and cards</source>
        <translation>Amaçların, galibiyetlerin ve kartların</translation>
    </message>
    <message>
        <source>Starts at %1</source>
        <translation>%1 ile başlar</translation>
    </message>
    <message>
        <source>Pick a snake. Each round&apos;s decoration multiplies her score.</source>
        <translation>Bir yılan seç. Her turun süsü puanını katlar.</translation>
    </message>
    <message>
        <source>Year %1 as Director</source>
        <translation>Direktörlükte %1. yıl</translation>
    </message>
    <message>
        <source>After the interview this workplace keeps her outermost card: %1.</source>
        <translation>Mülakattan sonra en dıştaki kartı bu iş yerinde kalır: %1.</translation>
    </message>
    <message>
        <source>A game is being played with a pad</source>
        <translation>Oyun kumandasıyla oynanıyor</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>İşe alındı!</translation>
    </message>
    <message>
        <source>Without it, this round pays %1 less.</source>
        <translation>O olmadan bu tur %1 daha az kazandırır.</translation>
    </message>
    <message>
        <source>Classic with more snakes, and cards that have a price.</source>
        <translation>Daha çok yılanla ve bedeli olan kartlarla Klasik.</translation>
    </message>
    <message>
        <source>Pays for play</source>
        <translation>Oyunu ödüllendirir</translation>
    </message>
    <message>
        <source>Acts on the board</source>
        <translation>Tahtayı etkiler</translation>
    </message>
    <message>
        <source>Adds</source>
        <translation>Ekler</translation>
    </message>
    <message>
        <source>Reads the chain</source>
        <translation>Zinciri okur</translation>
    </message>
    <message>
        <source>Multiplies</source>
        <translation>Çarpar</translation>
    </message>
    <message>
        <source>Professor Owl</source>
        <translation>Profesör Baykuş</translation>
    </message>
    <message>
        <source>Founder Fox</source>
        <translation>Kurucu Tilki</translation>
    </message>
    <message>
        <source>Agent Cat</source>
        <translation>Ajans Kedisi</translation>
    </message>
    <message>
        <source>Chairman Bear</source>
        <translation>Başkan Ayı</translation>
    </message>
    <message>
        <source>%1: “Your interview begins: %2.”</source>
        <translation>%1: “Mülakatın başlıyor: %2.”</translation>
    </message>
    <message>
        <source>%1: “Earn %2 here by the end of round %3.”</source>
        <translation>%1: “%3. turun sonuna kadar burada %2 kazan.”</translation>
    </message>
    <message>
        <source>Promoted!</source>
        <translation>Terfi etti!</translation>
    </message>
    <message>
        <source>Player 1&apos;s wins: %1</source>
        <translation>1. oyuncunun galibiyeti: %1</translation>
    </message>
    <message>
        <source>Changes as she plays</source>
        <translation>Oynadıkça değişir</translation>
    </message>
    <message>
        <source>A streak: each offer in a row pays %1% more, until she catches none for %2 seconds.</source>
        <translation>Seri: art arda her teklif yüzde %1 fazla kazandırır; %2 saniye teklif yakalamazsa biter.</translation>
    </message>
    <message>
        <source>A favour, for passing. After a round it buys a new hand, or a second card.</source>
        <translation>Pas geçtiği için bir hatır. Tur sonunda yeni bir el ya da ikinci bir kart alır.</translation>
    </message>
    <message>
        <source>A round has only %1 offers, so pass the poor ones by. Those that appear far away pay more.</source>
        <translation>Bir turda yalnızca %1 teklif var; zayıfları geç. Uzakta çıkanlar daha çok kazandırır.</translation>
    </message>
    <message>
        <source>%1, level %2</source>
        <translation>%1, seviye %2</translation>
    </message>
    <message>
        <source>Her CV has a new place.</source>
        <translation>CV&apos;sinde yeni bir yer var.</translation>
    </message>
    <message>
        <source>Each level: %1</source>
        <translation>Her seviye: %1</translation>
    </message>
    <message>
        <source>The interview is next: %1.</source>
        <translation>Sırada mülakat var: %1.</translation>
    </message>
    <message>
        <source>The interview to come: %1.</source>
        <translation>Yaklaşan mülakat: %1.</translation>
    </message>
    <message>
        <source>She catches offer %1 of %2. Turns since the last: %3. Meals: %4. Stamina: %5. Length: %6. Seconds that it waited: %7.</source>
        <translation>Yakalanan teklif: %1/%2. Öncekinden beri dönüş: %3. Öğün: %4. Enerji: %5. Uzunluk: %6. Beklediği saniye: %7.</translation>
    </message>
    <message>
        <source>It lay beside a wall.</source>
        <translation>Bir duvarın yanındaydı.</translation>
    </message>
    <message>
        <source>count() will change by %1</source>
        <translation>count() %1 kadar değişecek</translation>
    </message>
    <message>
        <source>%1 returns without acting.</source>
        <translation>%1 bir şey yapmadan döner.</translation>
    </message>
    <message>
        <source>%1 acts, and returns: %2.</source>
        <translation>%1 işini yapar ve döner: %2.</translation>
    </message>
    <message>
        <source>So far the offer&apos;s points are multiplied by %1.</source>
        <translation>Teklifin puanı şimdilik %1 ile çarpılıyor.</translation>
    </message>
    <message>
        <source>The player knows only the outermost object. Step to see the call go in and the value come out.</source>
        <translation>Oyuncu yalnızca en dıştaki nesneyi tanır. Çağrının girişini ve değerin çıkışını adım adım izle.</translation>
    </message>
    <message>
        <source>She eats meal number %1. A card that acts at every few meals is likely to act now.</source>
        <translation>%1. öğününü yer. Birkaç öğünde bir devreye giren bir kart büyük olasılıkla şimdi girer.</translation>
    </message>
    <message>
        <source>She is about to hit the border.</source>
        <translation>Kenara çarpmak üzere.</translation>
    </message>
    <message>
        <source>Step number %1 took her onto food. A card that acts at every few steps is likely to act now.</source>
        <translation>%1. adım onu yemeğe götürdü. Birkaç adımda bir devreye giren bir kart büyük olasılıkla şimdi girer.</translation>
    </message>
    <message>
        <source>She has no stamina left.</source>
        <translation>Enerjisi kalmadı.</translation>
    </message>
    <message>
        <source>acted</source>
        <translation>devreye girdi</translation>
    </message>
    <message>
        <source>pays %1</source>
        <translation>%1 öder</translation>
    </message>
    <message>
        <source>%1 calls %2 on %3.</source>
        <translation>%1, %3 üzerinde %2 işlevini çağırır.</translation>
    </message>
    <message>
        <source>She wraps nothing, so the call turns back here.</source>
        <translation>O hiçbir şeyi sarmaz; çağrı buradan geri döner.</translation>
    </message>
    <message>
        <source>%1 returns the list of its layers to %2. Their total is %3.</source>
        <translation>%1, katmanlarının listesini %2 nesnesine döndürür. Toplamları %3.</translation>
    </message>
    <message>
        <source>%1 returns her own multiplier, %2.</source>
        <translation>%1 kendi çarpanını döndürür: %2.</translation>
    </message>
    <message>
        <source>%1 gets %2 from the snake that it wraps, and returns %3 to %4.</source>
        <translation>%1, sardığı yılandan %2 alır ve %4 nesnesine %3 döndürür.</translation>
    </message>
    <message>
        <source>%1 returns %2 to %3.</source>
        <translation>%1, %3 nesnesine %2 döndürür.</translation>
    </message>
    <message>
        <source>Starting length: %1</source>
        <translation>Başlangıç uzunluğu: %1</translation>
    </message>
    <message>
        <source>did nothing</source>
        <translation>bir şey yapmadı</translation>
    </message>
    <message>
        <source>It never called wrapped().%1, so the objects inside it were not called.</source>
        <translation>wrapped().%1 hiç çağrılmadı; bu yüzden içindeki nesneler de çağrılmadı.</translation>
    </message>
</context>
<context>
    <name>jobhunt::Message</name>
    <message>
        <source>line %1: %2</source>
        <translation>satır %1: %2</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>satır %1, sütun %2: %3</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>dosya boş</translation>
    </message>
    <message>
        <source>the board is larger than %1 by %2 squares</source>
        <translation>tahta %1 × %2 kareden büyük</translation>
    </message>
    <message>
        <source>the board has no %1</source>
        <translation>tahtada %1 yok</translation>
    </message>
    <message>
        <source>a second %1; the first is in line %2</source>
        <translation>ikinci bir %1; ilki %2. satırda</translation>
    </message>
    <message>
        <source>lines %1 to %2: %3</source>
        <translation>satır %1–%2: %3</translation>
    </message>
    <message>
        <source>the file is too large (over %1 MB)</source>
        <translation>dosya çok büyük (%1 MB üstü)</translation>
    </message>
    <message>
        <source>%1 is not a snake of the %2 rules, which have: %3</source>
        <translation>%1, %2 kurallarındaki yılanlardan biri değil; bunlar var: %3</translation>
    </message>
    <message>
        <source>input %1 (%2) is illegal: %3</source>
        <translation>%1. girdi (%2) kurallara aykırı: %3</translation>
    </message>
    <message>
        <source>the record was edited or damaged: it says that &quot;%1&quot; is %2, but playing it gives %3</source>
        <translation>kayıt değiştirilmiş ya da bozulmuş: &quot;%1&quot; için %2 diyor, ama oynatılınca %3 çıkıyor</translation>
    </message>
    <message>
        <source>the board is %1 by %2 squares, but must be %3 by %4</source>
        <translation>tahta %1 × %2 kare, oysa %3 × %4 olmalı</translation>
    </message>
    <message>
        <source>more than %1 gems</source>
        <translation>mücevher sayısı en çok %1 olabilir</translation>
    </message>
    <message>
        <source>no fair board was found for the seed %1</source>
        <translation>%1 tohumu için adil bir tahta bulunamadı</translation>
    </message>
    <message>
        <source>the game is over</source>
        <translation>oyun bitti</translation>
    </message>
    <message>
        <source>this game has no &quot;%1&quot;</source>
        <translation>bu oyunda &quot;%1&quot; yok</translation>
    </message>
    <message>
        <source>that is the edge of the board</source>
        <translation>tahta orada bitiyor</translation>
    </message>
    <message>
        <source>an obstacle is in the way</source>
        <translation>yolda bir engel var</translation>
    </message>
    <message>
        <source>the other player is in the way</source>
        <translation>yolda öteki oyuncu var</translation>
    </message>
    <message>
        <source>the inputs cannot be read from %1 on</source>
        <translation>girdiler şuradan sonra okunamıyor: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot;, %2 ile %3 arasında bir tam sayı olmalı</translation>
    </message>
    <message>
        <source>walk into a wall first, then break it</source>
        <translation>önce bir duvara yürü, sonra kır</translation>
    </message>
    <message>
        <source>the field %1 is missing or has a wrong value</source>
        <translation>%1 alanı eksik ya da değeri yanlış</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is not one of: %3</source>
        <translation>&quot;%1&quot; için %2 yazıyor, oysa şunlardan biri olmalı: %3</translation>
    </message>
    <message>
        <source>it was made by a newer JobHunt (&quot;%1&quot; is %2, and this one reads up to %3)</source>
        <translation>daha yeni bir JobHunt ile yapılmış (&quot;%1&quot; değeri %2, bu sürüm en çok %3 okur)</translation>
    </message>
    <message>
        <source>not a JobHunt record</source>
        <translation>bir JobHunt kaydı değil</translation>
    </message>
    <message>
        <source>this game has no undo</source>
        <translation>bu oyunda geri alma yok</translation>
    </message>
    <message>
        <source>there is nothing to undo</source>
        <translation>geri alınacak bir şey yok</translation>
    </message>
    <message>
        <source>%1 is not a game code: check it for a missing or wrong letter</source>
        <translation>%1 bir oyun kodu değil: eksik ya da yanlış bir harf olabilir</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue, which has: %2</source>
        <translation>%1 bu JobHunt&apos;ın kataloğunda yok; olanlar: %2</translation>
    </message>
    <message>
        <source>%1 cannot be an id: use a-z, 0-9, - and _, begin with a letter, and avoid &quot;none&quot;</source>
        <translation>%1 kimlik olamaz: a-z, 0-9, - ve _ kullan, harfle başla, &quot;none&quot; kullanma</translation>
    </message>
    <message>
        <source>the catalogue already has the id %1</source>
        <translation>katalogda %1 kimliği zaten var</translation>
    </message>
    <message>
        <source>%1 must start with 1 to %2 squares</source>
        <translation>%1, 1 ile %2 arasında kareyle başlamalı</translation>
    </message>
    <message>
        <source>the round is over: first choose one of %1, none</source>
        <translation>tur bitti: önce şunlardan birini seç: %1, none</translation>
    </message>
    <message>
        <source>there is nothing to choose until the round is over</source>
        <translation>tur bitmeden seçilecek bir şey yok</translation>
    </message>
    <message>
        <source>%1 is not on offer: choose one of %2, none</source>
        <translation>%1 sunulmuyor; şunlardan birini seç: %2, none</translation>
    </message>
    <message>
        <source>%1 is not a decimal number</source>
        <translation>%1 ondalık bir sayı değil</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>yazılamıyor: %1</translation>
    </message>
    <message>
        <source>this is a record of %1, not of %2</source>
        <translation>bu bir %2 kaydı değil, %1 kaydı</translation>
    </message>
    <message>
        <source>the game is not finished</source>
        <translation>oyun bitmemiş</translation>
    </message>
    <message>
        <source>the hero is stuck: undo a move to go on</source>
        <translation>kahraman sıkıştı: sürdürmek için bir hamleyi geri al</translation>
    </message>
    <message>
        <source>a cell holds one square, but this one has %1</source>
        <translation>bir hücrede tek kare olur, oysa bunda %1 var</translation>
    </message>
    <message>
        <source>the board has %1 $, but the list of rewards has %2</source>
        <translation>tahtada %1 tane $ var, oysa ödül listesinde %2 tane var</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>bu bir dosya değil, klasör</translation>
    </message>
    <message>
        <source>this is a pipe or a device, not a file</source>
        <translation>bu bir boru ya da aygıt, dosya değil</translation>
    </message>
    <message>
        <source>this code was made by a newer JobHunt</source>
        <translation>bu kod daha yeni bir JobHunt ile üretilmiş</translation>
    </message>
    <message>
        <source>%1 and %2 would begin their game codes with the same word</source>
        <translation>%1 ile %2, oyun kodlarına aynı sözcükle başlardı</translation>
    </message>
    <message>
        <source>the multiplier of %1 must be the wrapped snake&apos;s times a number, or another function of it</source>
        <translation>%1 çarpanı, sardığı yılanın çarpanının bir katı ya da başka bir işlevi olmalı</translation>
    </message>
    <message>
        <source>the CV is empty</source>
        <translation>özgeçmiş boş</translation>
    </message>
    <message>
        <source>there is no place %1: the places are 1 to %2</source>
        <translation>%1. sıra yok: sıralar 1 ile %2 arasındadır</translation>
    </message>
    <message>
        <source>only on the career ladder can cards be placed, moved or dropped</source>
        <translation>kartlar yalnızca kariyer merdiveninde yerleştirilir, taşınır ya da atılır</translation>
    </message>
    <message>
        <source>the card %1 failed: %2</source>
        <translation>%1 kartı hata verdi: %2</translation>
    </message>
    <message>
        <source>its bonus is %1, but must be positive</source>
        <translation>primi %1, oysa sıfırdan büyük olmalı</translation>
    </message>
    <message>
        <source>%1 has no board to solve</source>
        <translation>%1 oyununda çözülecek bir tahta yok</translation>
    </message>
    <message>
        <source>%1 acts, so its label needs a third part that tells the player how</source>
        <translation>%1 oyuna karışıyor; etiketinin üçüncü bölümü bunu oyuncuya anlatmalı</translation>
    </message>
    <message>
        <source>the two doors of a lift must not touch</source>
        <translation>bir asansörün iki kapısı bitişik olamaz</translation>
    </message>
    <message>
        <source>she cannot reach this square from her start</source>
        <translation>başladığı yerden bu kareye ulaşamaz</translation>
    </message>
    <message>
        <source>this square is a dead end, and she cannot turn back</source>
        <translation>bu kare çıkmaz, o ise geri dönemez</translation>
    </message>
    <message>
        <source>this JobHunt has no twist %1</source>
        <translation>bu JobHunt&apos;ta %1 diye bir mülakat yok</translation>
    </message>
    <message>
        <source>a step takes one move for each person, joined by commas: %1 in this game</source>
        <translation>bir adım her kişi için virgülle ayrılmış bir hamle ister: bu oyunda %1 tane</translation>
    </message>
    <message>
        <source>the floor has no room for %1 snakes</source>
        <translation>katta %1 yılana yer yok</translation>
    </message>
    <message>
        <source>there is no door there</source>
        <translation>orada kapı yok</translation>
    </message>
    <message>
        <source>the hero has already found that door walled</source>
        <translation>kahraman o kapının örülü olduğunu zaten gördü</translation>
    </message>
    <message>
        <source>a door or a sign is off the board</source>
        <translation>bir kapı ya da tabela tahtanın dışında</translation>
    </message>
    <message>
        <source>there is nothing to redo</source>
        <translation>yinelenecek bir şey yok</translation>
    </message>
    <message numerus="yes">
        <source>a wall costs %n point(s), and the hero has %1</source>
        <translation>
            <numerusform>bir duvar %n puan, kahramanın ise %1 puanı var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A wall costs %n point(s) and the hero has %1. Neither a reward nor the queen is within reach.</source>
        <translation>
            <numerusform>Bir duvar %n puan, kahramanın ise %1 puanı var. Ulaşabileceği ne bir ödül ne de kraliçe kaldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n point(s) to break, and the hero has %1.</source>
        <translation>
            <numerusform>Kırmak %n puan, kahramanın ise %1 puanı var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Press %1 or click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>%n puana kırmak için %1 tuşuna bas ya da duvara tıkla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Click the wall to break it for %n point(s).</source>
        <translation>
            <numerusform>%n puana kırmak için duvara tıkla.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Break the wall at %1: it leads to %2, on the way to %n point(s).</source>
        <translation>
            <numerusform>Şu duvarı yık: %1. Ardında %2 var; bu yol %n puana çıkar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>par in %n step(s)</source>
        <translation>
            <numerusform>%n adımda hedef puan</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 below par in %n step(s)</source>
        <translation>
            <numerusform>%n adımda, hedefin %1 puan altında</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The hero is at %1, with %n point(s). The queen is at %2.</source>
        <translation>
            <numerusform>Kahramanın yeri: %1; puanı %n. Kraliçenin yeri: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A dream job, by a wall: it pays as much as %n offer(s), and is soon gone.</source>
        <translation>
            <numerusform>Duvar dibinde bir rüya iş: %n teklif kadar kazandırır, ama çabuk kaybolur.</numerusform>
        </translation>
    </message>
    <message>
        <source>these numbers may be labels or rewards: if they are labels, delete them; if they are rewards, label both the rows and the columns</source>
        <translation>bu sayılar etiket de olabilir, ödül de: etiketse silin; ödülse hem sıraları hem sütunları etiketleyin</translation>
    </message>
    <message>
        <source>these hyphens may be walls or an underline: write walls as #, or underline with =</source>
        <translation>bu çizgiler duvar da olabilir, alt çizgi de: duvarları # ile yazın ya da altını = ile çizin</translation>
    </message>
    <message>
        <source>this line gives a size, but the board below is %1 by %2 squares</source>
        <translation>bu satır bir boyut veriyor, oysa altındaki tahta %1 x %2 kare</translation>
    </message>
    <message>
        <source>the blanks along the side of this board may be floor or a margin: write floor as &quot;.&quot;</source>
        <translation>bu tahtanın kenarındaki boşluklar zemin de olabilir, kenar boşluğu da: zemini &quot;.&quot; ile yazın</translation>
    </message>
    <message>
        <source>every other cell is empty, and may be floor or a doubled separator: write floor as &quot;.&quot;, or delete those cells</source>
        <translation>her iki hücreden biri boş; bunlar zemin de olabilir, çift yazılmış ayırıcı da: zemini &quot;.&quot; ile yazın ya da o hücreleri silin</translation>
    </message>
    <message>
        <source>this is binary data, not text: save the board as UTF-8</source>
        <translation>bu metin değil, ikili veri: tahtayı UTF-8 olarak kaydedin</translation>
    </message>
    <message>
        <source>the spaces in this board may be floor or only gaps between squares: write floor as &quot;.&quot;, and leave the gaps out</source>
        <translation>bu tahtadaki boşluklar zemin de olabilir, yalnızca kareler arasındaki aralık da: zemini &quot;.&quot; ile yazın ve aralık bırakmayın</translation>
    </message>
    <message>
        <source>%1 is not a square: a reward is 1 to 9</source>
        <translation>%1 bir kare değil: bir ödül 1 ile 9 arasındadır</translation>
    </message>
    <message>
        <source>this character cannot be read: save the board as UTF-8</source>
        <translation>bu karakter okunamıyor: tahtayı UTF-8 olarak kaydedin</translation>
    </message>
    <message>
        <source>a long dash may stand for one hyphen or more: type the hyphens, or write walls as #</source>
        <translation>uzun çizgi bir ya da daha çok kısa çizginin yerini tutabilir: kısa çizgileri yazın ya da duvarları # ile yazın</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>tahtada hiç kare yok</translation>
    </message>
    <message>
        <source>a floor in the record is damaged: %1</source>
        <translation>kayıttaki bir kat bozuk: %1</translation>
    </message>
    <message>
        <source>cannot be read or locked</source>
        <translation>okunamıyor ya da kilitlenemiyor</translation>
    </message>
    <message>
        <source>not the result of a daily game</source>
        <translation>bir günlük oyunun sonucu değil</translation>
    </message>
    <message>
        <source>the name is not valid UTF-8: rename the file or its folder</source>
        <translation>ad geçerli UTF-8 değil: dosyayı ya da klasörünü yeniden adlandırın</translation>
    </message>
    <message>
        <source>the CV is full: first drop a card, or choose none</source>
        <translation>özgeçmiş dolu: önce bir kart bırakın ya da hiçbirini seçmeyin</translation>
    </message>
    <message>
        <source>%1 saves her</source>
        <translation>%1 onu kurtardı</translation>
    </message>
    <message>
        <source>%1 turns her aside</source>
        <translation>%1 onu yana çeviriyor</translation>
    </message>
    <message>
        <source>%1: %2 stamina</source>
        <translation>%1: %2 enerji</translation>
    </message>
    <message>
        <source>%1 sheds her tail</source>
        <translation>%1 kuyruğunu kısalttı</translation>
    </message>
    <message>
        <source>%1 makes her grow</source>
        <translation>%1 onu uzattı</translation>
    </message>
    <message>
        <source>%1 draws an offer in</source>
        <translation>%1 bir teklifi çekti</translation>
    </message>
    <message>
        <source>%1 brings an offer</source>
        <translation>%1 bir teklif getirdi</translation>
    </message>
    <message>
        <source>%1 brings a scam</source>
        <translation>%1 sahte bir ilan getirdi</translation>
    </message>
    <message>
        <source>%1 renews the offers</source>
        <translation>%1 teklifleri yeniledi</translation>
    </message>
    <message>
        <source>%1 scares an offer off</source>
        <translation>%1 bir teklifi kaçırdı</translation>
    </message>
    <message numerus="yes">
        <source>a snake of %n square(s) has no room to start here</source>
        <translation>
            <numerusform>%n karelik bir yılanın burada başlayacak yeri yok</numerusform>
        </translation>
    </message>
    <message>
        <source>this JobHunt has no floor %1</source>
        <translation>bu JobHunt&apos;ta %1 adlı bir kat yok</translation>
    </message>
    <message>
        <source>this code was made by a JobHunt with other snakes, cards, floors or twists</source>
        <translation>bu kod, yılanları, kartları, katları ya da mülakatları farklı bir JobHunt ile yapılmış</translation>
    </message>
    <message numerus="yes">
        <source>there are %1 column labels, but a row has %n square(s)</source>
        <translation>
            <numerusform>%1 sütun etiketi var, oysa bir sırada %n kare var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this row has %n square(s), but the row in line %1 has %2</source>
        <translation>
            <numerusform>bu sırada %n kare var, oysa %1. satırdaki sırada %2 kare var</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the floor has %n free square(s), and needs at least %1</source>
        <translation>
            <numerusform>katta %n boş kare var, en az %1 gerekir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>%n adım kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) left</source>
        <translation>
            <numerusform>%n dönüş hakkı</numerusform>
        </translation>
    </message>
    <message>
        <source>Too many turns</source>
        <translation>Çok döndü</translation>
    </message>
    <message>
        <source>Next offer</source>
        <translation>Sıradaki teklif</translation>
    </message>
    <message numerus="yes">
        <source>%n more offer(s)</source>
        <translation>
            <numerusform>%n teklif kaldı</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cards are too many: she can start in at most %2</source>
        <translation>%1 kart çok fazla: en çok %2 kartla başlayabilir</translation>
    </message>
    <message numerus="yes">
        <source>With perfect play, player %1 wins by %n gem(s).</source>
        <translation>
            <numerusform>Kusursuz oyunda %1. oyuncu %n mücevher farkla kazanır.</numerusform>
        </translation>
    </message>
    <message>
        <source>no rules offer %1 together with all that it wraps</source>
        <translation>hiçbir kural %1 kartını sardıklarıyla birlikte sunmuyor</translation>
    </message>
    <message>
        <source>The top job</source>
        <translation>Zirvedeki iş</translation>
    </message>
    <message>
        <source>Be hired as Director.</source>
        <translation>Direktör olarak işe alın.</translation>
    </message>
    <message>
        <source>By a whisker</source>
        <translation>Kıl payı</translation>
    </message>
    <message>
        <source>Pass an interview in overtime. Eat well before its last offer.</source>
        <translation>Bir mülakatı fazla mesaide geç. Son tekliften önce iyi beslen.</translation>
    </message>
    <message>
        <source>Never a miss</source>
        <translation>Hiç kaçırmadan</translation>
    </message>
    <message>
        <source>Well connected</source>
        <translation>Çevresi geniş</translation>
    </message>
    <message>
        <source>Sums inside</source>
        <translation>Toplamlar içeride</translation>
    </message>
    <message>
        <source>Catch an offer at a multiplier of x2000. Put cards that add inside those that multiply.</source>
        <translation>x2000 çarpanla bir teklif yakala. Toplayan kartları çarpanların içine koy.</translation>
    </message>
    <message>
        <source>All hands</source>
        <translation>El birliği</translation>
    </message>
    <message>
        <source>Have four cards pay for one offer. Pick cards whose conditions go together.</source>
        <translation>Tek teklif için dört kart ödesin. Koşulları uyuşan kartları seç.</translation>
    </message>
    <message>
        <source>Break the bank</source>
        <translation>Kasayı patlat</translation>
    </message>
    <message>
        <source>Earn a whole salary with one offer. Save a dream job for the cards that pay most.</source>
        <translation>Tek teklifle bütün bir maaşı kazan. Rüya işi en çok ödeyen kartlara sakla.</translation>
    </message>
    <message>
        <source>Modest means</source>
        <translation>Mütevazı</translation>
    </message>
    <message>
        <source>Be hired with no card above x2. Sums, and what cards pay for an offer, are allowed.</source>
        <translation>x2&apos;nin üstünde kartın olmadan işe alın. Toplamlar ve kartların teklif başına ödedikleri serbest.</translation>
    </message>
    <message>
        <source>True to herself</source>
        <translation>Özüne sadık</translation>
    </message>
    <message>
        <source>Be hired with her signature card still in her CV.</source>
        <translation>Kendi kartı hâlâ özgeçmişindeyken işe alın.</translation>
    </message>
    <message>
        <source>A new leaf</source>
        <translation>Yeni bir sayfa</translation>
    </message>
    <message>
        <source>Be hired after giving up her signature card.</source>
        <translation>Kendi kartından vazgeçtikten sonra işe alın.</translation>
    </message>
    <message>
        <source>Self-made</source>
        <translation>Kendi emeğiyle</translation>
    </message>
    <message>
        <source>Be hired without spending a favour.</source>
        <translation>Hiç hatır harcamadan işe alın.</translation>
    </message>
    <message>
        <source>Here to stay</source>
        <translation>Kalıcı</translation>
    </message>
    <message>
        <source>Stay on as Director, and pass two more years.</source>
        <translation>Direktör olarak kal ve iki yılı daha geç.</translation>
    </message>
    <message>
        <source>she has no favour to spend</source>
        <translation>harcayacak hatırı yok</translation>
    </message>
    <message>
        <source>that needs no favour: choose it</source>
        <translation>bunun için hatır gerekmez: seçmen yeter</translation>
    </message>
    <message>
        <source>only a Director who has just been hired can stay on</source>
        <translation>yalnızca yeni işe alınmış bir direktör görevde kalabilir</translation>
    </message>
    <message>
        <source>there is text, but no board: %1</source>
        <translation>metin var ama tahta yok: %1</translation>
    </message>
    <message>
        <source>floor is %1 and a wall %2 (the squares are %3)</source>
        <translation>zemin %1, duvar %2 ile yazılır (kareler: %3)</translation>
    </message>
    <message>
        <source>%1 is not a square: %2</source>
        <translation>%1 bir kare değil: %2</translation>
    </message>
    <message>
        <source>the board has no start: S for a floor, or H and Q for Queen&apos;s Quest</source>
        <translation>tahtada başlangıç yok: kat için S, Queen&apos;s Quest için H ve Q</translation>
    </message>
    <message>
        <source>a lift is a pair of equal letters, but the floor has %1 of %2: desks are written #, and floor .</source>
        <translation>asansör aynı harften bir çifttir, ama katta %1 tane %2 var: masalar #, zemin . ile yazılır</translation>
    </message>
    <message>
        <source>its title or notes are not UTF-8, and would be damaged: save under another name</source>
        <translation>başlığı ya da notları UTF-8 değil ve bozulur: başka bir adla kaydet</translation>
    </message>
    <message>
        <source>cannot be read or locked: see %1</source>
        <translation>okunamıyor ya da kilitlenemiyor: bkz. %1</translation>
    </message>
    <message>
        <source>it was saved before a card, snake or twist of your own was retuned, and now plays differently: put that back to open it, and give the retuned one a new id</source>
        <translation>kendi kartın, yılanın ya da sürprizin yeniden ayarlanmadan önce kaydedildi ve artık farklı oynanıyor: açmak için değişikliği geri al, yeniden ayarlanana da yeni bir kimlik ver</translation>
    </message>
    <message>
        <source>%1 asks wrapped() more than once, so a chain of so many would never finish: ask once, and keep the answer in a variable</source>
        <translation>%1, wrapped() işlevine birden çok kez soruyor, bu yüzden bu kadar uzun bir zincir hiç bitmez: bir kez sor ve yanıtı bir değişkende tut</translation>
    </message>
    <message>
        <source>%1 brings: %2</source>
        <translation>%1 getirdi: %2</translation>
    </message>
    <message>
        <source>its multiplier is %1, but must be positive</source>
        <translation>çarpanı %1, ama pozitif olmalı</translation>
    </message>
    <message>
        <source>its multiplier has too many digits</source>
        <translation>çarpanının basamak sayısı çok fazla</translation>
    </message>
    <message>
        <source>%1 does not just multiply, but is shown, counted and repeated as if it did: derive it from AddingDecorator if it adds, or else from FormulaDecorator</source>
        <translation>%1 yalnızca çarpmıyor, ama çarpıyormuş gibi gösteriliyor, sayılıyor ve yineleniyor: topluyorsa AddingDecorator, değilse FormulaDecorator sınıfından türet</translation>
    </message>
    <message>
        <source>%1 answers differently when it is asked again, so no game with it could be replayed: use now.chance() for luck, and count() to remember</source>
        <translation>%1 yeniden sorulduğunda farklı yanıt veriyor, bu yüzden onunla oynanan hiçbir oyun tekrar izlenemez: şans için now.chance(), hatırlamak için count() kullan</translation>
    </message>
    <message>
        <source>%1 does not call wrapped().%2(), so the cards inside it have no say there</source>
        <translation>%1, wrapped().%2() işlevini çağırmıyor, bu yüzden içindeki kartların orada etkisi yok</translation>
    </message>
    <message>
        <source>%1 has a description, so Generalist does not count it as plain: override hasOwnRule() to say whether that is right</source>
        <translation>%1 kartının açıklaması var, bu yüzden Generalist onu sade saymıyor: bunun doğru olup olmadığını hasOwnRule() ile belirt</translation>
    </message>
    <message>
        <source>%1 is a card of older games only</source>
        <translation>%1 yalnızca eski oyunların kartıdır</translation>
    </message>
    <message>
        <source>%1 is not a card of the %2 rules: it needs --rules %3</source>
        <translation>%1, %2 kurallarının kartı değil: --rules %3 gerekir</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be done in %2(): moment.h says where it can</source>
        <translation>&quot;%1&quot;, %2() içinde yapılamaz: nerede yapılabileceği moment.h içinde yazar</translation>
    </message>
    <message>
        <source>%1 x%2</source>
        <translation>%1 x%2</translation>
    </message>
    <message numerus="yes">
        <source>This round gives %n match point(s) for each rival who earns less in it.</source>
        <translation>
            <numerusform>Bu tur, daha az kazanan her rakip için %n maç puanı verir.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 closes the ring</source>
        <translation>%1 halkayı kapatıyor</translation>
    </message>
    <message>
        <source>%1 lets her through</source>
        <translation>%1 geçmesine izin veriyor</translation>
    </message>
    <message>
        <source>%1 uses up a card</source>
        <translation>%1 bir kartı tüketiyor</translation>
    </message>
    <message>
        <source>Catch 36 offers in a row. Never take long between two.</source>
        <translation>Art arda 36 teklif yakala. İkisinin arasında hiç oyalanma.</translation>
    </message>
    <message>
        <source>Hold three favours at once. Passing on a hand gives one.</source>
        <translation>Aynı anda üç hatır biriktir. Bir eli pas geçmek bir tane verir.</translation>
    </message>
    <message>
        <source>%1 is not in this JobHunt&apos;s catalogue: it has no row in my_cards.h or standard_catalogue.cpp. The rows are: %2</source>
        <translation>%1 bu JobHunt&apos;ın kataloğunda yok: my_cards.h ya da standard_catalogue.cpp içinde satırı bulunmuyor. Satırlar: %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::BenchPage</name>
    <message>
        <source>Card bench</source>
        <translation>Kart tezgâhı</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Yılan</translation>
    </message>
    <message>
        <source>Play with these</source>
        <translation>Bunlarla oyna</translation>
    </message>
    <message>
        <source>F5 starts the game, and comes back here.</source>
        <translation>F5 oyunu başlatır ve buraya geri getirir.</translation>
    </message>
    <message>
        <source>Watch the autopilot</source>
        <translation>Otomatik pilotu izle</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Cards. Enter wraps her in one.</source>
        <translation>Kartlar. Enter, yılanı seçili karta sarar.</translation>
    </message>
    <message>
        <source>The CV is full. Drop a card first.</source>
        <translation>Özgeçmiş dolu. Önce bir kart at.</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>%1. yer.</translation>
    </message>
    <message>
        <source>Click a card below to wrap her in it. Rules: %1.</source>
        <translation>Sarmak için bir karta tıkla. Kurallar: %1.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Oyun başlatılamıyor</translation>
    </message>
    <message>
        <source>Save the diagram…</source>
        <translation>Diyagramı kaydet…</translation>
    </message>
    <message>
        <source>Hide values</source>
        <translation>Değerleri gizle</translation>
    </message>
    <message>
        <source>Each value is hidden until its call returns, so that you can predict it.</source>
        <translation>Tahmin edebilmen için her değer, çağrısı dönene kadar gizli kalır.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CallStepper</name>
    <message>
        <source>The C++ that makes this chain</source>
        <translation>Bu zinciri kuran C++ ifadesi</translation>
    </message>
    <message>
        <source>The source of the selected class</source>
        <translation>Seçili sınıfın kaynak kodu</translation>
    </message>
    <message>
        <source>Object diagram</source>
        <translation>Nesne diyagramı</translation>
    </message>
    <message>
        <source>The call to step through</source>
        <translation>Adım adım izlenecek çağrı</translation>
    </message>
    <message>
        <source>Which offer of a round</source>
        <translation>Turun kaçıncı teklifi</translation>
    </message>
    <message>
        <source>Offer</source>
        <translation>Teklif</translation>
    </message>
    <message>
        <source>Back (F7)</source>
        <translation>Geri (F7)</translation>
    </message>
    <message>
        <source>Step (F8)</source>
        <translation>Adım (F8)</translation>
    </message>
    <message>
        <source>Smaller code (Ctrl+-)</source>
        <translation>Kodu küçült (Ctrl+-)</translation>
    </message>
    <message>
        <source>Larger code (Ctrl++)</source>
        <translation>Kodu büyüt (Ctrl++)</translation>
    </message>
    <message>
        <source>not called</source>
        <translation>çağrılmadı</translation>
    </message>
    <message>
        <source>The function comes from its base class.</source>
        <translation>İşlev temel sınıfından gelir.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Canvas</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChainView</name>
    <message>
        <source>Her CV, from the inside out</source>
        <translation>Özgeçmişi, içten dışa</translation>
    </message>
    <message>
        <source>An empty place</source>
        <translation>Boş bir yer</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Denetimler</translation>
    </message>
    <message>
        <source>Ready: press %1 to play.</source>
        <translation>Hazır: oynamak için %1 tuşuna bas.</translation>
    </message>
    <message>
        <source>Looking for the best play…</source>
        <translation>En iyi oyun aranıyor…</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ChoiceDialog</name>
    <message>
        <source>Skip (0)</source>
        <translation>Geç (0)</translation>
    </message>
    <message>
        <source>Click a card, press its number, or use the arrows and Enter.</source>
        <translation>Bir karta tıkla, numarasına bas ya da okları ve Enter&apos;ı kullan.</translation>
    </message>
    <message>
        <source>All this once more</source>
        <translation>Hepsi bir kez daha</translation>
    </message>
    <message>
        <source>All this twice</source>
        <translation>Hepsi iki kez</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CollectionPage</name>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Koleksiyon</translation>
    </message>
    <message>
        <source>Goals</source>
        <translation>Amaçlar</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kartlar</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Galibiyetler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Goals: %1 of %2 · Wins: %3 of %4 · Cards taken: %5 of %6</source>
        <translation>Amaçlar: %1/%2 · Galibiyetler: %3/%4 · Alınan kartlar: %5/%6</translation>
    </message>
    <message>
        <source>Ranked games count. Nothing is locked.</source>
        <translation>Sıralamaya giren oyunlar sayılır. Hiçbir şey kilitli değil.</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Henüz değil</translation>
    </message>
    <message>
        <source>Reading the scores…</source>
        <translation>Skorlar okunuyor…</translation>
    </message>
    <message>
        <source>Hired in %1 of %2. A click starts this run.</source>
        <translation>%2 denemede %1 kez işe alındı. Tıklayınca bu oyun başlar.</translation>
    </message>
    <message>
        <source>Games with it: %1.</source>
        <translation>Bu kartla oyun: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::CvEditor</name>
    <message>
        <source>Move the card inward (Shift+Left)</source>
        <translation>Kartı içe taşı (Shift+Sol)</translation>
    </message>
    <message>
        <source>Move the card outward (Shift+Right)</source>
        <translation>Kartı dışa taşı (Shift+Sağ)</translation>
    </message>
    <message>
        <source>Drop the card (Delete)</source>
        <translation>Kartı at (Delete)</translation>
    </message>
    <message>
        <source>Dropped: %1</source>
        <translation>Atıldı: %1</translation>
    </message>
    <message>
        <source>Place %1.</source>
        <translation>%1. yer.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::DemoPage</name>
    <message>
        <source>Leave the demo</source>
        <translation>Gösteriden çık</translation>
    </message>
    <message>
        <source>Demo: the autopilot is playing.</source>
        <translation>Gösteri: otomatik pilot oynuyor.</translation>
    </message>
    <message>
        <source>Demo: paused.</source>
        <translation>Gösteri: duraklatıldı.</translation>
    </message>
    <message>
        <source>Demo: the game is over. The next one starts in a moment.</source>
        <translation>Gösteri: oyun bitti. Yenisi birazdan başlıyor.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Director</name>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilemedi</translation>
    </message>
    <message>
        <source>The earlier save is unharmed. JobHunt keeps the game, and goes on trying to save it.</source>
        <translation>Önceki kayıt sağlam. JobHunt oyunu tutuyor ve kaydetmeyi denemeyi sürdürüyor.</translation>
    </message>
    <message>
        <source>A saved game cannot be opened</source>
        <translation>Kayıtlı bir oyun açılamıyor</translation>
    </message>
    <message>
        <source>The file has been left as it is.</source>
        <translation>Dosya olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Another window has taken that game up.</source>
        <translation>O oyunu başka bir pencere aldı.</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Oyun başlatılamıyor</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Dosya açılamıyor</translation>
    </message>
    <message>
        <source>Enter a code</source>
        <translation>Kod gir</translation>
    </message>
    <message>
        <source>All %1 files have been left as they are.</source>
        <translation>%1 dosyanın hepsi olduğu gibi bırakıldı.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Tekrar</translation>
    </message>
    <message>
        <source>This text has several codes. Which game?</source>
        <translation>Bu metinde birkaç kod var. Hangi oyun?</translation>
    </message>
    <message>
        <source>A trial is not saved. %1 goes back: %2.</source>
        <translation>Deneme kaydedilmez. %1 geri götürür: %2.</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Bu oyunu sil</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>The code of someone&apos;s game, from their pause or their result:</source>
        <translation>Bir oyunun kodu (duraklatma ekranından ya da sonucundan):</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::EditorPage</name>
    <message>
        <source>Board editor</source>
        <translation>Tahta çizimi</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Çiz</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>Tık</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Sağ tık</translation>
    </message>
    <message>
        <source>Play, and come back</source>
        <translation>Oyna ve geri dön</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Start again from an empty board</source>
        <translation>Boş bir tahtayla yeniden başla</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Dağıt</translation>
    </message>
    <message>
        <source>Start again from one of the game&apos;s own boards</source>
        <translation>Oyunun kendi tahtalarından biriyle yeniden başla</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Aç…</translation>
    </message>
    <message>
        <source>Open a board file of any of the games</source>
        <translation>Oyunlardan birinin tahta dosyasını aç</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Kaydet…</translation>
    </message>
    <message>
        <source>Save the board as a text file</source>
        <translation>Tahtayı metin dosyası olarak kaydet</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Oyna</translation>
    </message>
    <message>
        <source>Play on this board</source>
        <translation>Bu tahtada oyna</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Leave the editor. Your boards stay as they are.</source>
        <translation>Çizimden çık. Tahtaların olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Boy</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilemedi</translation>
    </message>
    <message>
        <source>Save the board somewhere else, or it is lost when you quit.</source>
        <translation>Tahtayı başka bir yere kaydet, yoksa çıkınca kaybolur.</translation>
    </message>
    <message>
        <source>It cannot be played yet: %1.</source>
        <translation>Henüz oynanamaz: %1.</translation>
    </message>
    <message>
        <source>Replace the board?</source>
        <translation>Tahta değiştirilsin mi?</translation>
    </message>
    <message>
        <source>This board has changes that are not saved.</source>
        <translation>Bu tahtada kaydedilmemiş değişiklikler var.</translation>
    </message>
    <message>
        <source>Save it first…</source>
        <translation>Önce kaydet…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Dosya açılamıyor</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 olarak kaydedildi.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rakip</translation>
    </message>
    <message>
        <source>What to paint</source>
        <translation>Ne çizilecek</translation>
    </message>
    <message>
        <source>Typing %1 paints it.</source>
        <translation>%1 yazmak onu çizer.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GamePage</name>
    <message>
        <source>Replay</source>
        <translation>Tekrarı izle</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>Next button</source>
        <translation>Sonraki düğme</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Sonuç kopyalandı.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GameView</name>
    <message>
        <source>Board</source>
        <translation>Tahta</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsPage</name>
    <message>
        <source>Move, or click</source>
        <translation>Oyna ya da tıkla</translation>
    </message>
    <message>
        <source>%1 cannot move, and passes.</source>
        <translation>%1 oynayamıyor ve pas geçiyor.</translation>
    </message>
    <message>
        <source>Take turns to move one square. Whoever collects more gems wins.</source>
        <translation>Sırayla birer kare ilerleyin. Daha çok mücevher toplayan kazanır.</translation>
    </message>
    <message>
        <source>Click one of the marked squares.</source>
        <translation>İşaretli karelerden birine tıkla.</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Berabere</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 kazandı</translation>
    </message>
    <message>
        <source>The last gem is taken.</source>
        <translation>Son mücevher alındı.</translation>
    </message>
    <message>
        <source>The turns are used up.</source>
        <translation>Hamleler bitti.</translation>
    </message>
    <message>
        <source>Gems: %1 to %2</source>
        <translation>Mücevher: %1 – %2</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Yeni tahta</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Aynı tahta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>You can force a win here, but not by walking to the nearest gem.</source>
        <translation>Burada kesin kazanabilirsin, ama en yakın mücevhere yürüyerek değil.</translation>
    </message>
    <message>
        <source>Whoever collects more gems wins. Game &gt; Settings takes your two names.</source>
        <translation>Çok mücevher toplayan kazanır. Adlarınızı Oyun &gt; Ayarlar&apos;a yazabilirsiniz.</translation>
    </message>
    <message>
        <source>Rematch, sides swapped</source>
        <translation>Yer değiştirip rövanş</translation>
    </message>
    <message>
        <source>a win from the other side</source>
        <translation>öteki taraftan bir galibiyet</translation>
    </message>
    <message>
        <source>a win on this board</source>
        <translation>bu tahtada galibiyet</translation>
    </message>
    <message>
        <source>a win on a harder puzzle</source>
        <translation>daha zor bir bulmacayı çözmek</translation>
    </message>
    <message>
        <source>a win against a stronger computer</source>
        <translation>daha güçlü bilgisayara karşı galibiyet</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a win. Better: %4.</source>
        <translation>%1. hamle, %2: %3 galibiyeti kaçırdı. Daha iyisi: %4.</translation>
    </message>
    <message>
        <source>Turn %1, %2: %3 threw away a tie. Better: %4.</source>
        <translation>%1. hamle, %2: %3 beraberliği kaçırdı. Daha iyisi: %4.</translation>
    </message>
    <message>
        <source>No move threw away a win or a tie.</source>
        <translation>Hiçbir hamle galibiyeti ya da beraberliği kaçırmadı.</translation>
    </message>
    <message>
        <source>Undo goes back to any turn.</source>
        <translation>Geri al ile her hamleye dönülür.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::GemsView</name>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>%1 to move</source>
        <translation>Sıra: %1</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Mücevher</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Engel</translation>
    </message>
    <message>
        <source>Turns left: %1</source>
        <translation>Kalan hamle: %1</translation>
    </message>
    <message>
        <source>Gems: %1</source>
        <translation>Mücevher: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HelpWindow</name>
    <message>
        <source>Manual</source>
        <translation>Kılavuz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Start here</source>
        <translation>Buradan başla</translation>
    </message>
    <message>
        <source>The career ladder</source>
        <translation>Kariyer merdiveni</translation>
    </message>
    <message>
        <source>Keys and settings</source>
        <translation>Tuşlar ve ayarlar</translation>
    </message>
    <message>
        <source>Card bench</source>
        <translation>Kart tezgâhı</translation>
    </message>
    <message>
        <source>Boards of your own</source>
        <translation>Kendi tahtaların</translation>
    </message>
    <message>
        <source>Saves and scores</source>
        <translation>Kayıtlar ve skorlar</translation>
    </message>
    <message>
        <source>Record format</source>
        <translation>Kayıt biçimi</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Komut satırı</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Değişiklikler</translation>
    </message>
    <message>
        <source>Class diagrams</source>
        <translation>Sınıf diyagramları</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Katmanlar</translation>
    </message>
    <message>
        <source>The Decorator</source>
        <translation>Dekoratör</translation>
    </message>
    <message>
        <source>A chain of decorators</source>
        <translation>Bir dekoratör zinciri</translation>
    </message>
    <message>
        <source>Working out the multiplier</source>
        <translation>Çarpanın hesaplanması</translation>
    </message>
    <message>
        <source>Snakes and decorations</source>
        <translation>Yılanlar ve süsler</translation>
    </message>
    <message>
        <source>The fifth offer</source>
        <translation>Beşinci teklif</translation>
    </message>
    <message>
        <source>One engine</source>
        <translation>Tek motor</translation>
    </message>
    <message>
        <source>Cards that act</source>
        <translation>Oyuna karışan kartlar</translation>
    </message>
    <message>
        <source>Rivals</source>
        <translation>Rakipler</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Pencere</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Kayıtlar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diyagram</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Yakınlaştır</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uzaklaştır</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Sığdır</translation>
    </message>
    <message>
        <source>This page&apos;s translation is model-made.</source>
        <translation>Bu sayfanın çevirisini bir model yapmıştır.</translation>
    </message>
    <message>
        <source>This page is in English.</source>
        <translation>Bu sayfa İngilizcedir.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::HomePage</name>
    <message>
        <source>Home</source>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>A new graduate chases job offers, against her falling stamina.</source>
        <translation>Yeni bir mezun, enerjisi tükenmeden iş tekliflerini kovalıyor.</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Devam: %1</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Seçenekler…</translation>
    </message>
    <message>
        <source>Back (Esc)</source>
        <translation>Geri (Esc)</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 tane daha</translation>
    </message>
    <message>
        <source>Delete this game</source>
        <translation>Bu oyunu sil</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::KeyEditor</name>
    <message>
        <source>Reset keys</source>
        <translation>Tuşları sıfırla</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 zaten şunun için kullanılıyor: %2.</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Bir tuşa bas</translation>
    </message>
    <message>
        <source>The arrows always work. Delete clears a key.</source>
        <translation>Oklar her zaman çalışır. Delete bir tuşu siler.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::LadderDialog</name>
    <message>
        <source>Passed! The interview paid %1</source>
        <translation>Geçti! Mülakat %1 kazandırdı</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Maaş: %1 / %2</translation>
    </message>
    <message>
        <source>Favours: %1</source>
        <translation>Hatır: %1</translation>
    </message>
    <message>
        <source>New hand (N)</source>
        <translation>Yeni el (N)</translation>
    </message>
    <message>
        <source>Spends a favour on three other cards.</source>
        <translation>Başka üç kart için bir hatır harcar.</translation>
    </message>
    <message>
        <source>Take two (T)</source>
        <translation>İki tane al (T)</translation>
    </message>
    <message>
        <source>Spends a favour on the card that you take next, and then lets you take another.</source>
        <translation>Alacağın ilk kart için bir hatır harcar; sonra bir kart daha alırsın.</translation>
    </message>
    <message>
        <source>Payslip</source>
        <translation>Bordro</translation>
    </message>
    <message>
        <source>Shows what each card earned, in place of the hand.</source>
        <translation>El yerine her kartın ne kazandığını gösterir.</translation>
    </message>
    <message>
        <source>Move or drop her cards, and place the new one yourself (Down).</source>
        <translation>Kartlarını taşı ya da bırak, yenisini kendin yerleştir (Aşağı).</translation>
    </message>
    <message>
        <source>Best offer</source>
        <translation>En iyi teklif</translation>
    </message>
    <message>
        <source>Choose a card, or press 0 for none.</source>
        <translation>Bir kart seç; istemiyorsan 0&apos;a bas.</translation>
    </message>
    <message>
        <source>Each card wraps all that is to its left, so their order counts.</source>
        <translation>Her kart solundakilerin hepsini sarar; bu yüzden sıraları önemlidir.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Düzenle</translation>
    </message>
    <message>
        <source>Her CV is full. Enter drops the marked card, or click another.</source>
        <translation>CV&apos;si dolu. Enter işaretli kartı bırakır; ya da başkasına tıkla.</translation>
    </message>
    <message>
        <source>Take the first of the two cards.</source>
        <translation>İki karttan ilkini al.</translation>
    </message>
    <message>
        <source>Drag a card, or move it with Shift and the arrows. Enter is done.</source>
        <translation>Bir kartı sürükle ya da Shift ve oklarla taşı. Enter bitirir.</translation>
    </message>
    <message>
        <source>Click a card or press its number. It goes where it pays most.</source>
        <translation>Bir karta tıkla ya da numarasına bas. En çok kazandıran yere gider.</translation>
    </message>
    <message>
        <source>This will cost her %1, or one of its levels.</source>
        <translation>Bu ona %1 kartına ya da onun bir seviyesine mal olacak.</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>Her zaman %1</translation>
    </message>
    <message>
        <source>Pass (0): earns a favour</source>
        <translation>Pas (0): hatır verir</translation>
    </message>
    <message>
        <source>She must still earn %1 here. Most of it usually comes in the interview.</source>
        <translation>Burada daha %1 kazanmalı. Çoğu genellikle mülakatta gelir.</translation>
    </message>
    <message>
        <source>She must still earn %1 here.</source>
        <translation>Burada daha %1 kazanmalı.</translation>
    </message>
    <message>
        <source>With this CV, a round like the last pays %1 times as much.</source>
        <translation>Bu CV ile son tur gibi bir tur %1 katı kazandırır.</translation>
    </message>
    <message>
        <source>With the new card in place of %2, a round like the last pays %1 times as much.</source>
        <translation>%2 yerine yeni kartla son tur gibi bir tur %1 katı kazandırır.</translation>
    </message>
    <message>
        <source>Each amount is what the round would have lost without that card.</source>
        <translation>Her tutar, o kart olmasa turun kaybedeceği puandır.</translation>
    </message>
    <message>
        <source>This round paid %1</source>
        <translation>Bu tur %1 kazandırdı</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::MainWindow</name>
    <message>
        <source>Not saved</source>
        <translation>Kaydedilemedi</translation>
    </message>
    <message>
        <source>If you quit now, what was played since the last save is lost. Make room on the disk, or use Game &gt; Save As.</source>
        <translation>Şimdi çıkarsan son kayıttan sonra oynadıkların kaybolur. Diskte yer aç ya da Oyun &gt; Farklı kaydet&apos;i kullan.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Yine de çık</translation>
    </message>
    <message>
        <source>The settings hold until the window is closed.</source>
        <translation>Ayarlar pencere kapanana dek geçerli kalacak.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Oyun</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>A&amp;na sayfa</translation>
    </message>
    <message>
        <source>&amp;New board</source>
        <translation>&amp;Yeni tahta</translation>
    </message>
    <message>
        <source>&amp;Restart the same board</source>
        <translation>Aynı tahtayı &amp;baştan oyna</translation>
    </message>
    <message>
        <source>&amp;Pause or resume</source>
        <translation>&amp;Duraklat ya da sürdür</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Geri al</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>İ&amp;pucu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Aç…</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>&amp;Farklı kaydet…</translation>
    </message>
    <message>
        <source>&amp;Copy code</source>
        <translation>&amp;Kodu kopyala</translation>
    </message>
    <message>
        <source>&amp;Enter a code…</source>
        <translation>K&amp;od gir…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>Aya&amp;rlar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Çık</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Görünüm</translation>
    </message>
    <message>
        <source>&amp;Scores…</source>
        <translation>&amp;Skorlar…</translation>
    </message>
    <message>
        <source>&amp;Replay this game</source>
        <translation>Bu oyunun tek&amp;rarı</translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation>S&amp;essiz</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>Ta&amp;m ekran</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Yardım</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Kılavuz</translation>
    </message>
    <message>
        <source>&amp;Watch a demo</source>
        <translation>&amp;Gösteri izle</translation>
    </message>
    <message>
        <source>&amp;Class diagrams</source>
        <translation>&amp;Sınıf diyagramları</translation>
    </message>
    <message>
        <source>&amp;About JobHunt</source>
        <translation>JobHunt &amp;hakkında</translation>
    </message>
    <message>
        <source>About JobHunt</source>
        <translation>JobHunt hakkında</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Yine&amp;le</translation>
    </message>
    <message>
        <source>&amp;Try it, or go back to it</source>
        <translation>De&amp;ne veya geri dön</translation>
    </message>
    <message>
        <source>JobHunt %1, built with Qt %2.

A snake&apos;s search for work, Queen&apos;s Quest and Gem Hunters, and a worked example of the Decorator pattern.

The translations are model-made.</source>
        <translation>JobHunt %1, Qt %2 ile derlendi.

Bir yılanın iş arayışı, Kraliçe&apos;nin Peşinde ve Mücevher Avcıları; ayrıca Decorator örüntüsünün işlenmiş bir örneği.

Çevirileri bir model yapmıştır.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Panel</name>
    <message>
        <source>%1 (Enter)</source>
        <translation>%1 (Enter)</translation>
    </message>
    <message>
        <source>Nearest goal: %1</source>
        <translation>En yakın hedef: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestPage</name>
    <message>
        <source>Walk, or click</source>
        <translation>Yürü ya da tıkla</translation>
    </message>
    <message>
        <source>Stuck</source>
        <translation>Sıkıştın</translation>
    </message>
    <message>
        <source>Same board</source>
        <translation>Aynı tahta</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Yeni tahta</translation>
    </message>
    <message>
        <source>A hidden wall!</source>
        <translation>Gizli bir duvar!</translation>
    </message>
    <message>
        <source>Reach the queen with the most points. A wall costs %1, and some walls are hidden.</source>
        <translation>Kraliçeye en yüksek puanla ulaş. Bir duvar %1 puan; bazı duvarlar gizli.</translation>
    </message>
    <message>
        <source>There is no known way there. Walk into a wall to break it.</source>
        <translation>Oraya bilinen bir yol yok. Bir duvarı kırmak için üstüne yürü.</translation>
    </message>
    <message>
        <source>The hero has reached the queen</source>
        <translation>Kahraman kraliçeye ulaştı</translation>
    </message>
    <message>
        <source>Points: %1 · Steps: %2 · Working out the par…</source>
        <translation>Puan: %1 · Adım: %2 · Hedef hesaplanıyor…</translation>
    </message>
    <message>
        <source>Points: %1 · Par: %3 · Steps: %2</source>
        <translation>Puan: %1 · Hedef: %3 · Adım: %2</translation>
    </message>
    <message>
        <source>Points: %1 · Best known: %3 · Steps: %2</source>
        <translation>Puan: %1 · Bilinen en iyi: %3 · Adım: %2</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>No way to the queen was found on this board.</source>
        <translation>Bu tahtada kraliçeye giden bir yol bulunamadı.</translation>
    </message>
    <message>
        <source>The sign at %1 says %2.</source>
        <translation>Tabela (%1): %2.</translation>
    </message>
    <message>
        <source>Right-click to mark</source>
        <translation>İşaretlemek için sağ tıkla</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>He stands on the sign. It says %1.</source>
        <translation>Tabelanın üstünde duruyor. Tabelaya göre %1.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>A sign says how many of its room&apos;s doors are walled up. Work out which, then plan your way. A wall costs %1.</source>
        <translation>Tabela, odanın kaç kapısının örülü olduğunu söyler. Hangileri olduğunu bul, sonra yolunu planla. Duvarın bedeli %1.</translation>
    </message>
    <message>
        <source>three stars, for ending on par</source>
        <translation>parda bitirip üç yıldız almak</translation>
    </message>
    <message>
        <source>par in fewer steps</source>
        <translation>daha az adımla par</translation>
    </message>
    <message>
        <source>three stars on a harder puzzle</source>
        <translation>daha zor bir bulmacada üç yıldız</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::QuestView</name>
    <message>
        <source>edge</source>
        <translation>kenar</translation>
    </message>
    <message>
        <source>This room&apos;s sign says %1.</source>
        <translation>Bu odanın tabelası: %1.</translation>
    </message>
    <message>
        <source>Rewards left</source>
        <translation>Kalan ödül</translation>
    </message>
    <message>
        <source>Par (queen: +%1)</source>
        <translation>Hedef (kraliçe: +%1)</translation>
    </message>
    <message>
        <source>Points · Steps: %1</source>
        <translation>Puan · Adım: %1</translation>
    </message>
    <message>
        <source>For the queen</source>
        <translation>Kraliçe için</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RealTimePage</name>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Round %1 complete</source>
        <translation>%1. tur tamamlandı</translation>
    </message>
    <message>
        <source>Choose a decoration</source>
        <translation>Bir süs seç</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking.</source>
        <translation>İpucu bu oyunu sıralamadan çıkarır.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>İpucunu göster</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Kod: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Sürdür</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Ana sayfa</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>İpucu: %1.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ReplayPage</name>
    <message>
        <source>Play</source>
        <translation>Oynat</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>Position in the replay</source>
        <translation>Tekrardaki konum</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Hız</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Oynat ya da duraklat</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Bir adım</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 / %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsPage</name>
    <message>
        <source>Press Enter when all are ready</source>
        <translation>Herkes hazır olunca Enter&apos;a bas</translation>
    </message>
    <message>
        <source>Press Enter or an arrow key to start</source>
        <translation>Başlamak için Enter&apos;a ya da bir ok tuşuna bas</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rövanş</translation>
    </message>
    <message>
        <source>%1 chooses a card</source>
        <translation>%1 kart seçiyor</translation>
    </message>
    <message>
        <source>Whoever trails chooses first, and each card goes once.</source>
        <translation>Geride olan önce seçer; her kart bir kez alınır.</translation>
    </message>
    <message>
        <source>Pad %1</source>
        <translation>Kumanda %1</translation>
    </message>
    <message>
        <source>Click, press a number, or use %1 and Enter.</source>
        <translation>Tıkla, bir rakama bas ya da %1 tuşlarını ve Enter&apos;ı kullan.</translation>
    </message>
    <message>
        <source>The first to %1 offers ends a round.</source>
        <translation>%1 teklife ilk ulaşan turu bitirir.</translation>
    </message>
    <message>
        <source>The most match points win.</source>
        <translation>En çok maç puanı kazanır.</translation>
    </message>
    <message>
        <source>The highest score wins.</source>
        <translation>En yüksek puan kazanır.</translation>
    </message>
    <message>
        <source>a win against stronger rivals, or more of them</source>
        <translation>daha güçlü ya da daha çok rakibe karşı galibiyet</translation>
    </message>
    <message>
        <source>a win in the rematch</source>
        <translation>rövanşta galibiyet</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsSetup</name>
    <message>
        <source>Set up a match</source>
        <translation>Maç kur</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Oyuncu</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Yılan</translation>
    </message>
    <message>
        <source>Reset keys</source>
        <translation>Tuşları sıfırla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Player in seat %1</source>
        <translation>%1. koltuktaki oyuncu</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Boş</translation>
    </message>
    <message>
        <source>Snake in seat %1</source>
        <translation>%1. koltuktaki yılan</translation>
    </message>
    <message>
        <source>Seat %1, %2: %3</source>
        <translation>%1. koltuk, %2: %3</translation>
    </message>
    <message>
        <source>Press a key</source>
        <translation>Bir tuşa bas</translation>
    </message>
    <message>
        <source>To change a key, click it and press the new one.</source>
        <translation>Bir tuşu değiştirmek için üstüne tıkla ve yenisine bas.</translation>
    </message>
    <message>
        <source>the window</source>
        <translation>pencere</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>%1. koltuk</translation>
    </message>
    <message>
        <source>%1 is already used for: %2.</source>
        <translation>%1 zaten şunun için kullanılıyor: %2.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::RivalsView</name>
    <message>
        <source>Round</source>
        <translation>Tur</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreDialog</name>
    <message>
        <source>Reading the scores…</source>
        <translation>Skorlar okunuyor…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Skorlar</translation>
    </message>
    <message>
        <source>Score table</source>
        <translation>Skor tablosu</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>İzle</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>Delete this game and its replay for good?</source>
        <translation>Bu oyun ve tekrarı kalıcı olarak silinsin mi?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Games that are not ranked</source>
        <translation>Sıralama dışı oyunlar</translation>
    </message>
    <message>
        <source>Games: %1</source>
        <translation>Oyun sayısı: %1</translation>
    </message>
    <message>
        <source>Files that cannot be opened, and are left as they are: %1. The first: %2</source>
        <translation>Açılamayan ve olduğu gibi bırakılan dosya sayısı: %1. İlki: %2</translation>
    </message>
    <message>
        <source>The file cannot be opened</source>
        <translation>Dosya açılamıyor</translation>
    </message>
    <message>
        <source>Not deleted</source>
        <translation>Silinemedi</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>Bu tahtayı oyna</translation>
    </message>
    <message>
        <source>No ranked game yet. Finish one with these options, without a hint or an undo, and it appears here. The list above has the other tables.</source>
        <translation>Henüz sıralamaya giren oyun yok. Bu seçeneklerle, ipucu ve geri alma kullanmadan bir oyun bitirirsen burada görünür. Öbür tablolar yukarıdaki listede.</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::ScoreModel</name>
    <message>
        <source>Name</source>
        <translation>Ad</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SeatPlate</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Teklif: %1 / %2</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Enerji: %1</translation>
    </message>
    <message>
        <source>%1: match points %2, this round %3</source>
        <translation>%1: maç puanı %2, bu tur %3</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation>Tuşlar: %1</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Tamam</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Vazgeç</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Adın</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Tahta boyutu</translation>
    </message>
    <message>
        <source>Pace and board size apply from the next game.</source>
        <translation>Tempo ve tahta boyutu sonraki oyunda geçerli olur.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Same as the desktop</source>
        <translation>Masaüstüyle aynı</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Hareketi azalt</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ses düzeyi</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Sessiz</translation>
    </message>
    <message>
        <source>Second player&apos;s name</source>
        <translation>İkinci oyuncunun adı</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::Shelf</name>
    <message>
        <source>Best: %1</source>
        <translation>Rekor: %1</translation>
    </message>
    <message>
        <source>%1 puzzle</source>
        <translation>%1 bulmaca</translation>
    </message>
    <message>
        <source>Plain board</source>
        <translation>Düz tahta</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Düzey</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakePage</name>
    <message>
        <source>Steer</source>
        <translation>Yön ver</translation>
    </message>
    <message>
        <source>Press an arrow key to start</source>
        <translation>Başlamak için bir ok tuşuna bas</translation>
    </message>
    <message>
        <source>Hired! She fills the whole board</source>
        <translation>İşe alındı! Bütün tahtayı doldurdu</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeniden oyna</translation>
    </message>
    <message>
        <source>Press an arrow key to go on</source>
        <translation>Sürdürmek için bir ok tuşuna bas</translation>
    </message>
    <message>
        <source>She cannot turn back: press another arrow</source>
        <translation>Geri dönemez: başka bir oka bas</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Yeni tahta</translation>
    </message>
    <message>
        <source>That way is blocked: press another arrow</source>
        <translation>O yol kapalı: başka bir oka bas</translation>
    </message>
    <message>
        <source>Hired!</source>
        <translation>İşe alındı!</translation>
    </message>
    <message>
        <source>She fills the whole floor</source>
        <translation>Bütün katı doldurdu</translation>
    </message>
    <message>
        <source>The win is hers. She can stay on, with salaries that climb until she fails.</source>
        <translation>Zafer onun. Başaramayana dek yükselen maaşlarla görevde kalabilir.</translation>
    </message>
    <message>
        <source>Stay on</source>
        <translation>Görevde kal</translation>
    </message>
    <message>
        <source>A lift carries her to its other door.</source>
        <translation>Asansör onu öteki kapısına götürür.</translation>
    </message>
    <message>
        <source>Catch %1 job offers to finish a round.</source>
        <translation>Turu bitirmek için %1 iş teklifi yakala.</translation>
    </message>
    <message>
        <source>Eat to keep her stamina up, and don&apos;t crash. After each round, a card multiplies her score.</source>
        <translation>Enerjisi için ye ve çarpma. Her turdan sonra bir kart puanını katlar.</translation>
    </message>
    <message>
        <source>Round %1 is done. Decorate her!</source>
        <translation>%1. tur bitti. Onu süsle!</translation>
    </message>
    <message>
        <source>finish round %1</source>
        <translation>%1. turu bitirmek</translation>
    </message>
    <message>
        <source>a job, on the career ladder</source>
        <translation>kariyer merdiveninde bir iş</translation>
    </message>
    <message>
        <source>a higher score</source>
        <translation>daha yüksek bir puan</translation>
    </message>
    <message>
        <source>Round %1 · multiplier %2</source>
        <translation>Tur %1 · çarpan %2</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::SnakeView</name>
    <message>
        <source>Stamina is low: eat!</source>
        <translation>Enerji az: yemek ye!</translation>
    </message>
    <message>
        <source>New personal best!</source>
        <translation>Yeni kişisel rekor!</translation>
    </message>
    <message>
        <source>Stamina: %1</source>
        <translation>Enerji: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::StatusLine</name>
    <message>
        <source>Assisted</source>
        <translation>Yardımlı</translation>
    </message>
    <message>
        <source>Not ranked</source>
        <translation>Sıralama dışı</translation>
    </message>
    <message>
        <source>Muted</source>
        <translation>Ses kapalı</translation>
    </message>
    <message>
        <source>Whoever enters this code gets the same game. Click to copy it.</source>
        <translation>Bu kodu giren herkes aynı oyunu oynar. Kopyalamak için tıkla.</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Kod kopyalandı.</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Günün meydan okuması</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>%1 gününün meydan okuması</translation>
    </message>
    <message>
        <source>Click to see how the decorators wrap the snake.</source>
        <translation>Dekoratörlerin yılanı nasıl sardığını görmek için tıkla.</translation>
    </message>
    <message>
        <source>Code: %1</source>
        <translation>Kod: %1</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TodayRow</name>
    <message>
        <source>The day before</source>
        <translation>Önceki gün</translation>
    </message>
    <message>
        <source>The day after</source>
        <translation>Sonraki gün</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Bugün</translation>
    </message>
    <message>
        <source>First attempt: %1</source>
        <translation>İlk deneme: %1</translation>
    </message>
    <message>
        <source>The same game for everyone on this day</source>
        <translation>Bu gün için herkese aynı oyun</translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Sonuç kopyalandı.</translation>
    </message>
    <message>
        <source>Daily challenge of %1</source>
        <translation>%1 gününün meydan okuması</translation>
    </message>
    <message>
        <source>Today · Streak: %1</source>
        <translation>Bugün · Seri: %1</translation>
    </message>
    <message>
        <source>Play now</source>
        <translation>Şimdi oyna</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopyalandı</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TopBar</name>
    <message>
        <source>Offers: %1 of %2</source>
        <translation>Teklif: %1 / %2</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Tur %1 / %2</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1. tur</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Seri %1</translation>
    </message>
    <message>
        <source>Overtime to %1</source>
        <translation>Mesai: hedef %1</translation>
    </message>
    <message>
        <source>Salary %1</source>
        <translation>Maaş %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Rekor %1</translation>
    </message>
    <message>
        <source>New best!</source>
        <translation>Yeni rekor!</translation>
    </message>
    <message>
        <source>Earned in all: %1</source>
        <translation>Toplam kazanç: %1</translation>
    </message>
    <message>
        <source>Salary: %1 of %2</source>
        <translation>Maaş: %1 / %2</translation>
    </message>
    <message>
        <source>Offers this round</source>
        <translation>Bu turun teklifleri</translation>
    </message>
</context>
<context>
    <name>jobhunt::ui::TurnPage</name>
    <message>
        <source>Thinking…</source>
        <translation>Düşünüyor…</translation>
    </message>
    <message>
        <source>There is no hint: no way to win was found.</source>
        <translation>İpucu yok: kazanmanın bir yolu bulunamadı.</translation>
    </message>
    <message>
        <source>Undo. No way to win was found from here</source>
        <translation>Geri al. Buradan kazanmanın bir yolu bulunamadı</translation>
    </message>
    <message>
        <source>Hint: %1.</source>
        <translation>İpucu: %1.</translation>
    </message>
    <message>
        <source>A hint takes this game out of the ranking. Ask again to get one.</source>
        <translation>İpucu bu oyunu sıralamadan çıkarır. Yine de istiyorsan bir daha iste.</translation>
    </message>
    <message>
        <source>Undo takes this game out of the ranking. Ask again to undo.</source>
        <translation>Geri almak bu oyunu sıralamadan çıkarır. Geri almak için bir daha iste.</translation>
    </message>
</context>
</TS>
