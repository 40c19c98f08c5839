# Corrections to the derived Dutch vocabulary. `Language` in corrections.py explains the keys.
personal_pronouns: 'ik wij we jij je u mij'
demonym: '(?!)'
sources:
  - [omw-1.4/nld/wn-data-nld.tab, 1.5]
  - [extended_omw/wikt/wn-wikt-nld.tab, 2]
suffixes: 'person=loog,icus abstraction=isme,iteit,heid'
nouns: |
  man=man,heer,meneer,mijnheer,kerel,vent woman=vrouw,dame,mevrouw,juffrouw,meid boy=jongen,knaap girl=meisje
  father=vader,papa mother=moeder,mama son=zoon daughter=dochter brother=broer,broeder sister=zus,zuster
  husband=echtgenoot wife=echtgenote uncle=oom aunt=tante nephew=neef niece=nicht widow=weduwe widower=weduwnaar
  grandfather=grootvader,opa grandmother=grootmoeder,oma grandson=kleinzoon granddaughter=kleindochter king=koning
  queen=koningin prince=prins princess=prinses emperor=keizer empress=keizerin duke=hertog duchess=hertogin
  countess=gravin pope=paus monk=monnik nun=non businessman=zakenman businesswoman=zakenvrouw actress=actrice
  girlfriend=vriendin child=kind student=student,leerling,scholier winner=winnaar victim=slachtoffer
  founder=oprichter,stichter,medeoprichter,oprichtster lawyer=advocaat,raadsman employee=werknemer,medewerker
  driver=chauffeur,automobilist fan=fan,supporter champion.n.01=kampioen actor=acteur
  protester=demonstrant,betoger
  woman=zangeres,schrijfster,presentatrice,lerares,politica,kampioene,winnares,eigenares,verpleegster,speelster
  person=mens,persoon,verdachte,dader,eigenaar,gebruiker,klant,bezoeker,kiezer,patiënt,getuige,gast,ster,held,dode
  person=gewonde,jongere,deelnemer,aandeelhouder,belegger,consument,koper,kijker,lezer,reiziger,ondernemer
  national=burger,inwoner,bewoner,nederlander,belg,vlaming,duitser,fransman,brit,amerikaan,italiaan,spanjaard,rus
  relative=vriend,collega,ouder,buurman,tegenstander,concurrent,rivaal,partijgenoot,familielid
  :professional=agent,speler,spits,doelman,keeper,verdediger,middenvelder,aanvaller,renner,voetballer,analist
  :professional=journalist,schrijver,zanger,onderzoeker,ambtenaar,arts,dokter,leraar,militair,soldaat,knecht
  :official=generaal,kolonel,luitenant,graaf,baron group=volk,publiek,bevolking,familie,gezin,personeel,menigte
  opposition=oppositie coalition=coalitie embassy=ambassade organization=justitie,administratie,band
  period=jaar,maand,week,dag,uur,seizoen,kwartaal,periode,tijd,eeuw,termijn,avond,nacht,ochtend,middag,zomer,winter
  quantity=aantal,miljoen,miljard,meter,kilometer,ton,deel,helft,paar,keer percent=procent money=euro,dollar,geld
  asset=aandeel,winst,omzet,verlies,schuld,belang,kapitaal award=prijs,onderscheiding,medaille
  message=brief,bericht,rapport,boek,artikel,verklaring,woord,naam,film,wet,contract,akkoord,verhaal,programma
  idea=plan,idee,reden,doel,probleem,beleid abstraction=zaak,geval,manier,wijze,punt,ding,feit,recht,werk,leven
  facility=huis,gebouw,kamer,straat,weg,fabriek,kantoor,haven,luchthaven,station,stadion,winkel,woning
  location=wereld,gebied,kant,buurt,wijk,zee vehicle=auto,wagen,trein,vliegtuig,schip,bus,fiets,rijtuig
  body_part=hand,oog,arm,been,voet,hart,gezicht,mond artifact=deur,tafel,bed,toestel,telefoon,computer
  event=wedstrijd,oorlog,crisis,ongeluk,brand,overname,fusie,onderzoek,actie,aanval meet=vergadering,gesprek
verbs: |
  :be=zijn :have=hebben,bezitten,beschikken :become=worden :die=sterven,overlijden,omkomen,sneuvelen
  :act=doen,maken,nemen,zetten,leggen,houden,laten,brengen,halen,trekken,slaan,dragen,voeren,openen,sluiten,treffen
  :act=tekenen,ondertekenen,stemmen,goedkeuren,organiseren,uitvoeren,steunen,helpen,behandelen,spelen,plaatsen
  :event=gaan,komen,staan,liggen,zitten,lopen,vallen,vinden,krijgen,blijken,gelden,bestaan,volgen,vormen,kosten
  :event=betekenen,raken,horen,kennen,tellen,zorgen,leveren,bieden,bereiken,heten,duren,hangen,behoren,bevatten
  :communicate=voorstellen,noemen,publiceren,beschrijven,tonen,wijzen,roepen,bellen,uiten
  :think=weten,vergeten,begrijpen,bedoelen :move=rijden,vliegen,varen,reizen,verhuizen :change=veranderen
  :happen=gebeuren,plaatsvinden,ontstaan conjecture=denken,geloven,menen,schatten talk=praten,spreken
  discover=ontdekken,vaststellen advise=waarschuwen,informeren judgment=bekritiseren,prijzen,bedanken,verwijten
  prosecute=aanhouden,arresteren,oppakken,veroordelen suspect=verdenken,beschuldigen meet=ontmoeten,bezoeken
  engender=veroorzaken create=produceren,ontwikkelen,ontwerpen,bouwen establish=oprichten,stichten
  give=geven,verkopen,schenken get=kopen,winnen,behalen obtain=ontvangen pay=betalen,investeren
  calibratable_cos=stijgen,dalen,groeien,toenemen,afnemen begin=beginnen,starten stop=eindigen,beëindigen
  lodge=wonen see=zien,voelen peer=kijken,luisteren investigate=onderzoeken marry=trouwen,huwen use=gebruiken
