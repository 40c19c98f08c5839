# The Dutch words of ontology/questions.ttl. They have these concepts only in a question.
questions:
  ask_who: [wie]
  ask_whose: [wiens]
  ask_of_what: [waarvan, waar ... (afkorting van), waar ... (afkorting voor)]
  ask_what: [wat, welk, welke, hoe ... heet, hoe ... heette, hoe ... heten, hoe ... genoemd, hoe ... noemt, hoe luidt,
    wat voor, waarmee, waarvoor, waarin, waarbij]
  ask_where: [waar, waarzo]
  ask_when: [wanneer, hoe lang geleden, hoelang geleden]
  ask_how: [hoe, welke manier, welke wijze]
  ask_why: [waarom, waaraan, waardoor, waar ... aan (overleden), waar ... aan (gestorven), waar ... aan (doodgegaan),
    waar (stierf) ... aan, waar (overleed) ... aan, waar ... aan (dood)]
  ask_how_many: [hoeveel, hoe veel, hoe groot, hoe hoog, aantal]
  ask_how_long: [hoe lang, hoelang, hoeveel jaar]
  ask_how_old: [hoe oud, hoeveel jaar oud]
  light_word: [zijn, is, was, waren, geweest, hebben, heeft, had, worden, wordt, werd, werden, zal, de, het, een, "'t",
    "'s", der, van, in, op, te, bij, aan, voor, door, met, uit, tot, als, om, naar, onder, over, af, toe, binnen,
    namens, per, ten, ter, den, sinds, sedert, vanaf, er, dat, die, dit, deze, hij, zij, ze, hem, haar, hun, zich, men,
    je, jij, u, ik, me, mij, we, noem, noemen, geef, geven, vertel, vertellen, zeg, weet, weten, ken, kun, kan, kunt,
    wil, graag, zou, alsjeblieft, alstublieft, aub, eens, even, naam, namen, heet, precies, exact, exacte, precieze,
    eigenlijk, ook alweer, ook weer, ongeveer, officieel, officiële, oorspronkelijk, ooit, al, allemaal, zoal, totaal,
    totale, woord, term, letters, staat, staan, stond, telt, tellen, telde, bedraagt, bekend, bekende, beroemde, iemand,
    degene, soort, dan, toch, nou, en, moment, hallo, hoi, of, kennen, kent, viert, vieren, mocht, zeker]
  do_word: [doen, doet, deed, gedaan]
  now_word: [nu, vandaag, momenteel, huidig, huidige, tegenwoordig, op dit moment, dit jaar, thans, nog, nog steeds]
  former: [voormalig, voormalige, vroeger, vroegere, ex, vorige, gewezen, voorheen]
  time_word: [toen, tijdens, terwijl]
  before_word: [voordat]
  after_word: [na, nadat]
  happen_word: [plaatsgevonden, vond ... plaats, gebeurde, gebeurd, komen, kwam, gekomen, gaan, ging, gegaan]
  year_word: [jaar, jaartal]
  month_word: [maand]
  day_word: [datum, dag, tijdstip]
  location: [plaats, plek, locatie, oord]
  city: [stad, gemeente, dorp]
  country: [land, natie]
  state_form_word: [republiek, koninkrijk]
  province: [provincie, regio, gewest, deelstaat, streek, gebied, (welke) staat]
  person: [persoon]
  people_word: [mensen, personen, zielen, volk, lui]
  organization: [organisatie, instelling, instantie, groep, beweging]
  company: [bedrijf, onderneming, firma, maatschappij, concern, merk]

  be_born: [geboren, geboorte, ter wereld, op de wereld, levenslicht, zag ... levenslicht, levenslicht gezien,
    levenslicht zag]
  birth_place_word: [geboorteplaats, geboortestad, geboortedorp, geboorte plaats, geboortegrond, geboortig, wieg]
  birth_day_word: [geboortedatum, geboortedag, geboorte datum, verjaardag, jarig]
  birth_year_word: [geboortejaar, geboorte jaar]
  origin_word: [vandaan, afkomstig, herkomst, afkomst, uit ... komt, uit ... kwam, komt uit, kwam uit, roots, wortels,
    vanwaar, oorsprong]
  die: [overlijden, overleed, overleden, overlijdt, sterven, stierf, gestorven, sterft, dood, doodgegaan, doodging,
    doodgaan, om het leven, omgekomen, omkwam, kwam ... om, heengegaan, bezweek, bezweken, aan ... einde, aan ... eind,
    laatste adem, blies ... laatste adem, leven gelaten, liet ... leven, sneuvelde, gesneuveld, verongelukt]
  death_place_word: [sterfplaats, overlijdensplaats, sterfteplaats]
  death_day_word: [sterfdatum, sterfdag, overlijdensdatum, sterftedatum]
  death_year_word: [sterfjaar, overlijdensjaar, sterftejaar]
  death_cause_word: [doodsoorzaak, overlijdensoorzaak]
  kill_word: [gedood, doodde, vermoord, fataal, kostte ... het leven, het leven gekost]
  cause_word: [oorzaak, veroorzaakte, veroorzaakt, reden, omstandigheden, gevolgen, gevolg]
  ailment_word: [ziekte, aandoening, kwaal]
  age_word: [leeftijd, ouderdom]
  lifespan_word: [geleefd, leefde, levensduur, sterfleeftijd, leeftijd ... bereikte, leeftijd ... bereikt,
    (oud) ... mocht worden, mocht ... (worden), (hoeveel jaar) ... geworden]
  become_word: [geworden]
  reside_word: [wonen, woont, woonden, leven, woonachtig, huisvest]
  population_word: [inwoner, inwoners, inwonertal, inwonersaantal, inwoneraantal, bevolking, bevolkingsaantal,
    bevolkingsomvang, bevolkingscijfer, bevolkingsgrootte, bewoners, populatie, omvang van de bevolking,
    grootte van de bevolking]

  found: [oprichten, opgericht, oprichtte, richtte ... op, richtten ... op, richt ... op, oprichting, stichten,
    gesticht, stichtte, stichting van, gestart, startte, opgestart, startte ... op, begon, begonnen, opgezet,
    zette ... op, ontstaan, ontstond, gevormd, gecreëerd, gelanceerd, geopend, medeopgericht, mede ... opgericht,
    aan de wieg, aan de basis, uit de grond, van start, tot stand, riep ... in het leven, in het leven geroepen,
    nam ... initiatief, initiatief ... genomen, achter, opende ... deuren, openen, opende, starten, beginnen, vormen,
    opzetten, lanceren, in het leven]
  founder_word: [oprichter, oprichtster, oprichters, medeoprichter, mede-oprichter, stichter, stichtster, medestichter,
    grondlegger, grondlegster, initiatiefnemer, bedenker]
  founding_day_word: [oprichtingsdatum, stichtingsdatum, oprichtingsdag]
  founding_year_word: [oprichtingsjaar, stichtingsjaar]
  exist_word: [bestaan, bestaat]
  date_back_word: [dateert, dateren, stamt]
  based: [gevestigd, zetelt, zetelde, zetelen, gehuisvest, huist, kantoor houdt, houdt ... kantoor, gebaseerd, vestigde,
    opereert, waaruit ... opereert, vestigen]
  headquarters_word: [hoofdkantoor, hoofdzetel, zetel, hoofdkwartier, vestigingsplaats, hoofdvestiging, thuisbasis,
    maatschappelijke zetel, kantoor, standplaats]
  situated_word: [liggen, ligt, lag, gelegen, bevindt, bevond, zit, zat, vinden, vind]
  capital_word: [hoofdstad, hoofdplaats, provinciehoofdstad, regeringszetel, zetelt ... regering, zetel van de regering]
  currency_word: [munteenheid, munt, valuta, geld, betaalmiddel, geldeenheid, muntsoort, betaal je, betaalt men,
    betalen ze, (waarmee) ... betaald]
  use_word: [gebruiken, gebruikt, hanteert, geldt, fungeert, dient, gebruikte]
  abbreviation_word: [afkorting, afgekort, afkorten, kort ... af, acroniem, letterwoord, initialen, betekenen, betekent,
    betekenis, waar staat ... voor, waar staan ... voor, waar stond ... voor, waarvoor staat, waarvoor staan,
    waarvoor stond, (wat) staat, staat voor, voor staat, voluit, volledige naam, volle naam, volledige benaming,
    bedoeld, houdt ... in, wil ... zeggen, verkorte naam, korte naam, uitgeschreven, schrijf ... voluit]
  make_word: [maken, maakt, gemaakt, produceren, produceert, geproduceerd, bouwt, ontwikkelt, vervaardigt]
  maker_word: [maker, fabrikant, producent]
  product_word: [product, producten]

  occupation_word: [beroep, functie, functies, baan, ambt, positie, post, rol, titel, vak, job, werk, voor de kost,
    in het dagelijks leven, beroepsmatig, de kost, zijn brood, haar brood, professie, hoedanigheid, rang, beroepshalve,
    vakgebied, specialisme, waar ... bekend van, waar ... bekend om, waarvan ... kennen, waarom ... bekend]
  hold_word: [bekleden, bekleedt, bekleedde, bekleed, uitoefenen, uitgeoefend, oefent, oefende, vervult, vervulde,
    vervuld, verdiende, verdient, verdienen]
  work_word: [werken, werkt, werkte, gewerkt, werkzaam, in dienst, verbonden, actief, tewerkgesteld, werknemer,
    medewerker, doceert, doceerde, schreef ... voor, voor ... schreef, voor ... schrijft, aangesloten, behoort, hoort,
    lid, leden, speelt, speelde, gespeeld, voetbalt, komt ... uit voor]
  employer_word: [werkgever, werkplek]
  lead_word: [leiden, leidt, leidde, geleid, bestuurt, bestuurde, bestuurd, runt, regeert, regeerde, aan het hoofd,
    aan het roer, de leiding, leiding, aan de top, zit ... voor, voorgezeten, de scepter, voor het zeggen,
    zwaait ... scepter, zwaaide ... scepter, stuurt ... aan, aangestuurd, geeft leiding, gaf leiding,
    leiding ... gegeven, besturen, regeren, zwaait de scepter, zwaaide de scepter]
  head_word: [baas, topman, topvrouw, hoofd, chef, leider, staatshoofd]
  ruler_word: [koning, koningin, keizer, keizerin, vorst, sultan]
  subordinate_word: [vice, adjunct, plaatsvervangend, plaatsvervangende, assistent, loco]
  award_word: [prijs, prijzen, onderscheiding, onderscheidingen, award, medaille, bekroning, trofee, ereteken,
    erkenning, eer, eretitel]
  receive_word: [winnen, won, wint, gewonnen, krijgen, kreeg, krijgt, gekregen, ontvangen, ontving, ontvangt, toegekend,
    uitgereikt, bekroond, onderscheiden, behaalde, behaald, in de wacht, sleepte, gesleept, in ontvangst, geëerd,
    uitgeroepen, ging ... naar, naar ... ging, viel ... ten deel, deelde, deelden, in ontvangst nemen,
    in ontvangst genomen, nam ... in ontvangst, viel ... te beurt, toekennen, uitreiken, verworven, verkreeg]
  winner_word: [winnaar, winnares, laureaat, ontvanger, drager]

  succeed: [opvolgen, opgevolgd, opvolgde, volgde ... op, volgt ... op, vervangen, verving, vervangt, nam ... over van,
    kwam na, loste ... af]
  successor_word: [opvolger, opvolgster, vervanger]
  predecessor_word: [voorganger, voorgangster]
  precede_word: [voorafgegaan, ging ... vooraf, kwam voor]
  appoint: [benoemd, benoeming, aangesteld, verkozen, gekozen, aangetreden, trad ... aan, treedt ... aan]
  leave_office: [afgetreden, trad ... af, treedt ... af, opgestapt, stapte ... op, stapt ... op, vertrok, vertrokken,
    vertrekt, verliet, ontslagen, ontslag, gestopt, stopte]
  buy: [kopen, kocht, koopt, gekocht, overgenomen, overnemen, nam ... over, neemt ... over, overname, opgekocht]
  sell: [verkopen, verkocht, verkoopt, verkoop]
  buyer_word: [koper, overnemer, nieuwe eigenaar]
  seller_word: [verkoper]
  cost: [betalen, betaalde, betaald, betaalt, kosten, kostte, gekost]
  price_word: [bedrag, overnameprijs, overnamesom, koopprijs, koopsom, (voor welke) prijs]
  say: [zei, zegt, gezegd]
