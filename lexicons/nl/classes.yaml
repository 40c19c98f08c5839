# Word classes: each is a terminal of the grammars. A member in lower case matches any case or inflection.
classes:
  HONORIFIC: [de heer, heer, juf, meneer, mijnheer, mevrouw, mejuffrouw, juffrouw, jonkheer, jonkvrouw, dhr., mevr., mw., mr.,
    dr., drs., ir., ing., prof., ds., mgr., jhr., sir, lord, lady, miss]
  GENERATION: [jr, jr., sr, sr., junior, senior, II, III, IV]
  PARTICLE: [van, de, der, den, ten, ter, te, "'t", von, du, le, la, el, vander, vanden]
  OPENING_PARTICLE: [Van, Ten, Ter, Vander, Vanden, Von]
  LEGAL_SUFFIX: [NV, N.V., nv, BV, B.V., bv, BVBA, bvba, VOF, SA, S.A., SE, Inc, Inc., Corp, Corp., Corporation, Ltd,
    Ltd., Plc, AG, GmbH, Holding, Groep, Group]
  ORGANIZATION_WORD: [Bank, Museum, Fonds, Ziekenhuis, Universiteit, Instituut, Stichting, Verzekeringen, Airlines,
    Partners, Capital, Systems, Media, United, Boys]
  CLUB_PREFIX: [FC, SC, sc, SV, VV, KV, KFC, KSV, KVC, KRC, RC, AA, AC, AS, RSC, SK, Racing, Sporting, Real, Cercle]
  POST_WORD: [directeur, directrice, secretaris, manager, bestuurder, voorzitter, voorzitster, leider, leidster, coach,
    trainer, minister, schepen, coördinator, adviseur, vertegenwoordiger, commissaris, partner, director, president,
    vicepresident, vicevoorzitter, gezant, rector, chef, topman, hoofd, officier, ombudsman, coordinator, verantwoordelijke]
  POST_MODIFIER: [algemeen, financieel, financiële, technisch, technische, commercieel, commerciële, operationeel,
    operationele, sportief, sportieve, artistiek, artistieke, zakelijk, creatief, medisch, wetenschappelijk, politiek,
    uitvoerend, gedelegeerd, afgevaardigd, permanent, plaatsvervangend, speciaal, eerste, tweede, derde, vierde,
    managing, general, senior, executive, vice, hoge, nationaal, nationale]
  POST_FOLLOWER: [generaal, magnificus, de mission, van de koning, van de koningin, van justitie, marketing, financiën,
    communicatie, voetbalzaken, topsport, verkoop, bedrijfsvoering, personeelszaken, jeugdopleiding, opleidingen]
  WORD_OF_TITLE: [executive, financial, operating, operations, technology, technical, commercial, marketing, risk,
    information, digital, people, legal, strategy, medical, scientific, innovation, investment, product, creative]
  # Capitalised phrases that the model may take for names.
  NO_NAME: [Raad van Bestuur, Raad van Commissarissen, Raad van Toezicht, College van Bestuur, CEO, CFO, COO, CTO]
  WEEKDAY: [maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, maandagochtend, dinsdagochtend,
    woensdagochtend, donderdagochtend, vrijdagochtend, zaterdagochtend, zondagochtend, maandagmorgen, dinsdagmorgen,
    woensdagmorgen, donderdagmorgen, vrijdagmorgen, zaterdagmorgen, zondagmorgen, maandagmiddag, dinsdagmiddag,
    woensdagmiddag, donderdagmiddag, vrijdagmiddag, zaterdagmiddag, zondagmiddag, maandagavond, dinsdagavond,
    woensdagavond, donderdagavond, vrijdagavond, zaterdagavond, zondagavond, maandagnacht, dinsdagnacht, woensdagnacht,
    donderdagnacht, vrijdagnacht, zaterdagnacht, zondagnacht]
  MONTH: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december, feb.,
    febr., mrt., apr., aug., sep., sept., okt., nov., dec.]
  DAY_SHIFT: [vandaag, vanochtend, vanmorgen, vanmiddag, vanavond, vannacht, gisteren, gister, gisterochtend,
    gistermiddag, gisteravond, gisterenavond, eergisteren, morgenochtend, morgenmiddag, morgenavond, overmorgen, morgen]
  SHIFT: [vorig, vorige, afgelopen, verleden, volgend, volgende, komend, komende, aanstaande, dit, deze]
  UNIT: [week, maand, jaar]
  TIME_ZONE: [GMT, UTC, CET, CEST]
  CURRENCY_SIGN: [$, £, €, ¥, ƒ, EUR, USD]
  CURRENCY: [euro, dollar, gulden, frank, pond, yen, yuan, roebel, mark, kronen, cent, eurocent, Belgische frank,
    Zwitserse frank, Britse pond, Amerikaanse dollar]
  MULTIPLIER: [honderd, duizend, miljoen, miljard, biljoen, mln, mln., mld, mld.]
  PERCENT_WORD: ["%", procent, percent, pct, procentpunt]

# What the words of a date mean.
calendar:
  months: {jan: 1, feb: 2, maa: 3, mrt: 3, apr: 4, mei: 5, jun: 6, jul: 7, aug: 8, sep: 9, okt: 10, nov: 11, dec: 12}
  weekdays: {maa: 0, din: 1, woe: 2, don: 3, vri: 4, zat: 5, zon: 6}
  shifts: {van: 0, gister: -1, eergister: -2, morgen: 1, overmorgen: 2, vorig: -1, afgelopen: -1, verleden: -1,
    volgend: 1, komend: 1, aanstaande: 1, dit: 0, deze: 0}
  units: {week: week, maand: month, jaar: year}
