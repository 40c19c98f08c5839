# How English summaries are worded. docs/scenarios.md explains the notation.
summary:
  templates:
    succession:
      agreement: {post: person}
      join: post
      pair: {when: {direction: in}, with: {direction: out}, same: [post, organization, status]}
      phrases:
        title:
          - "{post}"
          - {when: {acting: "true"}, say: "acting {post}"}
        job:
          - "{title}[ of {organization}]"
          - {when: {post: ".* (of|for) .*"}, say: "{title}[ at {organization}]"}
        enters:
          - "has been named {job}"
          - {when: {on_the_job: "YES"}, say: "has become {job}"}
          - {when: {on_the_job: "YES"}, say: "became {job} {effective}"}
          - {when: {on_the_job: "NO"}, say: "will become {job}[ {effective}]"}
          - {when: {status: rumoured}, say: "may become {job}"}
          - {when: {status: denied}, say: "will not become {job}"}
        leaves:
          - "is leaving the post of {job}"
          - {when: {on_the_job: "NO"}, say: "is no longer {job}"}
          - {when: {on_the_job: "NO"}, say: "left the post of {job} {effective}"}
          - {when: {on_the_job: "YES"}, say: "will leave the post of {job}[ {effective}]"}
          - {when: {status: rumoured}, say: "may leave the post of {job}"}
          - {when: {status: denied}, say: "is not leaving the post of {job}"}
        hearsay:
          - {when: {status: rumoured|denied}, say: ", according to {source}"}
        sentence:
          - {when: {direction: in}, say: "{person} {enters}[, succeeding {other.person}][{hearsay}]."}
          - {when: {direction: out}, say: "{person} {leaves}[{hearsay}]."}

    acquisition:
      phrases:
        terms: "[ from {seller}][ for {price}]"
        sentence:
          - {when: {status: PROPOSED}, say: "{seller} {seller?is|is|are} seeking to sell {target}[ for {price}]."}
          - {when: {status: AGREED}, say: "{seller} {seller?has|has|have} agreed to sell {target}[ for {price}]."}
          - {when: {status: COMPLETED}, say: "{seller} {seller?has|has|have} sold {target}[ for {price}]."}
          - {when: {status: FAILED}, say: "The sale of {target} by {seller} has fallen through."}
          - {when: {status: PROPOSED}, say: "{buyer} {buyer?is|is|are} seeking to buy {target}{terms}."}
          - {when: {status: AGREED}, say: "{buyer} {buyer?has|has|have} agreed to buy {target}{terms}."}
          - {when: {status: COMPLETED}, say: "{buyer} {buyer?has|has|have} bought {target}{terms}."}
          - {when: {status: FAILED}, say: "The purchase of {target} by {buyer} has fallen through."}

    quotation:
      phrases:
        sentence:
          - {when: {direct: "false"}, say: "{speaker}[ of {organization}] {speaker?is|is|are} reported as saying: {quote}."}
          - {when: {direct: "true"}, say: "{speaker}[ of {organization}] said: “{quote}”."}

    relation:
      join: subject
      phrases:
        sentence:
          - {when: {type: EMPLOYEE_OF}, say: "{subject} {subject?works|works|work} for {organization}."}
          - {when: {type: LOCATION_OF}, say: "{organization} {organization?is|is|are} based in {subject}."}
          - {when: {type: PRODUCT_OF}, say: "{organization} {organization?makes|makes|make} {subject}."}

  # For something that has no name. It has been spoken of, so "the" will always do.
  articles: {definite: the, indefinite: the}

  # Words that could not be translated stay as the story has them, in these marks.
  untranslated: “{}”

  # A key is a concept of the ontology where there is one. The first wording is written; all are understood.
  titles:
    chief_executive: [chief executive, chief executive officer, CEO]
    chief_financial_officer: [chief financial officer, CFO, finance chief]
    chief_operating_officer: [chief operating officer, COO]
    chief_technology_officer: [chief technology officer, CTO]
    managing_director: [managing director, director general, general manager]
    chairman: [chairman, chairwoman, chair, chairperson, chairman of the board, board chairman, chairmanship]
    vice_chairman: [vice chairman, vice chairwoman, vice chair, deputy chairman]
    president: [president, presidency]
    vice_president: [vice president, VP]
    director: director
    board_member: [board member, member of the board]
    manager: manager
    head: [head, boss, chief, helm, reins, charge, leadership]
    leader: leader
    treasurer: treasurer
    controller: [controller, comptroller]
    secretary: secretary
    secretary_general: [secretary general, general secretary]
    general_counsel: general counsel
    partner: partner
    editor_in_chief: [editor-in-chief, editor]
    spokesperson: [spokesman|spokeswoman, spokesperson]
    adviser: [adviser, advisor]
    coach: [coach, head coach]
    national_coach: national coach
    captain: captain
    commander: commander
    prime_minister: [prime minister, premier]
    minister: minister
    secretary_of_state: secretary of state
    chancellor: chancellor
    governor: governor
    prefect: prefect
    mayor: mayor
    senator: senator
    member_of_parliament: [member of parliament, MP]
    ambassador: ambassador
    commissioner: commissioner
    judge: judge
    prosecutor: prosecutor
    rector: rector
    bishop: bishop
    archbishop: archbishop

  # Those that name the job and not its holder, and so are always reworded.
  offices: [chairmanship, presidency, helm, reins, charge, leadership]

  # What may be added to a title, which stands at {}. They are added in this order.
  qualifiers:
    executive: ["executive {}"]
    non_executive: ["non-executive {}"]
    senior: ["senior {}"]
    deputy: ["deputy {}", "assistant {}"]
    finance: ["{} of finance", "finance {}", "financial {}", "{} for finance", "{}, finance", "{} finance"]
    sales: ["{} of sales", "sales {}", "{} for sales", "{}, sales", "commercial {}"]
    marketing: ["{} of marketing", "marketing {}", "{} for marketing", "{}, marketing"]
    operations: ["{} of operations", "operations {}", "{} for operations", "{}, operations"]
    technology: ["{} of technology", "technology {}", "technical {}"]
    research: ["{} of research", "research {}"]
    communications: ["{} of communications", "communications {}"]
    human_resources: ["{} of human resources", "human resources {}"]
    sport: ["{} of sport", "sports {}", "sporting {}"]
    interior: ["{} of the interior", "interior {}"]
    foreign_affairs: ["{} of foreign affairs", "foreign {}"]
    defence: ["{} of defence", "{} of defense", "defence {}", "defense {}"]
    justice: ["{} of justice", "justice {}"]
    economy: ["{} of the economy", "economy {}"]
    health: ["{} of health", "health {}"]
    education: ["{} of education", "education {}"]
    culture: ["{} of culture", "culture {}"]

  money:
    plain: "{number} {currency}"
    large: "{number} {multiplier} {currency}"
    decimal: "."
    thousands: ","
    per_share: [a share, per share]
  multipliers:
    million: [million, mln, m]
    billion: [billion, bln, bn]
  # The singular, then the plural.
  currencies:
    dollar: [dollar|dollars, dlr|dlrs, $, US$, USD, U.S. dlrs]
    canadian_dollar: [Canadian dollar|Canadian dollars, Canadian dlrs, C$]
    euro: [euro|euros, €, EUR]
    pound: [pound|pounds, stg, £, GBP]
    franc: franc|francs
    yen: [yen, ¥]
    rouble: [rouble|roubles, ruble|rubles]

  dates:
    day: "on {day} {month} {year}"
    month: "in {month} {year}"
    year: "in {year}"
    months: [January, February, March, April, May, June, July, August, September, October, November, December]
