# How French summaries are worded. docs/scenarios.md explains the notation.
# Elision, contraction and the articles of names follow generation.yaml.
summary:
  templates:
    succession:
      agreement: {post: person}
      join: post
      pair: {when: {direction: in}, with: {direction: out}, same: [post, organization, status]}
      phrases:
        title:
          - "{post}"
          - {when: {acting: "true"}, say: "{post} par intérim"}
        job: "{title}[ de {organization}]"
        enters:
          - "a été {person?nommé|nommée} {job}"
          - {when: {on_the_job: "YES"}, say: "est {person?devenu|devenue} {job}[ {effective}]"}
          - {when: {on_the_job: "NO"}, say: "deviendra {job}[ {effective}]"}
          - {when: {status: rumoured}, say: "pourrait devenir {job}"}
          - {when: {status: denied}, say: "ne deviendra pas {job}"}
        leaves:
          - "quitte ses fonctions de {job}"
          - {when: {on_the_job: "NO"}, say: "n'est plus {job}"}
          - {when: {on_the_job: "NO"}, say: "a quitté ses fonctions de {job} {effective}"}
          - {when: {on_the_job: "YES"}, say: "quittera ses fonctions de {job}[ {effective}]"}
          - {when: {status: rumoured}, say: "pourrait quitter ses fonctions de {job}"}
          - {when: {status: denied}, say: "ne quitte pas ses fonctions de {job}"}
        hearsay:
          - {when: {status: rumoured|denied}, say: ", selon {source}"}
        sentence:
          - {when: {direction: in}, say: "{person} {enters}[, en remplacement de {other.person}][{hearsay}]."}
          - {when: {direction: out}, say: "{person} {leaves}[{hearsay}]."}

    acquisition:
      phrases:
        terms: "[ à {seller}][ pour {price}]"
        sentence:
          - {when: {status: PROPOSED}, say: "{seller} {seller?cherche|cherche|cherchent} à vendre {target}[ pour {price}]."}
          - {when: {status: AGREED}, say: "{seller} {seller?va|va|vont} vendre {target}[ pour {price}]."}
          - {when: {status: COMPLETED}, say: "{seller} {seller?a|a|ont} vendu {target}[ pour {price}]."}
          - {when: {status: FAILED}, say: "La vente de {target} par {seller} a échoué."}
          - {when: {status: PROPOSED}, say: "{buyer} {buyer?cherche|cherche|cherchent} à racheter {target}{terms}."}
          - {when: {status: AGREED}, say: "{buyer} {buyer?a|a|ont} conclu un accord pour racheter {target}{terms}."}
          - {when: {status: COMPLETED}, say: "{buyer} {buyer?a|a|ont} racheté {target}{terms}."}
          - {when: {status: FAILED}, say: "Le rachat de {target} par {buyer} a échoué."}

    quotation:
      phrases:
        sentence:
          - {when: {direct: "false"}, say: "Propos attribués à {speaker}[, de {organization}] : {quote}."}
          - {when: {direct: "true"}, say: "{speaker}[, de {organization},] {speaker?a|a|ont} déclaré : « {quote} »."}

    relation:
      join: subject
      phrases:
        sentence:
          - {when: {type: EMPLOYEE_OF}, say: "{subject} {subject?travaille|travaille|travaillent} pour {organization}."}
          - {when: {type: LOCATION_OF}, say: "Implantation de {organization} : {subject}."}
          - {when: {type: PRODUCT_OF}, say: "Produits de {organization} : {subject}."}

  # For something that has no name.
  articles: {definite: le|la|les, indefinite: un|une|des}

  # Words that could not be translated stay as the story has them, in these marks.
  untranslated: « {} »

  # A key is a concept of the ontology where there is one. The first wording is written; all are understood.
  titles:
    chief_executive: [directeur général|directrice générale, PDG, P-DG, président-directeur général|présidente-directrice générale, CEO]
    chief_financial_officer: directeur financier|directrice financière
    chief_operating_officer: directeur des opérations|directrice des opérations
    chief_technology_officer: directeur technique|directrice technique
    managing_director: [directeur général|directrice générale, DG, direction générale]
    chairman: [président|présidente, président du conseil d'administration|présidente du conseil d'administration]
    vice_chairman: [vice-président|vice-présidente, vice-président du conseil d'administration|vice-présidente du conseil d'administration]
    president: [président|présidente, présidence]
    vice_president: [vice-président|vice-présidente, vice-présidence]
    director: directeur|directrice
    board_member: administrateur|administratrice
    manager: [responsable, manager, gérant|gérante]
    head: [dirigeant|dirigeante, patron|patronne, numéro un, tête, direction, rênes, commandes, barre]
    leader: [chef|cheffe, leader, chef de file]
    treasurer: trésorier|trésorière
    controller: contrôleur de gestion|contrôleuse de gestion
    secretary: secrétaire
    secretary_general: [secrétaire général|secrétaire générale, premier secrétaire|première secrétaire]
    general_counsel: directeur juridique|directrice juridique
    partner: associé|associée
    editor_in_chief: [rédacteur en chef|rédactrice en chef, directeur de la rédaction|directrice de la rédaction]
    spokesperson: porte-parole
    adviser: conseiller|conseillère
    coach: [entraîneur|entraîneuse, coach]
    national_coach: sélectionneur|sélectionneuse
    captain: capitaine
    commander: commandant|commandante
    prime_minister: Premier ministre|Première ministre
    minister: ministre
    secretary_of_state: secrétaire d'État
    chancellor: chancelier|chancelière
    governor: gouverneur|gouverneure
    prefect: préfet|préfète
    mayor: maire
    senator: sénateur|sénatrice
    member_of_parliament: député|députée
    ambassador: ambassadeur|ambassadrice
    commissioner: commissaire
    judge: juge
    prosecutor: procureur|procureure
    rector: recteur|rectrice
    bishop: évêque
    archbishop: archevêque

  # Those that name the job and not its holder, and so are always reworded.
  offices: [présidence, vice-présidence, direction, direction générale, tête, rênes, commandes, barre]

  # What may be added to a title, which stands at {}. They are added in this order.
  qualifiers:
    executive: ["{} exécutif|{} exécutive"]
    non_executive: ["{} non exécutif|{} non exécutive"]
    senior: ["{} principal|{} principale", "{} senior"]
    deputy: ["{} adjoint|{} adjointe", "{} délégué|{} déléguée"]
    finance: ["{} des finances"]
    sales: ["{} des ventes", "{} commercial|{} commerciale"]
    marketing: ["{} du marketing", "{} marketing"]
    operations: ["{} des opérations"]
    technology: ["{} de la technologie"]
    research: ["{} de la recherche"]
    communications: ["{} de la communication"]
    human_resources: ["{} des ressources humaines"]
    sport: ["{} des sports", "{} sportif|{} sportive"]
    interior: ["{} de l'Intérieur"]
    foreign_affairs: ["{} des Affaires étrangères"]
    defence: ["{} de la Défense", "{} des Armées"]
    justice: ["{} de la Justice"]
    economy: ["{} de l'Économie"]
    health: ["{} de la Santé"]
    education: ["{} de l'Éducation", "{} de l'Éducation nationale"]
    culture: ["{} de la Culture"]

  money:
    plain: "{number} {currency}"
    large: "{number} {multiplier} de {currency}"
    links: [de, "d'"]
    decimal: ","
    thousands: " "
    singular: '[01](,\d+)?'
    per_share: [par action, "l'action"]
  # The singular, then the plural.
  multipliers:
    million: [million|millions, M]
    billion: [milliard|milliards, Md|Mds]
  currencies:
    dollar: [dollar|dollars, $, USD]
    canadian_dollar: dollar canadien|dollars canadiens
    euro: [euro|euros, €, EUR]
    pound: [livre sterling|livres sterling, livre|livres, £]
    franc: franc|francs
    yen: yen|yens
    rouble: rouble|roubles

  dates:
    day: "le {day} {month} {year}"
    month: "en {month} {year}"
    year: "en {year}"
    days: {"1": 1er}
    months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
