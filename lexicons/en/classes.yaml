# Word classes: each is a terminal of the grammars. A member in lower case matches any case or inflection.
classes:
  HONORIFIC: [Mr, Mr., Mrs, Mrs., Ms, Ms., Miss, Dr, Dr., Prof, Prof., Sir, Dame, Lord, Lady, Rev., Messrs, Messrs.,
    Madam, Gen., Col., Lt., Capt., Adm., Sen., Rep., Gov.]
  GENERATION: [Jr, Jr., Sr, Sr., II, III, IV]
  LEGAL_SUFFIX: [Inc, Inc., INC, Incorporated, Corp, Corp., CORP, Corporation, Co, Co., Cos, Cos., Ltd, Ltd., LTD, Limited,
    Plc, PLC, plc, LLC, LLP, L.P., LP, L.L.C., AG, SA, S.A., NV, N.V., BV, GmbH, AB, SpA, Pty, Pte, ASA, Oyj, SE, Bhd,
    FSB, N.A., PLLC, KGaA, A/S, Oy]
  # Words for a line of business, which are no company's whole name.
  TRADE_WORD: [International, Stores, Foods, Restaurants, Industries, Enterprises, Holdings, Group, Brands, Supermarkets,
    Markets, Bakeries, Breweries, Farms]
  POST_WORD: [president, chairman, chairwoman, chairperson, chair, officer, executive, director, manager, secretary,
    counsel, partner, minister, editor, governor, coach, economist, engineer, scientist, strategist, adviser, advisor,
    treasurer, controller, chancellor, commissioner, mayor, leader, attorney, justice, head, vp, ceo, cfo, analyst,
    vice-president, vice-chairman, accountant, architect, superintendent, administrator, chief, svp, evp]
  POST_MODIFIER: [vice, senior, executive, chief, deputy, assistant, associate, managing, general, group, corporate,
    prime, non-executive, financial, finance, operating, head, honorary, regional, global, lead, principal, joint,
    first vice, second vice, first deputy, first assistant, first senior, first executive, sr, sr.]
  # What an officer is in charge of.
  FIELD_WORD: [sales, marketing, finance, operations, engineering, research, development, strategy, distribution,
    communications, resources, affairs, relations, planning, administration, manufacturing, production, product,
    technology, innovation, growth, compliance, partnerships, investments, acquisitions, accounting, advertising, design,
    services, success, experience, solutions, management, banking, trading, lending, markets, policy, people, talent,
    content, data, analytics, security, risk, quality, procurement, logistics, exploration, merchandising, purchasing,
    programming, underwriting, claims, education, staff, football, sustainability, transformation, origination, revenue,
    community]
  FIELD_MODIFIER: [global, international, corporate, business, human, public, investor, client, customer, government,
    strategic, commercial, digital, financial, national, worldwide, regional, north, american, america, european,
    capital, institutional, medical, clinical, regulatory, legal, external, enterprise, information, asset, wealth,
    portfolio, consumer, retail, technical, new, supply, chain, media, brand, channel, equity, credit, private]
  # Capitalised phrases that the model may take for names.
  NO_NAME: [Board of Directors, Board of Trustees, Executive Board, Supervisory Board, Management Board, Advisory Board,
    Executive Committee, Executive Leadership Team, Leadership Team, Company, Board, CEO, CFO, COO, CTO, CMO, CIO, CRO, CPO,
    CCO, CISO, CHRO, CSO, VP, SVP, EVP, AI]
  PARTICLE: [de, del, della, di, da, dos, du, van, von, van der, van den, de la, bin, al, el]
  POST_FOLLOWER: [emeritus, general, in chief, svp, evp]
  NAMING_VERB: [name, appoint, elect, make, designate, nominate, declare]
  WEEKDAY: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  MONTH: [January, February, March, April, May, June, July, August, September, October, November, December, Jan, Feb,
    Apr, Aug, Sep, Sept, Oct, Nov, Dec, Jan., Feb., Mar., Apr., Jun., Jul., Aug., Sep., Sept., Oct., Nov., Dec.]
  DAY_WORD: [one, two, three, four, five, six, seven, eight, nine, ten]
  DAY_SHIFT: [today, tonight, yesterday, tomorrow]
  SHIFT: [last, next, this]
  UNIT: [week, month, year]
  MERIDIEM: [a.m., p.m., am, pm]
  TIME_ZONE: [GMT, UTC, EST, EDT, ET, CST, CDT, PST, PDT, BST, CET]
  CURRENCY_SIGN: [$, £, €, ¥, US$, A$, C$, HK$, NZ$, S$, R$, USD, EUR, GBP]
  CURRENCY: [dollar, dlr, dlrs, cent, cts, euro, pounds, stg, yen, yuan, franc, marks, rupee, rouble, ruble, peso,
    guilder, lire, crowns, rand, pence, U.S. dollars, U.S. dlrs, Canadian dlrs, Swiss francs]
  MULTIPLIER: [hundred, thousand, million, billion, trillion, mln, bln, bn, m]
  PERCENT_WORD: ["%", percent, pct, per cent]

# What the words of a date mean.
calendar:
  months: {jan: 1, feb: 2, mar: 3, apr: 4, may: 5, jun: 6, jul: 7, aug: 8, sep: 9, oct: 10, nov: 11, dec: 12}
  weekdays: {mon: 0, tue: 1, wed: 2, thu: 3, fri: 4, sat: 5, sun: 6}
  days: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10}
  shifts: {today: 0, tonight: 0, yesterday: -1, tomorrow: 1, last: -1, next: 1, this: 0}
  units: {week: week, month: month, year: year}
