# The English words of ontology/tables.ttl.
nouns:
  birth: [birth]
  home_town: [birthplace]
  native: [native]
  slay: [murder, assassination]
  cause_of_death: [heart attack, heart failure, cardiac arrest, stroke, overdose, illness, natural cause, wound, tumour,
    tumor, haemorrhage, hemorrhage, aneurysm, kidney failure, covid-19]
  accident.n.01: [crash]
  foray.n.01: [air strike, airstrike]
  cause: [cause of death]
  aftermath: [result, complication, consequence, aftermath, battle with]
  alias_word: [alias, pseudonym, stage name, pen name, real name, birth name]
  years: [year]
  professional: [cricketer, rower, aviator, singer-songwriter, choreographer, essayist, botanist, zoologist, metallurgist,
    alderman, scholar]
  seat: [seat]
  career: [career]
  staff: [employee, staffer, member faculty, member staff]
  award: [award, prize, medal, trophy, order of, knighthood, fellowship, oscar, grammy, emmy, prix, bronze star, silver star,
    victoria cross, hall of fame]
  degree: [bachelor, doctorate, phd, diploma]
  laureate: [laureate, winner]
  recipient: [recipient]
  founding: [founding, establishment, creation, formation, inception]
  founder: [founder, co-founder, cofounder, founding member, founding father]
  capital: [capital, capital city, county seat, administrative centre, administrative center, administrative seat]
  currency: [currency]
  inhabitant: [inhabitant, resident]
  population: [population]
verbs:
  be_born: [bear, born]
  die: [lose life, succumb]
  put_to_death: [kill]
  manufacture: [build in]
  slay: [murder, assassinate, behead, execute for, hang for, shoot dead, gun down]
  take_own_life: [commit suicide]
  work_for: [teach, lecture]
  alias_word: [know as, nickname]
  employ: [employ]
  win: [win, earn]
  receive: [receive]
  confer: [award, honour, honor, decorate, confer, bestow, recognize with, recognise with]
  open_up: [open, inaugurate]
  come_about: [originate]
  induct: [induct]
  found: [found, co-found, cofound, set up, establish, incorporate, charter]
adjectives:
  be_born: [born, b.]
  alias_word: [aka, a.k.a., née]
  dead: [dead]
  aged: [aged]
  doubtful: [nearly, almost]
numerals: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100,
  thousand: 1000, million: 1000000, mln: 1000000, billion: 1000000000}
