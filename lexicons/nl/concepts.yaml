# Lexemes of the core concepts. These outrank the tables in derived/.
# A separable verb is listed whole, and a compound takes its last part's concept unless it is listed itself.
# A lexeme of several words matches a head with those words among its dependents: "laten weten".
nouns:
  company: [bedrijf, onderneming, concern, firma, maatschappij, vennootschap, holding, keten,
    multinational, verzekeraar, leverancier, uitgeverij, brouwerij, rederij, coöperatie, corporatie, merk, gigant, reus,
    start-up, startup, retailer, supermarkt, netbeheerder, vervoerder, aanbieder, provider]
  organization: [groep, organisatie, instelling, instantie, beweging, koepel, bureau, fonds, centrum, korps, kerk,
    politie, brandweer, waterschap, toezichthouder, waakhond]
  bank: [bank]
  subsidiary: [dochteronderneming, dochterbedrijf, dochtermaatschappij, divisie, afdeling, tak, filiaal]
  board: [bestuur, directie, raad van bestuur, raad van commissarissen, raad van toezicht, raad, college, comité,
    gemeenteraad, schepencollege, partijbureau, directiecomité, redactie]
  media: [krant, dagblad, weekblad, tijdschrift, blad, magazine, omroep, zender, persbureau, nieuwssite]
  team: [club, ploeg, team, elftal, voetbalvereniging, selectie, eersteklasser, tweedeklasser, derdeklasser,
    eredivisionist, provincialer, renstal]
  party: [partij, fractie]
  agency: [ministerie, dienst, agentschap, autoriteit, commissie, inspectie, parket, departement]
  government: [regering, kabinet, overheid]
  legislature: [parlement, senaat, congres]
  court: [rechtbank, hof, gerechtshof, tribunaal]
  military: [leger, krijgsmacht, marine, luchtmacht, landmacht]
  association: [vereniging, bond, vakbond, stichting, federatie, unie, verbond, liga, vzw, genootschap]
  institution: [museum, universiteit, school, hogeschool, instituut, theater, schouwburg, orkest, academie, ziekenhuis,
    gezelschap]
  woman: [juffrouw, huishoudster, dienstmeid, vorstin, barones, freule, gouvernante, bruid, boerin, buurvrouw, kokkin,
    minnares, prostituee]
  country: [land]
  province: [provincie, deelstaat, gewest]
  city: [stad, gemeente, dorp, hoofdstad]
  spokesperson: [woordvoerder, woordvoerster, zegsman, zegsvrouw, voorlichter]
  candidate: [kandidaat, kandidate, favoriet, kanshebber, gegadigde, sollicitant]
  prospect: [mogelijkheid, kans, kandidatuur, kandidaatstelling, race, vraag, optie, sollicitatie]
  speculate: [gerucht, speculatie]
  request: [oproep, eis, verzoek, druk, petitie, roep, motie, voorstel]
  threaten: [dreigement, dreiging]
  want: [wens, ambitie, droom]
  decide: [besluit, beslissing, voornemen]
  refuse: [weigering]
  die: [dood, overlijden]
verbs:
  be: [zijn, heten]
  become: [worden]
  have: [hebben]
  continue: [blijven, aanblijven, doorgaan, verdergaan, behouden, houden, verlengen, herbenoemen, herkiezen, herverkiezen]
  act: [bedanken, aanvaarden ontslag]
  begin: [aanvangen]
  die: [overlijden, sterven, omkomen, komen om leven]
  create: [creëren, instellen]
  say: [zeggen, melden, meedelen, mededelen, verklaren, bevestigen, vertellen,
    schrijven, berichten, stellen, benadrukken, toevoegen, uitleggen, toelichten, aangeven, laten weten, reageren,
    antwoorden, twitteren, erkennen, toegeven, onthullen, vervolgen, opmerken, verzekeren, beweren, vernemen, klinken]
  announce: [aankondigen, bekendmaken, maken bekend]
  deny: [ontkennen, tegenspreken, uitsluiten]
  refuse: [weigeren, afwijzen, verwerpen, afzien, mislukken]
  prevent: [verhinderen, voorkomen, beletten, blokkeren, vermijden, tegenhouden]
  request: [vragen, eisen, verzoeken, oproepen, aandringen, pleiten, adviseren, aanraden, suggereren]
  speculate: [speculeren, vrezen, twijfelen, betwijfelen, vermoeden, tippen, noemen als, verwachten]
  threaten: [dreigen]
  want: [willen, wensen, hopen, dromen, ambiëren]
  consider: [overwegen, nadenken, denken aan, denken over, aarzelen]
  attempt: [proberen, trachten, pogen, streven, solliciteren, zoeken, azen]
  may: [kunnen, moeten, moet, mogen, lijken, schijnen, hoeven, riskeren]
  decide: [besluiten, beslissen, instemmen, voornemen, plannen]
  promise: [beloven, toezeggen]
  going_to: [gaan]
adjectives:
  newly_in_post: [nieuw, nieuwe, kersvers, kersverse, nieuwbakken]
  any_longer: [langer, meer]
  former: [oud-, ex-, voormalig, voormalige, gewezen, vroeger, vroegere, vorig, vorige, toenmalig, toenmalige, eerder,
    voorheen, daarvoor, hiervoor, voordien, destijds, ooit, lang, jarenlang]
  current: [huidig, huidige, nu, momenteel, thans, tegenwoordig, zittend, zittende]
  future: [toekomstig, toekomstige, aanstaand, aanstaande, aankomend, aankomende, volgend, volgende, beoogd, beoogde]
  outgoing: [scheidend, vertrekkend, aftredend, uittredend, afscheidnemend, demissionair, ontslagnemend]
  acting: [waarnemend, waarnemende, interim-, interim, tijdelijk, tijdelijke, voorlopig, voorlopige, dienstdoend]
  additional: [ook, tevens, daarnaast, eveneens, bovendien]
  other: [ander, andere]
  immediate: [direct, onmiddellijk, onmiddellijke, meteen]
  ordinal: [eerste, tweede, derde, vierde, vijfde]
  colour: [rood, blauw, groen, geel, zwart, wit, grijs]
  compass_point: [noordelijk, zuidelijk, oostelijk, westelijk, linker, rechter]
  winning: [beste]
  standing: [jong, bekend, beroemd, omstreden, ervaren, populair, machtig, invloedrijk, succesvol, enig, eigen, laatste,
    groot, goed, echt, definitief, vast]
  respectively: [respectievelijk]
  doubtful: [misschien, mogelijk, wellicht, waarschijnlijk, vermoedelijk, eventueel, allicht, bereid, potentieel,
    beschikbaar, graag]

# An adjective that belongs to a title has no ending: "de omstreden technisch directeur", "de Zwolse wethouder".
unlisted_adjectives:
  standing: '.*e|[A-Z].*'
