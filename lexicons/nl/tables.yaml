# The Dutch words of ontology/tables.ttl.
nouns:
  birth: [geboorte]
  home_town: [geboortestad, geboorteplaats, geboortedorp]
  slay: [moord]
  cause_of_death: [hartaanval, hartstilstand, hartinfarct, beroerte, hersenbloeding, overdosis, ziekte, tumor,
    longontsteking, tuberculose, leukemie]
  accident.n.01: [ongeluk, crash, vliegramp]
  avalanche.n.01: [lawine]
  aftermath: [gevolg, complicatie]
  alias_word: [pseudoniem, artiestennaam, schuilnaam, bijnaam, alias]
  years: [jaar]
  professional: [letterkundige, publicist, columnist, etser, tennisser, judoka, coureur, hockeyer, ondernemer,
    vakbondsleider, verzetsstrijder, boer, leadzanger]
  professional_woman: [historica, onderzoekster, lerares, publiciste, journaliste, presentatrice, schrijfster, schilderes,
    beeldhouwster, fotografe, ontwerpster, pianiste, zangeres, danseres, regisseuse, voetbalster, tennisster,
    schaatsster, zwemster, atlete, onderneemster, diplomate, activiste]
  career: [carrière, loopbaan]
  staff: [medewerker, medewerkster, werknemer]
  award: [prijs, medaille, onderscheiding, trofee, award, oscar, penning, orde van]
  laureate: [laureaat, winnaar, winnares, drager]
  seat: [zetel]
  founding: [oprichting]
  founder: [oprichter, oprichtster, medeoprichter, mede-oprichter, stichter, medestichter, initiatiefnemer, grondlegger]
  capital: [hoofdstad, hoofdplaats]
  currency: [munteenheid, valuta]
  inhabitant: [inwoner]
  population: [bevolking, inwonertal, inwoneraantal]
verbs:
  be_born: [baren, geboren, komen ter wereld, zien levenslicht]
  die: [verongelukken, omkomen, sneuvelen]
  put_to_death: [doden]
  slay: [vermoorden, doodschieten, executeren, fusilleren, onthoofden]
  take_own_life: [plegen zelfmoord]
  work_for: [doceren, spelen bij, spelen voor, uitkomen voor, treden in dienst, zijn in dienst]
  win: [winnen, behalen, veroveren]
  receive: [ontvangen, krijgen]
  confer: [toekennen, onderscheiden, bekronen, uitreiken, ridderen]
  found: [oprichten, stichten, roepen in leven]
  exist-47.1: [bestaan sinds]
  stand_for: [staan voor]
  based: [gelegen, zetelen te]
  come_about: [ontstaan]
adjectives:
  be_born: [geboren]
  work_for: [werkzaam, verbonden]
  based: [gelegen]
  alias_word: [alias, bijgenaamd, bekend als]
  dead: [dood]
  same_place: [aldaar]
  doubtful: [bijna]
forms:
  - {words: [gelegen], lemma: gelegen}
numerals: {een: 1, één: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, zeven: 7, acht: 8, negen: 9, tien: 10, elf: 11, twaalf: 12,
  dertien: 13, veertien: 14, vijftien: 15, zestien: 16, zeventien: 17, achttien: 18, negentien: 19, twintig: 20,
  dertig: 30, veertig: 40, vijftig: 50, zestig: 60, zeventig: 70, tachtig: 80, negentig: 90, honderd: 100,
  duizend: 1000, miljoen: 1000000, miljard: 1000000000}
