# The English words of ontology/questions.ttl. They have these concepts only in a question.
possessive_endings: ["'s", "'", s]

questions:
  ask_who: [who, whom, whos]
  ask_whose: [whose]
  ask_what: [what, which, whats]
  ask_where: [where, wheres, whereabouts]
  ask_when: [when, whens, how far back, how long ago]
  ask_how: [how, in what way, what manner, manner of]
  ask_why: [why, how come]
  ask_how_many: [how many, how (populous), how big, how large, number of]
  ask_how_much: [how much]
  ask_how_old: [how old, how many years old, how young]
  ask_how_long: [how long, how many years]
  light_word: [be, is, are, was, were, been, s, re, have, has, had, ve, will, a, an, the, of, in, "on", at, to, for,
    from, by, with, as, into, out, up, about, over, under, within, upon, since, that, this, there, it, its, he, she,
    they, his, her, him, their, them, one, ones, some, any, all, i, me, my, us, we, you, please, pls, can, could, would,
    tell, give, show, list, name, named, names, call, called, know, known, wonder, remember, find out, look up,
    identify, exactly, exact, actually, really, precisely, roughly, approximately, approximate, about (how), officially,
    official, originally, ever, again, main, principal, total, overall, estimated, word, term, letters, back, so far,
    altogether, first ... (founded), first ... (established), first ... (opened), time of, hey, hi, thanks, anyone,
    someone, somebody, kind of, type of, sort of, famous, well, also, else, and, hello, hiya, or, ok, just, celebrate,
    best, (i) want, (i) need, (we) want, (would) like, (d) like, d, in terms of]
  do_word: [do, does, did, done, doing]
  now_word: [now, today, currently, current, nowadays, at present, presently, these days, right now, this year, still,
    at the moment, incumbent]
  former: [former, formerly, ex, previous, previously, used to, once, past]
  time_word: [while, during]
  before_word: [before, prior to]
  after_word: [after, following]
  happen_word: [happen, occur, take place, took place, go, went, come, came]
  year_word: [year, years]
  month_word: [month]
  day_word: [date, day, dates]
  location: [place, location, area, locality, spot]
  city: [city, town, village, municipality]
  country: [country, nation]
  state_form_word: [republic, kingdom]
  province: [state, province, region, county, territory]
  person: [person, individual]
  people_word: [people, persons, souls, locals, folks, ppl, individuals, humans]
  organization: [organization, organisation, body, group, institution, outfit, entity, band]
  company: [company, firm, business, corporation, enterprise, startup, brand]

  be_born: [born, birth, come into the world, enter the world, see the light of day, b, enter this world,
    come into this world, came into the world]
  birth_place_word: [birthplace, birth place, place of birth, hometown, home town, native town, native city, native of,
    birth city, birth town, city of birth, town of birth, native, native village, pob]
  birth_day_word: [birthday, birthdate, birth date, date of birth, dob]
  origin_word: [come ... from, came ... from, hail ... from, originate, origin, (where) ... from, from (where),
    (who is) from, (who was) from, roots]
  die: [die, died, dead, death, pass away, passed away, passed, pass on, passing, perish, decease, deceased, demise,
    succumb, lose ... life, lost ... life, life ... end, meet ... end, met ... end, last breath, breathe ... last,
    meet ... death, met ... death, last days, final days, expire, life ... come ... end, spend ... last days,
    spent ... last days]
  kill_word: [kill, killed, murder, assassinate, take ... life, took ... life, claim ... life, claimed ... life,
    end ... life, claim, claimed, fatal, cost ... life]
  cause_word: [cause, caused, reason, circumstances, lead to, led to]
  ailment_word: [illness, disease, sickness, ailment, condition]
  age_word: [age, aged]
  lifespan_word: [lifespan, life span, live to, lived to, live to be, get to be, lived to be, age ... reach, live until]
  reside_word: [live, living, reside, inhabit, home to, call ... home, dwell]
  population_word: [population, inhabitant, inhabitants, resident, residents, populous, citizens, populace, pop,
    population size, population count, population figure, size ... population, head count, headcount, local people]

  found: [found, founded, founding, foundation, cofound, co-found, co-founded, cofounded, establish, establishment,
    set up, set ... up, start, started, create, creation, form, formed, formation, launch, launched, incorporate, open,
    opened, begin, began, inception, come into being, came into being, come into existence, came into existence,
    get started, come about, came about, start ... life, behind, initiate, bring ... into being, brought ... into being,
    got ... started, get ... started, open ... doors, opened ... doors, begin operations, began operations,
    start operating, helped found, helped establish, helped create, responsible for founding, build up,
    (was) ... built by, got ... start, inaugurate, conceive]
  founder_word: [founder, cofounder, co-founder, creator, founding father, founding member, originator, initiator]
  exist_word: [exist, existed, existence, in business, (been) around]
  date_back_word: [date back, date ... from, dates ... from, go back, goes back, (how far back) ... go]
  based: [based, headquartered, base, operate from, operate out of, run from, operate, operates]
  headquarters_word: [headquarters, headquarter, hq, head office, main office, home office, seat, home base, offices,
    registered office, corporate headquarters]
  situated_word: [located, situated, find, lie, sit]
  capital_word: [capital, capital city, seat of government, county seat, administrative centre, administrative center,
    administrative seat, state capital, provincial capital, regional capital, national capital, governed from,
    chief town, main city]
  currency_word: [currency, money, monetary unit, legal tender, pay with, pay ... with, national currency,
    unit of currency, pay in, cash]
  use_word: [use, used, uses, serve, serves, served, function as, act as, acts as]
  abbreviation_word: [abbreviation, abbreviate, abbreviated, acronym, initials, initialism, short form, short name,
    shortened, shorten, for short, stand for, stands for, stood for, short for, mean, means, meant, meaning, full name,
    full form, full title, long form, in full, spell out, spelled out, written out, expand, expansion, refer to,
    signify, denote, long name, define, definition, expanded, written in full, spell, represent, unabbreviated,
    complete name]
  make_word: [make, makes, made, produce, manufacture, build, develop, market]
  maker_word: [maker, manufacturer, producer of, developer of]
  product_word: [product, products, goods]

  occupation_word: [job, occupation, profession, position, post, role, title, job title, office, career, trade,
    function, for a living, for work, line of work, kind of work, type of work, sort of work, work ... as,
    worked ... as, (what) ... serve ... as, (what) ... served ... as, professionally, rank, capacity, make a living,
    earn ... living, made a living, field, specialty, speciality, vocation, line of business, day job]
  hold_word: [hold, held, occupy, fill, practise, practice]
  work_word: [work, worked, employ, employed, employee, staff, write ... for, wrote ... for, teach, taught,
    play ... for, affiliated, affiliation, associated, attached, connected, payroll, report ... for, belong, lecture,
    member, members, working, sign ... for, serve in, served in, serve with, served with]
  employer_word: [employer, workplace, place of work]
  lead_word: [lead, leads, led, run, runs, ran, heads, headed, head up, (does) ... head, (did) ... head, manage, direct,
    govern, rule, in charge, at the helm, at the head, preside, preside over, oversee, command, chairs, chaired,
    running, at the top, steer, heading, helms]
  head_word: [boss, head, leader, chief, head of state, top executive]
  ruler_word: [king, queen, emperor, empress, monarch, sultan, ruler]
  subordinate_word: [vice, deputy, assistant, associate, lieutenant, junior]
  award_word: [award, awards, prize, prizes, medal, honour, honor, decoration, distinction, accolade, trophy,
    recognition, laurels]
  receive_word: [win, won, wins, receive, get, got, given, earn, awarded, honoured, honored, decorated, take home,
    took home, pick up, collect, presented, granted, bestowed, obtain, gain, share, go to, went to, claim ... (prize),
    bag, scoop, accept, land, secure]
  confer: [(who) awards, (who) presents]
  winner_word: [winner, recipient, laureate, awardee, holder]

  succeed: [succeed, replace, follow, take over from, took over from, take over ... from, took over ... from,
    take ... place of, took ... place of, come after, came after, take ... s place, took ... s place]
  successor_word: [successor, replacement, heir]
  predecessor_word: [predecessor]
  precede_word: [precede, come before, came before]
  appoint: [appoint, appointed, appointment, elect, elected, hire, hired, named as, take office, took office,
    take over as, took over as, join, joined, promote]
  become_word: [become, became, turn, turned]
  leave_office: [resign, resignation, leave, left, step down, stepped down, quit, retire, fired, sacked, dismissed,
    ousted]
  buy: [buy, bought, acquire, purchase, take over, took over, takeover, acquisition]
  sell: [sell, sold, sale]
  buyer_word: [buyer, acquirer, purchaser, new owner]
  seller_word: [seller]
  cost: [pay, paid, cost, spend, spent, worth]
  price_word: [price, purchase price, sum, amount]
  say: [say, said]
