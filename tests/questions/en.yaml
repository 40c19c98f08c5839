# Each first answer, with ways of asking for it. The collection is in tests/asking.py.
'1921-05-03':
- When was Ada Renwald born?
- ada renwald date of birth
- what's renwald's birthday
- On what date was Renwald born?
- Give me the birth date of Ada Renwald.
- ada renwald born
- WHEN WAS ADA RENWALD BORN
- Ada Renwald was born when?
- Can you tell me when Ada Renwald was born?
- What day was Ada Renwald born on?
- When did Ada Renwald come into the world?
- When was the chemist Ada Renwald born?
- When exactly was Ms. Renwald born?
- ada renwalds birthday
- When Was Ada Renwald Born?
- Do you know Ada Renwald's birth date
- Ada Renwald's DOB?
- What date does Renwald celebrate her birthday?
- I'd like to know when Ada Renwald was born.
- Hello! When was Ada Renwald born, please?
'1921':
- In what year was Ada Renwald born?
- What is Ada Renwald's year of birth?
- birth year ada renwald
- Which year was Renwald born in?
- What is the year in which Ada Renwald was born?
Leeds:
- Where was Ada Renwald born?
- Which city was Ada Renwald born in?
- What is Renwald's hometown?
- birthplace renwald
- Where is Ada Renwald from?
- Where did Ada Renwald come from?
- In which town was Ada Renwald born?
- Ada Renwald was born where?
- What is the place of birth of Ada Renwald?
- Which English city was Ada Renwald born in?
- What town is Ada Renwald a native of?
- Name the city where Ada Renwald was born.
- Which city does Ada Renwald hail from?
- where was ada renwald born at
- Where did Ada Renwald first see the light of day?
- What's the birth town of Ada Renwald?
- Where is Ada Renwald originally from?
- Which place is Renwald's native city?
- Where does Ada Renwald originate from?
- Where was Ada Renwald born and when did she die?
United Kingdom:
- In which country was Ada Renwald born?
'1990-03-09':
- When did Ada Renwald die?
- What is the date of Ada Renwald's death?
- renwald death date
- When did Renwald pass away?
- When did Ada Renwald's life end?
- On which day did Ada Renwald die?
- What is the day Ada Renwald died?
- Since when has Ada Renwald been dead?
- When was Ada Renwald's death?
'1990':
- What year did Ada Renwald die?
- year of death of Ada Renwald
Paris:
- Where did Ada Renwald die?
- What is Ada Renwald's place of death?
- In which city did Renwald pass away?
- Where did Ada Renwald's death take place?
- Where did Ada Renwald spend her last days?
- Where was Renwald when she died?
- In what place did Ada Renwald's life come to an end?
- death place of ada renwald
cancer:
- How did Ada Renwald die?
- What did Ada Renwald die of?
- What killed Ada Renwald?
- cause of death ada renwald
- Which illness did Renwald die from?
- Why did Ada Renwald die?
- What caused Ada Renwald's death?
- What disease killed Renwald?
- What did Ada Renwald succumb to?
- What was the cause of Ada Renwald's death?
- What illness claimed Ada Renwald?
- From what did Ada Renwald die?
- What was Renwald's fatal illness?
- Of what disease did Ada Renwald die?
- What took Ada Renwald's life?
- How did Ada Renwald meet her death?
- reason for ada renwald's death
'68':
- How old was Ada Renwald when she died?
- At what age did Renwald die?
- ada renwald age at death
- How long did Ada Renwald live?
- What age did Ada Renwald live to?
- How old was Renwald at the time of her death?
- What was Ada Renwald's age when she passed away?
- When Ada Renwald died, how old was she?
- How old did Ada Renwald get to be?
- Ada Renwald died at what age?
- What age did Renwald reach?
- How many years did Ada Renwald live?
- How old was Ada Renwald at death?
- To what age did Ada Renwald live?
'47':
- How old was Ada Renwald in 1968?
- What was Renwald's age in 1968?
- How old was Ada Renwald when she won the Brannock Prize?
'56':
- How old is Tom Orlick?
- tom orlick age
- What is Tom Orlick's age?
- What age is Orlick now?
- How old is the founder of Halvex?
'44':
- How old is Eva Dunmore?
Ada Renwald:
- Who was born in Leeds?
- Who died in Paris?
- Who died of cancer?
- Who won the Brannock Prize?
- Who was born in 1921?
- Who won the Brannock Prize in 1968?
- Name a winner of the Brannock Prize.
- who got the brannock prize
- Who was born on 3 May 1921?
- Which chemist was born in Leeds?
- Who was awarded the Brannock Prize?
- To whom was the Brannock Prize given?
- Name someone who died in Paris.
- Who is from Leeds?
- Who passed away in 1990?
- brannock prize winner
- Name a chemist.
- Who did the Brannock Prize go to?
- Which British chemist won the Brannock Prize?
- Whose birthplace is Leeds?
- Which scientist died in Paris?
- Who has been honoured with the Brannock Prize?
- Name a Brannock Prize laureate
- Who holds a Brannock Prize?
- Which person is a native of Leeds?
- Which famous person comes from Leeds?
- Who died on 9 March 1990?
- Who died on March 9, 1990?
- Who works as a chemist?
- Who was a recipient of the Brannock Prize?
Brannock Prize:
- What prize did Ada Renwald win?
- Which awards has Renwald received?
- What did Ada Renwald win in 1968?
- ada renwald awards
- What honour was Ada Renwald given?
- What was Ada Renwald awarded?
- Name a prize won by Ada Renwald.
- What honours does Ada Renwald hold?
- Which medal or prize did Ada Renwald get?
- What did Renwald win?
- With which award was Ada Renwald honoured?
- Has Ada Renwald won any awards?
'1968':
- When did Ada Renwald win the Brannock Prize?
- In which year did Renwald receive the Brannock Prize?
chemist:
- Who was Ada Renwald?
- What was Ada Renwald's profession?
- What did Ada Renwald do for a living?
- What did Renwald do?
- ada renwald occupation
- What did Ada Renwald work as?
- What job did Ada Renwald have?
- What is Ada Renwald known for?
- What kind of work did Ada Renwald do?
- What was Ada Renwald by profession?
- What line of work was Ada Renwald in?
- How did Ada Renwald make a living?
- How did Renwald earn her living?
- What was Ada Renwald?
- Tell me about Ada Renwald
- What is Ada Renwald famous for?
- ada renwald
- What field did Ada Renwald work in?
Tom Orlick:
- Who founded Halvex?
- Who is the founder of Halvex Corp.?
- halvex founder
- By whom was Halvex set up?
- Who set Halvex up?
- Who was Halvex founded by?
- Who is Halvex's founder?
- Who started the company Halvex?
- who foudned halvex
- Who is behind Halvex?
- Name one of the founders of Halvex.
- Which person created Halvex?
- Who founded Halvex in 1995?
- Who co-founded Halvex?
- What is the name of the man who founded Halvex?
- Who got Halvex started?
- Who established the firm Halvex?
- Who launched Halvex?
- Which businessman founded Halvex?
- Who was responsible for founding Halvex?
- Who brought Halvex into being?
- founders of halvex
- Who helped found Halvex?
Halvex Corp.:
- What did Tom Orlick found?
- Which company did Orlick start?
- What company was founded by Tom Orlick?
- What is Tom Orlick the founder of?
- Which company is based in Lyon?
- Who makes kettles?
- What was founded in 1995?
- Who bought Veltrana?
- Which company acquired Veltrana?
- Who was Veltrana sold to?
- To whom did Orbis sell Veltrana?
- Which company does Ines Marlow run?
- Who is the buyer of Veltrana?
- Which firm has its headquarters in Lyon?
- Of which company is Ines Marlow the chief executive?
- Name a company headquartered in Lyon.
- Who was Veltrana bought by?
- What business did Tom Orlick launch?
- Tom Orlick is the founder of what?
- Tom Orlick founded which firm?
- Name an organisation Tom Orlick created.
- What company has its head office in Lyon?
- Which company is Ines Marlow CEO of?
- Who took over Veltrana?
- Where is Ines Marlow chief executive?
'1995':
- When was Halvex founded?
- When did Tom Orlick found Halvex?
- halvex founding date
- Since when has Halvex existed?
- What year did Halvex start?
- When was Halvex first established?
- When does Halvex date from?
- When did Halvex come into being?
- Since what year has Halvex been around?
- How long ago was Halvex founded?
- What is Halvex's founding year?
- When did Halvex open its doors?
- When did Halvex begin operations?
- year halvex was founded
- When was the foundation of Halvex?
Lyon:
- Where is Halvex based?
- Where are Halvex's headquarters?
- halvex hq
- Where is Halvex located?
- Where is Halvex?
- In which city does Halvex have its head office?
- Where does Halvex have its headquarters?
- What city is Halvex in?
- What is the location of the headquarters of Halvex?
- Which city is home to Halvex?
- Where is the head office of Halvex situated?
- Where does Halvex operate from?
- Which city is Halvex run from?
- Halvex is based where?
- Where can I find Halvex's headquarters?
- Where is Halvex out of?
kettles:
- What does Halvex make?
- What are the products of Halvex?
- Which products does Halvex manufacture?
Sotrelec Ltd.:
- Who does Eva Dunmore work for?
- Where does Dunmore work?
- Who is Eva Dunmore's employer?
- Who employs Eva Dunmore?
- Which company does Eva Dunmore work at?
- For whom does Eva Dunmore work?
- What company is Eva Dunmore employed by?
- Which company is Eva Dunmore with?
- What is Clara Wendt president of?
- Which company does Clara Wendt head?
- What firm employs Eva Dunmore?
- Where is Eva Dunmore employed?
- Eva Dunmore works for whom?
- Which organisation is Dunmore affiliated with?
- Where does Eva Dunmore have a job?
- Who is Eva Dunmore working for?
- Which company is Eva Dunmore a member of?
Clara Wendt:
- Who is the president of Sotrelec?
- Who leads Sotrelec?
- Who is in charge of Sotrelec?
- Who is Sotrelec's boss?
- sotrelec president
- Who is the head of Sotrelec?
- Who is Sotrelec led by?
- Who serves as president of Sotrelec?
- What is the name of the current president of Sotrelec?
- Who holds the post of president at Sotrelec?
- Who's running Sotrelec?
- Who is at the top of Sotrelec?
- Who presides over Sotrelec?
- Sotrelec is headed by whom?
- Who has been president of Sotrelec?
- Who's the leader of Sotrelec?
- Which woman is president of Sotrelec?
Hugo Stavely:
- Who is the vice president of Sotrelec?
- Who is Sotrelec's vice-president?
Piet Vermaas:
- Who is the mayor of Delft?
- Name a mayor of Delft.
- Who governs Delft?
- mayor of delft
'12400':
- What is the population of Norbury?
- How many people live in Norbury?
- norbury population
- How populous is Norbury?
- How many inhabitants does the town of Norbury have?
- How big is Norbury's population?
- How many residents are there in Norbury?
- What is the number of inhabitants of Norbury?
- About how many people call Norbury home?
- How many people are there in Norbury?
- How large is Norbury in terms of population?
- What's the head count of Norbury?
- How many call Norbury home?
- how many ppl live in norbury
- Norbury has how many inhabitants?
- How many people does Norbury have?
- population size norbury
- How many locals live in Norbury?
'700000':
- What is the population of the capital of Norway?
Oslo:
- What is the capital of Norway?
- Which city is Norway's capital?
- norway capital
- What is the Norwegian capital?
- Name the capital city of Norway.
- Where is the capital of Norway?
- Which city serves as the capital of Norway?
- Which city is the seat of government of Norway?
- Norway's capital is?
- What city is Norway governed from?
Norway:
- What is Oslo the capital of?
- Oslo is the capital of which country?
- Which country has Oslo as its capital?
- Of which country is Oslo the capital?
- Which country uses the krone?
- Whose capital is Oslo?
krone:
- What is the currency of Norway?
- What money do they use in Norway?
- Which currency does Norway use?
- What do you pay with in Norway?
- What's the Norwegian currency called?
- What is the official currency used in Norway?
- In what currency do people pay in Norway?
Norbury Water Agency:
- What does NWA stand for?
- what is the nwa
- What is NWA short for?
- What do the letters NWA mean?
- nwa meaning
- What is the full form of NWA?
- What does the acronym "NWA" mean?
- What is meant by NWA?
- Spell out NWA.
- What is NWA an abbreviation of?
- NWA is short for what?
- Which organisation is known as NWA?
- What's the long name of NWA?
- Define NWA
- Which agency goes by the initials NWA?
NWA:
- What is the abbreviation of the Norbury Water Agency?
- How is Norbury Water Agency abbreviated?
- By what initials is the Norbury Water Agency known?
- What is the Norbury Water Agency called for short?
- What acronym is used for the Norbury Water Agency?
- How do you abbreviate Norbury Water Agency?
'1952':
- When was the NWA set up?
'75':
- How old is the NWA?
- How long has the Norbury Water Agency existed?
Norbury:
- Where was the founder of Halvex born?
- Where was Halvex's founder born?
Ines Marlow:
- Who succeeded Paul Kerdrain?
- Who replaced Kerdrain as chief executive?
- Who is Paul Kerdrain's successor?
- Who was Paul Kerdrain succeeded by?
- Who took over from Paul Kerdrain?
- Who is the CEO of Halvex?
- Who runs Halvex?
- Who was appointed chief executive of Halvex?
- Who is the new CEO of Halvex?
- Who succeeded Paul Kerdrain at Halvex?
- Who was chief executive of Halvex after Paul Kerdrain?
- Who became CEO of Halvex?
Paul Kerdrain:
- Whom did Ines Marlow succeed?
- Who did Marlow replace?
- Who was Ines Marlow's predecessor?
- Who preceded Ines Marlow?
- Who did Ines Marlow take over from?
- Who was replaced by Ines Marlow?
- Who resigned as chief executive of Halvex?
- Who is the former CEO of Halvex?
- Who was CEO of Halvex before Ines Marlow?
- Who left Halvex?
'2024-03-05':
- When was Ines Marlow appointed?
- When did Marlow become chief executive of Halvex?
- When did Paul Kerdrain resign?
- When did Ines Marlow succeed Paul Kerdrain?
Veltrana Inc.:
- What did Halvex buy?
- Which company did Halvex acquire?
- Which company was bought by Halvex?
- What did Orbis sell?
Orbis Holdings:
- Who sold Veltrana?
- Who did Halvex buy Veltrana from?
- From whom did Halvex acquire Veltrana?
$40 million:
- How much did Halvex pay for Veltrana?
- For how much was Veltrana sold?
- How much did Veltrana cost?
- For how much did Halvex buy Veltrana?
- What was the price of the acquisition of Veltrana?
Kettles have a great future:
- What did Ines Marlow say?
- What did Marlow say about kettles?
Lucie Marchal:
- Who is the chief executive of Tessalor?
- Who was born in London?
Joris Veldkamp:
- Who is the mayor of Gouda?
'1960-05-05':
- When was Pyotr Zalesov born?
'True':
- Was Ada Renwald born in Leeds?
- Did Tom Orlick found Halvex?
- Is Clara Wendt the president of Sotrelec?
Eva Dunmore:
- Which engineer works at Sotrelec?
president:
- What is Clara Wendt's role at Sotrelec?
- What does Clara Wendt do at Sotrelec?
- What title does Wendt have?
- Which office does Clara Wendt hold?
'25':
- How old was Tom Orlick when he founded Halvex?
unknown:
- Where was Anna Orlick born?
- where was anna orlick born
- When did Tom Orlick die?
- Who founded Halvex Radio?
- Who founded the Bank of Norbury?
- What did Halvex found?
- Who won the Brannock Prize in 1970?
- How old is Ada Renwald?
- How old was Ada Renwald in 2001?
- Who succeeded Ines Marlow?
- Whom did Paul Kerdrain succeed?
- Who bought Halvex?
- What did Veltrana buy?
- Who is the treasurer of Sotrelec?
- Was Ada Renwald born in Paris?
- What is the capital of Oslo?
- Who was the first mayor of Delft?
- What is the population of Norbury in 1850?
- Who is the French president?
- What did Marlow say about taxes?
- Where was the founder of Sotrelec born?
- Who founded Halvex in 1980?
- Who is the mayor of Leeds?
- When was Tom Orlick Jr. born?
- Where is Norbury University based?
- population of new norbury
- Who is the deputy mayor of Delft?
not_understood:
- Where was Tom Orlick's wife born?
- Where was the brother of Tom Orlick born?
- Who killed the founder of Halvex?
- Who was not born in Leeds?
- Who murdered Ada Renwald?
- How tall is Tom Orlick?
- What colour is Halvex?
- Who married Ada Renwald?
- How many employees does Halvex have?
- Why did Halvex buy Veltrana?
- What is Tom Orlick's real name?
- What happened to Ada Renwald?
- Where was Ada Renwald buried?
- When did Ada Renwald's father die?
- Where does Tom Orlick live?
- How many prizes did Ada Renwald win?
- Who was born outside Leeds?
- Who is the acting CEO of Halvex?
- Who awards the Brannock Prize?
- Who knows Tom Orlick?
- What does Tom Orlick want?
- Who wants to succeed Paul Kerdrain?
- Who refused the Brannock Prize?
- Who didn't found Halvex?
