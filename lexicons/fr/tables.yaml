# The French words of ontology/tables.ttl.
nouns:
  birth: [naissance]
  home_town: [ville natale, village natal]
  native: [natif, native]
  slay: [meurtre, assassinat]
  cause_of_death: [crise cardiaque, arrêt cardiaque, infarctus, overdose, surdose, maladie, avc, tumeur, hémorragie,
    embolie, covid-19, coronavirus, insuffisance, malaise]
  accident.n.01: [noyade]
  aftermath: [suite, conséquence, complication, récidive]
  alias_word: [alias, pseudonyme, vrai nom, nom de plume, nom de scène]
  years: [an]
  professional: [cosmologiste, naturaliste, ethnologue, botaniste, graveur, styliste, mannequin, rappeur, coureur,
    navigateur, rugbyman, judoka, résistant, missionnaire, épidémiologiste, infectiologue, homme d'état,
    chef d'entreprise, chef d'orchestre, metteur en scène, plasticien, ténor, baryton]
  professional_woman: [autrice, cantatrice, rappeuse, coureuse, navigatrice, résistante, femme politique]
  person: [pionnier, pionnière]
  career: [carrière, métier]
  staff: [employé, employée, salarié, salariée]
  award: [médaille, trophée, oscar, césar, légion d'honneur, palme d'or, ballon d'or, nobel, goncourt, ordre national]
  price_or_prize: [prix]
  laureate: [lauréat, lauréate]
  recipient: [récipiendaire]
  headquarters: [siège social]
  seat: [siège]
  founding: [création]
  founder: [fondateur, fondatrice, cofondateur, cofondatrice, co-fondateur, co-fondatrice, membre fondateur,
    père fondateur]
  capital: [capitale, chef-lieu]
  currency: [monnaie]
  inhabitant: [habitant]
  people.n.01: [âme]
  population: [population]
verbs:
  be_born: [naître, naitre, voir le jour]
  die: [éteindre se, éteindre s', périr, succomber, rendre souffle, rendre âme, quitter nous, perdre vie, trouver mort,
    donner se mort, donner s' mort]
  carry_off: [emporter, terrasser]
  based: [installer à]
  stand_for: [signifier]
  put_to_death: [tuer]
  slay: [assassiner, guillotiner, fusiller, décapiter, pendre, exécuter par, exécuter pour, abattre de balle,
    poignarder mortellement, poignarder à mort]
  take_own_life: [suicider]
  create: [former groupe, former parti, former duo]
  work_for: [enseigner, entrer chez, évoluer à, évoluer avec, jouer pour, faire carrière, signer à, signer chez,
    signer avec]
  join_staff: [entrer à, transférer à]
  launch: [lancer mouvement, lancer entreprise, lancer société, lancer start-up, lancer parti, lancer association,
    lancer journal, lancer magazine, lancer marque]
  earn_for: [valoir]
  alias_word: [surnommer, connaître sous]
  win: [remporter, décrocher, gagner]
  receive: [recevoir, obtenir]
  confer: [décerner, récompenser, décorer, attribuer, remettre prix, remettre médaille, couronner, honorer, distinguer]
  found: [fonder, cofonder, co-fonder]
  seat_at: [siéger à, siéger dans]
adjectives:
  be_born: [né, née]
  alias_word: [dit, dite, alias]
  dead: [mort, morte]
  native: [natif, native, originaire]
  aged: [âgé, âgée]
  doubtful: [presque]
forms:
  - {words: [fonde, fondent], when: {tag: VERB}, lemma: fonder, unless: [glace, glacier, neige]}
numerals: {deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11, douze: 12,
  treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, vingts: 20, trente: 30, quarante: 40, cinquante: 50,
  soixante: 60, cent: 100, cents: 100, mille: 1000, million: 1000000, milliard: 1000000000}
