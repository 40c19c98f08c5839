# How Dutch summaries are worded. docs/scenarios.md explains the notation.
summary:
  templates:
    succession:
      agreement: {post: person}
      join: post
      pair: {when: {direction: in}, with: {direction: out}, same: [post, organization, status]}
      phrases:
        title:
          - "{post}"
          - {when: {acting: "true"}, say: "waarnemend {post}"}
        job:
          - "{title}[ van {organization}]"
          - {when: {post: ".* van .*"}, say: "{title}[ bij {organization}]"}
        # What comes before the post: "volgens De Courant", "op 1 juni 2026".
        hearsay:
          - {when: {status: rumoured|denied}, say: " volgens {source}"}
        enters:
          - "is benoemd tot {job}"
          - {when: {on_the_job: "YES"}, say: "is[ {effective}] {job} geworden"}
          - {when: {on_the_job: "NO"}, say: "wordt[ {effective}] {job}"}
          - {when: {status: rumoured}, say: "wordt[{hearsay}] mogelijk {job}"}
          - {when: {status: denied}, say: "wordt[{hearsay}] geen {job}"}
        leaves:
          - "vertrekt als {job}"
          - {when: {on_the_job: "NO"}, say: "is niet langer {job}"}
          - {when: {on_the_job: "NO"}, say: "is {effective} vertrokken als {job}"}
          - {when: {on_the_job: "YES"}, say: "vertrekt[ {effective}] als {job}"}
          - {when: {status: rumoured}, say: "vertrekt[{hearsay}] mogelijk als {job}"}
          - {when: {status: denied}, say: "vertrekt[{hearsay}] niet als {job}"}
        sentence:
          - {when: {direction: in}, say: "{person} {enters}[, als opvolger van {other.person}]."}
          - {when: {direction: out}, say: "{person} {leaves}."}

    acquisition:
      phrases:
        terms: "[ van {seller}][ voor {price}]"
        sentence:
          - {when: {status: PROPOSED}, say: "{seller} {seller?wil|wil|willen} {target} verkopen[ voor {price}]."}
          - {when: {status: AGREED}, say: "{seller} {seller?verkoopt|verkoopt|verkopen} {target}[ voor {price}]."}
          - {when: {status: COMPLETED}, say: "{seller} {seller?heeft|heeft|hebben} {target} verkocht[ voor {price}]."}
          - {when: {status: FAILED}, say: "De verkoop van {target} door {seller} gaat niet door."}
          - {when: {status: PROPOSED}, say: "{buyer} {buyer?wil|wil|willen} {target} overnemen{terms}."}
          - {when: {status: AGREED}, say: "{buyer} {buyer?neemt|neemt|nemen} {target} over{terms}."}
          - {when: {status: COMPLETED}, say: "{buyer} {buyer?heeft|heeft|hebben} {target} overgenomen{terms}."}
          - {when: {status: FAILED}, say: "De overname van {target} door {buyer} gaat niet door."}

    quotation:
      phrases:
        sentence:
          - {when: {direct: "false"}, say: "Toegeschreven aan {speaker}[ van {organization}]: {quote}."}
          - {when: {direct: "true"}, say: "{speaker}[ van {organization}] {speaker?zei|zei|zeiden}: “{quote}”."}

    relation:
      join: subject
      phrases:
        sentence:
          - {when: {type: EMPLOYEE_OF}, say: "{subject} {subject?werkt|werkt|werken} voor {organization}."}
          - {when: {type: LOCATION_OF}, say: "{organization} {organization?is|is|zijn} gevestigd in {subject}."}
          - {when: {type: PRODUCT_OF}, say: "{organization} {organization?maakt|maakt|maken} {subject}."}

  # For something that has no name: common gender, feminine, plural, neuter.
  articles: {definite: de|de|de|het, indefinite: een|een||een}

  # Words that could not be translated stay as the story has them, in these marks.
  untranslated: “{}”

  # A key is a concept of the ontology where there is one. The first wording is written; all are understood.
  titles:
    chief_executive: [bestuursvoorzitter, CEO, chief executive officer, topman, topvrouw, president-directeur,
      gedelegeerd bestuurder, directievoorzitter, voorzitter van de raad van bestuur]
    chief_financial_officer: [financieel directeur, CFO, chief financial officer]
    chief_operating_officer: [operationeel directeur, COO, chief operating officer]
    chief_technology_officer: [technisch directeur, CTO, chief technology officer]
    managing_director: [algemeen directeur, directeur-generaal]
    chairman: [voorzitter, voorzitster, voorzitterschap, president-commissaris]
    vice_chairman: [vicevoorzitter, vice-voorzitter, ondervoorzitter]
    president: [president, presidentschap]
    vice_president: [vicepresident, vice-president]
    director: [directeur, directrice]
    board_member: [bestuurslid, bestuurder]
    manager: manager
    head: [hoofd, baas, chef, leiding, roer]
    leader: leider
    treasurer: penningmeester
    controller: controller
    secretary: secretaris
    secretary_general: secretaris-generaal
    general_counsel: hoofd juridische zaken
    partner: [partner, vennoot]
    editor_in_chief: hoofdredacteur
    spokesperson: woordvoerder|woordvoerster
    adviser: adviseur
    coach: [trainer, coach, hoofdtrainer]
    national_coach: bondscoach
    captain: aanvoerder|aanvoerster
    commander: commandant
    prime_minister: [premier, minister-president, eerste minister]
    minister: minister
    secretary_of_state: staatssecretaris
    chancellor: [kanselier, bondskanselier]
    governor: gouverneur
    prefect: prefect
    mayor: burgemeester
    senator: senator
    member_of_parliament: [parlementslid, Kamerlid]
    ambassador: ambassadeur
    commissioner: commissaris
    judge: rechter
    prosecutor: [officier van justitie, procureur]
    rector: rector
    bishop: bisschop
    archbishop: aartsbisschop

  # Those that name the job and not its holder, and so are always reworded.
  offices: [voorzitterschap, presidentschap, leiding, roer]

  # What may be added to a title, which stands at {}. They are added in this order.
  qualifiers:
    executive: ["uitvoerend {}"]
    non_executive: ["niet-uitvoerend {}"]
    senior: ["senior {}"]
    deputy: ["plaatsvervangend {}", "adjunct-{}"]
    finance: ["{} van Financiën", "{} financiën"]
    sales: ["{} verkoop", "commercieel {}"]
    marketing: ["{} marketing"]
    operations: ["{} bedrijfsvoering"]
    technology: ["{} technologie"]
    research: ["{} onderzoek"]
    communications: ["{} communicatie"]
    human_resources: ["{} personeelszaken"]
    sport: ["{} van Sport", "sportief {}"]
    interior: ["{} van Binnenlandse Zaken"]
    foreign_affairs: ["{} van Buitenlandse Zaken"]
    defence: ["{} van Defensie"]
    justice: ["{} van Justitie"]
    economy: ["{} van Economische Zaken"]
    health: ["{} van Volksgezondheid"]
    education: ["{} van Onderwijs"]
    culture: ["{} van Cultuur"]

  money:
    plain: "{number} {currency}"
    large: "{number} {multiplier} {currency}"
    decimal: ","
    thousands: "."
    per_share: [per aandeel]
  multipliers:
    million: [miljoen, mln, mln.]
    billion: [miljard, mld, mld.]
  currencies:
    dollar: [dollar, $, USD]
    canadian_dollar: Canadese dollar
    euro: [euro, €, EUR]
    pound: [pond, £]
    franc: frank
    yen: [yen, ¥]
    rouble: roebel

  dates:
    day: "op {day} {month} {year}"
    month: "in {month} {year}"
    year: "in {year}"
    months: [januari, februari, maart, april, mei, juni, juli, augustus, september, oktober, november, december]
