# How Russian summaries are worded. docs/scenarios.md explains the notation.
# A verb in the past tense agrees in gender, which a company's name may not show, so companies get other wordings.
summary:
  templates:
    succession:
      agreement: {post: person}
      join: post
      pair: {when: {direction: in}, with: {direction: out}, same: [post, organization, status]}
      phrases:
        as_title:
          - "{post:Ins}"
          - {when: {acting: "true"}, say: "и. о. {post:Gen}"}
          - {when: {post: "(?i)(и\\. ?о\\.|врио) .*"}, say: "{post}"}
        of_title:
          - "{post:Gen}"
          - {when: {acting: "true"}, say: "и. о. {post:Gen}"}
          - {when: {post: "(?i)(и\\. ?о\\.|врио) .*"}, say: "{post}"}
        as_job: "{as_title}[ {organization:Gen}]"
        job: "пост {of_title}[ {organization:Gen}]"
        enters:
          - "{person?назначен|назначена} {as_job}"
          - {when: {on_the_job: "YES"}, say: "{person?стал|стала} {as_job}[ {effective}]"}
          - {when: {on_the_job: "NO"}, say: "станет {as_job}[ {effective}]"}
          - {when: {status: rumoured}, say: "может стать {as_job}"}
          - {when: {status: denied}, say: "не станет {as_job}"}
          - {when: {post: "(?i).*исполняющ.*", status: "(?!rumoured|denied).*"}, say: "теперь {post}[ {organization:Gen}]"}
        leaves:
          - "покидает {job}"
          - {when: {on_the_job: "NO"}, say: "{person?покинул|покинула} {job}[ {effective}]"}
          - {when: {on_the_job: "YES"}, say: "покинет {job}[ {effective}]"}
          - {when: {status: rumoured}, say: "может покинуть {job}"}
          - {when: {status: denied}, say: "не покидает {job}"}
          - {when: {post: "(?i).*исполняющ.*", status: "(?!rumoured|denied).*"}, say: "больше не {post}[ {organization:Gen}]"}
        hearsay:
          - {when: {status: rumoured|denied}, say: ", по данным {source:Gen}"}
        sentence:
          - {when: {direction: in}, say: "{person} {enters}[ вместо {other.person:Gen}][{hearsay}]."}
          - {when: {direction: out}, say: "{person} {leaves}[{hearsay}]."}

    acquisition:
      phrases:
        terms: "[ у {seller:Gen}][ за {price}]"
        sentence:
          - {when: {status: PROPOSED}, say: "{seller} {seller?хочет|хочет|хотят} продать {target:Acc}[ за {price}]."}
          - {when: {status: AGREED}, say: "{seller} {seller?продает|продает|продают} {target:Acc}[ за {price}]."}
          - {when: {status: COMPLETED}, say: "Завершена продажа {target:Gen}[ за {price}]; продавец — {seller}."}
          - {when: {status: FAILED}, say: "Продажа {target:Gen} не состоялась; продавец — {seller}."}
          - {when: {status: PROPOSED}, say: "{buyer} {buyer?хочет|хочет|хотят} купить {target:Acc}{terms}."}
          - {when: {status: AGREED}, say: "{buyer} {buyer?покупает|покупает|покупают} {target:Acc}{terms}."}
          - {when: {status: COMPLETED}, say: "Завершена покупка {target:Gen}{terms}; покупатель — {buyer}."}
          - {when: {status: FAILED}, say: "Покупка {target:Gen} не состоялась; покупатель — {buyer}."}

    quotation:
      phrases:
        sentence:
          - {when: {direct: "false"}, say: "Как {speaker?сообщает|сообщает|сообщают} {speaker}[ ({organization})]: {quote}."}
          - {when: {direct: "true"}, say: "{speaker}[ ({organization})]: «{quote}»."}

    relation:
      join: subject
      phrases:
        sentence:
          - {when: {type: EMPLOYEE_OF}, say: "{subject} {subject?работает|работает|работают} в {organization:Loc}."}
          - {when: {type: LOCATION_OF}, say: "Местонахождение {organization:Gen}: {subject}."}
          - {when: {type: PRODUCT_OF}, say: "Продукция {organization:Gen}: {subject}."}

  # Words that could not be translated stay as the story has them, in these marks.
  untranslated: «{}»

  # How a name is spelled in a summary whose language has Latin letters.
  romanization: {а: a, б: b, в: v, г: g, д: d, е: e, ё: yo, ж: zh, з: z, и: i, й: "y", к: k, л: l, м: m, н: "n", о: o, п: p,
    р: r, с: s, т: t, у: u, ф: f, х: kh, ц: ts, ч: ch, ш: sh, щ: shch, ъ: "", ы: "y", ь: "", э: e, ю: yu, я: ya}

  # A key is a concept of the ontology where there is one. The first wording is written; all are understood.
  titles:
    chief_executive: [генеральный директор, гендиректор, главный исполнительный директор]
    chief_financial_officer: [финансовый директор, финдиректор]
    chief_operating_officer: операционный директор
    chief_technology_officer: технический директор
    managing_director: [управляющий директор, директор-распорядитель]
    chairman: [председатель совета директоров, председатель, председатель правления, председатель наблюдательного совета]
    vice_chairman: [заместитель председателя, зампред, заместитель председателя совета директоров]
    president: президент
    vice_president: вице-президент
    director: директор
    board_member: [член совета директоров, член правления]
    manager: [менеджер, управляющий]
    head: [руководитель, глава, начальник, шеф, возглавил, возглавила, возглавит, возглавить, возглавив, возглавивший]
    leader: лидер
    treasurer: казначей
    controller: финансовый контролер
    secretary: секретарь
    secretary_general: [генеральный секретарь, генсек]
    general_counsel: главный юрисконсульт
    partner: партнер
    editor_in_chief: [главный редактор, главред]
    spokesperson: пресс-секретарь
    adviser: советник
    coach: [главный тренер, тренер, наставник]
    national_coach: тренер сборной
    captain: капитан
    commander: [командующий, командир]
    prime_minister: [премьер-министр, премьер, глава правительства, председатель правительства]
    minister: министр
    secretary_of_state: [государственный секретарь, госсекретарь]
    chancellor: канцлер
    governor: губернатор
    prefect: префект
    mayor: [мэр, градоначальник]
    senator: сенатор
    member_of_parliament: депутат
    ambassador: [посол, чрезвычайный и полномочный посол]
    commissioner: комиссар
    judge: судья
    prosecutor: прокурор
    rector: ректор
    bishop: епископ
    archbishop: архиепископ

  # Those that name the job and not its holder, and so are always reworded.
  offices: [возглавил, возглавила, возглавит, возглавить, возглавив, возглавивший]

  # What may be added to a title, which stands at {}. They are added in this order.
  qualifiers:
    executive: ["исполнительный {}"]
    non_executive: ["неисполнительный {}"]
    senior: ["старший {}"]
    deputy: ["вице-{}"]
    finance: ["{} по финансам", "{} финансов"]
    sales: ["{} по продажам", "коммерческий {}"]
    marketing: ["{} по маркетингу"]
    operations: ["{} по операциям"]
    technology: ["{} по технологиям"]
    research: ["{} по исследованиям", "{} по науке"]
    communications: ["{} по коммуникациям"]
    human_resources: ["{} по персоналу"]
    sport: ["{} по спорту", "{} спорта", "спортивный {}"]
    interior: ["{} внутренних дел"]
    foreign_affairs: ["{} иностранных дел"]
    defence: ["{} обороны"]
    justice: ["{} юстиции"]
    economy: ["{} экономики", "{} экономического развития"]
    health: ["{} здравоохранения"]
    education: ["{} образования"]
    culture: ["{} культуры"]

  # Abbreviations are written, since they have one form after every number.
  money:
    plain: "{number} {currency}"
    large: "{number} {multiplier} {currency}"
    decimal: ","
    thousands: " "
    per_share: [за акцию]
  multipliers:
    million: [млн, миллион|миллиона|миллионов]
    billion: [млрд, миллиард|миллиарда|миллиардов]
  currencies:
    dollar: [долл., доллар|доллара|долларов, долларов США, $, USD]
    canadian_dollar: [канадских долл., канадских долларов]
    euro: [евро, €, EUR]
    pound: [ф. ст., фунт|фунта|фунтов, фунтов стерлингов, £]
    franc: [фр., франк|франка|франков]
    yen: [иен, иена|иены]
    rouble: [руб., рубль|рубля|рублей, руб, ₽]

  # A month has its form after "в", then its form after a day.
  dates:
    day: "{day} {month} {year} года"
    month: "в {month} {year} года"
    year: "в {year} году"
    months: [январе|января, феврале|февраля, марте|марта, апреле|апреля, мае|мая, июне|июня, июле|июля, августе|августа,
      сентябре|сентября, октябре|октября, ноябре|ноября, декабре|декабря]
