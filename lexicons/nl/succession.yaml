# The Dutch words of ontology/succession*.ttl.
nouns:
  chief_executive: [ceo, bestuursvoorzitter, chief executive officer, gedelegeerd bestuurder, afgevaardigd bestuurder,
    president-directeur, directievoorzitter, topman, topvrouw]
  chief_financial_officer: [cfo, chief financial officer, financieel directeur, financieel topman]
  chief_operating_officer: [coo, chief operating officer, operationeel directeur]
  chief_technology_officer: [cto, chief technology officer]
  managing_director: [algemeen directeur, managing director]
  editor_in_chief: [hoofdredacteur, hoofdredactrice, hoofdredacteurschap]
  secretary_general: [secretaris-generaal]
  vice_president: [vicepresident, vice-president]
  vice_chairman: [vicevoorzitter, vice-voorzitter, ondervoorzitter]
  chairman: [voorzitter, voorzitster, voorzitterschap, preses]
  president: [president, presidente, presidentschap]
  executive: [directeur, directrice, director, bestuurder, manager, secretaris, penningmeester, commissaris, redacteur,
    redactrice, uitgever, intendant, coördinator, rector, decaan, officer, hoofd,
    president-commissaris, bestuurslid, directielid, zaakvoerder, scriba, conservatrice, conservator, dirigent, partner, directeurschap]
  state_official: [ambassadeur, ambassadrice, gezant, consul, formateur, informateur]
  professional: [politicus, politica, generaal, kolonel, admiraal, oprichter, oprichtster]
  official: [erelid, rechter, raadsheer, procureur, officier, bisschop,
    aartsbisschop, kardinaal, pastoor, predikant, dominee, commandant, bevelhebber, korpschef, stafchef, kabinetschef,
    ombudsman, ombudsvrouw, adviseur, griffier, dijkgraaf, vertegenwoordiger, aanvoerder, aanvoerster, kapitein,
    hoogleraar, directeur-generaal, procureur-generaal, lijsttrekker,
    eurocommissaris, chef de mission, assistent]
  politician: [kamerlid, parlementslid, parlementariër, senator, volksvertegenwoordiger, kanselier, bondskanselier,
    staatshoofd]
  local_leader: [gedeputeerde, statenlid, gouverneur]
  councillor: [raadslid, gemeenteraadslid, locoburgemeester, gemeentesecretaris, ocmw-voorzitter]
  mayor: [burgemeester, burgervader, burgemoeder, burgemeesterschap, burgemeesterssjerp, burgemeestersjerp]
  alderman: [wethouder, wethouderschap, schepen, schepene, schepenen, schepenambt, schepenmandaat]
  minister: [vicepremier, ministerschap, bewindsman, bewindsvrouw]
  departmental_minister: [minister, staatssecretaris]
  prime_minister: [premier, minister-president, eerste minister, premierschap, regeringsleider]
  coach: [bondscoach, keuzeheer, ploegleider, assistent-trainer, assistent-coach, hulptrainer, keeperstrainer, jeugdtrainer]
  head_coach: [trainer, trainster, coach, hoofdtrainer, hoofdcoach, oefenmeester, t1, trainerschap]
  leader: [leider, leidster, leiderschap, fractieleider, partijleider, chef]
  boss: [baas, bazin, voorman, voorvrouw, kopstuk, boegbeeld]
  helm: [leiding, roer, top, scepter, touwtje, commando, bevel]
  position: [functie, post, positie, ambt, baan, rol, taak, mandaat, zetel, portefeuille, werkzaamheid, plaats, plek,
    job, stoel, vacature, bevoegdheid, fakkel, stokje, sjerp, politiek, hamer, honneurs, werk,
    verantwoordelijkheid]
  member: [lid]
  appoint: [benoeming, aanstelling, verkiezing, voordracht, promotie, installatie, beëdiging, eedaflegging]
  take_office: [aantreden]
  join: [komst]
  retire: [pensioen, pensionering, emeritaat]
  departure: [vertrek, afscheid, ontslag, aftreden, terugtreden, opstappen]
  dismiss: [afzetting]
  heir_to_post: [opvolger, opvolgster, vervanger, vervangster]
  succeed: [opvolging, vervanging]
  predecessor: [voorganger, voorgangster]
  stopgap: [interim, interimbasis]
  effective: [ingang]
  approval: [goedkeuring, instemming, voorbehoud]
verbs:
  appoint: [benoemen, aanstellen, kiezen, verkiezen, aanwijzen, aanduiden, voordragen, installeren, beëdigen, inzweren,
    nomineren, presenteren als, voorstellen als, uitroepen tot, schuiven naar voren, belasten met, maken tot]
  hire: [aantrekken, aannemen als, aanwerven, binnenhalen, halen als, strikken, vastleggen, contracteren, inhuren,
    terughalen]
  promote: [promoveren tot, bevorderen]
  take_office: [aantreden, doorschuiven naar, opnemen, aanvaarden, waarnemen, beginnen als, starten als, gaan aan slag,
    treden in dienst, treden in functie, komen aan hoofd, komen aan roer, terugkeren als, innemen, tekenen als,
    krijgen leiding, krijgen functie, krijgen portefeuille, krijgen sjerp, nemen op zich, nemen roer, nemen leiding]
  take_oath: [afleggen eed]
  join: [toetreden, overstappen naar, overkomen van, versterken, tekenen bij]
  succeed: [opvolgen, vervangen, aflossen, komen plaats van, innemen plaats van, komen in plaats van, overnemen fakkel, overnemen stokje]
  depart: [vertrekken, verlaten, weggaan]
  leave_office: [stoppen, ophouden, terugtrekken zich, opgeven, neerleggen, afzwaaien, stappen uit, verruilen, zijn weg,
    verliezen baan, verliezen functie, uitstappen, kappen]
  resign: [aftreden, opstappen, terugtreden, stellen ter beschikking, stellen beschikbaar]
  bow_out: [nemen ontslag, indienen ontslag, aanbieden ontslag, geven ontslag, zetten stap opzij, zetten stap terug,
    opzijzetten stap, terugzetten stap, doen stap terug, doen stap opzij, ruimen veld, houden voor gezien, geven brui,
    gooien handdoek, houden eer aan]
  part_with: [nemen afscheid, breken met, beëindigen samenwerking, stopzetten samenwerking, ontbinden contract,
    gaan uit elkaar, scheiden weg]
  retire: [gaan met pensioen, gaan op pensioen, gaan met emeritaat, pensioneren]
  dismiss: [ontslaan, afzetten, wegsturen, ontheffen, doorsturen, zetten op straat, zetten aan kant, zetten aan deur,
    schuiven aan kant, sturen naar huis, stellen op non-actief, zetten op non-actief, buitenzetten, wegstemmen,
    zetten uit functie]
  throw_out: [sturen laan, uitsturen laan]
  hand_over: [overdragen, doorgeven, afstaan, overlaten, geven uit hand]
  make_way: [plaatsmaken, maken plaats, ruimen plaats]
  entrust: [toevertrouwen]
  hold_office: [bekleden, vervullen, uitoefenen, werken, dienen als, fungeren, zetelen]
  lead: [leiden, besturen, voorzitten, trainen, coachen, aansturen, geven leiding]
  pursue: [wijden, richten zich, concentreren, toeleggen]
  effective: [ingaan]
adjectives:
  effective: [ingaand]
  leave_office: [weg]
