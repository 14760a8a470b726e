<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-made. The catalogue's names and descriptions: one that is missing here is shown in English. -->
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>Catalogue</name>
    <message><source>Python</source><translation>Piton</translation></message>
    <message><source>Anaconda</source><translation>Anakonda</translation></message>
    <message><source>Cobra</source><translation>Kobra</translation></message>
    <message><source>Boa</source><translation>Boa</translation></message>
    <message><source>Foreign language</source><translation>Yabancı dil</translation></message>
    <message><source>Training certificate</source><translation>Eğitim sertifikası</translation></message>
    <message><source>Internship</source><translation>Staj</translation></message>
    <message><source>Networking</source><translation>İş çevresi</translation></message>
    <message><source>Meal card</source><translation>Yemek kartı</translation></message>
    <message><source>Mentor</source><translation>Mentor</translation></message>
    <message><source>Remote work</source><translation>Uzaktan çalışma</translation></message>
    <message><source>Freelancing</source><translation>Serbest çalışma</translation></message>
    <message><source>Start-up</source><translation>Girişim</translation></message>
    <message><source>Master's degree</source><translation>Yüksek lisans</translation></message>
    <message><source>Side project</source><translation>Yan proje</translation></message>
    <message><source>Night school</source><translation>Gece okulu</translation></message>
    <message><source>Civil service</source><translation>Memuriyet</translation></message>
    <message><source>x5, but never to more than x150.</source><translation>x5, ama en fazla x150'ye kadar.</translation></message>
    <message><source>Reference letter</source><translation>Referans mektubu</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, without the costs.</source><translation>Hemen içindeki kartın ya da yılanın çarpana yaptığını, bedelleri olmadan yineler.</translation></message>
    <message><source>Repeats the multiplier of the card just inside it, without its costs.</source><translation>Hemen içindeki kartın çarpanını, bedelleri olmadan yineler.</translation></message>
    <message><source>Seniority</source><translation>Kıdem</translation></message>
    <message><source>x1, and 0.5 more for each card inside it.</source><translation>x1; içindeki her kart için 0,5 artar.</translation></message>
    <message><source>All-rounder</source><translation>Çok yönlü</translation></message>
    <message><source>x2, and x2.5 more for each plain card inside it: one of x3 or less, with no rule of its own.</source><translation>x2; içindeki her sade kart (en çok x3 olan, kendi kuralı bulunmayan) için x2,5 daha.</translation></message>
    <message><source>Workaholic</source><translation>İşkolik</translation></message>
    <message><source>x2, and 1 more for every 15% of extra speed or hunger inside it.</source><translation>x2; içindeki her %15 fazla hız ya da açlık için 1 artar.</translation></message>
    <message><source>Career coach</source><translation>Kariyer koçu</translation></message>
    <message><source>Halves any extra speed or hunger inside it, and any time that offers lose.</source><translation>İçindeki fazla hızı, fazla açlığı ve tekliflerin yitirdiği süreyi yarıya indirir.</translation></message>
    <message><source>Word of mouth</source><translation>Kulaktan kulağa</translation></message>
    <message><source>What the cards inside it do for an offer, they do twice.</source><translation>İçindeki kartlar bir teklif için yaptıklarını iki kez yapar.</translation></message>
    <message><source>Referral</source><translation>Tavsiye</translation></message>
    <message><source>Every third offer pays x3.</source><translation>Her üçüncü teklif x3 kazandırır.</translation></message>
    <message><source>Hungry for it</source><translation>Gözü yükseklerde</translation></message>
    <message><source>Offers pay x3 while her stamina is under 60.</source><translation>Enerjisi 60'ın altındayken teklifler x3 kazandırır.</translation></message>
    <message><source>Early bird</source><translation>Erkenci</translation></message>
    <message><source>An offer caught within 2 seconds pays x3.</source><translation>2 saniye içinde yakalanan teklif x3 kazandırır.</translation></message>
    <message><source>Corner office</source><translation>Köşe ofis</translation></message>
    <message><source>An offer next to a desk or the border pays x3.</source><translation>Bir masanın ya da kenarın dibindeki teklif x3 kazandırır.</translation></message>
    <message><source>Straight talker</source><translation>Açık sözlü</translation></message>
    <message><source>An offer reached in two turns or fewer pays x3.</source><translation>En çok iki dönüşle ulaşılan teklif x3 kazandırır.</translation></message>
    <message><source>Power lunch</source><translation>Sıkı öğün</translation></message>
    <message><source>The first offer after a meal pays x3.</source><translation>Yemekten sonraki ilk teklif x3 kazandırır.</translation></message>
    <message><source>Closer</source><translation>İş bitirici</translation></message>
    <message><source>The last offer of a round pays x7.</source><translation>Turun son teklifi x7 kazandırır.</translation></message>
    <message><source>Insurance</source><translation>Sigorta</translation></message>
    <message><source>She survives one crash.</source><translation>Bir çarpışmadan sağ çıkar.</translation></message>
    <message><source>Savings</source><translation>Birikim</translation></message>
    <message><source>Once, when her stamina runs out, it is filled again.</source><translation>Enerjisi tükendiğinde bir kereliğine yeniden dolar.</translation></message>
    <message><source>Headhunter</source><translation>Yetenek avcısı</translation></message>
    <message><source>Draws in the offers beside her head, and she does not grow from them.</source><translation>Başının yanındaki teklifleri çeker; bunlarla boyu uzamaz.</translation></message>
    <message><source>Sabbatical</source><translation>Uzun izin</translation></message>
    <message><source>With a round's last offer, she sheds 6 squares of her tail.</source><translation>Turun son teklifiyle kuyruğundan 6 kare bırakır.</translation></message>
    <message><source>Business lunch</source><translation>İş yemeği</translation></message>
    <message><source>Each offer gives her 5 stamina.</source><translation>Her teklif 5 enerji verir.</translation></message>
    <message><source>Job fair</source><translation>Kariyer fuarı</translation></message>
    <message><source>Every 40 steps, a new offer appears close to her.</source><translation>Her 40 adımda yakınında yeni bir teklif belirir.</translation></message>
    <message><source>Follow-up call</source><translation>Takip araması</translation></message>
    <message><source>Each meal gives the offers on the board their time back.</source><translation>Her yemek, tahtadaki tekliflerin süresini yeniler.</translation></message>
    <message><source>Moving target</source><translation>Kaçan hedef</translation></message>
    <message><source>Offers back away as she comes near.</source><translation>O yaklaştıkça teklifler geri çekilir.</translation></message>
    <message><source>By the book</source><translation>Kitabına göre</translation></message>
    <message><source>Offers are numbered, and count only in their order.</source><translation>Teklifler numaralıdır ve yalnızca sırayla sayılır.</translation></message>
    <message><source>Lights down</source><translation>Işıklar kapalı</translation></message>
    <message><source>Only what is near her can be seen.</source><translation>Yalnızca yakınındakiler görünür.</translation></message>
    <message><source>Rapid fire</source><translation>Soru yağmuru</translation></message>
    <message><source>She moves faster.</source><translation>Daha hızlı gider.</translation></message>
    <message><source>Stay on message</source><translation>Konudan sapma</translation></message>
    <message><source>Every turn costs her 1 stamina.</source><translation>Her dönüş 1 enerjiye mal olur.</translation></message>
    <message><source>Paper trail</source><translation>Evrak yığını</translation></message>
    <message><source>She grows by a square every 10 steps.</source><translation>Her 10 adımda bir kare uzar.</translation></message>
    <message><source>Background check</source><translation>Geçmiş araştırması</translation></message>
    <message><source>Each offer brings two scams with it.</source><translation>Her teklif yanında iki sahte ilan getirir.</translation></message>
    <message><source>Hustle</source><translation>Koşturmaca</translation></message>
    <message><source>Diploma</source><translation>Diploma</translation></message>
    <message><source>Night shift</source><translation>Gece vardiyası</translation></message>
    <message><source>Volunteering</source><translation>Gönüllülük</translation></message>
    <message><source>Evening class</source><translation>Akşam kursu</translation></message>
    <message><source>Tenure</source><translation>Kadro</translation></message>
    <message><source>x3.5, but never to more than x60.</source><translation>x3,5; ama hiçbir zaman x60'ın üstüne çıkarmaz.</translation></message>
    <message><source>Understudy</source><translation>Yedek oyuncu</translation></message>
    <message><source>Repeats what the card or snake just inside it does to the multiplier, up to x4.</source><translation>Hemen içindeki kartın ya da yılanın çarpana yaptığını, en çok x4 olmak üzere yineler.</translation></message>
    <message><source>Generalist</source><translation>Her işe yatkın</translation></message>
    <message><source>x2.5, and x2.5 more for each plain card inside it: one of x2 or less, with no rule of its own.</source><translation>x2,5; içindeki her sade kart (en çok x2 olan, kendi kuralı bulunmayan) için x2,5 daha.</translation></message>
    <message><source>Testimonial</source><translation>Övgü yazısı</translation></message>
    <message><source>An offer pays x1.75 if a card inside it has paid for that offer.</source><translation>İçindeki bir kart bir teklif için ödeme yaptıysa o teklif x1,75 kazandırır.</translation></message>
    <message><source>Deadline</source><translation>Son tarih</translation></message>
    <message><source>An offer that has waited 4 seconds or more pays x3.</source><translation>En az 4 saniye beklemiş teklif x3 kazandırır.</translation></message>
    <message><source>Travel light</source><translation>Hafif bavul</translation></message>
    <message><source>Offers pay x2.5 while she is at most 18 squares long.</source><translation>Boyu en çok 18 kareyken teklifler x2,5 kazandırır.</translation></message>
    <message><source>Stock options</source><translation>Hisse opsiyonu</translation></message>
    <message><source>Every fifth offer pays x10.</source><translation>Her beşinci teklif x10 kazandırır.</translation></message>
    <message><source>Gym pass</source><translation>Spor üyeliği</translation></message>
    <message><source>With each meal, she sheds 2 squares of her tail.</source><translation>Her yemekte kuyruğundan 2 kare bırakır.</translation></message>
    <message><source>Safety net</source><translation>Güvenlik ağı</translation></message>
    <message><source>Twice, she survives hitting a desk or the border.</source><translation>Bir masaya ya da kenara çarpmaktan iki kez sağ çıkar.</translation></message>
    <message><source>Focus</source><translation>Odak</translation></message>
    <message><source>An offer reached in three turns or fewer pays x2.</source><translation>En çok üç dönüşle ulaşılan teklif x2 kazandırır.</translation></message>
    <message><source>Long service</source><translation>Uzun hizmet</translation></message>
    <message><source>Offers pay 3% more for each square of her length.</source><translation>Boyunun her karesi için teklifler %3 fazla kazandırır.</translation></message>
    <message><source>Cold call</source><translation>Çat kapı</translation></message>
    <message><source>An offer caught within 2 seconds pays x2, and brings another close to her.</source><translation>2 saniye içinde yakalanan teklif x2 kazandırır ve yakınına bir yenisini getirir.</translation></message>
    <message><source>Well fed</source><translation>Karnı tok</translation></message>
    <message><source>Offers pay x2 while her stamina is 75 or more.</source><translation>Enerjisi en az 75'ken teklifler x2 kazandırır.</translation></message>
    <message><source>Lunch club</source><translation>Yemek kulübü</translation></message>
    <message><source>x1.5, and 0.15 more with each meal.</source><translation>x1,5; her yemekle 0,15 artar.</translation></message>
    <message><source>Frequent flyer</source><translation>Sık uçan yolcu</translation></message>
    <message><source>x1.5, and 0.2 more with each dream job or very far offer.</source><translation>x1,5; her rüya iş ya da çok uzak teklifle 0,2 artar.</translation></message>
    <message><source>Track record</source><translation>Başarı geçmişi</translation></message>
    <message><source>It adds 1 more with each offer reached in two turns or fewer.</source><translation>En çok iki dönüşle ulaşılan her teklifle 1 fazla ekler.</translation></message>
    <message><source>Signing bonus</source><translation>İmza primi</translation></message>
    <message><source>x7, but 0.2 less with each offer, down to x1.</source><translation>x7; ama her teklifle 0,2 azalır, x1'e kadar.</translation></message>
    <message><source>Apprentice</source><translation>Çırak</translation></message>
    <message><source>x1.5, and 0.1 more whenever the card just inside it pays for an offer.</source><translation>x1,5; hemen içindeki kart bir teklif için ödedikçe 0,1 artar.</translation></message>
    <message><source>Takeover</source><translation>Devralma</translation></message>
    <message><source>x2. As the round ends, it uses up the card just inside it, and becomes x12.</source><translation>x2. Tur biterken hemen içindeki kartı tüketir ve x12 olur.</translation></message>
    <message><source>Flexible hours</source><translation>Esnek mesai</translation></message>
    <message><source>She can cross her own body.</source><translation>Kendi gövdesinin üstünden geçebilir.</translation></message>
    <message><source>Whistleblower</source><translation>İhbarcı</translation></message>
    <message><source>Scams feed her, and the next offer after one pays x4.</source><translation>Sahte ilanlar onu besler; sonraki teklif x4 kazandırır.</translation></message>
    <message><source>Inner circle</source><translation>Yakın çevre</translation></message>
    <message><source>An offer that her body encircles is caught at once, and pays x4.</source><translation>Gövdesiyle çevirdiği teklif hemen yakalanır ve x4 kazandırır.</translation></message>
    <message><source>Moonshot</source><translation>Büyük kumar</translation></message>
    <message><source>An offer pays x8 one time in five, or else costs her 2 stamina.</source><translation>Teklif beşte bir olasılıkla x8 kazandırır, yoksa 2 enerjiye mal olur.</translation></message>
    <message><source>Hard to get</source><translation>Nazlı</translation></message>
    <message><source>An offer pays 50% more for each that has run out since her last.</source><translation>Son teklifinden beri süresi dolan her teklif için yüzde 50 fazla kazandırır.</translation></message>
    <message><source>Golden handcuffs</source><translation>Altın kelepçe</translation></message>
    <message><source>She grows by a square every 8 steps.</source><translation>Her 8 adımda bir kare uzar.</translation></message>
    <message><source>Board seat</source><translation>Yönetim koltuğu</translation></message>
    <message><source>x2, and 1 more for each level that the cards inside it have gained.</source><translation>x2; içindeki kartların kazandığı her seviye için 1 artar.</translation></message>
</context>
</TS>
